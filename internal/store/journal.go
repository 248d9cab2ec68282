package store

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/timeline"
	"tapeless/internal/jsonpatch"
)

// Every step is kept as a patch, and every so many whole as well, so that any step is quick to rebuild.
const snapshotEvery = 200

// head is the latest step of the game that is being recorded.
type head struct {
	game   string
	number int
	state  any
}

// Record adds steps to their games' timelines, and makes the last one's game the current one.
func (s *Store) Record(changes []timeline.Change) error {
	s.recording.Lock()
	defer s.recording.Unlock()
	at := s.head
	err := s.write(func(tx *sql.Tx) error {
		for _, change := range changes {
			var err error
			if at, err = recordChange(tx, at, change); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		s.head = at
	}
	return err
}

func recordChange(tx *sql.Tx, at head, change timeline.Change) (head, error) {
	encoded, err := json.Marshal(change.State)
	if err != nil {
		return at, err
	}
	next := head{game: change.State.GameID}
	if err := json.Unmarshal(encoded, &next.state); err != nil {
		return at, err
	}
	if at.game != next.game {
		if at, err = rebuild(tx, next.game, lastStep); err != nil && !errors.Is(err, ErrNotFound) {
			return at, err
		}
	}
	next.number = at.number + 1
	if err := makeCurrent(tx, change.State); err != nil {
		return at, err
	}
	step := Step{
		Number: next.number, At: change.At, Turn: change.State.Turn, Phase: change.State.Phase,
		Kind: change.Kind, Text: change.Text, Calls: change.Calls,
	}
	patch, err := json.Marshal(jsonpatch.Diff(at.state, next.state))
	if err != nil {
		return at, err
	}
	var snapshot []byte
	if step.Number%snapshotEvery == 0 {
		snapshot = gzipped(encoded)
	}
	return next, insertStep(tx, next.game, step, patch, snapshot)
}

func makeCurrent(tx *sql.Tx, state game.State) error {
	_, err := tx.Exec(`INSERT INTO games (id, started, title, recency)
		VALUES (?1, ?2, ?3, (SELECT max(coalesce(max(recency), 0), 0) + 1 FROM games WHERE id != ?1))
		ON CONFLICT (id) DO UPDATE SET title = excluded.title, recency = excluded.recency`,
		state.GameID, stamp(state.Started), state.Title)
	return err
}

// insertShelvedGame lists a game below all the others, where it is never the one that resumes.
func insertShelvedGame(tx *sql.Tx, state game.State) error {
	_, err := tx.Exec("INSERT INTO games (id, started, title, recency) VALUES (?, ?, ?, 0)", state.GameID, stamp(state.Started), state.Title)
	return err
}

func gzipped(state []byte) []byte {
	var snapshot bytes.Buffer
	packer := gzip.NewWriter(&snapshot)
	_, _ = packer.Write(state) // Writing to memory cannot fail.
	_ = packer.Close()
	return snapshot.Bytes()
}

func insertStep(tx *sql.Tx, id string, step Step, patch, snapshot []byte) error {
	_, err := tx.Exec(`INSERT INTO steps (game, number, at, turn, phase, kind, text, calls, patch, snapshot)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		id, step.Number, stamp(step.At), step.Turn, step.Phase, step.Kind, step.Text, strings.Join(step.Calls, " "), patch, snapshot)
	return err
}

func stamp(at time.Time) string { return at.UTC().Format("2006-01-02T15:04:05.000Z") }

// lastStep stands for the number of a game's last step. Any negative number does.
const lastStep = -1

// rebuild returns a game as it was after a step, from the nearest snapshot and the patches since.
func rebuild(tx *sql.Tx, id string, number int) (head, error) {
	rows, err := tx.Query(`
		WITH wanted AS (SELECT max(number) AS number FROM steps WHERE game = ?1 AND (?2 < 0 OR number = ?2))
		SELECT steps.number, patch, snapshot FROM steps, wanted
		WHERE game = ?1 AND steps.number BETWEEN wanted.number / ?3 * ?3 AND wanted.number ORDER BY steps.number`,
		id, number, snapshotEvery)
	if err != nil {
		return head{}, err
	}
	defer rows.Close()
	at := head{game: id}
	for rows.Next() {
		var patch, snapshot []byte
		if err := rows.Scan(&at.number, &patch, &snapshot); err != nil {
			return head{}, err
		}
		if at.state, err = replayStep(at.state, patch, snapshot); err != nil {
			return head{}, fmt.Errorf("%w: step %d of the game %s cannot be read (%w). It has been left as it is; put back a copy, or begin another game with --game",
				ErrDamaged, at.number, id, err)
		}
	}
	if err := rows.Err(); err != nil {
		return head{}, err
	}
	if at.number == 0 {
		return at, ErrNotFound
	}
	return at, nil
}

func replayStep(state any, patch, snapshot []byte) (any, error) {
	var decoded any
	if len(snapshot) > 0 {
		unpacker, err := gzip.NewReader(bytes.NewReader(snapshot))
		if err != nil {
			return nil, err
		}
		err = json.NewDecoder(unpacker).Decode(&decoded)
		return decoded, err
	}
	if err := json.Unmarshal(patch, &decoded); err != nil {
		return nil, err
	}
	return jsonpatch.Apply(state, decoded)
}

func decodeState(tree any) (game.State, error) {
	encoded, err := json.Marshal(tree)
	if err != nil {
		return game.State{}, err
	}
	return game.DecodeState(encoded)
}
