package board

import (
	"math"
	"slices"

	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
)

// Wishes are what the camera should look for. listed are the sizes that the armies' lists state.
func (b *Board) Wishes(listed []models.Base) (wishes sight.Wishes) {
	sizes := slices.Clone(listed)
	for i := range b.Pieces {
		p := &b.Pieces[i]
		if p.Base != nil {
			sizes = append(sizes, *p.Base)
		}
		if p.outline != 0 {
			outline := b.Footprint(p)
			outline.Centre, outline.Height, outline.Unseen = b.Eye.raise(outline.Centre, outline.Height), 0, false
			wishes.Outlines = append(wishes.Outlines, sight.Outline{Key: p.outline, Footprint: outline})
		}
	}
	for _, size := range sizes {
		if size.Shape != models.Hull && !slices.ContainsFunc(wishes.Sizes, size.SameSize) {
			wishes.Sizes = append(wishes.Sizes, size)
		}
	}
	living := b.living()
	for i := range b.roster.Units {
		unit := &b.roster.Units[i]
		if circle, wanted := b.whereToSeek(unit, living[unit]); wanted {
			wishes.Seek = append(wishes.Seek, circle)
		}
	}
	return wishes
}

// whereToSeek is the part of the table that a unit with a model out of sight stands on.
func (b *Board) whereToSeek(unit *Unit, squad []*Piece) (circle sight.Sought, wanted bool) {
	sought := func(p *Piece) bool {
		unfound := p.Presence == Hidden || p.Presence == Stated || p.Presence == Lifted && !b.wasShot(squad, b.now)
		return !p.Outlined() && !p.Pinned && (unfound || p.Presence == Seen && p.Weak())
	}
	placed := list.Without(squad, func(p *Piece) bool { return !b.InPlay(p) || !p.hasSpot() && p.Presence != Stated })
	main, _ := mainGroup(placed, 2*unit.Link+homeReach)
	first := slices.IndexFunc(squad, sought)
	if len(main) == 0 || first < 0 {
		return circle, false
	}
	circle.Centre = models.Mean(list.Map(main, (*Piece).Apparent))
	for _, p := range main {
		circle.Radius = max(circle.Radius, p.Apparent().Distance(circle.Centre)+2*p.radius()+min(unit.Link, 2))
	}
	// Whole inches keep the wish the same while the bases are measured again.
	whole := func(length models.Inches) models.Inches { return models.Inches(math.Round(float64(length))) }
	centre := models.Point{X: whole(circle.Centre.X), Y: whole(circle.Centre.Y)}
	return sight.Sought{Centre: centre, Radius: whole(circle.Radius + 0.5), Diameter: 2 * squad[first].radius()}, true
}

// followOutlines gives each hull a key for the camera to follow it under, and the spot that has that key.
func (b *Board) followOutlines() {
	for _, p := range list.Filter(b.Pieces, func(p *Piece) bool { return p.Outlined() && !p.hasSpot() }) {
		if p.outline == 0 && p.OnTable() {
			if p.Detected = b.isDetected(p); p.Detected {
				p.trip.from.Detected = true
				continue
			}
			p.outline = b.newOutlineKey()
		}
		if spot := list.Find(b.camera.spots, func(s *sight.Spot) bool { return s.Outline == p.outline }); p.outline != 0 && spot != nil {
			p.trip.unwatched = p.trip.unwatched || p.trip.missing == Stated
			b.land(p, spot)
		}
	}
}

func (b *Board) newOutlineKey() int {
	b.camera.lastOutline++
	return b.camera.lastOutline
}

// isDetected reports whether the detector sees, where a piece is said to be, a rectangle of its size that is no other's.
func (b *Board) isDetected(p *Piece) bool {
	return p.Size().Shape == models.Rectangle && slices.ContainsFunc(b.freeSpots(), func(s *sight.Spot) bool {
		return isPlainBase(s) && s.Base.Shape == models.Rectangle && sight.SimilarSize(s.Base, p.Size()) && p.At.Distance(s.Centre) <= placedReach
	})
}
