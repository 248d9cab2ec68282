package game

import (
	"math"
	"slices"
	"time"

	"tapeless/internal/game/match"
	"tapeless/models"
)

const (
	// Two centres this near are one base.
	sameSpot models.Inches = 0.5
	// A place that was typed or dragged may be this far from its base.
	typedReach  models.Inches = 2
	placedReach models.Inches = 0.8
	// A model that comes back into view is known by its look if it is this near its unit, or its own last place.
	homeReach models.Inches = 4
	// For this long a new base may turn out to be a model that is missed only later.
	strangerFor = 40 * time.Second
)

// recognise works out which strangers are models that the game already knows. Those from first on are new in this survey.
func (g *Game) recognise(first int) {
	firstLook := g.refinding
	if firstLook {
		g.refind()
	}
	g.surveyed, g.refinding = true, false
	g.fitTrays()
	if len(g.strangers()) == 0 {
		return
	}
	g.recogniseByPlace()
	if g.waking {
		g.recogniseByLook(filter(g.Models, (*model).missing))
	}
	var arrivals []*model
	for i := first; i < len(g.Models) && !firstLook; i++ {
		if m := &g.Models[i]; g.isLoose(m) {
			arrivals = append(arrivals, m)
		}
	}
	g.deployArrivals(arrivals)
	g.recogniseAtHome()
	for _, m := range arrivals {
		m.Offered = m.Unit == "" && g.Phase != deployment
	}
}

func (g *Game) strangers() []*model {
	return filter(g.Models, func(m *model) bool {
		return m.Unit == "" && m.Fate == alive && m.visible() && m.Placed == nil && m.Base == nil &&
			(m.ID == "" || g.now.Sub(m.since) <= strangerFor)
	})
}

// missing reports whether a model should be on the table, and the tracker has no idea where.
func (m *model) missing() bool {
	return m.Unit != "" && m.Fate == alive && !m.cornered() && (!m.tracked() || m.Kept && m.Unseen)
}

// recogniseByPlace gives each base that stands where an untracked model was to that model.
func (g *Game) recogniseByPlace() {
	strangers := g.strangers()
	seekers := filter(g.Models, func(m *model) bool {
		stillThere := m.Fate == alive || m.Fate == dismissed || !m.Away
		return m.ID != "" && stillThere && !m.cornered() && (!m.tracked() || m.Kept && m.Unseen)
	})
	partners := match.Nearest(len(seekers), len(strangers), func(i, j int) float64 {
		seeker, stranger := seekers[i], strangers[j]
		apart := seeker.At.Distance(stranger.At.Point)
		// A model put down where a phantom was dismissed must not vanish with it.
		alike := seeker.resembles(stranger) || seeker.Fate != dismissed && seeker.couldBe(stranger)
		same := apart <= sameSpot && alike || seeker.Typed && apart <= typedReach
		if !same && seeker.Placed != nil && seeker.Fate == alive {
			apart = seeker.Placed.Distance(stranger.At.Point)
			same = apart <= placedReach && seeker.Paint.Distance(stranger.Paint) <= match.Akin
		}
		if !same {
			return match.Never
		}
		return float64(apart)
	})
	for i, j := range partners {
		if j == match.None {
			continue
		}
		seeker, placed, z := seekers[i], seekers[i].Placed, seekers[i].At.Z
		// A drag that corrected a base in plain view still holds if that base has not moved.
		corrected := placed != nil && !seeker.Kept && seeker.At.Distance(strangers[j].At.Point) <= 2*remeasured
		guessed := seeker.Typed || placed != nil
		seeker.takeSight(strangers[j])
		seeker.At.Z = z
		if corrected {
			seeker.Placed = placed
		}
		if guessed {
			seeker.Rest, seeker.unwatched = g.placeOf(seeker), false
		}
	}
}

// recogniseAtHome gives a base that has come to rest among a unit to a model of its look that the unit is missing.
func (g *Game) recogniseAtHome() {
	strangers := slices.DeleteFunc(g.strangers(), func(m *model) bool { return !g.isLoose(m) })
	seekers := filter(g.Models, func(m *model) bool {
		stillComing := m.Fate == withdrawn && !m.cornered() && g.unit(m.Unit).Status == ""
		return m.missing() && !m.Pinned && m.Paint != (match.Paint{}) || stillComing
	})
	partners := match.Nearest(len(seekers), len(strangers), func(i, j int) float64 {
		if !seekers[i].couldBe(strangers[j]) || !g.nearHome(seekers[i], strangers[j].At.Point) {
			return match.Never
		}
		return mismatch(seekers[i], strangers[j])
	})
	for i, j := range partners {
		if j != match.None {
			seekers[i].takeSight(strangers[j])
			g.bringBack(seekers[i])
		}
	}
}

func (g *Game) nearHome(m *model, p models.Point) bool {
	reach := homeReach + m.base().Length.Inches()
	if m.Fate != withdrawn && m.Rest.Distance(p) <= reach {
		return true
	}
	return slices.ContainsFunc(g.members(m.Unit, alive), func(mate *model) bool {
		return mate != m && g.inPlay(mate) && mate.apparent().Distance(p) <= reach
	})
}

// mismatch is how unlikely it is that m is the stranger. Squared distances keep a formation's models in their places.
func mismatch(m, stranger *model) float64 {
	const usualMove, sizeStep = 12, 2
	paint := m.Paint.Distance(stranger.Paint) / match.Alike
	size := float64(m.Found.Length-stranger.Found.Length) / sizeStep
	travel := float64(m.apparent().Distance(stranger.At.Point)) / usualMove
	return 4*paint*paint + math.Min(size*size, 25) + travel*travel
}

// recogniseByLook pairs missing models with strangers anywhere on the table, and asks where that could cross units.
func (g *Game) recogniseByLook(seekers []*model) {
	seekers = slices.DeleteFunc(seekers, func(m *model) bool { return m.Paint == (match.Paint{}) || m.Pinned })
	strangers := slices.DeleteFunc(g.strangers(), func(m *model) bool { return !g.isLoose(m) })
	partners := match.Cheapest(len(seekers), len(strangers), func(i, j int) float64 {
		if !seekers[i].couldBe(strangers[j]) {
			return match.Never
		}
		return mismatch(seekers[i], strangers[j])
	})
	var found []*model
	for i, j := range partners {
		if j != match.None {
			seekers[i].takeSight(strangers[j])
			g.stepDown(seekers[i])
			found = append(found, seekers[i])
		}
	}
	for _, m := range found {
		lookalikes := slices.DeleteFunc(slices.Clone(found), func(other *model) bool { return !m.resembles(other) })
		g.askWhoIsWho(lookalikes)
	}
}

// refind matches a new tracker's first survey to the models: by place, and by look for those that have moved since.
func (g *Game) refind() {
	g.realign()
	// What was out of sight before is no likelier to be in view now, and must not take another's base.
	inView := filter(g.Models, func(m *model) bool { return !m.Kept })
	g.recogniseByPlace()
	g.recogniseByLook(slices.DeleteFunc(inView, func(m *model) bool { return !m.missing() }))
	for i := range g.Models {
		m := &g.Models[i]
		if m.Fate == alive {
			m.Rest, m.lostAt, m.unwatched = g.placeOf(m), time.Time{}, false
			m.Kept = !m.tracked() && (m.Unit != "" || m.Kept || m.cornered())
		}
	}
	if len(g.Units) > 0 {
		g.note(kindCamera, "The camera finds the models")
	}
}
