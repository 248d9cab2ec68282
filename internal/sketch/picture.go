package sketch

import (
	"bytes"
	"image"
	"image/jpeg"

	"golang.org/x/image/draw"
)

// Picture is pixels to draw on, three bytes each, with no need of OpenCV.
type Picture struct {
	Size image.Point
	BGR  []byte
}

// NewPicture returns a black picture.
func NewPicture(size image.Point) Picture { return Picture{size, make([]byte, 3*size.X*size.Y)} }

// DecodeJPEG reads a picture whose size has been checked.
func DecodeJPEG(file []byte) (Picture, error) {
	decoded, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		return Picture{}, err
	}
	p := NewPicture(decoded.Bounds().Size())
	rgba := image.NewRGBA(image.Rectangle{Max: p.Size})
	draw.Draw(rgba, rgba.Rect, decoded, decoded.Bounds().Min, draw.Src)
	for i := range p.Size.X * p.Size.Y {
		p.BGR[3*i], p.BGR[3*i+1], p.BGR[3*i+2] = rgba.Pix[4*i+2], rgba.Pix[4*i+1], rgba.Pix[4*i]
	}
	return p, nil
}

// Canvas draws on the picture. project maps the table into it.
func (p Picture) Canvas(project Projection) *Canvas {
	return On(p.BGR, p.Size.X, p.Size.Y, p.Size.X, project)
}

// JPEG encodes the picture.
func (p Picture) JPEG(quality int) ([]byte, error) {
	rgba := image.NewRGBA(image.Rectangle{Max: p.Size})
	for i := range p.Size.X * p.Size.Y {
		rgba.Pix[4*i], rgba.Pix[4*i+1], rgba.Pix[4*i+2], rgba.Pix[4*i+3] = p.BGR[3*i+2], p.BGR[3*i+1], p.BGR[3*i], 255
	}
	var file bytes.Buffer
	err := jpeg.Encode(&file, rgba, &jpeg.Options{Quality: quality})
	return file.Bytes(), err
}
