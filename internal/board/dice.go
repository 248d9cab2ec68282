package board

import (
	"slices"
	"time"

	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
)

const (
	// Casualties are taken within diceWindow of the dice, from a unit within diceReach of where they fell.
	diceWindow               = 45 * time.Second
	diceReach  models.Inches = 8
)

type throw struct {
	at     time.Time
	places []models.Point
	// seen is the throw's time on the camera's clock, by which it is known in the next scene.
	seen time.Duration
}

func (b *Board) noteDice(thrown sight.Throw) {
	c := &b.camera
	c.dice = list.Without(c.dice, func(t throw) bool { return b.now.Sub(t.at) > 2*diceWindow })
	known := slices.ContainsFunc(c.dice, func(t throw) bool { return t.seen == thrown.At })
	if len(thrown.Places) > 0 && !known && b.now.Sub(b.when(thrown.At)) < diceWindow {
		c.dice = list.With(c.dice, throw{b.when(thrown.At), thrown.Places, thrown.At})
	}
}

// wasShot reports whether dice were thrown at a squad shortly before a time, and it has made no move since.
func (b *Board) wasShot(squad []*Piece, at time.Time) bool {
	return slices.ContainsFunc(b.camera.dice, func(t throw) bool {
		movedSince := slices.ContainsFunc(squad, func(p *Piece) bool {
			return p.travelled() >= Bump && p.travelled() < shotAsideGap && p.spot.Believed() && b.InPlay(p) && p.trip.landed.After(t.at) && p.trip.landed.Before(at)
		})
		return t.at.Before(at) && at.Sub(t.at) <= diceWindow && !movedSince && slices.ContainsFunc(t.places, func(die models.Point) bool {
			near := func(p *Piece) bool { return p.home.Distance(die) <= diceReach || p.At.Distance(die) <= diceReach }
			return b.terrain.ZoneAt(die, DiceTray) != nil || slices.ContainsFunc(squad, near)
		})
	})
}

// isLosingModels reports whether casualties were being taken from a unit at about that time.
func (j *judge) isLosingModels(unit *Unit, at time.Time) bool {
	if unit == nil {
		return false
	}
	return j.wasShot(j.squads[unit], at) || slices.ContainsFunc(j.Pieces, func(p Piece) bool {
		justLeft := p.hasSpot() && !j.InPlay(&p) && j.OnField(p.trip.from.At.Point) && p.trip.landed.Sub(at).Abs() <= lateAfter
		return justLeft && j.member(&p).unit == unit
	})
}
