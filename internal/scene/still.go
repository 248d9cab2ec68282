package scene

import (
	"image"
	"math"
	"runtime"
	"slices"
	"sync"

	"tapeless/internal/scene/props"
	"tapeless/internal/scene/render"
)

const (
	samplesPerSide = 2
	windowSide     = 128
)

// layout is the table between two changes. Its picture is made on first use, from the layout before.
type layout struct {
	knocked Knock
	places  []*Place // nil for a piece that is off the table
	before  *layout
	once    sync.Once
	still   *Picture
}

func (l *layout) next() *layout {
	return &layout{knocked: l.knocked, places: slices.Clone(l.places), before: l}
}

func (s *stage) placed(piece int, place *Place) []render.Solid {
	if place == nil {
		return nil
	}
	parts := s.pieces[piece]
	if place.Fallen {
		parts = props.Toppled(parts, 0, math.Pi/2)
	}
	return render.Place(parts, render.Standing(vector(place.At, place.Height), place.AngleDeg*math.Pi/180, 1))
}

// extent is the part of the picture that some solids and their shadows can touch.
func (s *stage) extent(lens render.Lens, solids []render.Solid) image.Rectangle {
	if len(solids) == 0 {
		return image.Rectangle{}
	}
	top := 0.0
	for _, solid := range solids {
		top = max(top, solid.Frame.Origin.Z+solid.Frame.Z.Length())
	}
	return render.Bounds(lens, solids).Inset(-int((1 + 1.8*top) * s.pxPerIn))
}

func (s *stage) things(l *layout) [][]render.Solid {
	things := slices.Clone(s.scenery)
	for piece, place := range l.places {
		things = append(things, s.placed(piece, place))
	}
	return things
}

func (s *stage) still(l *layout) *Picture {
	l.once.Do(func() {
		lens := s.lens(l.knocked)
		l.still = newPicture(s.script.Width, s.script.Height)
		changed := []image.Rectangle{l.still.bounds()}
		if l.before != nil && l.before.knocked == l.knocked {
			copy(l.still.BGR, s.still(l.before).BGR)
			changed = nil
			for piece, place := range l.places {
				if was := l.before.places[piece]; was != place {
					changed = append(changed, s.extent(lens, s.placed(piece, was)), s.extent(lens, s.placed(piece, place)))
				}
			}
		}
		s.paint(l.still, s.world, lens, s.things(l), changed)
	})
	return l.still
}

// paint renders the windows of a picture that touch the changed areas, on every core.
func (s *stage) paint(picture *Picture, world render.World, lens render.Lens, things [][]render.Solid, changed []image.Rectangle) {
	extents := make([]image.Rectangle, len(things))
	for i, thing := range things {
		extents[i] = s.extent(lens, thing)
	}
	windows := make(chan image.Rectangle)
	var painters sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		painters.Go(func() {
			near := world
			for window := range windows {
				near.Solids = near.Solids[:0]
				for i, thing := range things {
					if extents[i].Overlaps(window) {
						near.Solids = append(near.Solids, thing...)
					}
				}
				fine := image.Rectangle{window.Min.Mul(samplesPerSide), window.Max.Mul(samplesPerSide)}
				picture.downsample(near.Shoot(render.Fine(lens, samplesPerSide), fine, s.pxPerIn*0.7), window)
			}
		})
	}
	for y := 0; y < picture.H; y += windowSide {
		for x := 0; x < picture.W; x += windowSide {
			var window image.Rectangle
			for _, area := range changed {
				window = window.Union(area.Intersect(image.Rect(x, y, x+windowSide, y+windowSide)).Intersect(picture.bounds()))
			}
			if !window.Empty() {
				windows <- window
			}
		}
	}
	close(windows)
	painters.Wait()
}

// downsample averages a fine shot's samples into a window of the picture.
func (p *Picture) downsample(shot render.Shot, window image.Rectangle) {
	stride := shot.Window.Dx()
	for y := range window.Dy() {
		for x := range window.Dx() {
			var sum render.Vec
			for sample := range samplesPerSide * samplesPerSide {
				sum = sum.Add(shot.Colours[(y*samplesPerSide+sample/samplesPerSide)*stride+x*samplesPerSide+sample%samplesPerSide])
			}
			p.set(window.Min.X+x, window.Min.Y+y, sum.Scale(1.0/(samplesPerSide*samplesPerSide)))
		}
	}
}
