package capture

import (
	"bytes"
	"encoding/binary"
)

// JPEG markers, each of which follows a byte 0xFF.
const (
	jpegStart = 0xD8
	jpegEnd   = 0xD9
	jpegScan  = 0xDA
	jpegExif  = 0xE1
)

var jpegSignature = []byte{0xFF, jpegStart, 0xFF}

// jpegWalk steps through a JPEG's segments. It can be taken up again when more bytes have arrived.
type jpegWalk struct {
	// start is where the picture begins: not 0 if the first was cut off and another follows.
	start, at int
}

// toEnd calls visit for each segment, and reports whether it came to the end of the picture, which is then
// at w.at. Searching for the end marker would not do: a thumbnail inside a segment has one of its own.
func (w *jpegWalk) toEnd(data []byte, visit func(marker byte, body []byte)) bool {
	for {
		skip := bytes.IndexByte(data[w.at:], 0xFF)
		if skip < 0 {
			w.at = len(data)
			return false
		}
		w.at += skip
		rest := data[w.at:]
		if len(rest) < 2 {
			return false
		}
		switch marker := rest[1]; {
		case marker == jpegEnd:
			w.at += 2
			return true
		case marker == jpegStart:
			w.start = w.at
			w.at += 2
		case marker == 0xFF:
			w.at++
		case marker < 0xC0 || (marker >= 0xD0 && marker < jpegStart):
			// An escaped byte or a restart, in the compressed data.
			w.at += 2
		case len(rest) < 4 || len(rest) < 2+int(binary.BigEndian.Uint16(rest[2:])):
			return false
		default:
			size := max(4, 2+int(binary.BigEndian.Uint16(rest[2:])))
			visit(marker, rest[4:size])
			w.at += size
		}
	}
}

func (h *header) readJPEG(data []byte) (whole bool) {
	var walk jpegWalk
	ended := walk.toEnd(data, func(marker byte, body []byte) {
		// Three markers in the range of frame headers are tables.
		isFrame := marker&0xF0 == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC
		if isFrame && len(body) >= 5 && h.width == 0 {
			h.height, h.width = int(binary.BigEndian.Uint16(body[1:])), int(binary.BigEndian.Uint16(body[3:]))
		}
		if marker == jpegExif && bytes.HasPrefix(body, exifPrefix) && h.orientation == 0 {
			h.orientation = exifOrientation(body)
		}
		if marker == jpegScan && h.pixelsAt == 0 {
			h.pixelsAt = walk.at
		}
	})
	return ended && walk.start == 0 && h.pixelsAt > 0
}
