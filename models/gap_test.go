package models

import (
	"math"
	"math/rand/v2"
	"testing"
)

func at(x, y Inches, base Base, angle float64) Footprint {
	return Footprint{Centre: Point{x, y}, Base: base, AngleDeg: angle}
}

func TestGapsBetweenEveryShape(t *testing.T) {
	round, oval, rect := Round(25.4), Oval(101.6, 50.8), Rect(101.6, 50.8)
	// A U, six inches across, with a slot four wide that opens towards +y.
	hull, err := HullOf([]Point{{-3, -3}, {3, -3}, {3, 3}, {2, 3}, {2, -2}, {-2, -2}, {-2, 3}, {-3, 3}})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name string
		a, b Footprint
		want Inches
	}{
		{"two rounds", at(0, 0, round, 0), at(3, 4, round, 0), 4},
		{"overlapping rounds", at(0, 0, round, 0), at(0.5, 0, round, 0), 0},
		{"off an oval's nose", at(0, 0, oval, 0), at(5, 0, round, 0), 2.5},
		{"off its flank", at(0, 0, oval, 90), at(5, 0, round, 0), 3.5},
		{"the angle runs from +x towards +y", at(0, 0, oval, 45), at(3*math.Sqrt2, 3*math.Sqrt2, round, 0), 3.5},
		{"nose to flank", at(0, 0, oval, 0), at(5, 0, oval, 90), 2},
		{"ovals just touching", at(0, 0, oval, 0), at(4, 0, oval, 0), 0},
		{"crossed ovals", at(0, 0, oval, 0), at(0.3, 0.2, oval, 80), 0},
		{"off a corner", at(0, 0, rect, 0), at(5, 5, round, 0), 4.5},
		{"parallel edges", at(0, 0, rect, 0), at(1, 5, rect, 180), 3},
		{"edges in one line", at(0, 0, rect, 0), at(7, 0, rect, 0), 3},
		{"corner to edge", at(0, 0, Rect(50.8, 50.8), 45), at(5, 0, rect, 0), 3 - math.Sqrt2},
		{"crossed rectangles", at(0, 0, rect, 0), at(0, 0, rect, 90), 0},
		{"inside a rectangle", at(0, 0, rect, 0), at(0.2, 0, round, 0), 0},
		{"a rectangle inside an oval", at(0, 0, oval, 0), at(0, 0, Rect(10, 10), 0), 0},
		{"in a hull's slot", at(0, 0, hull, 0), at(0, 1, round, 0), 1.5},
		{"an oval in the slot", at(0, 0, hull, 0), at(0, 2, oval, 90), 1},
		{"a hull turned", at(0, 0, hull, 90), at(7, 0, round, 0), 3.5},
	} {
		for _, got := range []Inches{Gap(c.a, c.b), Gap(c.b, c.a), Between(c.a, c.b).Gap} {
			if math.Abs(float64(got-c.want)) > 1e-9 {
				t.Errorf("%s: got %v, want %v", c.name, got, c.want)
			}
		}
	}
}

// rim returns the point of an oval's edge at a parameter, and the outward normal there.
func rim(f Footprint, parameter float64) (point, normal Point) {
	sin, cos := math.Sincos(parameter)
	a, b := f.Base.Length.Inches()/2, f.Base.Width.Inches()/2
	normal = Point{b * Inches(cos), a * Inches(sin)}.Turn(f.AngleDeg)
	return Point{a * Inches(cos), b * Inches(sin)}.Turn(f.AngleDeg).Add(f.Centre), normal.Scale(float64(1 / normal.Length()))
}

// Two convex shapes set facing each other along a shared normal have a gap that is known by construction.
func TestOvalsAtAnyAngleAreExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	bases := append(StandardBases()[14:], Round(25), Oval(300, 10))
	for range 5000 {
		a := at(Inches(90*random.Float64()), 20, bases[random.IntN(len(bases))], 360*random.Float64())
		b := at(0, 0, bases[random.IntN(len(bases))], 0)
		want := Inches(math.Pow(10, 8.5*random.Float64()-7))
		onA, outOfA := rim(a, 7*random.Float64())
		parameter := 7 * random.Float64()
		_, outOfB := rim(b, parameter)
		b.AngleDeg = 180 + (math.Atan2(float64(outOfA.Y), float64(outOfA.X))-math.Atan2(float64(outOfB.Y), float64(outOfB.X)))*180/math.Pi
		onB, _ := rim(b, parameter)
		b.Centre = onA.Add(outOfA.Scale(float64(want))).Sub(onB)
		if span := Between(a, b); math.Abs(float64(span.Gap-want)) > 1e-9 || span.From.Distance(onA) > 0.01 {
			t.Fatalf("%+v and %+v: got %+v, want %v from %v", a, b, span, want, onA)
		}
	}
}

func TestAHullIsAsWideAsItsNarrowestWay(t *testing.T) {
	hull, err := HullOf(at(0, 0, Rect(120, 50), 33).Corners())
	if err != nil || hull.String() != "hull 130x50mm" {
		t.Errorf("got %v, %v", hull, err)
	}
	for _, corners := range [][]Point{{{0, 0}, {1, 1}}, {{0, 0}, {1, 1}, {2, 2}}, {{0, 0}, {0, 0}, {0, 0}}, {{0, 0}, {1, 0}, {0, Inches(math.NaN())}}} {
		if _, err := HullOf(corners); err == nil {
			t.Errorf("%v was taken for a hull", corners)
		}
	}
}
