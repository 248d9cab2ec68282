package watch

import (
	"slices"
	"time"

	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/motion"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

const (
	// A throw is at least fewestDice small things that come to rest within throwLasts of each other.
	fewestDice, mostDice = 3, 40
	throwLasts           = time.Second
	// In a view dieView wide, a die stands out from the mat by at least dieContrast levels.
	dieView     = models.Inches(2)
	dieContrast = 20
)

// dice gathers small arrivals into throws.
type dice struct {
	gathering, throw sight.Throw
}

// noteDice is given each patch of change that has come to rest and been searched. Dice get there by themselves.
func (w *Watcher) noteDice(blob motion.Blob) {
	d := &w.dice
	if w.now-d.gathering.At > throwLasts {
		d.gathering.Places = nil
	}
	for _, px := range w.motion.Untouched(blob) {
		place := w.Camera().ToTable(px, 0)
		counted := func(die models.Point) bool { return die.Distance(place) < dieView*0.7 }
		if len(d.gathering.Places) < mostDice && !slices.ContainsFunc(d.gathering.Places, counted) && w.isDie(place) {
			d.gathering = sight.Throw{At: w.now, Places: append(slices.Clip(d.gathering.Places), place)}
		}
	}
	if len(d.gathering.Places) >= fewestDice {
		d.throw = d.gathering
	}
}

// isDie passes over a model, a shadow, and a place that something was taken from.
func (w *Watcher) isDie(place models.Point) bool {
	onModel := func(s *spot) bool { return s.Believed() && s.reading.Centre.Distance(place) < 0.9*s.reading.Diameter }
	if w.options.Mat != nil && !w.options.Mat.Contains(place) || slices.ContainsFunc(w.spots, onModel) || w.onHull(place) {
		return false
	}
	bare, known := w.options.Empty.Cut(place, dieView)
	return known && raster.StrongestChange(locate.Cut(w.Camera(), w.picture, place, dieView), bare) >= dieContrast
}
