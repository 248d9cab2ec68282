package calibrate

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tapeless/models"
)

var trials = flag.Int("trials", 3, "how many cameras to try for each kind of lens, paper and tap")

// rig is a true camera over a table, in the textbook's terms and sharing no code with the package.
type rig struct {
	width, height    int
	across, down     float64
	focal, k1, k2    float64
	axisX, axisY     float64
	above            float64
	tiltDeg, rollDeg float64
	// radius is a fisheye's, in focal lengths, at an angle off its axis.
	radius func(angle float64) float64
}

func clubRig() rig {
	return rig{width: 1920, height: 1080, across: 60, down: 44, focal: 1371, k1: -0.03, above: 60, tiltDeg: 4, rollDeg: 2}
}

func (r rig) with(change func(*rig)) rig {
	change(&r)
	return r
}

// fisheye gives the rig an equidistant lens of some width across the diagonal, hung as low as shows the whole table.
func (r rig) fisheye(degrees float64) rig {
	r.radius, r.k1 = func(angle float64) float64 { return angle }, 0
	r.focal = math.Hypot(float64(r.width), float64(r.height)) / (degrees * math.Pi / 180)
	r.above = r.down / 2 / math.Tan(0.4*float64(r.height)/r.focal)
	return r
}

// foot is below the camera, which looks at the middle of the table from the near side.
func (r rig) foot() models.Point {
	return point(r.across/2, r.down/2+r.above*math.Tan(r.tiltDeg*math.Pi/180))
}

func (r rig) pixel(p models.Point, height float64) models.Pixel {
	x, y, z := float64(p.X-r.foot().X), float64(p.Y-r.foot().Y), r.above-height
	sin, cos := math.Sincos(r.tiltDeg * math.Pi / 180)
	y, z = cos*y+sin*z, cos*z-sin*y
	sin, cos = math.Sincos(r.rollDeg * math.Pi / 180)
	x, y = (cos*x-sin*y)/z, (sin*x+cos*y)/z
	if tangent := math.Hypot(x, y); r.radius != nil && tangent > 0 {
		squeeze := r.radius(math.Atan(tangent)) / tangent
		x, y = x*squeeze, y*squeeze
	}
	s := x*x + y*y
	gain := r.focal * (1 + r.k1*s + r.k2*s*s)
	return models.Pixel{float64(r.width-1)/2 + r.axisX + gain*x, float64(r.height-1)/2 + r.axisY + gain*y}
}

func (r rig) corners() [4]models.Pixel {
	return [4]models.Pixel{r.pixel(point(0, 0), 0), r.pixel(point(r.across, 0), 0), r.pixel(point(r.across, r.down), 0), r.pixel(point(0, r.down), 0)}
}

// sheet is a 6 in marker as it really lies.
type sheet struct {
	at      models.Point
	turnDeg float64
	// raised is its height, curl how much higher its edges are than its middle, and lift one edge than the other.
	raised, curl, lift float64
}

// spread is a sheet near each corner of the table and one in the middle.
func (r rig) spread(random *rand.Rand) []sheet {
	var sheets []sheet
	for _, at := range []models.Point{point(r.across/2, r.down/2), point(6, 6), point(r.across-6, r.down-6), point(r.across-6, 6), point(6, r.down-6)} {
		sheets = append(sheets, sheet{at: at, turnDeg: 360 * random.Float64()})
	}
	return sheets
}

// see measures the outer square and an inner one of the opposite colour, with noise and with white bleeding into black.
func (r rig) see(random *rand.Rand, sheets []sheet) []Marker {
	const noise, bleed = 0.03, 0.35
	var markers []Marker
	for _, s := range sheets {
		show := func(p models.Point) models.Pixel {
			return r.pixel(s.at.Add(p.Turn(s.turnDeg)), s.raised+s.curl*float64(p.X*p.X)/9+s.lift*math.Pow(float64(p.Y+4)/8, 3))
		}
		m := Marker{Side: 6, Corners: [4]models.Pixel{show(point(-3, -3)), show(point(3, -3)), show(point(3, 3)), show(point(-3, 3))}}
		for quarter := 0.0; quarter < 360; quarter += 90 {
			for half, toWhite := range []float64{2: -1, 3: 1} {
				for along := 0.5 - float64(half); along < float64(half) && toWhite != 0; along++ {
					at := point(float64(half), along).Turn(quarter)
					px, further := show(at), show(point(float64(half), along+0.01).Turn(quarter))
					length := math.Hypot(further[0]-px[0], further[1]-px[1])
					normal := [2]float64{toWhite * (further[1] - px[1]) / length, toWhite * (px[0] - further[0]) / length}
					off := noise*random.NormFloat64() - bleed
					m.Edges = append(m.Edges, Edge{At: at, Pixel: models.Pixel{px[0] + off*normal[0], px[1] + off*normal[1]}, Normal: normal})
				}
			}
		}
		markers = append(markers, m)
	}
	return markers
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func (r rig) calibrated(t testing.TB) Camera {
	t.Helper()
	random := seeded()
	return must(FromMarkers(r.width, r.height, r.see(random, r.spread(random))))(t)
}

func must(camera Camera, err error) func(testing.TB) Camera {
	return func(t testing.TB) Camera {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return camera
	}
}

// trial is how a camera does on random distances of up to 12 in.
type trial struct {
	errors, bounds []float64
	covered        int
}

func (t *trial) add(r rig, camera Camera, random *rand.Rand, count int) *trial {
	for count > 0 {
		a := point(r.across*random.Float64(), r.down*random.Float64())
		b := a.Add(point(12*math.Sqrt(random.Float64()), 0).Turn(360 * random.Float64()))
		if b.X < 0 || b.Y < 0 || float64(b.X) > r.across || float64(b.Y) > r.down {
			continue
		}
		seenA, seenB := camera.ToTable(r.pixel(a, 0), 0), camera.ToTable(r.pixel(b, 0), 0)
		err, bound := math.Abs(float64(seenA.Distance(seenB)-a.Distance(b))), float64(camera.ErrorAt(seenA)+camera.ErrorAt(seenB))
		t.errors, t.bounds = append(t.errors, err), append(t.bounds, bound)
		if err <= bound {
			t.covered++
		}
		count--
	}
	return t
}

func (r rig) try(camera Camera) *trial { return new(trial).add(r, camera, seeded(), 300) }

func (t *trial) p95() float64      { return slices.Sorted(slices.Values(t.errors))[len(t.errors)*95/100] }
func (t *trial) coverage() float64 { return float64(t.covered) / float64(len(t.errors)) }
