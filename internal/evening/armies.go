package evening

import (
	"fmt"
	"math"
	"slices"

	"tapeless/internal/scene"
	"tapeless/internal/scene/props"
	"tapeless/models"
	"tapeless/rules"
)

// squad is a unit as the players know it.
type squad struct {
	Unit
	// movedIn is the turn of its latest move.
	movedIn int
	// figures are the living ones. The first leads.
	figures []*figure
	// off is set while it is in reserve or in its transport.
	off       bool
	transport *squad
}

type figure struct {
	name string
	base models.Base
	at   models.Point
}

func (f *figure) radius() models.Inches { return f.base.Length.Inches() / 2 }

func (s *squad) places() []models.Point {
	places := make([]models.Point, len(s.figures))
	for i, f := range s.figures {
		places[i] = f.at
	}
	return places
}

// makeArmies makes both armies from a few kinds of squad each, so that several look alike, and deploys them.
func (p *planner) makeArmies(unitsEach int, sizes []int) {
	for side := range 2 {
		bases := []models.Millimetres{props.Pick[models.Millimetres](p.Chance, 25, 28.5, 32), 32, props.Pick[models.Millimetres](p.Chance, 25, 40, 50)}
		for n := range unitsEach {
			kind := props.Pick(p.Chance, 0, 0, 0, 1, 2)
			size := props.Pick(p.Chance, sizes...)
			if bases[kind] >= 40 {
				size = min(size, props.Pick(p.Chance, 3, 5))
			}
			s := p.enlist(side, fmt.Sprint("kind ", side, kind), size, models.Round(bases[kind]))
			if s.off = n == unitsEach-1 && p.habits.reserves; !s.off {
				p.deploy(s)
			}
		}
		if p.habits.transports {
			riders := p.squads[len(p.squads)-unitsEach]
			riders.transport = p.enlist(side, fmt.Sprint("transport ", side), 1, models.Round(80))
			p.deploy(riders.transport)
		}
	}
	p.squads = slices.DeleteFunc(p.squads, func(s *squad) bool { return len(s.figures) == 0 })
	for _, s := range p.squads {
		p.Units = append(p.Units, s.Unit)
	}
}

func (p *planner) enlist(side int, kit string, size int, base models.Base) *squad {
	s := &squad{Unit: Unit{Name: fmt.Sprint("unit-", len(p.squads)+1), Side: side, Size: size, Base: base}, off: true}
	for i := range size {
		s.figures = append(s.figures, &figure{name: fmt.Sprintf("%s %d", s.Name, i+1), base: base})
		p.Script.Pieces = append(p.Script.Pieces, scene.Piece{
			Name: s.figures[i].name, Army: side, Unit: s.Name, Kit: kit, Leader: i == 0 && p.set.Command != nil, Base: base, Absent: true,
			// A kit has only a few poses.
			Copies: fmt.Sprint(kit, " pose ", p.IntN(4)),
		})
	}
	p.squads = append(p.squads, s)
	return s
}

// deploy puts a squad in its side's part of the table, or leaves it out of the game if there is no room.
func (p *planner) deploy(s *squad) {
	table := p.Script.Table
	for range tries {
		depth := models.Inches(p.Range(0.08, 0.27)) * table.Y
		centre := models.Point{X: models.Inches(p.Range(0.08, 0.92)) * table.X, Y: []models.Inches{table.Y - depth, depth}[s.Side]}
		if places := p.formation(s, centre, models.Inches(p.Range(0.8, 2.5))); places != nil {
			s.off = false
			for i, f := range s.figures {
				f.at = places[i]
				piece := &p.Script.Pieces[slices.IndexFunc(p.Script.Pieces, func(piece scene.Piece) bool { return piece.Name == f.name })]
				piece.Place, piece.Absent = p.facing(f.at), false
			}
			return
		}
	}
	s.figures = nil
}

func (p *planner) facing(at models.Point) scene.Place {
	return scene.Place{At: at, AngleDeg: p.Range(0, 360)}
}

// link is the widest legal gap.
func (p *planner) link() models.Inches {
	if p.set.Command != nil {
		return models.DefaultLd
	}
	return p.set.Link
}

// formation grows a coherent group from a first place, clear of other units by some room. It may fail.
func (p *planner) formation(s *squad, first models.Point, room models.Inches) []models.Point {
	across := 2 * s.figures[0].radius()
	loosest := float64(min(p.link()-2*leeway, 1.6)) * p.Range(0.4, 1)
	places := []models.Point{first}
	if !p.isFree(s, first, room) {
		return nil
	}
	for try := 0; len(places) < len(s.figures) && try < 60*len(s.figures); try++ {
		at := props.Pick(p.Chance, places...).Add(models.Point{X: across + models.Inches(p.Range(0.03, loosest))}.Turn(p.Range(0, 360)))
		neighbours, gap := 0, models.Inches(math.Inf(1))
		for _, other := range places {
			if gap = min(gap, at.Distance(other)-across); at.Distance(other)-across <= p.link()-2*leeway {
				neighbours++
			}
		}
		commanded := p.set.Command == nil || at.Distance(first)-across < 2*models.DefaultLd-0.7
		if gap > 0.02 && neighbours >= min(len(places), 2) && commanded && p.isFree(s, at, room) {
			places = append(places, at)
		}
	}
	if len(places) < len(s.figures) || p.coherency(s, places) != rules.OK {
		return nil
	}
	return places
}

// isFree reports whether one of a squad's models could stand at a place on the mat.
func (p *planner) isFree(s *squad, at models.Point, room models.Inches) bool {
	radius, table := s.figures[0].radius(), p.Script.Table
	if min(at.X, at.Y, table.X-at.X, table.Y-at.Y) < radius+0.2 || slices.ContainsFunc(p.pile, func(dead models.Point) bool { return dead.Distance(at) < 6 && p.habits.pile == onTheMat }) {
		return false
	}
	return !slices.ContainsFunc(p.squads, func(other *squad) bool {
		return other != s && !other.off && slices.ContainsFunc(other.figures, func(f *figure) bool { return f.at.Distance(at) < radius+f.radius()+room })
	})
}

// leeway is each base's share of the room by which a verdict in these games is clear.
const leeway models.Inches = 0.11

func (s *squad) at(places []models.Point) models.Unit {
	u := models.Unit{Name: s.Name, Side: fmt.Sprint(s.Side), Mv: models.DefaultMv, Leader: s.figures[0].name}
	for i, f := range s.figures {
		u.Models = append(u.Models, models.Model{ID: f.name, Footprint: models.Footprint{Centre: places[i], Base: f.base, Error: leeway}})
	}
	return u
}

func (p *planner) coherency(s *squad, places []models.Point) rules.Verdict {
	return rules.Check(rules.Table{Set: p.set, Units: []models.Unit{s.at(places)}}).Units[0].Coherency
}

// isLegal reports whether a squad may move to some places, in the order of its figures.
func (p *planner) isLegal(s *squad, places []models.Point) bool {
	table, move := rules.Table{Set: p.set}, rules.Move{Unit: s.Name}
	for _, other := range p.squads {
		if !other.off && len(other.figures) > 0 {
			table.Units = append(table.Units, other.at(other.places()))
		}
	}
	for _, m := range s.at(places).Models {
		move.Steps = append(move.Steps, rules.Step{Model: m.ID, To: m.Footprint})
	}
	ruling, err := rules.Referee(table, move)
	return err == nil && ruling.Verdict == rules.OK
}
