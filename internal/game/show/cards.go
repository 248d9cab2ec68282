package show

import (
	"cmp"
	"fmt"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

func (s builder) unitViews(reports []rules.UnitReport) []view.Unit {
	cards := make([]view.Unit, len(s.Units))
	for i := range s.Units {
		u := &s.Units[i]
		cards[i] = s.card(u)
		s.addVerdicts(&cards[i], u, &reports[i])
		cards[i].Text = s.cardText(&cards[i], u, &reports[i])
		cards[i].Notes = s.cardNotes(&cards[i], u, &reports[i])
	}
	return cards
}

func (s builder) card(u *state.Unit) view.Unit {
	card := view.Unit{
		ID: u.ID, Name: u.Name, Side: u.Side, Status: s.Status(u), Transport: u.Transport, AttachedTo: u.AttachedTo,
		Kind: string(u.Kind), Ld: u.Ld, Mv: u.Mv, Connected: u.Overrides.Connected, Tray: u.Tray,
		Size: u.Size, Points: u.Points, Role: u.Role, Casualties: []view.Casualty{},
		MvKnown: u.StatedMv() > 0, Hull: u.Hull, Datasheet: u.Datasheet, WoundsLost: s.WoundsLost(u),
		Excuses: list.Map(u.Excuses, func(excuse state.Excuse) view.Excuse { return view.Excuse{Code: string(excuse.Code), Why: excuse.Why} }),
	}
	card.HasCoherency = hasCoherency(s.Ruleset().With(u.Overrides))
	if u.Overrides.Link != nil {
		card.Link = *u.Overrides.Link
	}
	if u.Overrides.LeaderRim != nil {
		card.LeaderRim = string(*u.Overrides.LeaderRim)
	}
	if u.Base != nil {
		card.BaseSize = new(view.SizeOf(*u.Base))
	}
	placed := 0
	for _, m := range s.AllMembers(u.ID) {
		placed++
		if m.Fate == state.Casualty {
			card.Casualties = append(card.Casualties, view.Casualty{ID: m.ID, Name: s.NameOf(m.ID), X: board.Rounded(m.Rest.X), Y: board.Rounded(m.Rest.Y)})
		} else if card.Strength++; m.ID == u.Leader {
			card.Leader = m.ID
		}
	}
	if placed == 0 {
		card.Strength = u.Size
	}
	if card.Status == state.Destroyed {
		card.Strength = 0
	}
	if mv := s.MoveOf(s.Body(u).ID); mv != nil {
		card.Moving, card.MayPutBack = mv.Open, len(mv.Latest()) > 0
	}
	card.Moving = card.Moving || s.PutBack.Unit == s.Body(u).ID
	return card
}

func (s builder) addVerdicts(card *view.Unit, u *state.Unit, report *rules.UnitReport) {
	card.Coherency, card.Unseen = view.Verdict(report.Coherency), report.Unseen
	card.LeaderMayMove, card.LeaderUnseen = view.Verdict(report.LeaderMayMove), report.LeaderMayMoveUnseen
	card.Engaged = map[rules.Answer]view.Verdict{rules.Yes: view.OK, rules.Maybe: view.Close}[report.Engaged]
	if s.Phase == state.Deployment && len(report.Models) > 0 && !u.Excused(rules.OutsideZone) {
		zone := judge.InZone(s.State, u)
		if card.InZone = view.Verdict(zone.InZone); zone.InZoneUnseen && card.InZone == view.Broken {
			card.InZone = view.Close
		}
	}
	card.RemoveToMend = list.Copy(report.Remove)
	if report.Circle != nil {
		card.CommandArea = new(areaOf(*report.Circle))
	}
	card.Links = make([]view.Link, len(report.Links))
	for i, link := range report.Links {
		card.Links[i] = view.Link{From: link.A, To: link.B, Gap: board.Rounded(link.Length), Verdict: view.Verdict(link.Verdict)}
	}
	company, faults, leaders := s.Company(u), s.faultViews(judge.Faults(report.Calls)), s.possibleLeaders(u)
	card.Models = make([]view.Model, len(report.Models))
	for i, judged := range report.Models {
		m := company[slices.IndexFunc(company, func(m *state.Model) bool { return m.ID == judged.ID })]
		card.Models[i] = view.Model{
			ID: m.ID, Name: s.NameOf(m.ID), Coherency: view.Verdict(judged.Coherency), Unseen: judged.Unseen,
			Command: view.Verdict(judged.Command), CommandUnseen: judged.CommandUnseen, MayLead: leaders[m.ID],
		}
		if fault := list.Find(faults, func(fault *view.Fault) bool { return fault.Model == m.ID }); fault != nil {
			card.Models[i].Text, card.Models[i].MendTo = fault.Text, fault.MendTo
		}
		card.Agreed = card.Agreed || list.Find(s.Agreements, func(agreed *state.Agreement) bool { return agreed.Models[0] == m.ID }) != nil
	}
}

// possibleLeaders says, where the players may pick, which models would have half the unit in command.
func (s builder) possibleLeaders(u *state.Unit) map[string]view.Verdict {
	if s.Settings.Ruleset.Command == nil || u.Kind != models.Swarm && (u.Kind != models.Knights || s.HasLeader(u)) {
		return nil
	}
	table := judge.TableOf(s.State, u)
	guide, _ := rules.Advise(table, rules.Move{Unit: u.ID}) // It fails only for a unit that is not on its own table.
	leaders := map[string]view.Verdict{}
	for _, candidate := range guide.Leaders {
		leaders[candidate.ID] = view.Verdict(candidate.Verdict)
	}
	return leaders
}

func (s builder) cardText(card *view.Unit, u *state.Unit, report *rules.UnitReport) string {
	switch card.Status {
	case state.Waiting:
		return "Waiting to be deployed."
	case state.Lifted:
		return "Off the table."
	case state.InReserve:
		return "In reserve."
	case state.Destroyed:
		return "Destroyed."
	case state.Embarked:
		return s.embarkedText(s.Unit(u.Transport))
	}
	switch {
	case s.Body(u) != u:
		return "With " + s.Body(u).Name + "."
	case len(report.Models) == 0:
		return "Out of play."
	case len(report.Models) == 1:
		return "A lone model."
	case !card.HasCoherency:
		return state.Count(len(report.Models), "model") + "."
	case report.Coherency == rules.OK || len(report.Calls) == 0:
		return fmt.Sprintf("All %d in coherency.", len(report.Models))
	}
	worst := list.Find(report.Calls, func(call *rules.Call) bool { return call.Verdict == report.Coherency })
	worst = cmp.Or(worst, &report.Calls[0])
	return s.Read(state.Words{Text: worst.Text, TextCM: worst.TextCM})
}

func hasCoherency(set rules.Set) bool {
	return set.Command != nil || set.Link+set.LeaderRange+set.Spread > 0
}

func (s builder) embarkedText(transport *state.Unit) string {
	switch {
	case transport == nil:
		return "Embarked."
	case s.Status(transport) == state.Destroyed:
		return transport.Name + " is destroyed: deploy its passengers, or mark them destroyed."
	default:
		return "Embarked in " + transport.Name + "."
	}
}

func (s builder) cardNotes(card *view.Unit, u *state.Unit, report *rules.UnitReport) []string {
	notes := []string{}
	if len(report.Models) == 0 {
		return notes
	}
	if report.NeedsLeader {
		notes = append(notes, s.leaderlessNote(u, report))
	} else if report.LeaderMayMove == rules.Broken {
		notes = append(notes, "Fewer than half are in command, so the leader may not move.")
	}
	if stragglers := len(list.Filter(card.Models, func(m *view.Model) bool { return m.Command == view.Broken })); stragglers > 0 && !report.NeedsLeader {
		notes = append(notes, fmt.Sprintf("%d out of command.", stragglers))
	}
	if hidden := list.Without(s.Company(u), func(m *state.Model) bool { return !s.Piece(m).Unplaced() }); len(hidden) > 0 {
		notes = append(notes, "Out of sight: "+s.NamesOf(state.IDs(hidden))+". Drag a dashed ring to where its model is.")
	}
	if card.InZone == view.Broken {
		notes = append(notes, "Not wholly within its deployment zone.")
	}
	if card.WoundsLost > 0 {
		notes = append(notes, "Has lost "+state.Count(card.WoundsLost, "wound")+".")
	}
	if u.Doubled {
		notes = append(notes, "At the double: −1 Evasion.")
	}
	if len(report.Remove) > 0 && !card.Moving {
		notes = append(notes, "Removing "+s.NamesOf(report.Remove)+" would mend it.")
	}
	if s.Phase == state.Deployment && s.UsesLeaders() && !u.LeaderChosen && len(report.Models) > 1 && u.Kind != models.Swarm {
		notes = append(notes, "The leader is a guess; change it if it is wrong.")
	}
	return notes
}

func (s builder) leaderlessNote(u *state.Unit, report *rules.UnitReport) string {
	switch {
	case s.Settings.Ruleset.Command == nil:
		return "No leader: choose a new one."
	case u.Kind == models.Knights:
		return "The leader has fallen: swap it with a trooper."
	case report.MayCounterAttack:
		return "No leader: it may not move, but may counter-attack and consolidate."
	default:
		return "No leader: it may not move, counter-attack or consolidate."
	}
}
