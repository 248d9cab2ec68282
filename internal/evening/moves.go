package evening

import (
	"cmp"
	"slices"
	"time"

	"tapeless/internal/scene"
	"tapeless/internal/scene/props"
	"tapeless/models"
	"tapeless/rules"
)

// The talk between moves is cut to these pauses.
const afterMove, afterCasualties = 2500 * time.Millisecond, 4 * time.Second

// drawMove draws a legal move towards the enemy, or returns nil.
func (p *planner) drawMove(s *squad) []models.Point {
	for range tries {
		from := s.figures[0].at
		if p.set.Command == nil {
			from = models.Mean(s.places())
		}
		step := models.Point{Y: models.Inches(p.Range(3, 7.5)) * []models.Inches{-1, 1}[s.Side]}.Turn(p.Range(-70, 70))
		if places := p.formation(s, from.Add(step), 0.1); places != nil && p.isLegal(s, places) {
			return places
		}
	}
	return nil
}

func (p *planner) advance(s *squad) bool {
	places := p.drawMove(s)
	if places != nil {
		p.carry(s, s.figures, places)
		p.brush(s)
		p.endAct(afterMove)
	}
	return places != nil
}

// stray moves a squad and leaves its last model clearly out of coherency. It returns how to mend that, or nil.
func (p *planner) stray(s *squad) (mend func()) {
	places := p.drawMove(s)
	last := len(places) - 1
	for try := 0; places != nil && try < tries; try++ {
		wrong := slices.Clone(places)
		wrong[last] = places[last].Add(models.Point{X: p.link() + models.Inches(p.Range(0.6, 3))}.Turn(p.Range(0, 360)))
		near := func(other models.Point) bool {
			return other.Distance(wrong[last]) < 2*s.figures[0].radius()+p.link()+0.5
		}
		if slices.ContainsFunc(wrong[:last], near) || !p.isFree(s, wrong[last], 0.1) || p.coherency(s, wrong) != rules.Broken {
			continue
		}
		p.carry(s, s.figures, wrong)
		from := p.clock
		p.endAct(afterMove)
		// Nobody may take its proper place meanwhile.
		held := &squad{Unit: Unit{Side: -1}, figures: []*figure{{base: s.Base, at: places[last]}}}
		p.squads = append(p.squads, held)
		p.Faults = append(p.Faults, Fault{Unit: s.Name, From: from})
		return func() {
			p.squads = slices.DeleteFunc(p.squads, func(other *squad) bool { return other == held })
			p.carry(s, s.figures[last:], places[last:])
			p.Faults[len(p.Faults)-1].To = p.clock
			p.endAct(afterMove)
		}
	}
	return nil
}

// carry moves figures by handfuls, without taking the hand away unless the player stops to think.
func (p *planner) carry(s *squad, figures []*figure, places []models.Point) {
	s.movedIn = p.turn
	thinksAt := -1
	if len(figures) > 2 && p.Odds(p.habits.thinks) {
		thinksAt = 1 + p.IntN(len(figures)-1)
	}
	order := make([]int, len(figures))
	for i := range order {
		order[i] = i
	}
	// Those in front go first, but for a leader, who goes before them.
	first, goal := 0, models.Mean(places)
	if p.set.Command != nil && figures[0] == s.figures[0] {
		first = 1
	}
	slices.SortFunc(order[first:], func(a, b int) int { return cmp.Compare(figures[a].at.Distance(goal), figures[b].at.Distance(goal)) })
	for done := 0; done < len(order); {
		count := min(1+p.IntN(p.habits.handful), len(order)-done)
		if done < first {
			count = 1
		}
		// A squadmate that stands where one is going is picked up too.
		for i := done; i < done+count; i++ {
			for k := done + count; k < len(order); k++ {
				if !s.off && figures[order[k]].at.Distance(places[order[i]]) < 2*figures[0].radius() {
					order[k], order[done+count] = order[done+count], order[k]
					count++
				}
			}
		}
		p.handful(s, order[done:done+count], figures, places)
		if done < thinksAt && thinksAt <= done+count && done+count < len(order) {
			p.gesture(scene.Gesture{Lasts: 600 * time.Millisecond, FromBelow: s.Side == 0})
			p.gesture(scene.Gesture{Lasts: time.Duration(p.Range(8, 30) * float64(time.Second))})
		}
		done += count
	}
}

func (p *planner) handful(s *squad, which []int, figures []*figure, places []models.Point) {
	for _, i := range which {
		if !s.off {
			p.reach(s.Side, figures[i].at, scene.Gesture{Lift: []string{figures[i].name}})
		}
	}
	for _, i := range which {
		figures[i].at = places[i]
		p.reach(s.Side, places[i], scene.Gesture{Put: []scene.Move{{Name: figures[i].name, To: p.facing(places[i])}}})
	}
}

// reach has a side's hand go to a place and do something there.
func (p *planner) reach(side int, to models.Point, g scene.Gesture) {
	g.Hand, g.FromBelow, g.Lasts = &to, side == 0, 700*time.Millisecond
	if len(p.gestures) > 0 && p.gestures[len(p.gestures)-1].Hand != nil {
		g.Lasts = 300*time.Millisecond + time.Duration(float64(p.gestures[len(p.gestures)-1].Hand.Distance(to))*float64(40*time.Millisecond))
	}
	p.gesture(g)
}

