package show

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
)

func (s builder) turnView() view.Turn {
	turns := s.Turns()
	return view.Turn{
		Number: s.Turn, Phase: s.Phase, Phases: s.Phases(), Round: s.Round(), Rounds: turns.Rounds, Last: s.IsLastTurn(),
		Side: s.Play.Side, Order: turns.Order, Guessed: s.Play.Guessed,
	}
}

func (s builder) scoreView() view.Score {
	shown := view.Score{CommandPoints: s.Settings.Ruleset.CommandPoints != nil, Offers: []view.Offer{}}
	for _, side := range s.Players() {
		standing := view.SideScore{Side: side, Points: s.Points(side), Rounds: s.PointsByRound(side), CommandPoints: s.CommandPoints(side)}
		if s.Clock.Minutes > 0 {
			standing.SecondsLeft = s.Clock.Minutes*60 - int(math.Floor(s.Clock.Used[side]))
		}
		shown.Sides = append(shown.Sides, standing)
	}
	for _, score := range s.Scores {
		if score.Waits() {
			shown.Offers = append(shown.Offers, view.Offer{ID: score.Offer.ID, Side: score.Side, Text: s.offerText(score), Points: score.Offer.Choices})
		}
	}
	if s.Clock.Minutes > 0 {
		shown.Clock = &view.Clock{Minutes: s.Clock.Minutes, Running: s.ClockRunsFor(), Paused: s.Clock.Paused}
	}
	if s.Ended {
		shown.Result = s.result()
	}
	return shown
}

func (s builder) offerText(score state.Score) string {
	offer := score.Offer
	text := fmt.Sprintf("%s holds %d", s.SideName(score.Side), offer.Held)
	if offer.Turn < s.Turn {
		text = fmt.Sprintf("In round %d, %s held %d", score.Round, s.SideName(score.Side), offer.Held)
	}
	if offer.Doubtful > 0 {
		text += fmt.Sprintf(", and perhaps %d more", offer.Doubtful)
	}
	return text + ". Score " + strings.Join(list.Map(offer.Choices, strconv.Itoa), " or ") + "?"
}

func (s builder) result() *view.Result {
	points := slices.Sorted(slices.Values(list.Map(s.Players(), s.Points)))
	slices.Reverse(points)
	figures := strings.Join(list.Map(points, strconv.Itoa), "–")
	switch winner := s.Winner(); {
	case winner != "":
		return &view.Result{Winner: winner, Text: s.SideName(winner) + " wins, " + figures + "."}
	case points[0] == 0:
		return &view.Result{Text: "The game ended with no points scored."}
	default:
		return &view.Result{Text: "A draw, " + figures + "."}
	}
}
