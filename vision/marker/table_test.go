package marker

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/models"
)

// OpenCV's threads spin while they wait, which starves the other packages' tests.
func init() { gocv.SetNumThreads(1) }

// table is a flat picture of a 48×27 in mat, seen from straight above.
type table struct {
	pixelsPerInch float64
	mat           byte
	sheets        []sheet
	// blur is applied to light, before the camera's gamma, which makes white bleed into black.
	blur float64
}

type sheet struct {
	id         int
	at         models.Point
	turnDeg    float64
	side       models.Inches
	dictionary string
	trimmed    bool
	// margin is the white round the black square, if not a cell's width.
	margin float64
}

func fiveSheets() table {
	return table{pixelsPerInch: 20, mat: 90, blur: 0.9, sheets: []sheet{
		{id: 0, at: models.Point{X: 24, Y: 13}, turnDeg: 33},
		{id: 1, at: models.Point{X: 6, Y: 6}, turnDeg: 2},
		{id: 2, at: models.Point{X: 42, Y: 6}, turnDeg: 100},
		{id: 3, at: models.Point{X: 6, Y: 21}, turnDeg: 190},
		{id: 4, at: models.Point{X: 42, Y: 21}, turnDeg: -8},
	}}
}

func oneSheet(s sheet) table {
	s.at, s.turnDeg = models.Point{X: 24, Y: 13}, 17
	return table{pixelsPerInch: 20, mat: 90, blur: 0.8, sheets: []sheet{s}}
}

const ink, paper = 25, 225

// picture paints at three times the size, and shrinks.
func (tb table) picture(t testing.TB) gocv.Mat {
	t.Helper()
	const finer, gamma = 3, 2.2
	size := image.Pt(int(48*tb.pixelsPerInch), int(27*tb.pixelsPerInch))
	light := func(shade byte) float64 { return math.Pow(float64(shade)/255, gamma) }
	canvas := gocv.NewMatWithSizeFromScalar(gocv.Scalar{Val1: light(tb.mat)}, size.Y*finer, size.X*finer, gocv.MatTypeCV32F)
	t.Cleanup(func() { _ = canvas.Close() })
	pixels, err := canvas.DataPtrFloat32()
	check(t, err)
	for _, s := range tb.sheets {
		s.paint(t, pixels, size.X*finer, tb.pixelsPerInch*finer, float32(light(ink)), float32(light(paper)))
	}
	check(t, gocv.Resize(canvas, &canvas, size, 0, 0, gocv.InterpolationArea))
	check(t, gocv.GaussianBlur(canvas, &canvas, image.Point{}, tb.blur, tb.blur, gocv.BorderReplicate))
	check(t, gocv.Pow(canvas, 1/gamma, &canvas))
	check(t, canvas.ConvertToWithParams(&canvas, gocv.MatTypeCV8U, 255, 0))
	return canvas
}

func (s sheet) paint(t testing.TB, pixels []float32, width int, pixelsPerInch float64, black, white float32) {
	spec := Spec{Side: s.side, Dictionary: s.dictionary}
	cells, err := spec.dictionary().pattern(s.id)
	check(t, err)
	side := float64(spec.side())
	half := side * 2 / 3
	if s.trimmed {
		half = side / 2
	} else if s.margin > 0 {
		half = side/2 + s.margin
	}
	sin, cos := math.Sincos(s.turnDeg * math.Pi / 180)
	centreX, centreY, reach := float64(s.at.X)*pixelsPerInch, float64(s.at.Y)*pixelsPerInch, 1.42*half*pixelsPerInch
	for y := max(0, int(centreY-reach)); y < min(len(pixels)/width, int(centreY+reach)); y++ {
		for x := max(0, int(centreX-reach)); x < min(width, int(centreX+reach)); x++ {
			dx, dy := (float64(x)+0.5-centreX)/pixelsPerInch, (float64(y)+0.5-centreY)/pixelsPerInch
			u, v := cos*dx+sin*dy, cos*dy-sin*dx
			if u <= -half || u >= half || v <= -half || v >= half {
				continue
			}
			pixels[y*width+x] = black
			// Adding the number of cells first makes the conversion round down.
			if n := cells.cells; cells.white(int((u/side+1.5)*float64(n))-n, int((v/side+1.5)*float64(n))-n) {
				pixels[y*width+x] = white
			}
		}
	}
}

// worstError is the camera's largest error in a few 12 in distances across the mat.
func (tb table) worstError(camera calibrate.Camera) float64 {
	locate := func(x, y float64) models.Point {
		return camera.ToTable(models.Pixel{x*tb.pixelsPerInch - 0.5, y*tb.pixelsPerInch - 0.5}, 0)
	}
	worst := 0.0
	for _, at := range [][2]float64{{3, 2}, {18, 7}, {33, 13}} {
		from := locate(at[0], at[1])
		worst = max(worst, math.Abs(float64(from.Distance(locate(at[0]+12, at[1]))-12)), math.Abs(float64(from.Distance(locate(at[0], at[1]+12))-12)))
	}
	return worst
}

// gravel is noise with grains of the given size.
func gravel(t testing.TB, width, height, grain int) gocv.Mat {
	t.Helper()
	picture := gocv.NewMatWithSize(height/grain, width/grain, gocv.MatTypeCV8U)
	t.Cleanup(func() { _ = picture.Close() })
	pixels, err := picture.DataPtrUint8()
	check(t, err)
	_, _ = rand.NewChaCha8([32]byte{byte(grain)}).Read(pixels)
	check(t, gocv.Resize(picture, &picture, image.Pt(width, height), 0, 0, gocv.InterpolationLinear))
	return picture
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
