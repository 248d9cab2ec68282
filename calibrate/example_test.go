package calibrate_test

import (
	"fmt"
	"log"

	"tapeless/calibrate"
	"tapeless/models"
)

// A tilted camera sees the far side of a 44 by 30 in mat as the shorter.
func ExampleFromCorners() {
	corners := [4]models.Pixel{{400, 140}, {1519, 140}, {1639, 960}, {280, 960}}
	camera, err := calibrate.FromCorners(1920, 1080, corners, 44, 30)
	if err != nil {
		log.Fatal(err)
	}
	place := camera.ToTable(models.Pixel{959.5, 960}, 0)
	fmt.Printf("The middle of the near side is at %.0f, %.0f in.\n", place.X, place.Y)
	// Output: The middle of the near side is at 22, 30 in.
}

// A model on a hill stands nearer to the point under the camera than it seems to.
func ExampleCamera_WithHeight() {
	camera, err := calibrate.FromScale(1921, 1081, 20)
	if err == nil {
		camera, err = camera.WithHeight(60)
	}
	if err != nil {
		log.Fatal(err)
	}
	pixel := models.Pixel{1560, 540}
	fmt.Printf("On the mat, x is %.0f in. On a 6 in hill, %.0f in.\n", camera.ToTable(pixel, 0).X, camera.ToTable(pixel, 6).X)
	// Output: On the mat, x is 78 in. On a 6 in hill, 75 in.
}
