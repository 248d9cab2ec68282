package rules

import (
	"slices"

	"tapeless/models"
)

// Check judges every unit as it stands.
func Check(table Table) Report {
	squads := table.squads()
	report := Report{Units: make([]UnitReport, len(squads))}
	for i := range squads {
		report.Units[i] = squads[i].report()
	}
	reportEngagement(squads, report.Units)
	for i := range squads {
		if host := &report.Units[squads[i].host]; squads[i].host != i {
			character := &report.Units[i]
			character.AttachedTo = table.Units[i].AttachedTo
			character.Coherency, character.Unseen = host.Coherency, host.Unseen
			character.Engaged, character.EngagedUnseen = host.Engaged, host.EngagedUnseen
			character.MayCounterAttack, character.MayConsolidate = host.MayCounterAttack, host.MayConsolidate
		}
	}
	for _, objective := range table.Objectives {
		report.Objectives = append(report.Objectives, table.reportObjective(objective, squads))
	}
	return report
}

func (s *squad) report() UnitReport {
	report := UnitReport{
		ID: s.unit.ID, Name: s.unit.Name, Status: s.unit.Status, Coherency: OK,
		Models: make([]ModelReport, len(s.members)), OutOfPlay: s.outOfPlay,
	}
	if len(s.members) == 0 {
		return report
	}
	if s.set.Command != nil {
		s.selectLeader(Move{})
		s.reportCommand(&report)
	} else if s.set.LeaderRange > 0 && s.leader != noLeader {
		report.Circle = new(ringAround(s.members[s.leader], s.set.LeaderRange))
	}
	if s.leader != noLeader {
		report.Leader = s.members[s.leader].ID
	}
	report.NeedsLeader = s.leader == noLeader && (s.set.Command != nil || s.set.LeaderRange > 0)
	report.MayCounterAttack, report.MayConsolidate = s.mayFightBack(), s.mayFightBack()
	s.coherency().report(&report)
	s.reportZone(&report)
	return report
}

func (s *squad) reportCommand(report *UnitReport) {
	command := s.commandUnder(s.leader)
	mayMove := command.leaderMayMove()
	report.LeaderMayMove, report.LeaderMayMoveUnseen = mayMove.verdict(), mayMove.unseen()
	report.InCommand = int(command.count.now[holds])
	for i, inCommand := range command.inCommand {
		report.Models[i].Command, report.Models[i].CommandUnseen = inCommand.verdict(), inCommand.unseen()
	}
	if s.leader != noLeader {
		report.Circle = new(s.commandCircle())
	}
}

func (s *squad) commandCircle() Ring {
	return ringAround(models.Model{ID: s.members[s.leader].ID, Footprint: s.commandPost(s.leader)}, s.commandDistance())
}

func (c *coherency) report(report *UnitReport) {
	overall := c.overall()
	report.Coherency, report.Unseen = overall.verdict(), overall.unseen()
	skeleton := c.skeleton()
	report.Links = make([]Link, 0, len(skeleton)+1)
	for _, tie := range skeleton {
		report.Links = append(report.Links, c.link(tie, c.linkFor(tie.a, tie.b)))
	}
	for i, compliance := range c.byModel {
		model := &report.Models[i]
		model.ID, model.Coherency, model.Unseen = c.members[i].ID, compliance.overall().verdict(), compliance.overall().unseen()
		if model.Coherency != OK {
			c.addCall(report, i)
		}
	}
	if report.Coherency == Broken {
		report.Remove = c.fewestRemovals()
	}
}

// addCall leaves out what another call already says: a group is called once, and so is a close pair.
func (c *coherency) addCall(report *UnitReport, i int) {
	call, measured := c.explain(i)
	// The model at the near end of a group's bridge speaks for the group, unless it has a call of its own.
	spokenFor := measured.a != i && c.byModel[measured.a].neighbours.now > c.byModel[i].group.now
	repeats := func(other Call) bool {
		sameBridge := measured.a != i && other.Part == call.Part && other.Other == call.Other && other.Measured == call.Measured
		return sameBridge || call.Verdict == Close && other.Verdict == Close && other.Model == call.Other && other.Other == call.Model
	}
	if spokenFor || slices.ContainsFunc(report.Calls, repeats) {
		return
	}
	report.Calls = append(report.Calls, call)
	link := c.link(measured, models.Inches(call.Limit))
	drawn := func(other Link) bool {
		return other.A == link.A && other.B == link.B || other.A == link.B && other.B == link.A
	}
	if !slices.ContainsFunc(report.Links, drawn) {
		report.Links = append(report.Links, link)
	}
}

func (s *squad) link(t tie, limit models.Inches) Link {
	a, b := &s.members[t.a], &s.members[t.b]
	span := models.Between(a.Footprint, b.Footprint)
	return Link{A: a.ID, B: b.ID, Verdict: t.linked.verdict(), Distance: t.gap, Limit: limit, From: span.From, To: span.To}
}
