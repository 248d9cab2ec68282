package rules

import (
	"cmp"
	"fmt"
	"slices"

	"tapeless/models"
)

// Options are what a unit could do from where it stands.
type Options struct {
	// Targets are the enemy units on the table, the nearest first.
	Targets []Target     `json:"targets"`
	Threats []Threat     `json:"threats"`
	Auras   []AuraReport `json:"auras"`
	// Arrival is given, and nothing else, for a unit in reserve.
	Arrival *ArrivalGround `json:"arrival,omitempty"`
}

// Target is an enemy unit, and the gap between the nearest two bases.
type Target struct {
	Unit string `json:"unit"`
	Distance
	From    models.Point `json:"from"`
	To      models.Point `json:"to"`
	Engaged Answer       `json:"engaged"`
	Weapons []InRange    `json:"weapons"`
	// Charge is nil in a game without charges, once the two are engaged, and when it rests on a Move that is not known.
	Charge *ChargeOdds `json:"charge,omitempty"`
	// Line is OK if some line between two bases crosses no terrain footprint but those that they stand in.
	// It is not true line of sight, and is empty on a table without terrain.
	Line Verdict `json:"line,omitempty"`
}

// InRange counts the models that have a target within a weapon's range: surely, perhaps, and out of how many.
type InRange struct {
	models.Weapon
	Models int `json:"models"`
	Close  int `json:"close,omitempty"`
	Of     int `json:"of"`
}

// ChargeOdds says whether a charge could reach, and in words what it needs.
type ChargeOdds struct {
	Possible Answer `json:"possible"`
	// Roll is nil if no dice are rolled. Odds is the chance of its Most.
	Roll *Roll   `json:"roll,omitempty"`
	Odds float64 `json:"odds,omitempty"`
	Text string  `json:"text"`
}

// Threat is how far a unit could reach this turn with the best rolls.
type Threat struct {
	// For is Moving, Charging or Shooting. Kind tells an advance from a move.
	For   Activity      `json:"for"`
	Kind  MoveKind      `json:"kind,omitempty"`
	Name  string        `json:"name"`
	Range models.Inches `json:"range_in"`
	Rings []Ring        `json:"rings"`
}

// ArrivalGround is where reserves may be set up.
type ArrivalGround struct {
	// KeepOut surrounds the enemies. Edges are the strips along the table's edges, if the rules ask for one.
	KeepOut []Ring           `json:"keep_out"`
	Edges   []models.Polygon `json:"edges"`
}

// OptionsOf gives the options of the unit with that key. It fails only if there is none.
func OptionsOf(table Table, unit string) (Options, error) {
	index, err := table.moverOf(unit)
	if err != nil {
		return Options{}, err
	}
	squads := table.squads()
	own := &squads[index]
	options := Options{Targets: []Target{}, Threats: []Threat{}, Auras: []AuraReport{}}
	if own.unit.Status == models.InReserve && own.set.Movement != nil {
		options.Arrival = own.arrivalGround()
	}
	if len(own.members) == 0 {
		return options, nil
	}
	lines := newLines(table.Terrain)
	stances := lines.stancesOf(own.members)
	for i := range squads {
		if enemy := &squads[i]; len(enemy.members) > 0 && enemy.unit.IsEnemyOf(*own.unit) {
			target := own.target(enemy)
			if len(table.Terrain) > 0 {
				target.Line = truth{now: lines.between(stances, lines.stancesOf(enemy.members))}.verdict()
			}
			options.Targets = append(options.Targets, target)
		}
	}
	slices.SortStableFunc(options.Targets, func(a, b Target) int { return cmp.Compare(a.Length, b.Length) })
	options.Threats, options.Auras = own.threats(), own.auras()
	return options, nil
}

