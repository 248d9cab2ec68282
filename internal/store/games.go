package store

import (
	"database/sql"
	"fmt"
	"iter"
	"strings"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/timeline"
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
	return collect(s, func(rows *sql.Rows, summary *Summary) error {
		var started string
		err := rows.Scan(&summary.ID, &summary.Title, &started, &summary.Turn, &summary.Steps, &summary.Current)
		summary.Started, _ = time.Parse(time.RFC3339, started) // A time that cannot be read is no reason to hide a game.
		return err
	}, `SELECT id, title, started, turn, number, recency > 0 AND recency = (SELECT max(recency) FROM games) FROM games JOIN steps
		ON game = id AND number = (SELECT max(number) FROM steps WHERE game = id) ORDER BY recency DESC, started DESC`)
}

// Current returns the game that was played last, or ErrNotFound.
func (s *Store) Current() (game.State, error) {
	var id string
	if err := s.db.QueryRow("SELECT id FROM games WHERE recency > 0 ORDER BY recency DESC LIMIT 1").Scan(&id); err != nil {
		return game.State{}, s.explain(err)
	}
	return s.Latest(id)
}

// Latest returns a game as it was left, or ErrNotFound.
func (s *Store) Latest(id string) (game.State, error) { return s.stateAt(id, lastStep) }

// MakeCurrent makes a saved game the one that resumes, and returns it as it was left. It adds no step.
func (s *Store) MakeCurrent(id string) (game.State, error) {
	state, err := s.Latest(id)
	if err != nil {
		return state, err
	}
	return state, s.write(func(tx *sql.Tx) error { return makeCurrent(tx, state) })
}

// Shelve saves a new game's first step, without making it the current game.
func (s *Store) Shelve(begun timeline.Change) error {
	return s.write(func(tx *sql.Tx) error {
		if _, err := recordChange(tx, head{}, begun); err != nil {
			return err
		}
		_, err := tx.Exec("UPDATE games SET recency = 0 WHERE id = ?", begun.State.GameID)
		return err
	})
}

// Delete removes a game and its pictures, or returns ErrNotFound.
func (s *Store) Delete(id string) error {
	s.recording.Lock()
	defer s.recording.Unlock()
	s.head = head{}
	return s.write(func(tx *sql.Tx) error {
		for _, table := range []string{"album", "evidence", "steps"} {
			if _, err := tx.Exec("DELETE FROM "+table+" WHERE game = ?", id); err != nil {
				return err
			}
		}
		return tx.QueryRow("DELETE FROM games WHERE id = ? RETURNING id", id).Scan(&id)
	})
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

// EachState yields a game's steps in order, far faster than StateAt would.
func (s *Store) EachState(id string) iter.Seq2[Moment, error] {
	return func(yield func(Moment, error) bool) {
		steps, err := s.patches(id)
		if err != nil {
			yield(Moment{}, err)
		}
		var tree any
		for _, step := range steps {
			if tree, err = replayStep(tree, step.Patch, nil); err != nil {
				yield(Moment{}, fmt.Errorf("%w: step %d of the game %s cannot be read (%w)", ErrDamaged, step.Number, id, err))
				return
			}
			state, err := decodeState(tree)
			if !yield(Moment{step.Step, state}, err) || err != nil {
				return
			}
		}
	}
}

// Moment is a step, with the game after it.
type Moment struct {
	Step
	State game.State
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
