package rigstate

import (
	"math"

	"tapeless/calibrate"
	"tapeless/models"
)

const (
	// gridCells is along a grid's longer side. Between its points a lens bends a line by well under a pixel.
	gridCells = 80
	// furthest cuts off a view that reaches the horizon, in inches from the middle of the picture.
	furthest = 80
	// viewCorners is how many points each side of the picture gives to the outline of the view.
	viewCorners = 12
)

// Map takes pages between the table and the picture without their knowing the lens model.
type Map struct {
	Revision  int            `json:"revision"`
	Width     int            `json:"width"`
	Height    int            `json:"height"`
	Eye       Eye            `json:"eye"`
	View      []models.Point `json:"view"`
	ToPicture Grid           `json:"to_picture"`
	ToTable   Grid           `json:"to_table"`
}

// Eye is where the camera hangs.
type Eye struct {
	models.Point
	Height models.Inches `json:"height_in"`
}

// Grid samples a mapping row by row. A point that maps nowhere is nil.
type Grid struct {
	Origin  [2]float64    `json:"origin"`
	Step    float64       `json:"step"`
	Columns int           `json:"columns"`
	Rows    int           `json:"rows"`
	Points  []*[2]float64 `json:"points"`
}

// MapOf samples camera.
func MapOf(camera calibrate.Camera, revision int) Map {
	width, height := camera.Size()
	eye, view := camera.Eye(), ViewOf(camera)
	least, most := [2]float64{}, [2]float64{1, 1}
	for i, p := range view {
		corner := [2]float64{float64(p.X), float64(p.Y)}
		if i == 0 {
			least, most = corner, corner
		}
		least = [2]float64{min(least[0], corner[0]), min(least[1], corner[1])}
		most = [2]float64{max(most[0], corner[0]), max(most[1], corner[1])}
	}
	return Map{
		Revision: revision, Width: width, Height: height, Eye: Eye{eye.Foot, eye.Height}, View: view,
		ToPicture: sample(least, most, func(x, y float64) [2]float64 {
			return camera.ToPixel(models.Point{X: models.Inches(x), Y: models.Inches(y)}, 0)
		}),
		ToTable: sample([2]float64{}, [2]float64{float64(width), float64(height)}, func(x, y float64) [2]float64 {
			p := camera.ToTable(models.Pixel{x, y}, 0)
			return [2]float64{float64(p.X), float64(p.Y)}
		}),
	}
}

// ViewOf outlines what a camera sees of the table.
// It walks round the picture's edge, and steps in towards its middle wherever that shows no nearby table.
func ViewOf(camera calibrate.Camera) []models.Point {
	width, height := camera.Size()
	half := [2]float64{float64(width) / 2, float64(height) / 2}
	centre := camera.ToTable(half, 0)
	view := []models.Point{}
	for i := range 4 * viewCorners {
		along := 2*float64(i%viewCorners)/viewCorners - 1
		edge := [4][2]float64{{along, -1}, {1, along}, {-along, 1}, {-1, -along}}[i/viewCorners]
		for reach := 1.0; reach > 0; reach -= 0.02 {
			p := camera.ToTable(models.Pixel{half[0] * (1 + reach*edge[0]), half[1] * (1 + reach*edge[1])}, 0)
			if p.Distance(centre) <= furthest {
				view = append(view, p)
				break
			}
		}
	}
	return view
}

// sample covers the box with a margin, for rings that run off the picture's edge.
func sample(least, most [2]float64, mapping func(x, y float64) [2]float64) Grid {
	const margin = 2
	step := max(most[0]-least[0], most[1]-least[1], 1) / gridCells
	grid := Grid{
		Origin:  [2]float64{least[0] - margin*step, least[1] - margin*step},
		Step:    step,
		Columns: int(math.Ceil((most[0]-least[0])/step)) + 2*margin + 1,
		Rows:    int(math.Ceil((most[1]-least[1])/step)) + 2*margin + 1,
	}
	grid.Points = make([]*[2]float64, grid.Rows*grid.Columns)
	for i := range grid.Points {
		to := mapping(grid.Origin[0]+step*float64(i%grid.Columns), grid.Origin[1]+step*float64(i/grid.Columns))
		if sum := to[0] + to[1]; !math.IsNaN(sum) && !math.IsInf(sum, 0) {
			grid.Points[i] = &[2]float64{math.Round(to[0]*1000) / 1000, math.Round(to[1]*1000) / 1000}
		}
	}
	return grid
}