func (s *squad) target(enemy *squad) Target {
	target := Target{Unit: enemy.unit.Key(), Weapons: []InRange{}}
	gaps, engaged := make([]Distance, len(s.members)), never
	for i := range s.members {
		var j int
		base := &s.members[i].Footprint
		j, gaps[i] = nearestOf(base, enemy.members)
		// The nearest enemy may be on another floor, and the next one engaged.
		for k := 0; k < len(enemy.members) && closesTo(gaps[i], s.set.Engagement).now != fails; k++ {
			other := &enemy.members[k].Footprint
			engaged = engaged.or(s.set.engages(base, other, Measure(*base, *other)))
		}
		if i == 0 || gaps[i].Length < target.Length {
			span := models.Between(*base, enemy.members[j].Footprint)
			target.Distance, target.From, target.To = gaps[i], span.From, span.To
		}
	}
	target.Engaged, target.Unseen = engaged.answer(), s.countUnseen()+enemy.countUnseen() > 0
	for _, owner := range s.owners() {
		for _, weapon := range owner.Datasheet.Weapons {
			count := InRange{Weapon: weapon}
			var reached tally
			for i, gap := range gaps {
				if s.ownerOf(i) == owner {
					reached.add(gap.within(weapon.Range), 1)
					count.Of++
				}
			}
			count.Models, count.Close = int(reached.now[holds]), int(reached.now[doubtful])
			target.Weapons = append(target.Weapons, count)
		}
	}
	switch {
	case target.Engaged == Yes:
	case s.set.Command != nil && s.leader != noLeader:
		target.Charge = s.chargeOdds(&Movement{Charge: Reach{Moves: 2}}, "Assault", gaps[s.leader])
	case s.set.Movement != nil:
		target.Charge = s.chargeOdds(s.set.Movement, "Charge", target.Distance)
	}
	return target
}

// owners lists the units that have a model in the squad.
func (s *squad) owners() (owners []*models.Unit) {
	for i := range s.members {
		if owner := s.ownerOf(i); !slices.Contains(owners, owner) {
			owners = append(owners, owner)
		}
	}
	return owners
}

func (s *squad) chargeOdds(figures *Movement, name string, gap Distance) *ChargeOdds {
	reach, length := figures.Charge, figures.chargeLength(gap)
	if !reach.exists() || reach.Moves > 0 && s.unit.Mv == 0 {
		return nil
	}
	possible := length.within(reach.furthest(s.unit.Mv))
	if figures.ChargeWithin > 0 {
		possible = possible.and(gap.within(figures.ChargeWithin))
	}
	charge := &ChargeOdds{Possible: possible.answer(), Text: name + [...]string{": out of reach", ": at the limit of its reach", ": in reach"}[possible.now]}
	if reach.Dice == 0 || possible.now == fails {
		return charge
	}
	roll := reach.rollFor(length, s.unit.Mv)
	charge.Roll, charge.Odds = &roll, odds(reach.Dice, roll.Most)
	if charge.Text = fmt.Sprintf("%s: needs %s (%s)", name, roll.words(reach.Dice, ""), roll.chance(reach.Dice)); possible.now == doubtful {
		charge.Text += ", if it is in reach"
	}
	return charge
}

// threats leaves out the house rules' moves, which Advise gives.
func (s *squad) threats() []Threat {
	threats := []Threat{}
	add := func(activity Activity, kind MoveKind, name string, reach models.Inches) {
		threats = append(threats, Threat{activity, kind, name, reach, ringsAround(s.members, reach)})
	}
	mv := s.unit.Mv
	if figures := s.set.Movement; figures != nil && mv > 0 {
		add(Moving, NormalMove, figures.Name(NormalMove), mv)
		if figures.Advance.exists() {
			add(Moving, AdvanceMove, figures.Name(AdvanceMove), figures.Advance.furthest(mv))
		}
		if reach := figures.Charge.furthest(mv); reach > 0 {
			if !figures.ChargeWholeGap {
				reach += figures.ChargeEnds
			}
			reach = min(reach, cmp.Or(figures.ChargeWithin, reach))
			if figures.Charge.Moves == 0 {
				reach += mv
			}
			add(Charging, Charge, figures.Name(Charge), reach)
		}
	}
	var longest models.Inches
	for _, owner := range s.owners() {
		for _, weapon := range owner.Datasheet.Weapons {
			longest = max(longest, weapon.Range)
		}
	}
	if longest > 0 {
		add(Shooting, "", "Shoot", mv+longest)
	}
	return threats
}

func (s *squad) arrivalGround() *ArrivalGround {
	figures, edge := s.set.Movement, s.around.Edge
	ground := &ArrivalGround{KeepOut: []Ring{}, Edges: []models.Polygon{}}
	ground.KeepOut = append(ground.KeepOut, ringsAround(enemiesOf(s, s.around.all), figures.ReservesBeyond)...)
	for i := 0; i < len(edge) && figures.ReservesEdge > 0; i++ {
		from, to := edge[i], edge[(i+1)%len(edge)]
		inwards := direction(from, to).Turn(90)
		if !edge.Contains(from.Add(to).Scale(0.5).Add(inwards.Scale(cornerRoom))) {
			inwards = inwards.Scale(-1)
		}
		depth := inwards.Scale(float64(figures.ReservesEdge))
		ground.Edges = append(ground.Edges, models.Polygon{from, to, to.Add(depth), from.Add(depth)})
	}
	return ground
}
