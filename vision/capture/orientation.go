package capture

import (
	"bytes"
	"encoding/binary"

	"gocv.io/x/gocv"
)

// orientation is the value of the Exif tag: 1 is upright, 2 to 8 are the turns and mirrors, and 0 is no tag.
type orientation uint16

var exifPrefix = []byte("Exif\x00\x00")

// exifOrientation reads the tag from the first directory of an Exif block.
func exifOrientation(exif []byte) orientation {
	const orientationTag, entrySize = 0x0112, 12
	exif = bytes.TrimPrefix(exif, exifPrefix)
	if len(exif) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int(order.Uint32(exif[4:]))
	if directory+2 > len(exif) {
		return 0
	}
	entries := exif[directory+2:]
	for left := order.Uint16(exif[directory:]); left > 0 && len(entries) >= entrySize; left-- {
		if order.Uint16(entries) == orientationTag {
			return orientation(order.Uint16(entries[8:]))
		}
		entries = entries[entrySize:]
	}
	return 0
}

// gocv.Flip's codes.
const (
	flipUpDown    = 0
	flipLeftRight = 1
	flipBoth      = -1
)

// undo turns a picture as stored into the picture as meant.
func (o orientation) undo(picture *gocv.Mat) error {
	if o >= 5 && o <= 8 {
		if err := gocv.Transpose(*picture, picture); err != nil {
			return err
		}
	}
	switch o {
	case 2, 6:
		return gocv.Flip(*picture, picture, flipLeftRight)
	case 3, 7:
		return gocv.Flip(*picture, picture, flipBoth)
	case 4, 8:
		return gocv.Flip(*picture, picture, flipUpDown)
	}
	return nil
}
