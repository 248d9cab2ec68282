package raster

import (
	"image"

	"tapeless/models"
)

// warped is the colour in another picture of a square's pixel. corners are where the square's top left, top right
// and bottom left are in that picture.
func warped(square image.Rectangle, x, y int, from Image, corners [3]models.Pixel, gain [3]float32) [3]float32 {
	across, down := float64(x-square.Min.X)/float64(square.Dx()), float64(y-square.Min.Y)/float64(square.Dy())
	at := func(axis int) float32 {
		return float32(corners[0][axis] + across*(corners[1][axis]-corners[0][axis]) + down*(corners[2][axis]-corners[0][axis]))
	}
	blue, green, red := from.At(at(0), at(1))
	return [3]float32{min(blue*gain[0], 255), min(green*gain[1], 255), min(red*gain[2], 255)}
}

// Mismatch is about the mean difference of level between a square and what Fill would put there.
func (m Image) Mismatch(square image.Rectangle, from Image, corners [3]models.Pixel, gain [3]float32) (mismatch float32) {
	const stride = 4
	for y := square.Min.Y + stride/2; y < square.Max.Y; y += stride {
		for x := square.Min.X + stride/2; x < square.Max.X; x += stride {
			for channel, level := range warped(square, x, y, from, corners, gain) {
				step := level - float32(m.BGR[(y*m.W+x)*3+channel])
				mismatch += max(step, -step)
			}
		}
	}
	return mismatch * stride * stride / float32(3*square.Dx()*square.Dy())
}

// Fill copies a square from another picture, in which its top left, top right and bottom left are at corners.
func (m Image) Fill(square image.Rectangle, from Image, corners [3]models.Pixel, gain [3]float32) {
	for y := square.Min.Y; y < square.Max.Y; y++ {
		for x := square.Min.X; x < square.Max.X; x++ {
			for channel, level := range warped(square, x, y, from, corners, gain) {
				m.BGR[(y*m.W+x)*3+channel] = byte(level + 0.5)
			}
		}
	}
}
