package rules

import "tapeless/models"

// Guide is the help for a unit that is about to move. The fields up to Leaders belong to a rule set with command.
type Guide struct {
	Leader string `json:"leader,omitempty"`
	// LeaderMayMove is step 3, and MayDouble whether the leader starts far enough from every enemy.
	LeaderMayMove Verdict `json:"leader_may_move,omitempty"`
	MayDouble     Verdict `json:"may_double,omitempty"`
	// Unseen is set when either of those depends on a model that is out of sight.
	Unseen bool `json:"unseen,omitempty"`
	// Advance and Double are how far the leader's base may reach, and Command is the command distance.
	Advance *Ring `json:"advance,omitempty"`
	Double  *Ring `json:"double,omitempty"`
	Command *Ring `json:"command,omitempty"`
	// TooNear and NoDouble surround the enemies that are near enough to matter: 2 in and 12 in in the house rules.
	TooNear   []Ring       `json:"too_near,omitempty"`
	NoDouble  []Ring       `json:"no_double,omitempty"`
	InCommand []ModelState `json:"in_command,omitempty"`
	// Leaders says which models would pass step 3, for a swarm and for Knights who have lost their leader.
	Leaders []ModelState `json:"leaders,omitempty"`
	// Limit surrounds each of the unit's models, and KeepOut each enemy, when the move sets them.
	Limit   []Ring `json:"limit,omitempty"`
	KeepOut []Ring `json:"keep_out,omitempty"`
}

// ModelState is one verdict about one model.
type ModelState struct {
	ID      string  `json:"id"`
	Verdict Verdict `json:"verdict"`
	Unseen  bool    `json:"unseen,omitempty"`
}

// Advise gives the guide for a move that starts from table. The move needs no steps yet.
func Advise(table Table, move Move) (Guide, error) {
	index, err := table.moverOf(move.Unit)
	if err != nil {
		return Guide{}, err
	}
	squads := table.squads()
	mover := &squads[index]
	enemies := enemiesOf(mover, squads)
	guide := Guide{Limit: ringsAround(mover.members, move.Limit), KeepOut: ringsAround(enemies, move.KeepOut)}
	if mover.set.Command == nil || len(mover.members) == 0 {
		return guide, nil
	}
	if mover.mayPick() {
		for i := range mover.members {
			command := mover.commandUnder(i)
			guide.Leaders = append(guide.Leaders, mover.state(i, command.leaderMayMove()))
		}
	}
	mover.selectLeader(move)
	guide.LeaderMayMove = Broken
	if mover.leader != noLeader {
		mover.guideLeader(&guide, enemies)
	}
	return guide, nil
}

func ringsAround(all []models.Model, reach models.Inches) []Ring {
	var rings []Ring
	for i := 0; i < len(all) && reach > 0; i++ {
		rings = append(rings, ringAround(all[i], reach))
	}
	return rings
}

func (s *squad) state(i int, t truth) ModelState {
	return ModelState{s.members[i].ID, t.verdict(), t.unseen()}
}

func (s *squad) guideLeader(guide *Guide, enemies []models.Model) {
	leader, figures, mv := s.members[s.leader], s.set.Command, s.unit.Mv
	command := s.commandUnder(s.leader)
	mayMove := command.leaderMayMove()
	near, _ := anyEnemy(leader.Footprint, enemies, func(gap Distance) truth { return gap.within(figures.NoDoubleWithin) })
	guide.Leader, guide.LeaderMayMove, guide.MayDouble = leader.ID, mayMove.verdict(), near.not().verdict()
	guide.Unseen = mayMove.unseen() || near.unseen()
	guide.Advance, guide.Double, guide.Command = new(ringAround(leader, mv)), new(ringAround(leader, 2*mv)), new(s.commandCircle())
	for i, inCommand := range command.inCommand {
		guide.InCommand = append(guide.InCommand, s.state(i, inCommand))
	}
	for _, enemy := range enemies {
		if couldBeWithin(&leader.Footprint, &enemy.Footprint, 2*mv+figures.KeepOut) {
			guide.TooNear = append(guide.TooNear, ringAround(enemy, figures.KeepOut))
		}
		if couldBeWithin(&leader.Footprint, &enemy.Footprint, 2*mv+figures.NoDoubleWithin) {
			guide.NoDouble = append(guide.NoDouble, ringAround(enemy, figures.NoDoubleWithin))
		}
	}
}
