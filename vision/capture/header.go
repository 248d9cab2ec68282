package capture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"
)

// header is what can be learnt of a picture without decoding it.
type header struct {
	format        string
	width, height int
	orientation   orientation
	// pixelsAt is where a JPEG's compressed data begins.
	pixelsAt int
	// halvings is how many times its sides are to be halved as it is decoded.
	halvings int
}

// inspect refuses what is not a whole picture of a fit size. Decoders would fill a missing end with grey,
// and allocate whatever a header asks for.
func inspect(data []byte) (header, error) {
	format, err := pictureFormat(data)
	if err != nil {
		return header{}, err
	}
	h := header{format: format}
	var whole bool
	switch format {
	case "JPEG":
		whole = h.readJPEG(data)
	case "PNG":
		whole = h.readPNG(data)
	case "WebP":
		whole = h.readSize(data, webp.DecodeConfig) && h.readWebP(data)
	case "TIFF":
		h.width, h.height = tiffTag(data, tagWidth), tiffTag(data, tagHeight)
		whole = h.width > 0 && h.height > 0
	case "BMP":
		whole = h.readSize(data, bmp.DecodeConfig)
	}
	if err := checkSize(h.width, h.height); err != nil && (whole || min(h.width, h.height) > 0) {
		return header{}, err
	}
	if !whole {
		return header{}, damaged(format)
	}
	return h, nil
}

// isPicture is true also of pictures in formats that cannot be read, so that they get the right message.
func isPicture(head []byte) bool {
	return strings.HasPrefix(mimetype.Detect(head).String(), "image/")
}

func pictureFormat(head []byte) (string, error) {
	if len(head) == 0 {
		return "", errEmpty
	}
	if bytes.HasPrefix(head, jpegSignature) {
		return "JPEG", nil
	}
	kind := mimetype.Detect(head)
	switch name := kind.String(); {
	case name == "image/png" || name == "image/vnd.mozilla.apng":
		return "PNG", nil
	case name == "image/webp":
		return "WebP", nil
	case name == "image/tiff":
		return "TIFF", nil
	case name == "image/bmp":
		return "BMP", nil
	case strings.HasPrefix(name, "image/hei"):
		return "", errors.New("HEIC pictures cannot be read; convert it to JPEG (heif-convert IN.heic OUT.jpg, or on a Mac " +
			"sips -s format jpeg IN.heic --out OUT.jpg), or on an iPhone choose Settings, Camera, Formats, Most Compatible")
	case strings.HasPrefix(name, "image/"):
		return "", fmt.Errorf("%s pictures cannot be read; save it as JPEG, PNG or WebP", strings.ToUpper(strings.TrimPrefix(kind.Extension(), ".")))
	case strings.HasPrefix(name, "video/"):
		return "", errors.New("this is a video, and a picture is needed; save one of its frames as JPEG or PNG, or use \"tapeless track\"")
	default:
		return "", errors.New("this is not a picture; use a JPEG, PNG, WebP, TIFF or BMP file")
	}
}

func (h *header) readSize(data []byte, read func(io.Reader) (image.Config, error)) bool {
	config, err := read(bytes.NewReader(data))
	h.width, h.height = config.Width, config.Height
	return err == nil
}

// readPNG walks the chunks to the last one.
func (h *header) readPNG(data []byte) (whole bool) {
	const signature, framing = 8, 12
	for rest := data[signature:]; len(rest) >= framing; {
		size := int(binary.BigEndian.Uint32(rest))
		if size > len(rest)-framing {
			break
		}
		switch name, body := string(rest[4:8]), rest[8:8+size]; {
		case name == "IHDR" && size >= 8 && h.width == 0:
			h.width, h.height = int(binary.BigEndian.Uint32(body)), int(binary.BigEndian.Uint32(body[4:]))
		case name == "eXIf":
			h.orientation = exifOrientation(body)
		case name == "IEND":
			return true
		}
		rest = rest[framing+size:]
	}
	return false
}

// readWebP walks the RIFF chunks, which are padded to an even length.
func (h *header) readWebP(data []byte) (whole bool) {
	const signature, framing = 12, 8
	end := framing + int(binary.LittleEndian.Uint32(data[4:]))
	if end > len(data) {
		return false
	}
	for at := signature; at+framing <= end; {
		size := int(binary.LittleEndian.Uint32(data[at+4:]))
		if at+framing+size > end {
			return false
		}
		if string(data[at:at+4]) == "EXIF" {
			h.orientation = exifOrientation(data[at+framing : at+framing+size])
		}
		at += framing + size + size%2
	}
	return true
}