// brush has the sleeve push a model of another unit a little.
func (p *planner) brush(mover *squad) {
	for _, s := range p.squads {
		for i, f := range s.figures {
			places := s.places()
			places[i] = f.at.Add(models.Point{X: models.Inches(p.Range(0.05, 0.3))}.Turn(p.Range(0, 360)))
			touching := func(other *figure) bool { return other != f && other.at.Distance(places[i]) < 2*f.radius() }
			if s == mover || s.off || s.Side < 0 || f.at.Distance(mover.figures[0].at) > 6 || !p.Odds(0.1) ||
				slices.ContainsFunc(s.figures, touching) || !p.isFree(s, places[i], 0) || p.coherency(s, places) != rules.OK {
				continue
			}
			f.at = places[i]
			p.reach(mover.Side, f.at, scene.Gesture{Put: []scene.Move{{Name: f.name, To: p.facing(f.at)}}})
			return
		}
	}
}

// charge brings a squad up against the nearest enemy in reach, and returns that.
func (p *planner) charge(s *squad) *squad {
	if !p.clearOfEnemy(s, s.places(), max(p.set.Engagement, p.movement().KeepOut)) {
		return nil
	}
	for _, target := range p.onTable(1 - s.Side) {
		for try := 0; try < tries && models.Mean(target.places()).Distance(models.Mean(s.places())) < 14; try++ {
			foe := props.Pick(p.Chance, target.figures...)
			first := foe.at.Add(models.Point{X: foe.radius() + s.figures[0].radius() + 0.06}.Turn(p.Range(0, 360)))
			if places := p.formation(s, first, 0.03); places != nil && first.Distance(models.Mean(s.places())) < 11 {
				p.carry(s, s.figures, places)
				p.endAct(afterMove)
				return target
			}
		}
	}
	return nil
}

// pileIn shifts a few of a squad's models a little.
func (p *planner) pileIn(s *squad) {
	for try, moved := 0, 0; try < tries && moved < min(3, len(s.figures)); try++ {
		places, f := s.places(), s.figures[moved]
		places[moved] = f.at.Add(models.Point{X: models.Inches(p.Range(0.4, 2.5))}.Turn(p.Range(0, 360)))
		touching := func(other *figure) bool { return other != f && other.at.Distance(places[moved]) < 2*f.radius()+0.02 }
		if !slices.ContainsFunc(s.figures, touching) && p.isFree(s, places[moved], 0.03) && p.coherency(s, places) == rules.OK {
			p.carry(s, s.figures[moved:moved+1], places[moved:moved+1])
			moved++
		}
	}
	p.endAct(afterMove)
}

// embark drives the transport up to a small squad, and lifts that off the table.
func (p *planner) embark(s *squad) {
	hull := s.transport
	for try := 0; try < tries && len(hull.figures) > 0 && p.set.Command == nil && hull.movedIn != p.turn; try++ {
		at := models.Mean(s.places()).Add(models.Point{X: models.Inches(p.Range(2.5, 5))}.Turn(p.Range(0, 360)))
		far := func(f *figure) bool { return f.at.Distance(at) > 2.8+f.radius()+hull.figures[0].radius() }
		if !p.isFree(hull, at, 0.1) || slices.ContainsFunc(s.figures, far) || !p.isLegal(hull, []models.Point{at}) {
			continue
		}
		p.carry(hull, hull.figures, []models.Point{at})
		p.endAct(afterMove)
		for _, f := range s.figures {
			p.reach(s.Side, f.at, scene.Gesture{Lift: []string{f.name}})
		}
		s.off = true
		p.endAct(10 * time.Second)
		return
	}
}

// bringOn sets a squad down beside its transport, or anywhere on its own half if it comes from reserve.
func (p *planner) bringOn(s *squad) {
	table := p.Script.Table
	for range tries {
		first := models.Point{X: table.X * models.Inches(p.Range(0.1, 0.9)), Y: table.Y * models.Inches(p.Range(0.1, 0.4)+0.5*float64(1-s.Side))}
		riding := s.transport != nil && len(s.transport.figures) > 0
		if riding {
			first = s.transport.figures[0].at.Add(models.Point{X: 3}.Turn(p.Range(0, 360)))
		}
		if places := p.formation(s, first, 0.3); places != nil && (riding || p.clearOfEnemy(s, places, p.movement().ReservesBeyond)) {
			p.carry(s, s.figures, places)
			s.off = false
			p.endAct(afterCasualties)
			return
		}
	}
}

// clearOfEnemy reports whether a squad at those places would be further than a limit from every enemy.
func (p *planner) clearOfEnemy(s *squad, places []models.Point, limit models.Inches) bool {
	return !slices.ContainsFunc(p.onTable(1-s.Side), func(enemy *squad) bool {
		_, _, gap := rules.Nearest(s.at(places).Models, enemy.at(enemy.places()).Models)
		return gap.Length <= limit
	})
}

func (p *planner) movement() *rules.Movement { return cmp.Or(p.set.Movement, &rules.Movement{}) }
