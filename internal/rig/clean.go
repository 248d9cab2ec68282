package rig

import (
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/album"
	"tapeless/internal/stream"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// flatTable says what a flattened picture was made from.
type flatTable struct {
	camera   calibrate.Camera
	frame    album.Frame
	revision int
	at       time.Time
}

// flatten puts the table without arms into a picture, unless that already holds it or was only just made.
func (r *Rig) flatten(made *flatTable, edge []models.Point, into *gocv.Mat) error {
	camera, _ := r.camera.Get()
	if camera.IsZero() {
		return errNoPicture
	}
	next := flatTable{camera: camera.Camera, frame: stream.FrameOf(camera.Camera, edge), at: time.Now()}
	var clean *gocv.Mat
	r.clean.Read(func(picture raster.Image, revision int) {
		sameView := next.camera == made.camera && next.frame == made.frame
		if next.revision = revision; picture.W > 0 && (!sameView || revision != made.revision && time.Since(made.at) >= cleanGap) {
			clean = new(picture.Mat())
		}
	})
	defer closeMat(clean)
	switch {
	case next.revision == 0:
		return errNoPicture
	case clean == nil:
		return nil
	}
	if err := stream.Flatten(*clean, next.camera, next.frame, into); err != nil {
		return err
	}
	*made = next
	return nil
}

// Photograph returns the table without arms, flattened and cropped to an edge, for a game's album.
func (r *Rig) Photograph(edge []models.Point) (photo album.Entry, err error) {
	var made flatTable
	flat := gocv.NewMat()
	defer flat.Close()
	if err := r.flatten(&made, edge, &flat); err != nil {
		return photo, err
	}
	photo.Frame, photo.Camera = made.frame, made.camera
	photo.Picture, err = stream.AlbumJPEG(flat)
	return photo, err
}

// CloseUp makes a player's photograph fit for an album.
func (r *Rig) CloseUp(file []byte) ([]byte, error) { return stream.CloseUp(file) }
