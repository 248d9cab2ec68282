package stream

import (
	"errors"
	"image"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/rig/rigstate"
	"tapeless/models"
)

// FrameOf is the mat, the same way up as the camera sees it. With no edge it is all that the camera sees.
func FrameOf(camera calibrate.Camera, edge []models.Point) album.Frame {
	// A model at the mat's edge leans out past it.
	const margin = 0.5
	width, height := camera.Size()
	at := func(share float64) models.Point {
		return camera.ToTable(models.Pixel{share * float64(width), float64(height) / 2}, 0)
	}
	heading := album.HeadingDeg(at(0.4), at(0.6))
	if len(edge) < 3 {
		return album.FrameRound(rigstate.ViewOf(camera), heading, 0)
	}
	return album.FrameRound(edge, album.SquaredTo(edge, heading), margin)
}

// Flatten writes a frame of the table as if from straight above, at the camera's own detail.
func Flatten(picture gocv.Mat, camera calibrate.Camera, frame album.Frame, into *gocv.Mat) error {
	// The lens is worked out once a cell, and stretched. The cells reach one past each edge, where stretching is not exact.
	const cell = 16
	if width, height := camera.Size(); width != picture.Cols() || height != picture.Rows() {
		return errors.New("the picture is not the one that the camera was calibrated for")
	}
	width, height := frame.Size(camera.Quality().PixelsPerInch)
	columns, rows := width/cell+3, height/cell+3
	coarse, fine, none := gocv.NewMatWithSize(rows, columns, gocv.MatTypeCV32FC2), gocv.NewMat(), gocv.NewMat()
	defer coarse.Close()
	defer fine.Close()
	defer none.Close()
	sources, err := coarse.DataPtrFloat32()
	if err != nil {
		return err
	}
	for i := range rows * columns {
		flat := models.Pixel{(float64(i%columns)-0.5)*cell - 0.5, (float64(i/columns)-0.5)*cell - 0.5}
		px := camera.ToPixel(frame.ToTable(flat, width), 0)
		sources[2*i], sources[2*i+1] = float32(px[0]), float32(px[1])
	}
	if err := gocv.Resize(coarse, &fine, image.Pt(columns*cell, rows*cell), 0, 0, gocv.InterpolationLinear); err != nil {
		return err
	}
	inner := fine.Region(image.Rect(cell, cell, cell+width, cell+height))
	defer inner.Close()
	return gocv.Remap(picture, into, &inner, &none, gocv.InterpolationLinear, gocv.BorderConstant, broadcast.Dark.RGB())
}
