package calibrate

import (
	"math"

	"tapeless/models"
)

// The terms that describe a camera. Lengths in the picture are in half diagonals, so that the same
// terms serve any resolution. Distances on the table depend only on the terms before termTurn.
const (
	// The tilt in radians over the focal length: nearly straight down, only this ratio shows.
	termLeanX = iota
	termLeanY
	termLogFocal
	// The log of the size of an inch on the lens's axis.
	termLogScale
	termK1
	termK2
	// The principal point, from the picture's centre.
	termAxisX
	termAxisY
	// The turn of the picture on the table, and the point that the lens's axis meets.
	termTurn
	termAimX
	termAimY
	// termFisheye is 1 for a lens whose picture grows with the angle off its axis, not with its tangent. It is never fitted.
	termFisheye
	termCount

	shapeTerms = termTurn
)

type terms [termCount]float64

// picture is the size of what the camera delivers.
type picture struct{ width, height int }

func (p picture) halfDiagonal() float64 { return math.Hypot(float64(p.width), float64(p.height)) / 2 }

func (p picture) centre() models.Pixel {
	return models.Pixel{float64(p.width-1) / 2, float64(p.height-1) / 2}
}

// view maps the table's plane to pixels: a homography, then a fisheye's squeeze if it is one, then radial distortion.
type view struct {
	forward, backward homography
	k1, k2            float64
	// fisheye is the focal length of a fisheye lens, and 0 for any other.
	fisheye float64
	// fold is the squared radius past which the distortion polynomial turns back on itself.
	fold float64
	axis models.Pixel
	unit float64
	eye  models.Eye
}

func newView(t *terms, size picture) view {
	focal, scale := math.Exp(t[termLogFocal]), math.Exp(t[termLogScale])
	tilt := t.tilt()
	tilted := homography{
		scale * tilt[0], scale * tilt[1], 0,
		scale * tilt[3], scale * tilt[4], 0,
		scale * tilt[6] / focal, scale * tilt[7] / focal, 1,
	}
	sin, cos := math.Sincos(t[termTurn])
	x, y := t[termAimX], t[termAimY]
	placed := homography{cos, sin, -cos*x - sin*y, -sin, cos, sin*x - cos*y, 0, 0, 1}
	forward := tilted.after(placed)
	unit, centre := size.halfDiagonal(), size.centre()
	foot, height := t.eye()
	return view{
		forward: forward, backward: forward.inverse(), fisheye: focal * t[termFisheye],
		k1: t[termK1], k2: t[termK2], fold: foldOf(t[termK1], t[termK2]),
		axis: models.Pixel{centre[0] + unit*t[termAxisX], centre[1] + unit*t[termAxisY]},
		unit: unit, eye: models.Eye{Foot: foot, Height: height},
	}
}

// tilt is the rotation from the table's axes to the camera's, about an axis that lies in the table.
func (t *terms) tilt() homography {
	focal := math.Exp(t[termLogFocal])
	x, y := t[termLeanX]*focal, t[termLeanY]*focal
	angle := math.Hypot(x, y)
	if angle == 0 {
		return homography{1, 0, 0, 0, 1, 0, 0, 0, 1}
	}
	x, y = x/angle, y/angle
	sin, cos := math.Sincos(angle)
	return homography{
		1 - (1-cos)*x*x, -(1 - cos) * x * y, -sin * x,
		-(1 - cos) * x * y, 1 - (1-cos)*y*y, -sin * y,
		sin * x, sin * y, cos,
	}
}

// pixelsPerInch is the scale on the lens's axis.
func (t *terms) pixelsPerInch(size picture) float64 {
	return math.Exp(t[termLogScale]) * size.halfDiagonal()
}

func (t *terms) aim() models.Point { return point(t[termAimX], t[termAimY]) }

// eye is the point below the camera, and the camera's height above it.
func (t *terms) eye() (foot models.Point, height models.Inches) {
	reach := math.Exp(t[termLogFocal] - t[termLogScale])
	tilt := t.tilt()
	back := point(-reach*tilt[6], -reach*tilt[7]).Turn(t[termTurn] * 180 / math.Pi)
	return t.aim().Add(back), models.Inches(reach * tilt[8])
}

