package game

import (
	"math"
	"slices"
	"time"

	"tapeless/internal/game/match"
	"tapeless/models"
)

// A sighting that shifts by less than this has only been measured again.
const remeasured models.Inches = 0.1

// Observe takes in what the camera now knows. It does not touch the disk: the next Tick saves.
func (g *Game) Observe(survey models.Survey, now time.Time) {
	g.now = now
	g.trouble, g.busy = survey.Trouble, survey.Busy
	if survey.Trouble != "" {
		g.interrupt()
		return
	}
	g.sightings = slices.DeleteFunc(slices.Clone(survey.Sightings), impossible)
	g.Eye = eye{roundedPoint(survey.Eye.Foot), rounded(survey.Eye.Height), rounded(survey.Eye.HeightError)}
	g.lay()
	g.noteMixups(survey.Mixups)
	g.settle()
	if !g.busy && !slices.ContainsFunc(g.sightings, func(s models.Sighting) bool { return s.Unseen }) {
		g.waking = false
	}
	g.commit()
}

// impossible picks out a sighting that could be neither measured nor saved.
func impossible(s models.Sighting) bool {
	const smallest = 5
	return !(s.Centre.Length() <= maxCoordinate && s.Error >= 0 && s.Error <= maxLength &&
		s.Base.Width >= smallest && s.Base.Length <= models.MaxBase && math.Abs(s.AngleDeg) <= maxNumber)
}

// lay brings the models up to date with the latest sightings.
func (g *Game) lay() {
	known := g.follow()
	g.recognise(known)
	g.sweep()
}

// layAfterCommand is lay for sightings that a player has just parted from their models, and that must stay parted.
func (g *Game) layAfterCommand() {
	for i := g.follow(); i < len(g.Models); i++ {
		g.Models[i].since = time.Time{}
	}
	g.sweep()
}

// follow updates each model from its sighting, adds a stranger for each other one, and returns where those begin.
func (g *Game) follow() int {
	unclaimed := make(map[int]int, len(g.sightings))
	for order, sighting := range g.sightings {
		unclaimed[sighting.ID] = order
	}
	for i := range g.Models {
		m := &g.Models[i]
		order, listed := unclaimed[m.track]
		switch {
		case m.track == 0 || !listed:
			m.gone, m.Unseen = m.track != 0, true
		case m.fits(g.sightings[order].Base):
			delete(unclaimed, m.track)
			g.see(m, order)
		default:
			m.letGo()
			m.Kept = true
		}
	}
	known := len(g.Models)
	for order, sighting := range g.sightings {
		if _, stranger := unclaimed[sighting.ID]; stranger && !sighting.Unseen {
			g.meet(order)
		}
	}
	return known
}

// fits reports whether a sighting is of the kind that this model needs: found, or followed by its outline.
func (m *model) fits(sighted models.Base) bool {
	if m.cornered() {
		return sighted.SameSize(m.base())
	}
	return sighted.Shape == models.Ellipse
}

func (g *Game) see(m *model, order int) {
	sighting := &g.sightings[order]
	centre := roundedPoint(sighting.Centre)
	moved := centre.Distance(m.At.Point) > remeasured
	if moved || m.Paint == (match.Paint{}) {
		m.Paint = sighting.Paint
	}
	at := place{Point: centre, AngleDeg: rounded(sighting.AngleDeg), Error: rounded(sighting.Error)}
	if !moved {
		at.Z = m.At.Z
	} else if !m.Pinned {
		m.Placed = nil
	}
	m.At, m.Found, m.Unseen = at, sighting.Base, sighting.Unseen
	m.track, m.order, m.gone = sighting.ID, order, false
	if !m.Unseen {
		m.unwatched = m.unwatched || m.Kept && moved
		m.Kept, m.Typed = false, false
	}
	if moved {
		g.stepDown(m)
	}
}

// meet takes in a sighting that no model has. An outline that the tracker follows is always a model's own.
func (g *Game) meet(order int) {
	sighting := &g.sightings[order]
	if sighting.Base.Shape != models.Ellipse {
		owner := find(g.Models, func(m *model) bool {
			return m.followAsked && m.track == 0 && m.fits(sighting.Base) &&
				g.outlineToFollow(m).Centre.Distance(sighting.Centre) <= sameSpot
		})
		if owner != nil {
			owner.At.Point = roundedPoint(sighting.Centre)
			g.see(owner, order)
		}
		return
	}
	if len(g.Models) < 2*maxModels {
		stranger := model{sight: sight{since: g.now}}
		g.see(&stranger, order)
		stranger.Rest = g.placeOf(&stranger)
		g.Models = append(g.Models, stranger)
	}
}

// sweep names the strangers that proved to be nobody else, and forgets bases that were nobody's and have gone.
func (g *Game) sweep() {
	forgettable := len(g.members("", dismissed)) - maxDismissed
	g.Models = slices.DeleteFunc(g.Models, func(m model) bool {
		if m.Unit != "" || m.tracked() {
			return false
		}
		if m.Fate == dismissed {
			forgettable--
			return forgettable >= 0
		}
		return !m.Kept && !m.Pinned
	})
	for i := range g.Models {
		g.christen(&g.Models[i])
	}
}

func (s *State) christen(m *model) {
	if m.ID == "" {
		m.ID = s.newID("m")
	}
}

// NewTracker says that sightings' IDs have begun again. The next survey is matched to the models afresh.
func (g *Game) NewTracker() {
	g.trackers++
	g.surveyed, g.waking, g.trouble, g.busy = false, false, "", false
	g.sightings, g.unfollowed = nil, nil
	g.forgetTracks()
}

func (g *Game) forgetTracks() {
	g.refinding = true
	for i := range g.Models {
		g.Models[i].letGo()
	}
}

// Suspend makes the verdicts stale for the given reason, such as a pause or a lost camera. "" ends that.
func (g *Game) Suspend(reason string) {
	g.suspended = reason
	if reason != "" {
		g.interrupt()
	}
}

// interrupt notes that the camera is missing part of the game, so what it finds changed afterwards is no move.
func (g *Game) interrupt() {
	g.waking, g.quietSince = g.surveyed, time.Time{}
}

// stale says why the verdicts cannot be trusted, if they cannot.
func (g *Game) stale() string {
	switch {
	case g.suspended != "":
		return g.suspended
	case g.trouble != "":
		return g.trouble
	case !g.surveyed:
		return "Waiting for the camera."
	default:
		return ""
	}
}
