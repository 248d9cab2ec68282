package capture

import (
	"bytes"

	"gocv.io/x/gocv"
)

// orientation is the value of the Exif tag: 1 is upright, 2 to 8 are the turns and mirrors, and 0 is no tag.
type orientation uint16

var exifPrefix = []byte("Exif\x00\x00")

func exifOrientation(exif []byte) orientation {
	return orientation(tiffTag(bytes.TrimPrefix(exif, exifPrefix), tagOrientation))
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
