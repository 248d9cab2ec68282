package evening

import (
	"slices"
	"time"

	"tapeless/internal/scene"
	"tapeless/internal/scene/props"
	"tapeless/models"
	"tapeless/rules"
)

func (p *planner) attack(side int) {
	if targets := slices.DeleteFunc(p.onTable(side), func(s *squad) bool { return s.Size == 1 }); len(targets) > 0 {
		p.takeCasualties(props.Pick(p.Chance, targets...))
	}
}

// takeCasualties throws dice at a squad, and takes away some models whose loss leaves it coherent, or all of a few.
func (p *planner) takeCasualties(s *squad) {
	p.throwDice(1-s.Side, models.Mean(s.places()))
	var dead []*figure
	if len(s.figures) <= 3 && p.habits.diceInView {
		dead, s.figures = s.figures, nil
	}
	for try, wanted := 0, 2+p.IntN(3); try < tries && len(dead) < wanted && len(s.figures) > 2; try++ {
		i, rest := 1+p.IntN(len(s.figures)-1), *s
		if rest.figures = slices.Delete(slices.Clone(s.figures), i, i+1); p.coherency(&rest, rest.places()) == rules.OK {
			dead, s.figures = append(dead, s.figures[i]), rest.figures
		}
	}
	for handful := range slices.Chunk(dead, p.habits.handful) {
		for _, f := range handful {
			p.reach(s.Side, f.at, scene.Gesture{Lift: []string{f.name}})
		}
		for _, f := range handful {
			if at, inView := p.pilePlace(s.Side, f); inView {
				p.pile = append(p.pile, at)
				p.reach(s.Side, at, scene.Gesture{Put: []scene.Move{{Name: f.name, To: p.facing(at)}}})
			}
		}
	}
	pause := afterCasualties
	if !p.habits.diceInView { // They are being thrown in a tray, off the table.
		pause = 10 * time.Second
	}
	p.endAct(pause)
}

// pilePlace is the next free place in a side's row of the dead.
func (p *planner) pilePlace(side int, f *figure) (at models.Point, inView bool) {
	table := p.Script.Table
	at, step := models.Point{X: -1.4, Y: table.Y - 1}, models.Point{Y: -0.3}
	if p.habits.pile == onTheMat {
		at, step = models.Point{X: 1.2, Y: table.Y - 1.2}, models.Point{X: 0.3}
	}
	for range 100 {
		place := []models.Point{at, table.Sub(at)}[side]
		crowded := slices.ContainsFunc(p.pile, func(other models.Point) bool { return other.Distance(place) < f.radius()+1.1 })
		// A casualty that is put down in reach of a unit cannot be told from a stray.
		inReach := p.habits.pile == onTheMat && slices.ContainsFunc(p.squads, func(s *squad) bool {
			return !s.off && slices.ContainsFunc(s.figures, func(other *figure) bool { return other.at.Distance(place) < 3 })
		})
		if p.habits.pile == onTheMat && f.at.Distance(place) < 24 {
			break
		}
		if !crowded && !inReach {
			return place, p.habits.pile != outOfSight
		}
		at = at.Add(step)
	}
	return at, false
}

// throwDice scatters dice about a place, and sweeps all but one up again.
func (p *planner) throwDice(side int, about models.Point) {
	if !p.habits.diceInView {
		return
	}
	die := &squad{figures: []*figure{{base: models.Round(20)}}}
	var thrown []scene.Move
	var swept []string
	for try, count := 0, 4+p.IntN(mostDice-4); try < tries && len(thrown) < count; try++ {
		at := about.Add(models.Point{X: models.Inches(p.Range(1, 7))}.Turn(p.Range(0, 360)))
		if p.isFree(die, at, 0.1) && !slices.ContainsFunc(thrown, func(m scene.Move) bool { return m.To.At.Distance(at) < 0.9 }) {
			thrown = append(thrown, scene.Move{Name: dieName(len(thrown)), To: p.facing(at)})
		}
	}
	for i := range mostDice {
		swept = append(swept, dieName(i))
	}
	p.gesture(scene.Gesture{Lasts: 500 * time.Millisecond, Put: thrown})
	p.gesture(scene.Gesture{Lasts: 2500 * time.Millisecond})
	p.reach(side, about, scene.Gesture{Lift: swept})
	p.gesture(scene.Gesture{Lasts: 600 * time.Millisecond, FromBelow: side == 0})
}
