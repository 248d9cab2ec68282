package render

import "math"

// View maps between a picture and the world. The centre of the top left pixel is 0,0.
type View interface {
	Eye() Vec
	// Ray is the direction from the eye through a place in the picture.
	Ray(x, y float64) Vec
	Project(p Vec) (x, y float64)
}

// Flat is a camera's picture after it has been flattened onto the table.
type Flat struct {
	From Vec
	// Corner is the place on the table at the picture's top left edge.
	Corner  Vec
	PxPerIn float64
}

// Eye is where the camera is.
func (f Flat) Eye() Vec { return f.From }

// Ray implements View.
func (f Flat) Ray(x, y float64) Vec {
	return V(f.Corner.X+(x+0.5)/f.PxPerIn, f.Corner.Y+(y+0.5)/f.PxPerIn, 0).Sub(f.From)
}

// Project implements View.
func (f Flat) Project(p Vec) (x, y float64) {
	onTable := f.From.Mix(p, f.From.Z/(f.From.Z-p.Z)).Sub(f.Corner)
	return onTable.X*f.PxPerIn - 0.5, onTable.Y*f.PxPerIn - 0.5
}

// Lens is a pinhole camera with radial distortion, or an equidistant fisheye.
type Lens struct {
	// pose has the eye as its origin, with x to the right of the picture, y down it and z ahead.
	pose             Frame
	focal, k1        float64
	centreX, centreY float64
	fisheye          bool
}

// Aim makes a lens at eye that looks at target, rolled by an angle in radians.
func Aim(eye, target Vec, roll, focalPx, k1 float64, width, height int) Lens {
	ahead := target.Sub(eye).Unit()
	right := ahead.Cross(V(-math.Sin(roll), math.Cos(roll), 0)).Unit()
	return Lens{Frame{eye, right, right.Cross(ahead), ahead}, focalPx, k1, float64(width-1) / 2, float64(height-1) / 2, false}
}

// Fisheye is a fisheye at the same place, with the same focal length.
func (l Lens) Fisheye() Lens {
	l.fisheye = true
	return l
}

// Eye is where the camera is.
func (l Lens) Eye() Vec { return l.pose.Origin }

// Ray implements View.
func (l Lens) Ray(x, y float64) Vec {
	x, y = (x-l.centreX)/l.focal, (y-l.centreY)/l.focal
	r2, scale := x*x+y*y, 1.0
	if angle := math.Sqrt(r2); l.fisheye && angle > 0 {
		return l.pose.Direction(V(x, y, angle/math.Tan(angle)))
	}
	for range 3 {
		bend := l.k1 * r2 * scale * scale
		scale -= (scale*(1+bend) - 1) / (1 + 3*bend)
	}
	return l.pose.Direction(V(x*scale, y*scale, 1))
}

// Project implements View.
func (l Lens) Project(p Vec) (x, y float64) {
	p = p.Sub(l.pose.Origin)
	depth := max(p.Dot(l.pose.Z), 1e-3)
	x, y = p.Dot(l.pose.X)/depth, p.Dot(l.pose.Y)/depth
	scale := l.focal * (1 + l.k1*min(x*x+y*y, 2))
	if tangent := math.Hypot(x, y); l.fisheye && tangent > 0 {
		scale = l.focal * math.Atan(tangent) / tangent
	}
	return l.centreX + x*scale, l.centreY + y*scale
}

// Fine is a view with factor samples along each side of another's pixel.
func Fine(view View, factor int) View { return fine{view, float64(factor)} }

type fine struct {
	View
	factor float64
}

func (f fine) Ray(x, y float64) Vec { return f.View.Ray((x+0.5)/f.factor-0.5, (y+0.5)/f.factor-0.5) }

func (f fine) Project(p Vec) (x, y float64) {
	x, y = f.View.Project(p)
	return (x+0.5)*f.factor - 0.5, (y+0.5)*f.factor - 0.5
}
