package rules

import (
	"math"

	"tapeless/models"
)

func (s *squad) commandDistance() models.Inches { return s.ld() * s.set.Command.DistancePerLd }

// commandPost is what command is measured from: the leader's base, or a circle as narrow
// as her narrowest trooper's if hers is wider, so that a large base does not widen the spread.
func (s *squad) commandPost(leader int) models.Footprint {
	post := s.members[leader].Footprint
	narrowest := models.Millimetres(math.Inf(1))
	for i := range s.members {
		if i != leader {
			narrowest = min(narrowest, s.members[i].Base.Width)
		}
	}
	if s.set.LeaderRim != models.RimOutside && post.Base.Width > narrowest+tolerance.Millimetres() {
		post.Base = models.Round(narrowest)
	}
	return post
}

// command is who is in command under one leader.
type command struct {
	inCommand []truth
	count     tally
}

func (s *squad) commandUnder(leader int) command {
	c := command{inCommand: make([]truth, len(s.members))}
	if leader == noLeader {
		return c
	}
	post := s.commandPost(leader)
	for i := range s.members {
		c.inCommand[i] = always
		if i != leader {
			c.inCommand[i] = s.within(i, leader, Measure(s.members[i].Footprint, post), s.commandDistance())
		}
		c.count.add(c.inCommand[i], 1)
	}
	return c
}

// quorum is half of the living models, rounded up.
func (c *command) quorum() int { return (len(c.inCommand) + 1) / 2 }

func (c *command) leaderMayMove() truth { return c.count.atLeast(c.quorum()) }

// bestLeader is the model with the most in command, for a swarm that has picked none.
func (s *squad) bestLeader() int {
	best, bestScore := noLeader, -1
	for i := range s.members {
		count := s.commandUnder(i).count.now
		score := int(count[holds])*(len(s.members)+1) + int(count[doubtful])
		if score > bestScore || score == bestScore && s.members[i].ID < s.members[best].ID {
			best, bestScore = i, score
		}
	}
	return best
}

// mayPick reports whether a player may name this move's leader: always in a swarm, and in Knights who have lost theirs.
func (s *squad) mayPick() bool {
	return s.unit.Kind == models.Swarm || s.unit.Kind == models.Knights && s.leader == noLeader
}

// selectLeader is step 1. A swarm that picks none and has none is led by the model that moves first.
func (s *squad) selectLeader(move Move) {
	if picked := s.find(move.Leader); picked >= 0 && s.mayPick() {
		s.leader = picked
	}
	if s.leader != noLeader || s.unit.Kind != models.Swarm {
		return
	}
	if len(move.Steps) > 0 {
		s.leader = s.find(move.Steps[0].Model)
	}
	if s.leader == noLeader {
		s.leader = s.bestLeader()
	}
}

// mayFightBack reports whether the unit may counter-attack and consolidate.
func (s *squad) mayFightBack() bool {
	standard := s.unit.Kind == "" || s.unit.Kind == models.Standard
	return len(s.members) > 0 && (s.set.Command == nil || s.leader != noLeader || !standard)
}
