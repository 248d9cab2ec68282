package broadcast

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
)

// Scoreboard is how the game stands, in the words that are shown.
type Scoreboard struct {
	Round string     `json:"round"`
	Phase string     `json:"phase"`
	Sides []Standing `json:"sides"`
}

// Standing is one side's part of a scoreboard. A text is empty where the game has no such thing.
type Standing struct {
	Name   string `json:"name"`
	Army   string `json:"army,omitempty"`
	Colour Colour `json:"colour"`
	// Ink is the colour of words on Colour.
	Ink           Colour `json:"ink"`
	Points        int    `json:"points"`
	CommandPoints string `json:"command_points,omitempty"`
	Clock         string `json:"clock,omitempty"`
	// Left is what remains of its army.
	Left   string `json:"left,omitempty"`
	ToPlay bool   `json:"to_play,omitempty"`
}

// ScoreboardOf shows up to view.Looks sides.
func ScoreboardOf(game *view.Game, style Style) *Scoreboard {
	turn := game.Turn
	board := &Scoreboard{Round: fmt.Sprint("Round ", turn.Round), Phase: capitalised(turn.Phase)}
	switch {
	case game.Score.Result != nil:
		board.Round, board.Phase = "Final", "After "+state.Count(turn.Round, "round")
	case turn.Number == 0:
		board.Round, board.Phase = "Deployment", game.Title
	case turn.Rounds >= turn.Round:
		board.Round += fmt.Sprint(" of ", turn.Rounds)
	}
	for _, score := range game.Score.Sides[:min(len(game.Score.Sides), view.Looks)] {
		board.Sides = append(board.Sides, StandingOf(game, score, style))
	}
	return board
}

// StandingOf is one side's part.
func StandingOf(game *view.Game, score view.SideScore, style Style) Standing {
	side, colour := game.Side(score.Side), style.Of(game, score.Side)
	standing := Standing{
		Name: side.Name, Colour: colour, Ink: colour.Ink(), Points: score.Points, Left: remainingText(game, side.ID),
		ToPlay: side.ID == game.Turn.Side && game.Score.Result == nil,
	}
	if side.Army != side.Name {
		standing.Army = side.Army
	}
	if game.Score.CommandPoints {
		standing.CommandPoints = fmt.Sprint(score.CommandPoints, " CP")
	}
	if game.Score.Clock != nil {
		standing.Clock = clockText(score.SecondsLeft)
	}
	return standing
}

// remainingText says what remains of a side: its points, with each unit's in proportion to its living models.
// An army with a unit of unknown cost is counted in models.
func remainingText(game *view.Game, side string) string {
	units := list.Filter(game.Units, func(u *view.Unit) bool { return u.Side == side })
	points, living := 0.0, 0
	for _, u := range units {
		points, living = points+u.Points*float64(min(u.Strength, u.Size))/float64(max(1, u.Size)), living+u.Strength
	}
	switch {
	case len(units) == 0:
		return ""
	case slices.ContainsFunc(units, func(u *view.Unit) bool { return u.Points == 0 }):
		return state.Count(living, "model") + " left"
	default:
		return fmt.Sprintf("%.0f pts left", points)
	}
}

func clockText(seconds int) string {
	if seconds < 0 {
		return "−" + clockText(-seconds)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func capitalised(word string) string {
	letters := []rune(strings.ReplaceAll(word, "_", " "))
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}
