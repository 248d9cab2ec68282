package store

import (
	"database/sql"
	"strings"
	"time"

	"tapeless/internal/game"
)

// Summary is a saved game in a list.
type Summary struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Started time.Time `json:"started"`
	Turn    int       `json:"turn"`
	Steps   int       `json:"steps"`
	// Current is set for the game that would be resumed.
	Current bool `json:"current"`
}

// Step is one change in a game. The first is number 1.
type Step struct {
	Number int       `json:"n"`
	At     time.Time `json:"at"`
	Turn   int       `json:"turn"`
	Phase  string    `json:"phase"`
	Kind   string    `json:"kind"`
	Text   string    `json:"text"`
	Calls  []string  `json:"calls"`
}

// Games lists the saved games, the most recently played first.
func (s *Store) Games() ([]Summary, error) {
	games, err := collect(s, func(rows *sql.Rows, summary *Summary) error {
		var started string
		err := rows.Scan(&summary.ID, &summary.Title, &started, &summary.Turn, &summary.Steps)
		summary.Started, _ = time.Parse(time.RFC3339, started) // A time that cannot be read is no reason to hide a game.
		return err
	}, `SELECT id, title, started, turn, number FROM games JOIN steps
		ON game = id AND number = (SELECT max(number) FROM steps WHERE game = id) ORDER BY recency DESC`)
	if len(games) > 0 {
		games[0].Current = true
	}
	return games, err
}

// Current returns the game that was played last, or ErrNotFound.
func (s *Store) Current() (game.State, error) {
	var id string
	if err := s.db.QueryRow("SELECT id FROM games ORDER BY recency DESC LIMIT 1").Scan(&id); err != nil {
		return game.State{}, s.explain(err)
	}
	return s.stateAt(id, -1)
}

const stepColumns = "number, at, turn, phase, kind, text, calls"

func scanStep(rows *sql.Rows, step *Step, more ...any) error {
	var at, calls string
	err := rows.Scan(append([]any{&step.Number, &at, &step.Turn, &step.Phase, &step.Kind, &step.Text, &calls}, more...)...)
	step.At, _ = time.Parse(time.RFC3339, at)
	step.Calls = append([]string{}, strings.Fields(calls)...)
	return err
}

// Timeline lists a game's steps, or returns ErrNotFound.
func (s *Store) Timeline(id string) ([]Step, error) {
	steps, err := collect(s, func(rows *sql.Rows, step *Step) error { return scanStep(rows, step) },
		"SELECT "+stepColumns+" FROM steps WHERE game = ? ORDER BY number", id)
	if err == nil && len(steps) == 0 {
		return nil, ErrNotFound
	}
	return steps, err
}

// StateAt returns a game as it was after a step, or ErrNotFound.
func (s *Store) StateAt(id string, number int) (game.State, error) {
	return s.stateAt(id, max(0, number))
}

func (s *Store) stateAt(id string, number int) (game.State, error) {
	var at head
	err := s.transact(func(tx *sql.Tx) (err error) {
		at, err = rebuild(tx, id, number)
		return err
	})
	if err != nil {
		return game.State{}, err
	}
	state, err := decodeState(at.state)
	// An imported copy's steps still carry the ID of the game that it was exported from.
	state.GameID = id
	return state, err
}
