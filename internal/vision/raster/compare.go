package raster

import (
	"encoding/binary"
	"image"

	"gocv.io/x/gocv"
)

// Differs reports whether at least two pixels in a rectangle of two pictures of one size differ, in some channel,
// by more than least plus a sixteenth of their level.
func Differs(a, b Image, area image.Rectangle, least int) bool {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := (y*a.W+area.Min.X)*3, (y*a.W+area.Max.X)*3
		p, q := a.BGR[from:to], b.BGR[from:to]
		for ; len(p) >= 3 && len(q) >= 3; p, q = p[3:], q[3:] {
			if (slack(p[0], q[0], least) | slack(p[1], q[1], least) | slack(p[2], q[2], least)) < 0 {
				count++
			}
		}
	}
	return count >= 2
}

// BlockSide is the side of the squares in which Changes are read.
const BlockSide = 4

// Changes marks the levels at which two pictures differ, so that Differs can be spared where none does.
type Changes struct {
	marks gocv.Mat
	image Image
}

// NewChanges makes some, which the caller closes.
func NewChanges() Changes { return Changes{marks: gocv.NewMat()} }

// Close frees their memory.
func (c *Changes) Close() { _ = c.marks.Close() }

// Mark finds the levels that differ by more than least in two pictures of one size.
func (c *Changes) Mark(a, b Image, least int) error {
	first, err := gocv.NewMatFromBytes(a.H, a.W, gocv.MatTypeCV8UC3, a.BGR)
	if err != nil {
		return err
	}
	defer first.Close()
	second, err := gocv.NewMatFromBytes(b.H, b.W, gocv.MatTypeCV8UC3, b.BGR)
	if err != nil {
		return err
	}
	defer second.Close()
	if err := gocv.AbsDiff(first, second, &c.marks); err != nil {
		return err
	}
	gocv.Threshold(c.marks, &c.marks, float32(least), 1, gocv.ThresholdBinary)
	c.image, err = View(c.marks)
	return err
}

// InBlock reports whether any level is marked in the square of BlockSide pixels at a corner.
func (c *Changes) InBlock(corner image.Point) bool {
	var marks uint64
	for y := range BlockSide {
		row := c.image.BGR[((corner.Y+y)*c.image.W+corner.X)*3:][:3*BlockSide]
		marks |= binary.LittleEndian.Uint64(row) | binary.LittleEndian.Uint64(row[4:])
	}
	return marks != 0
}

// slack is negative when two levels differ by too much. It has no branch, since noise would defeat its prediction.
func slack(a, b byte, least int) int {
	allowed, step := least+int(a>>4), int(a)-int(b)
	return (allowed - step) | (allowed + step)
}

// Copy copies a rectangle between two pictures of one size.
func Copy(to, from Image, area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start, end := (y*to.W+area.Min.X)*3, (y*to.W+area.Max.X)*3
		copy(to.BGR[start:end], from.BGR[start:end])
	}
}

// Amplify writes from's levels to another picture of its size, each channel multiplied by its gain.
func Amplify(to, from Image, gains [3]float64) {
	AmplifyAreas(to, from, gains, image.Rect(0, 0, from.W, from.H))
}

// AmplifyAreas is Amplify for some parts of the picture.
func AmplifyAreas(to, from Image, gains [3]float64, areas ...image.Rectangle) {
	var tables [3][256]byte
	for channel, gain := range gains {
		for level := range 256 {
			tables[channel][level] = byte(min(float64(level)*gain+0.5, 255))
		}
	}
	for _, area := range areas {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for i := (y*from.W + area.Min.X) * 3; i < (y*from.W+area.Max.X)*3; i += 3 {
				to.BGR[i], to.BGR[i+1], to.BGR[i+2] = tables[0][from.BGR[i]], tables[1][from.BGR[i+1]], tables[2][from.BGR[i+2]]
			}
		}
	}
}
