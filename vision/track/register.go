package track

import (
	"errors"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/vision/raster"
	"tapeless/internal/vision/register"
)

// Register returns the camera for the picture after, given one that was right for the picture before. The table's
// coordinates stay the same, and the armies may differ. It fails if the table is not recognised.
func Register(camera calibrate.Camera, before, after gocv.Mat) (calibrate.Camera, error) {
	var pictures [2]raster.Image
	for i, frame := range []gocv.Mat{before, after} {
		var err error
		if pictures[i], err = raster.View(frame); err != nil {
			return camera, err
		}
		if width, height := camera.Size(); pictures[i].W != width || pictures[i].H != height {
			return camera, errors.New("the pictures are not of the size that the camera was calibrated at")
		}
	}
	keyframe := register.NewKeyframe(camera, pictures[0], nil)
	if keyframe.Featureless() {
		return camera, errors.New("the table has too little texture to be recognised")
	}
	camera, _, err := keyframe.Check(camera, pictures[1])
	return camera, err
}
