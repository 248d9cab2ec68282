package sketch

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/models"
)

// drawn shows a 1200 px picture of 40 px an inch at half its size.
func drawn(game view.Game) *Canvas {
	canvas := On(make([]byte, 600*400*3), 600, 400, 1200, func(p models.Point, _ models.Inches) models.Pixel {
		return models.Pixel{40*float64(p.X) + 0.5, 40*float64(p.Y) + 0.5}
	})
	canvas.Game(game)
	return canvas
}

func (c *Canvas) at(x, y int) color.RGBA {
	bgr := c.bgr[3*(y*c.width+x):]
	return color.RGBA{bgr[2], bgr[1], bgr[0], 255}
}

func (c *Canvas) count(ink color.RGBA, within image.Rectangle) (pixels int) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if c.at(x, y) == ink {
				pixels++
			}
		}
	}
	return pixels
}

func stray() view.Game {
	return view.Game{
		Live:  true,
		Bases: []view.Base{{ID: "a", Area: view.Area{X: 10, Y: 10, Radius: 1}}, {ID: "b", Area: view.Area{X: 20, Y: 10, Radius: 1}}},
		Units: []view.Unit{{Name: "Grün", Models: []view.Model{{ID: "a", Coherency: view.OK}, {ID: "b", Coherency: view.Broken}}}},
	}
}

func TestEachBaseIsRingedWithItsVerdict(t *testing.T) {
	canvas := drawn(stray())
	if a, b := canvas.at(180, 200), canvas.at(420, 200); a != Green || b != Red {
		t.Errorf("the rims are %v and %v", a, b)
	}
}

func TestAUnitRaisesNoAlarmHalfwayThroughItsMove(t *testing.T) {
	game := stray()
	game.Units[0].Moving = true
	game.Units[0].Links = []view.Link{{From: "a", To: "b", Verdict: view.Broken}}
	if canvas := drawn(game); canvas.count(Red, canvas.bounds()) > 0 || canvas.at(180, 200) != Green {
		t.Error("want green rings, and nothing red")
	}
}

func TestAStaleGameShowsWhyAndNoVerdict(t *testing.T) {
	game := stray()
	game.Live, game.Stale = false, "The camera is lost."
	canvas := drawn(game)
	if canvas.count(Green, canvas.bounds())+canvas.count(Red, canvas.bounds()) > 0 || canvas.count(Amber, image.Rect(0, 0, 600, 40)) == 0 {
		t.Error("it has a verdict, or no banner")
	}
}

func TestShapesFarOutsideThePictureDrawNothing(t *testing.T) {
	game := view.Game{Live: true}
	for _, far := range []float64{-5, 1e300, math.Inf(-1), math.NaN()} {
		game.Bases = append(game.Bases,
			view.Base{Area: view.Area{X: models.Inches(far), Y: 5, Radius: 1}},
			view.Base{Area: view.Area{X: 5, Y: 5, Radius: models.Inches(far)}})
	}
	canvas := drawn(game)
	if black := canvas.count(color.RGBA{A: 255}, canvas.bounds()); black != 600*400 {
		t.Errorf("%d pixels were drawn", 600*400-black)
	}
}

func TestNamesInOtherScriptsAreDrawnInTheirOwnLetters(t *testing.T) {
	for _, pair := range [][2]string{{"親衛", "戦車"}, {"근위", "전차"}, {"حرس", "جيش"}, {"ệ", "ỡ"}} {
		var pictures [2][]byte
		for i, name := range pair {
			game := stray()
			game.Units[0].Name = name
			pictures[i] = drawn(game).bgr
		}
		if bytes.Equal(pictures[0], pictures[1]) {
			t.Errorf("%s and %s are the same boxes", pair[0], pair[1])
		}
	}
}

func TestEachCallsCloseUpHoldsItsOwnFault(t *testing.T) {
	game := stray()
	project := func(p models.Point, _ models.Inches) models.Pixel {
		return models.Pixel{20 * float64(p.X), 20 * float64(p.Y)}
	}
	for i, base := range game.Bases {
		part := CloseUp(game, view.Call{Faults: []view.Fault{{Model: base.ID}}}, project, image.Pt(1200, 800))
		own, other := image.Pt(200+200*i, 200), image.Pt(400-200*i, 200)
		if !own.In(part) || other.In(part) {
			t.Errorf("the close-up of %s is %v", base.ID, part)
		}
	}
}
