package show

import (
	"fmt"

	"tapeless/internal/board"
	"tapeless/internal/game/judge"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/rules"
)

func (s builder) optionViews(tapped []string) []view.Options {
	views := []view.Options{}
	for _, id := range tapped {
		if u := s.Unit(id); u != nil && s.Body(u) == u && s.Status(u) != state.Destroyed {
			options := judge.Options(s.State, u)
			shown := view.Options{
				Unit: id, Targets: list.Map(options.Targets, s.targetView), Auras: list.Map(options.Auras, s.auraView), Areas: s.optionAreas(u, options),
			}
			if options.Arrival != nil {
				shown.Arrival = s.arrivalText(s.Settings.Ruleset.Movement)
			}
			views = append(views, shown)
		}
	}
	return views
}

func (s builder) targetView(target rules.Target) view.Target {
	shown := view.Target{
		Unit: target.Unit, Distance: board.Rounded(target.Length), Text: s.gapText(target.Distance), Unseen: target.Unseen,
		From: board.RoundedPoint(target.From), To: board.RoundedPoint(target.To), Line: view.Verdict(target.Line),
		Weapons: list.Map(target.Weapons, func(weapon rules.InRange) view.InRange {
			text := fmt.Sprintf("%s, %s: %d of %d in range", weapon.Name, s.Limit(weapon.Range), weapon.Models, weapon.Of)
			if weapon.Close > 0 {
				text += fmt.Sprintf(", %d too close to call", weapon.Close)
			}
			return view.InRange{Name: weapon.Name, Models: weapon.Models, Close: weapon.Close, Text: text}
		}),
	}
	if target.Engaged == rules.Yes {
		shown.Charge = "Engaged"
	} else if target.Charge != nil {
		shown.Charge = target.Charge.Text
		if target.Charge.Possible == rules.Yes && !target.Unseen {
			shown.Needs = s.chargeNeeds(target.Charge.Roll)
		}
	}
	return shown
}

func (s builder) auraView(aura rules.AuraReport) view.AuraReach {
	reach := "within "
	if aura.Wholly {
		reach = "wholly within "
	}
	text := aura.Name + ", " + reach + s.Limit(aura.Range)
	if aura.Unseen {
		text += ", as last seen"
	}
	return view.AuraReach{Unit: aura.Unit, Text: text, Within: list.Copy(aura.Within), Close: list.Copy(aura.Close)}
}

func (s builder) optionAreas(u *state.Unit, options rules.Options) []view.LabelledArea {
	areas := []view.LabelledArea{}
	add := func(kind, label string, rings []rules.Ring) {
		for _, ring := range rings {
			areas = append(areas, view.LabelledArea{HelpArea: view.HelpArea{Kind: kind, Area: areaOf(ring)}, Label: label})
			label = ""
		}
	}
	for _, threat := range options.Threats {
		kind := map[rules.Activity]string{rules.Moving: "threat_move", rules.Charging: "threat_charge", rules.Shooting: "threat_shoot"}[threat.For]
		if threat.Kind == rules.AdvanceMove {
			kind = "threat_advance"
		}
		add(kind, threat.Name+" "+s.Limit(threat.Range), threat.Rings)
	}
	for _, aura := range options.Auras {
		if s.Body(s.Unit(aura.Unit)) == u {
			add("aura", aura.Name, aura.Rings)
		}
	}
	if options.Arrival != nil {
		for _, strip := range options.Arrival.Edges {
			areas = append(areas, view.LabelledArea{HelpArea: view.HelpArea{Kind: "arrival_ground", Area: areaWithin(strip)}})
		}
		add("arrival_keep_out", "", options.Arrival.KeepOut)
	}
	return areas
}

func (s builder) arrivalText(figures *rules.Movement) string {
	text := "Arrives"
	if figures.ReservesFromRound > 1 {
		text += fmt.Sprintf(" from round %d,", figures.ReservesFromRound)
	}
	if figures.ReservesBeyond == 0 {
		return text + " where the mission allows."
	}
	text += " more than " + s.Limit(figures.ReservesBeyond) + " from the enemy"
	if figures.ReservesEdge > 0 {
		text += " and, without an ability, wholly within " + s.Limit(figures.ReservesEdge) + " of an edge"
	}
	return text + "."
}
