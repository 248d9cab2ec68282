package capture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/bits"

	"github.com/gabriel-vasile/mimetype"
)

var errCutOff = errors.New("the video is cut off; copy it again, or save what is left with: ffmpeg -i IN -c copy OUT.mkv")

// checkContainer refuses a file that FFmpeg would play wrongly in silence: text, which it draws as a
// film or follows as a playlist, and a video shorter than its own header says, which would just stop early.
func checkContainer(file io.ReaderAt, size int64) error {
	if size < 0 {
		return errors.New("a video must be a file, not a pipe or a device; save it first")
	}
	head := readHead(file)
	if len(head) == 0 {
		return errEmpty
	}
	for kind := mimetype.Detect(head); kind != nil; kind = kind.Parent() {
		if kind.Is("text/plain") || kind.Is("application/vnd.apple.mpegurl") {
			return errors.New("this is text, not a video or a picture; name an MP4, MOV, MKV, WebM or AVI file, or a JPEG or PNG")
		}
	}
	var stated int64
	switch {
	case len(head) < 12:
		return errCutOff
	case string(head[4:8]) == "ftyp":
		stated = statedMP4(file, size)
	case string(head[:4]) == "RIFF":
		// A recorder that cannot seek leaves the length at its largest.
		if length := binary.LittleEndian.Uint32(head[4:]); length != 0xFFFFFFFF {
			stated = int64(length)
		}
	case bytes.HasPrefix(head, []byte{0x1A, 0x45, 0xDF, 0xA3}):
		stated = statedMatroska(head)
	}
	if stated > size {
		return errCutOff
	}
	return nil
}

// statedMP4 follows the top-level boxes to the end of the last that holds frames or their index.
func statedMP4(file io.ReaderAt, size int64) (end int64) {
	const mostBoxes = 1 << 16
	var box [16]byte
	for at, boxes := int64(0), 0; at < size && boxes < mostBoxes; boxes++ {
		if n, _ := file.ReadAt(box[:], at); n < 8 {
			break
		}
		length := int64(binary.BigEndian.Uint32(box[:]))
		if length == 1 {
			length = int64(binary.BigEndian.Uint64(box[8:]) & (1<<62 - 1))
		}
		if length < 8 {
			break
		}
		at += length
		// Phones append data of their own, which is not always a box.
		if name := string(box[4:8]); name == "mdat" || name == "moov" {
			end = at
		}
	}
	return end
}

// statedMatroska is where the segment ends, or 0 in a live recording, which does not say.
func statedMatroska(head []byte) int64 {
	segment := []byte{0x18, 0x53, 0x80, 0x67}
	before, after, found := bytes.Cut(head, segment)
	if !found || len(after) < 8 || after[0] == 0 {
		return 0
	}
	// The first set bit gives the width of the number, and all ones after it mean "unknown".
	width := bits.LeadingZeros8(after[0]) + 1
	unknown := uint64(1)<<(7*width) - 1
	length := binary.BigEndian.Uint64(after) >> (64 - 8*width) & unknown
	if length == unknown {
		return 0
	}
	return int64(len(before)+len(segment)+width) + int64(length)
}
