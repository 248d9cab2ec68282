package printout

import (
	"fmt"
	"slices"
	"strings"

	"tapeless/rules"
)

var controlNames = map[rules.Control]string{
	"": "the most models", rules.ByModels: "the most models", rules.ByOC: "Objective Control",
	rules.ByLeaders: "the most leaders", rules.Unopposed: "a side with no enemy there",
}

// Sets describes rule sets, with a † on each figure that is unsure.
func Sets(sets []rules.Set) string {
	var p page
	for _, set := range sets {
		p.set(set)
		p.linef("")
	}
	if strings.Contains(p.String(), "†") {
		p.linef("† From memory or a weak source. Check it in your rulebook; a game file or your own rule set can change it.")
	}
	return strings.TrimRight(p.String(), "\n") + "\n"
}

func (p *page) set(set rules.Set) {
	figure := func(applies bool, key, format string, args ...any) string {
		if !applies {
			return ""
		}
		if slices.Contains(set.Unsure, key) {
			format += "†"
		}
		return fmt.Sprintf(format, args...)
	}
	row := func(heading string, figures ...string) {
		if figures = slices.DeleteFunc(figures, func(text string) bool { return text == "" }); len(figures) > 0 {
			p.linef("  %-11s %s", heading, strings.Join(figures, ", "))
		}
	}
	p.linef("%s: %s", set.Name, set.Title)
	row("Coherency",
		figure(set.Link > 0, "link", "links of %.4g in", set.Link),
		figure(set.Link == 0 && set.Command != nil, "link", "links of Ld in"),
		figure(set.Neighbours == 1, "neighbours", "1 neighbour"),
		figure(set.Neighbours > 1, "neighbours", "%d neighbours", set.Neighbours),
		figure(set.LargeFrom > 0, "large_from", "%d from %d models", set.LargeNeighbours, set.LargeFrom),
		figure(set.Connected, "connected", "one group"),
		figure(set.Spread > 0, "spread", "all within %.4g in", set.Spread),
		figure(set.LeaderRange > 0, "leader_range", "within %.4g in of the leader", set.LeaderRange))
	row("Height",
		figure(set.Vertical > 0, "vertical", "up to %.4g in", set.Vertical),
		figure(set.ElevationLink > 0, "elevation_link", "links of %.4g in between floors", set.ElevationLink))
	if set.Command != nil {
		row("Command", figure(true, "command", "%.4g × Ld in, with the movement sequence", set.Command.DistancePerLd))
	}
	row("Engagement",
		figure(set.Engagement > 0, "engagement", "%.4g in", set.Engagement),
		figure(set.Engagement == 0, "engagement", "contact"))
	row("Objectives",
		figure(set.ObjectiveArea == rules.InTerrain, "objective_area", "a terrain area"),
		figure(set.ObjectiveArea == rules.InTerrain, "objective_range", "or in the open %.4g in", set.ObjectiveRange),
		figure(set.ObjectiveArea != rules.InTerrain, "objective_range", "%.4g in", set.ObjectiveRange),
		figure(set.ObjectiveArea == rules.AroundCentre, "objective_area", "from the marker's centre"),
		figure(set.ObjectiveArea != rules.AroundCentre, "objective_marker_mm", "from a %.4g mm marker", set.ObjectiveMarker),
		figure(true, "objective_control", "held by %s", controlNames[set.ObjectiveControl]),
		figure(set.ObjectiveSticky, "objective_sticky", "kept until taken"))
	var phases []string
	for _, phase := range set.Turns().Phases {
		phases = append(phases, phase.Name)
	}
	row("Phases", figure(true, "turn", "%s", strings.Join(phases, ", ")))
	if moves := set.Movement; moves != nil {
		row("Moves",
			figure(moves.Advance != rules.Reach{}, "movement", "%s: %v", moves.Name(rules.AdvanceMove), moves.Advance),
			figure(moves.Charge != rules.Reach{}, "movement", "Charge: %v", moves.Charge),
			figure(moves.PileIn > 0, "movement", "Pile in: %.4g in", moves.PileIn),
			figure(moves.Consolidate > 0, "movement", "Consolidate: %.4g in", moves.Consolidate))
	}
	if scoring := set.Scoring; scoring != nil {
		row("Points",
			figure(scoring.Each > 0, "scoring", "%d an objective", scoring.Each),
			figure(scoring.Most > 0, "scoring", "up to %d", scoring.Most),
			figure(scoring.More > 0, "scoring", "%d for holding more", scoring.More))
	}
	row("Called",
		figure(set.CallsCoherency(rules.AfterMove), "called_after", "after a move"),
		figure(set.CallsCoherency(rules.AfterCasualty), "called_after", "after a casualty"),
		figure(set.CallsCoherency(rules.AfterTurn), "called_after", "at the end of the turn"))
}
