// Package view is the JSON that pages, the overlay and reports draw. docs/reference/game-api.md describes each field.
package view

import (
	"time"

	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// Verdict is a rule's answer.
type Verdict string

// The verdicts.
const (
	OK     Verdict = "ok"
	Close  Verdict = "close"
	Broken Verdict = "broken"
)

// Game is everything that a viewer is shown. It shares no memory that the game will change.
type Game struct {
	ID          string         `json:"game"`
	Title       string         `json:"title"`
	Started     time.Time      `json:"started"`
	Live        bool           `json:"live"`
	Stale       string         `json:"stale,omitempty"`
	Busy        bool           `json:"busy,omitempty"`
	Turn        Turn           `json:"turn"`
	Settings    Settings       `json:"settings"`
	Sides       []Side         `json:"sides"`
	Bases       []Base         `json:"bases"`
	Units       []Unit         `json:"units"`
	Suggestions []Suggestion   `json:"suggestions"`
	Deploying   *Deploying     `json:"deploying,omitempty"`
	Questions   []Question     `json:"questions"`
	Move        *Move          `json:"move,omitempty"`
	Calls       []Call         `json:"calls"`
	Help        []Help         `json:"help"`
	Measure     *Measure       `json:"measure,omitempty"`
	Rings       []Ring         `json:"rings"`
	Objectives  []Objective    `json:"objectives"`
	Zones       []Zone         `json:"zones"`
	Edge        []models.Point `json:"edge"`
	Options     []Options      `json:"options"`
	Score       Score          `json:"score"`
	Mission     *Mission       `json:"mission,omitempty"`
	PutBack     *PutBack       `json:"put_back,omitempty"`
	Undo        string         `json:"undo,omitempty"`
	// UndoStep numbers what undo would take back, and UndoBy is whoever sent that command.
	UndoStep int    `json:"undo_step,omitempty"`
	UndoBy   string `json:"undo_by,omitempty"`
	Hold     string `json:"hold,omitempty"`
}

// Why a game waits for the players before it follows the table.
const (
	HoldEnded      = "ended"
	HoldOtherTable = "other_table"
)

// ByCamera is the UndoBy of what Tapeless concluded by itself.
const ByCamera = "camera"

// Turn is how far the game has got. Number counts the players' turns, and is 0 during deployment.
type Turn struct {
	Number int      `json:"number"`
	Phase  string   `json:"phase"`
	Phases []string `json:"phases"`
	Round  int      `json:"round"`
	// Rounds is how many the game has, if it has a limit, and Last is set in the last turn of the last.
	Rounds int  `json:"rounds,omitempty"`
	Last   bool `json:"last,omitempty"`
	// Side is whose turn it is, once that is known.
	Side  string      `json:"side,omitempty"`
	Order rules.Order `json:"order"`
	// Guessed is set when this was worked out from the play, and no player has confirmed it.
	Guessed bool `json:"guessed,omitempty"`
}

// Settings are the players' choices, and the figures in force.
type Settings struct {
	Ruleset     string `json:"ruleset"`
	RulesetName string `json:"ruleset_name"`
	// AskGame is set until the players have said what they are playing.
	AskGame bool `json:"ask_game,omitempty"`
	// ManualTurns is set when only the players change the turn and the phase.
	ManualTurns bool `json:"manual_turns,omitempty"`
	// MoveKinds are what a move may be declared as, in a game that measures moves against each unit's Move.
	MoveKinds       []Choice           `json:"move_kinds"`
	Commanded       bool               `json:"commanded,omitempty"`
	Leaders         bool               `json:"leaders,omitempty"`
	LengthUnit      string             `json:"length_unit"`
	MoveEndsAfterS  float64            `json:"move_ends_after_s"`
	CameraHeight    models.Inches      `json:"camera_height_in,omitempty"`
	Link            models.Inches      `json:"link_in,omitempty"`
	Neighbours      int                `json:"neighbours,omitempty"`
	Connected       bool               `json:"connected,omitempty"`
	Engagement      models.Inches      `json:"engagement_in,omitempty"`
	ObjectiveRange  models.Inches      `json:"objective_range_in,omitempty"`
	ObjectiveMarker models.Millimetres `json:"objective_marker_mm,omitempty"`
	CalledAfter     []rules.Moment     `json:"called_after"`
	Unsure          []string           `json:"unsure"`
}

// Side is a player or a team.
type Side struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Army is what the players call it, or else the name of its list.
	Army string `json:"army,omitempty"`
	// Look numbers its colour and its sign, from 0 to Looks-1.
	Look int `json:"look"`
}

// Looks is how many ways there are to tell sides apart.
const Looks = 4

// Side returns the one with an ID, or the zero Side.
func (g *Game) Side(id string) Side {
	for _, side := range g.Sides {
		if side.ID == id {
			return side
		}
	}
	return Side{}
}

// Unit returns the one with an ID, or nil.
func (g *Game) Unit(id string) *Unit {
	return list.Find(g.Units, func(u *Unit) bool { return u.ID == id })
}

// BasesOf returns the bases of a unit's models that are in play.
func (g *Game) BasesOf(unit string) []*Base {
	return list.Filter(g.Bases, func(base *Base) bool { return base.Unit == unit && !base.OutOfPlay })
}

// Question is something that only the players can know.
type Question struct {
	ID      string   `json:"id"`
	Kind    string   `json:"kind"`
	Text    string   `json:"text"`
	Unit    string   `json:"unit,omitempty"`
	Models  []string `json:"models"`
	Choices []Choice `json:"choices"`
	// Area is a loop round the models, where they stand or were last seen.
	Area *Area `json:"area,omitempty"`
}

// Choice is one answer to a Question.
type Choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}
