package store

import (
	"bytes"
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"

	"tapeless/internal/game"
	"tapeless/internal/textfile"
)

const (
	exportFormat  = "tapeless-game"
	exportVersion = 1
	maxExport     = 64 << 20
	maxSteps      = 100_000
	maxStepText   = 4000
	// Pictures grow by a third as text, and must leave room for the steps within maxExport.
	exportedPictures = 32 << 20
)

type export struct {
	Format   string            `json:"format"`
	Version  int               `json:"version"`
	Steps    []exportedStep    `json:"steps"`
	Evidence map[string][]byte `json:"evidence"`
}

type exportedStep struct {
	Step
	Patch json.RawMessage `json:"patch"`
}

// Export writes a game's whole timeline and its calls' pictures as JSON that Import reads.
func (s *Store) Export(w io.Writer, id string) error {
	steps, err := collect(s, func(rows *sql.Rows, step *exportedStep) error {
		return scanStep(rows, &step.Step, (*[]byte)(&step.Patch))
	}, "SELECT "+stepColumns+", patch FROM steps WHERE game = ? ORDER BY number", id)
	if err != nil {
		return err
	}
	if len(steps) == 0 {
		return ErrNotFound
	}
	file := export{Format: exportFormat, Version: exportVersion, Steps: steps, Evidence: map[string][]byte{}}
	room := exportedPictures
	for _, step := range slices.Backward(steps) {
		for _, call := range step.Calls {
			jpeg, err := s.Evidence(id, call)
			if err != nil && !errors.Is(err, ErrNotFound) {
				return err
			}
			if room -= len(jpeg); err == nil && room >= 0 {
				file.Evidence[call] = jpeg
			}
		}
	}
	return json.NewEncoder(w).Encode(file)
}

var formatPattern = regexp.MustCompile(`"format"\s*:\s*"` + exportFormat + `"`)

// IsExport tells an export, even a damaged one, from a game file.
func IsExport(data []byte) bool {
	// Without its zero bytes, the mark reads the same in UTF-16.
	return formatPattern.Match(bytes.ReplaceAll(data, []byte{0}, nil))
}

// Import adds an export as the current game. One that is here already is kept, and the import gets another ID.
func (s *Store) Import(data []byte) (game.State, error) {
	file, err := parseExport(data)
	if err != nil {
		return game.State{}, err
	}
	last, err := file.replay(func(exportedStep, any) error { return nil })
	if err != nil {
		return game.State{}, err
	}
	state, err := decodeState(last)
	if err != nil {
		return game.State{}, err
	}
	s.recording.Lock()
	defer s.recording.Unlock()
	err = s.transact(func(tx *sql.Tx) error {
		if state.GameID, err = freeID(tx, state.GameID); err != nil {
			return err
		}
		return file.insert(tx, state)
	})
	return state, err
}

func parseExport(data []byte) (*export, error) {
	text, err := textfile.Decode(data, maxExport)
	if err != nil {
		return nil, fmt.Errorf("this export cannot be read: %w", err)
	}
	var file export
	err = json.Unmarshal([]byte(text), &file)
	switch {
	case file.Format == exportFormat && file.Version > exportVersion:
		return nil, fmt.Errorf("a newer Tapeless wrote this export (version %d, and this one reads %d); update Tapeless", file.Version, exportVersion)
	case err != nil:
		return nil, fmt.Errorf("this export is cut off or damaged (%.120w); download it again", err)
	case file.Format != exportFormat || file.Version < 1 || len(file.Steps) == 0:
		return nil, errors.New("this is not a game that Tapeless exported; choose the file from Export")
	case len(file.Steps) > maxSteps:
		return nil, fmt.Errorf("this export has %d steps, and at most %d can be imported", len(file.Steps), maxSteps)
	}
	for call, jpeg := range file.Evidence {
		if !bytes.HasPrefix(jpeg, []byte{0xff, 0xd8}) {
			return nil, fmt.Errorf("the picture for call %.20q in this export is not a JPEG; download it again", call)
		}
	}
	return &file, nil
}

// replay visits the state after each step, and returns the last.
func (file *export) replay(visit func(step exportedStep, state any) error) (any, error) {
	var state any
	for i, step := range file.Steps {
		var err error
		state, err = replayStep(state, step.Patch, nil)
		if len(step.Text)+len(step.Kind)+len(step.Phase) > maxStepText {
			err = cmp.Or(err, errors.New("its text is too long"))
		}
		if err != nil {
			return nil, fmt.Errorf("step %d of this export is damaged (%.120w); download it again", i+1, err)
		}
		step.Number = i + 1
		if err := visit(step, state); err != nil {
			return nil, err
		}
	}
	return state, nil
}

func (file *export) insert(tx *sql.Tx, last game.State) error {
	if err := makeCurrent(tx, last); err != nil {
		return err
	}
	_, err := file.replay(func(step exportedStep, state any) error {
		return insertStep(tx, head{last.GameID, step.Number, state}, step.Step, step.Patch)
	})
	if err != nil {
		return err
	}
	for call, jpeg := range file.Evidence {
		if err := putEvidence(tx, last.GameID, call, jpeg); err != nil {
			return err
		}
	}
	return nil
}

func freeID(tx *sql.Tx, id string) (string, error) {
	const longestStem = 40
	free := id
	for copies := 2; ; copies++ {
		var taken bool
		if err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM games WHERE id = ?)", free).Scan(&taken); err != nil || !taken {
			return free, err
		}
		free = id[:min(len(id), longestStem)] + "-" + strconv.Itoa(copies)
	}
}
