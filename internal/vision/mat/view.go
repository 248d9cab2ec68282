package mat

import (
	"math"
	"slices"

	"tapeless/calibrate"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const pxPerIn = 8

// texel is how a place looks: its brightness, two hues and its roughness, each as a logarithm.
type texel [4]float32

func (t texel) distance(other texel) float64 {
	var squares float32
	for i := range t {
		squares += (t[i] - other[i]) * (t[i] - other[i])
	}
	return math.Sqrt(float64(squares))
}

// view is the table from straight above, turned by some degrees.
type view struct {
	size    [2]int
	corner  models.Point
	degrees float64
	texels  []texel
	// seen is set where the picture shows the table, and seenArea counts those texels.
	seen     []bool
	seenArea int
}

func (v *view) place(x, y float64) models.Point {
	return v.corner.Add(models.Point{X: models.Inches(x), Y: models.Inches(y)}.Scale(1.0 / pxPerIn)).Turn(v.degrees)
}

func flatten(camera calibrate.Camera, picture raster.Image, field locate.Area, degrees float64) *view {
	turned := locate.Nowhere()
	for _, corner := range []models.Point{field.Low, field.High, {X: field.Low.X, Y: field.High.Y}, {X: field.High.X, Y: field.Low.Y}} {
		turned = turned.With(corner.Turn(-degrees))
	}
	whole := func(span models.Inches) int { return (int(span*pxPerIn)/raster.Cell + 1) * raster.Cell }
	v := &view{size: [2]int{whole(turned.Size().X), whole(turned.Size().Y)}, corner: turned.Low, degrees: degrees}
	flat := raster.NewPatch(v.size[0], v.size[1])
	flat.Resample(picture, func(x, y float64) models.Pixel { return camera.ToPixel(v.place(x+0.5, y+0.5), 0) })

	plane, width := flat.W*flat.H, flat.W
	v.texels, v.seen = make([]texel, plane), make([]bool, plane)
	log := func(x float32) float32 { return float32(math.Log(float64(x))) }
	for i := range plane {
		blue, green, red := flat.Levels[i]+10, flat.Levels[plane+i]+10, flat.Levels[2*plane+i]+10
		v.texels[i] = texel{log(blue + green + red), 2 * log(red/green), 2 * log((red+green)/2/blue)}
	}
	// Off the picture is black, and so is part of each texel along its edge.
	black := func(i int) bool { return flat.Levels[i]+flat.Levels[plane+i]+flat.Levels[2*plane+i] == 0 }
	for i := 2 * width; i < plane-2*width; i++ {
		if x := i % width; x >= 2 && x < width-2 && !black(i) && !black(i-2) && !black(i+2) && !black(i-2*width) && !black(i+2*width) {
			// The lesser of the two directions, so that a straight edge is not rough.
			bend := func(step int) float64 {
				return math.Abs(float64(2*v.texels[i][0] - v.texels[i-step][0] - v.texels[i+step][0]))
			}
			v.texels[i][3], v.seen[i] = 0.3*log(float32(min(bend(1), bend(width)))+0.015), true
			v.seenArea++
		}
	}
	return v
}

// likelyTurns are the one or two angles at which the view has most straight edges, both along and across.
func (v *view) likelyTurns() []float64 {
	const stepsPerDegree, spread, leastSlope, mostSlope = 4, 3 * 4, 0.06, 0.2
	const angles = 180 * stepsPerDegree
	width, reach := v.size[0], int(math.Hypot(float64(v.size[0]), float64(v.size[1])))+1
	votes := make([]float32, angles*2*reach)
	var sines, cosines [angles]float64
	for angle := range angles {
		sines[angle], cosines[angle] = math.Sincos(float64(angle) * math.Pi / angles)
	}
	for i, seen := range v.seen {
		var dx, dy float64
		for channel := 0; seen && channel < 3; channel++ {
			at := func(step int) float64 { return float64(v.texels[i+step][channel]) }
			x := (2*(at(1)-at(-1)) + at(1-width) - at(-1-width) + at(1+width) - at(width-1)) / 4
			y := (2*(at(width)-at(-width)) + at(width-1) - at(-width-1) + at(width+1) - at(1-width)) / 4
			if x*x+y*y > dx*dx+dy*dy {
				dx, dy = x, y
			}
		}
		if slope := math.Sqrt(dx*dx + dy*dy); slope > leastSlope {
			own := int(math.Atan2(dy, dx)/math.Pi*angles) + 2*angles
			for near := own - spread; near <= own+spread; near++ {
				angle := near % angles
				votes[angle*2*reach+reach+int(float64(i%width)*cosines[angle]+float64(i/width)*sines[angle])] += float32(min(slope, mostSlope))
			}
		}
	}
	scores := make([]float64, angles/2)
	for i, vote := range votes {
		scores[i/(2*reach)%len(scores)] += math.Pow(float64(vote), 4)
	}
	var turns []float64
	for range 2 {
		best := slices.Index(scores, slices.Max(scores))
		turns = append(turns, math.Remainder(float64(best)/stepsPerDegree, 90))
		for near := best - stepsPerDegree; near <= best+stepsPerDegree; near++ {
			scores[(near+len(scores))%len(scores)] = 0
		}
	}
	return turns
}

// mean is that of a box, given by its ends on each axis. It fails unless all of the box is in the picture.
func (v *view) mean(box [2][2]int) (mean texel, seen bool) {
	if box[0][0] < 0 || box[1][0] < 0 || box[0][1] > v.size[0] || box[1][1] > v.size[1] {
		return mean, false
	}
	share := 1 / float32((box[0][1]-box[0][0])*(box[1][1]-box[1][0]))
	for y := box[1][0]; y < box[1][1]; y++ {
		for i := y*v.size[0] + box[0][0]; i < y*v.size[0]+box[0][1]; i++ {
			if !v.seen[i] {
				return mean, false
			}
			for k, level := range v.texels[i] {
				mean[k] += level * share
			}
		}
	}
	return mean, true
}

// cellsIn are the means of the square inches of a box.
func (v *view) cellsIn(box [2][2]int) (cells []texel) {
	for y := box[1][0] + 2; y+pxPerIn <= box[1][1]-2; y += pxPerIn {
		for x := box[0][0] + 2; x+pxPerIn <= box[0][1]-2; x += pxPerIn {
			if mean, seen := v.mean([2][2]int{{x, x + pxPerIn}, {y, y + pxPerIn}}); seen {
				cells = append(cells, mean)
			}
		}
	}
	return cells
}

// shareAlike is the share of some cells that look like a fair number of the others.
func shareAlike(cells, others []texel) float64 {
	const alike, fairShare = 0.12, 0.01
	count := 0
	for _, cell := range cells {
		near := 0
		for _, other := range others {
			if cell.distance(other) < alike {
				near++
			}
		}
		if float64(near) > fairShare*float64(len(others)) {
			count++
		}
	}
	return float64(count) / float64(max(1, len(cells)))
}
