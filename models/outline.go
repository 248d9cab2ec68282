package models

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

const maxHullCorners = 64

// Rect returns a rectangular base.
func Rect(length, width Millimetres) Base {
	return Base{Shape: Rectangle, Length: max(length, width), Width: min(length, width)}
}

// HullOf returns the base with the given corners, which are in inches about the model's centre.
// Its Width is the narrowest gap that it could pass through.
func HullOf(corners []Point) (Base, error) {
	if len(corners) < 3 || len(corners) > maxHullCorners {
		return Base{}, fmt.Errorf("a hull needs from 3 to %d corners, not %d", maxHullCorners, len(corners))
	}
	var length Inches
	width := Inches(math.Inf(1))
	for i, a := range corners {
		if !(a.Length() <= MaxBase.Inches()) {
			return Base{}, fmt.Errorf("a hull's corners are in inches from the model's centre, and at most %.0f in from it", MaxBase.Inches())
		}
		for _, b := range corners[:i] {
			if span := a.Distance(b); span > 0 {
				length = max(length, span)
				width = min(width, extent(corners, Point{a.Y - b.Y, b.X - a.X}.Scale(float64(1/span))))
			}
		}
	}
	if length == 0 || width < minBase.Inches() {
		return Base{}, errors.New("a hull's corners lie in a line; go round its outline")
	}
	return Base{Shape: Hull, Length: length.Millimetres(), Width: width.Millimetres(), Outline: slices.Clone(corners)}, nil
}

func extent(corners []Point, along Point) Inches {
	low, high := math.Inf(1), math.Inf(-1)
	for _, corner := range corners {
		low, high = min(low, dot(corner, along)), max(high, dot(corner, along))
	}
	return Inches(high - low)
}

// Radius is how far the base's furthest point lies from its centre.
func (b Base) Radius() Inches {
	switch b.Shape {
	case Rectangle:
		return Point{b.Length.Inches(), b.Width.Inches()}.Length() / 2
	case Hull:
		var radius Inches
		for _, corner := range b.Outline {
			radius = max(radius, corner.Length())
		}
		return radius
	default:
		return b.Length.Inches() / 2
	}
}

// Corners returns where a rectangle's or a hull's corners are on the table. An ellipse has none.
func (f Footprint) Corners() Polygon {
	var corners Polygon
	switch f.Base.Shape {
	case Rectangle:
		x, y := f.Base.Length.Inches()/2, f.Base.Width.Inches()/2
		corners = Polygon{{-x, -y}, {x, -y}, {x, y}, {-x, y}}
	case Hull:
		corners = slices.Clone(f.Base.Outline)
	}
	for i, corner := range corners {
		corners[i] = corner.Turn(f.AngleDeg).Add(f.Centre)
	}
	return corners
}

func dot(p, q Point) float64 { return float64(p.X*q.X + p.Y*q.Y) }

func cross(p, q Point) float64 { return float64(p.X*q.Y - p.Y*q.X) }