// foldOf finds the first squared radius s at which 1 + 3·k1·s + 5·k2·s², the lens's magnification, is zero.
func foldOf(k1, k2 float64) float64 {
	discriminant := 9*k1*k1 - 20*k2
	if discriminant < 0 {
		return math.Inf(1)
	}
	if divisor := math.Sqrt(discriminant) - 3*k1; divisor > 0 {
		return 2 / divisor
	}
	return math.Inf(1)
}

// project never fails, so that a fit can pass through impossible cameras; seen says whether the result is real.
func (v *view) project(p models.Point) (px models.Pixel, seen bool) {
	x, y, depth := v.forward.apply(float64(p.X), float64(p.Y))
	s := x*x + y*y
	if v.fisheye > 0 && s > 0 {
		tangent := math.Sqrt(s) / v.fisheye
		squeeze := math.Atan(tangent) / tangent
		x, y, s = x*squeeze, y*squeeze, s*squeeze*squeeze
	}
	stretch := v.unit * (1 + s*(v.k1+s*v.k2))
	return models.Pixel{v.axis[0] + x*stretch, v.axis[1] + y*stretch}, depth > 0 && s < v.fold
}

// locate inverts project. It gives NaN for a pixel that shows no part of the table's plane.
func (v *view) locate(px models.Pixel) models.Point {
	x, y := (px[0]-v.axis[0])/v.unit, (px[1]-v.axis[1])/v.unit
	if bent := math.Sqrt(x*x + y*y); bent > 0 {
		straighten := v.unsqueeze(v.undistort(bent)) / bent
		x, y = x*straighten, y*straighten
	}
	x, y, nearness := v.backward.apply(x, y)
	if nearness > 0 {
		return point(x, y)
	}
	return point(math.NaN(), math.NaN())
}

// unsqueeze is where an ordinary lens would show what this one shows at radius.
func (v *view) unsqueeze(radius float64) float64 {
	switch {
	case v.fisheye == 0:
		return radius
	case radius < v.fisheye*math.Pi/2:
		return v.fisheye * math.Tan(radius/v.fisheye)
	default:
		return math.NaN()
	}
}

// behind is the point of the table that is hidden by something at p, height above it.
func behind(eye models.Eye, p models.Point, height models.Inches) models.Point {
	return eye.Foot.Add(p.Sub(eye.Foot).Scale(float64(eye.Height / (eye.Height - height))))
}

// undistort solves for the radius that the lens bends to bent, by Newton's method.
func (v *view) undistort(bent float64) float64 {
	radius := bent
	for range 30 {
		s := radius * radius
		if s >= v.fold {
			break
		}
		step := (radius*(1+s*(v.k1+s*v.k2)) - bent) / (1 + s*(3*v.k1+5*s*v.k2))
		radius -= step
		if math.Abs(step) < 1e-9 {
			return radius
		}
	}
	return math.NaN()
}

func point(x, y float64) models.Point { return models.Point{X: models.Inches(x), Y: models.Inches(y)} }

func finite(values ...float64) bool {
	for _, value := range values {
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return false
		}
	}
	return true
}

// homography is a 3×3 matrix, row by row.
type homography [9]float64

func (h *homography) apply(x, y float64) (u, v, weight float64) {
	weight = h[6]*x + h[7]*y + h[8]
	shrink := 1 / weight
	return (h[0]*x + h[1]*y + h[2]) * shrink, (h[3]*x + h[4]*y + h[5]) * shrink, weight
}

func (h *homography) after(first homography) (both homography) {
	for i := range both {
		row, column := i/3*3, i%3
		both[i] = h[row]*first[column] + h[row+1]*first[column+3] + h[row+2]*first[column+6]
	}
	return both
}

func (h *homography) inverse() homography {
	adjugate := homography{
		h[4]*h[8] - h[5]*h[7], h[2]*h[7] - h[1]*h[8], h[1]*h[5] - h[2]*h[4],
		h[5]*h[6] - h[3]*h[8], h[0]*h[8] - h[2]*h[6], h[2]*h[3] - h[0]*h[5],
		h[3]*h[7] - h[4]*h[6], h[1]*h[6] - h[0]*h[7], h[0]*h[4] - h[1]*h[3],
	}
	determinant := h[0]*adjugate[0] + h[1]*adjugate[3] + h[2]*adjugate[6]
	for i := range adjugate {
		adjugate[i] /= determinant
	}
	return adjugate
}
