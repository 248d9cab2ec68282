// Package raster reads pixels in Go, where a place off the picture is harmless. In gocv it ends the process.
package raster

import (
	"errors"
	"slices"

	"gocv.io/x/gocv"
)

// OpenCV's threads spin while they wait for each other. Beside another busy program, such as OBS, that makes a call
// many times slower, so OpenCV gets one thread and large jobs are shared between goroutines.
func init() { gocv.SetNumThreads(1) }

// Image is 8-bit pixels in rows: blue, green, red.
type Image struct {
	W, H int
	BGR  []byte
}

// View returns a frame's pixels without copying them. They last as long as the frame does.
func View(frame gocv.Mat) (Image, error) {
	if frame.Ptr() == nil || frame.Empty() || frame.Type() != gocv.MatTypeCV8UC3 || !frame.IsContinuous() {
		return Image{}, errors.New("a frame must be a whole 8-bit colour picture")
	}
	pixels, err := frame.DataPtrUint8()
	return Image{W: frame.Cols(), H: frame.Rows(), BGR: pixels}, err
}

// Clone returns a copy that owns its pixels.
func (m Image) Clone() Image { return Image{m.W, m.H, slices.Clone(m.BGR)} }

// Mat returns a copy for OpenCV, which the caller closes. m must not be empty.
func (m Image) Mat() gocv.Mat {
	mat := gocv.NewMatWithSize(m.H, m.W, gocv.MatTypeCV8UC3)
	pixels, _ := mat.DataPtrUint8() // a new Mat is continuous
	copy(pixels, m.BGR)
	return mat
}

// Level is about the mean of all channels.
func (m Image) Level() float64 {
	const stride = 3*61 + 1
	sum, count := 0, 0
	for i := 0; i < len(m.BGR); i += stride {
		sum += int(m.BGR[i])
		count++
	}
	return float64(sum) / float64(max(count, 1))
}

// Exposure is the Level to divide by in evening out the light. It has a floor, so that black is not blown up into noise.
func (m Image) Exposure() float64 { return max(m.Level(), 12) }

// At is the colour between pixels. It is black off the picture, and at NaN.
func (m Image) At(x, y float32) (blue, green, red float32) {
	if inside := x >= 0 && y >= 0 && x < float32(m.W-1) && y < float32(m.H-1); !inside {
		return 0, 0, 0
	}
	column, row := int(x), int(y)
	right, down := x-float32(column), y-float32(row)
	upper := m.BGR[(row*m.W+column)*3:][:6]
	lower := m.BGR[((row+1)*m.W+column)*3:][:6]
	d := right * down
	a, b, c := 1-right-down+d, right-d, down-d
	return a*float32(upper[0]) + b*float32(upper[3]) + c*float32(lower[0]) + d*float32(lower[3]),
		a*float32(upper[1]) + b*float32(upper[4]) + c*float32(lower[1]) + d*float32(lower[4]),
		a*float32(upper[2]) + b*float32(upper[5]) + c*float32(lower[2]) + d*float32(lower[5])
}
