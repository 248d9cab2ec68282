package marker

import (
	"image"
	"math"
	"strings"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

// A 44×24 in mat lies in the middle of a 960×540 picture, at 20 pixels an inch, under a barrel lens.
const barrel = -0.1

func bentPixel(x, y float64) models.Pixel {
	x, y = 20*(x-22), 20*(y-12)
	stretch := 1 + barrel*(x*x+y*y)/(550*550)
	return models.Pixel{479.5 + x*stretch, 269.5 + y*stretch}
}

// bentMat paints the mat on gravel, lighter by contrast.
func bentMat(t *testing.T, contrast byte) gocv.Mat {
	picture := gravel(t, 960, 540, 2)
	picture.DivideUChar(8)
	pixels, err := picture.DataPtrUint8()
	check(t, err)
	painted := make([]bool, len(pixels))
	for y := 0.0; y < 24; y += 0.03 {
		for x := 0.0; x < 44; x += 0.03 {
			px := bentPixel(0.02+x*0.999, 0.02+y*0.9985)
			if i := int(px[1]+0.5)*960 + int(px[0]+0.5); !painted[i] {
				painted[i], pixels[i] = true, pixels[i]+contrast
			}
		}
	}
	check(t, gocv.GaussianBlur(picture, &picture, image.Pt(3, 3), 0, 0, gocv.BorderReplicate))
	return picture
}

func TestTheMatsSidesShowAWideLensAndMendRoughCorners(t *testing.T) {
	corners := [4]models.Pixel{bentPixel(0, 0), bentPixel(44, 0), bentPixel(44, 24), bentPixel(0, 24)}
	for i, slip := range [][2]float64{{14, 14}, {-14, 9}, {6, -14}, {2, 12}} {
		corners[i] = models.Pixel{corners[i][0] + slip[0], corners[i][1] + slip[1]}
	}
	measure := func(camera calibrate.Camera) (err, bound float64) {
		a, b := camera.ToTable(bentPixel(16, 12), 0), camera.ToTable(bentPixel(28, 12), 0)
		return math.Abs(float64(a.Distance(b) - 12)), float64(camera.ErrorAt(a) + camera.ErrorAt(b))
	}

	camera, err := CalibrateMat(bentMat(t, 60), corners, 44, 24)
	check(t, err)
	if err, bound := measure(camera); !(err < 0.1 && err < bound) {
		t.Errorf("with the sides, 12 in is out by %.3f in, with a bound of %.3f", err, bound)
	}

	corners = [4]models.Pixel{bentPixel(0, 0), bentPixel(44, 0), bentPixel(44, 24), bentPixel(0, 24)}
	camera, err = CalibrateMat(bentMat(t, 0), corners, 44, 24)
	check(t, err)
	if err, _ := measure(camera); err < 0.5 || !strings.Contains(camera.Quality().Advice[0], "could not be made out") {
		t.Errorf("with no sides to see, 12 in is out by only %.3f in, and the advice is %q", err, camera.Quality().Advice)
	}
}
