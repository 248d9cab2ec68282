package store

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"tapeless/internal/album"
	"tapeless/internal/game"
	"tapeless/internal/textfile"
)

// The limits that docs/reference/stored-formats.md states.
const (
	// MaxExport is in bytes.
	MaxExport    = 64 << 20
	maxSteps     = 100_000
	maxStepBytes = 4 << 20
	maxStepText  = 4000
	// maxChecked bounds the time that checking takes: it is the sum of the states after every step.
	maxChecked = 4 << 30
)

var formatPattern = regexp.MustCompile(`"format"\s*:\s*"` + exportFormat + `"`)

// IsExport tells an export, even a damaged one, from a game file.
func IsExport(data []byte) bool {
	// Without its zero bytes, the mark reads the same in UTF-16.
	return formatPattern.Match(bytes.ReplaceAll(data, []byte{0}, nil))
}

// Import adds an export to the saved games, and leaves the current one as it is. It returns the last state.
// A game that is here already is kept, and the import gets another ID.
func (s *Store) Import(ctx context.Context, data []byte) (game.State, error) {
	file, err := parseExport(data)
	if err != nil {
		return game.State{}, err
	}
	state, snapshots, err := file.check(ctx)
	if err != nil {
		return game.State{}, err
	}
	err = s.write(func(tx *sql.Tx) error {
		if state.GameID, err = freeID(tx, state.GameID); err != nil {
			return err
		}
		return file.insert(tx, state, snapshots)
	})
	return state, err
}

// boundedCollection is a JSON array or object that is refused while it is read, once it has more members than any export.
type boundedCollection []member

type member struct {
	key   string
	value json.RawMessage
}

var errTooLong = fmt.Errorf("this export has over %d steps or pictures, which is the most that can be imported", maxSteps)

func (c *boundedCollection) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	opening, err := decoder.Token()
	for err == nil && decoder.More() {
		if len(*c) == maxSteps {
			return errTooLong
		}
		var next member
		if opening == json.Delim('{') {
			key, _ := decoder.Token() // The JSON has been found valid.
			next.key, _ = key.(string)
		}
		err = decoder.Decode(&next.value)
		*c = append(*c, next)
	}
	return err
}

func parseExport(data []byte) (*export, error) {
	text, err := textfile.Decode(data, MaxExport)
	if err != nil {
		return nil, fmt.Errorf("this export cannot be read: %w", err)
	}
	var raw struct {
		Format                 string
		Version                int
		Steps, Evidence, Album boundedCollection
	}
	err = json.Unmarshal([]byte(text), &raw)
	switch {
	case raw.Format == exportFormat && raw.Version > exportVersion:
		return nil, fmt.Errorf("a newer Tapeless wrote this export (version %d, and this one reads %d); update Tapeless", raw.Version, exportVersion)
	case errors.Is(err, errTooLong):
		return nil, err
	case err != nil:
		return nil, fmt.Errorf("this export is cut off or damaged (%.120w); download it again", err)
	case raw.Format != exportFormat || raw.Version < 1 || len(raw.Steps) == 0:
		return nil, errors.New("this is not a game that Tapeless exported; choose the file from Export")
	}
	file := &export{Steps: make([]exportedStep, len(raw.Steps)), Evidence: map[string][]byte{}}
	for i, step := range raw.Steps {
		if err := file.Steps[i].read(step.value); err != nil {
			return nil, damagedStep(i, err)
		}
		file.Steps[i].Number = i + 1
	}
	for _, picture := range raw.Evidence {
		var jpeg []byte
		if json.Unmarshal(picture.value, &jpeg) != nil || !bytes.HasPrefix(jpeg, []byte{0xff, 0xd8}) {
			return nil, fmt.Errorf("the picture for call %.20q in this export is not a JPEG; download it again", picture.key)
		}
		file.Evidence[picture.key] = jpeg
	}
	file.Album = make([]album.Entry, len(raw.Album))
	for i, entry := range raw.Album {
		if err := cmp.Or(json.Unmarshal(entry.value, &file.Album[i]), file.Album[i].Check()); err != nil {
			return nil, fmt.Errorf("entry %d in this export's album is damaged (%.160w); download it again", i+1, err)
		}
	}
	return file, nil
}

func (step *exportedStep) read(data []byte) error {
	if len(data) > maxStepBytes {
		return errors.New("it holds more than any game could")
	}
	if err := json.Unmarshal(data, step); err != nil {
		return err
	}
	if len(step.Text)+len(step.Kind)+len(step.Phase)+len(strings.Join(step.Calls, " ")) > maxStepText {
		return errors.New("its text is too long")
	}
	return nil
}

func damagedStep(index int, cause error) error {
	return fmt.Errorf("step %d of this export is damaged (%.160w); download it again", index+1, cause)
}

// check reads the state after every step. It returns the last, and the snapshots that are due, by step.
func (file *export) check(ctx context.Context) (last game.State, snapshots map[int][]byte, err error) {
	var tree any
	snapshots = map[int][]byte{}
	checked := 0
	for i, step := range file.Steps {
		if tree, err = replayStep(tree, step.Patch, nil); err != nil {
			return last, nil, damagedStep(i, err)
		}
		encoded, err := json.Marshal(tree)
		if checked += len(encoded); len(encoded) > maxStepBytes || checked+(len(file.Steps)-i)*len(encoded)/2 > maxChecked {
			return last, nil, errors.New("this export is larger than any game could be, so it was not imported")
		}
		if err == nil {
			last, err = game.DecodeState(encoded)
		}
		if err != nil {
			return last, nil, damagedStep(i, err)
		}
		if step.Number%snapshotEvery == 0 {
			snapshots[step.Number] = gzipped(encoded)
		}
		if ctx.Err() != nil {
			return last, nil, ctx.Err()
		}
	}
	return last, snapshots, nil
}

func (file *export) insert(tx *sql.Tx, last game.State, snapshots map[int][]byte) error {
	if err := insertShelvedGame(tx, last); err != nil {
		return err
	}
	for _, step := range file.Steps {
		if err := insertStep(tx, last.GameID, step.Step, step.Patch, snapshots[step.Number]); err != nil {
			return err
		}
	}
	for _, entry := range file.Album {
		if err := putInAlbum(tx, last.GameID, entry); err != nil {
			return err
		}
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

// ImportFile is Import for a file, which its errors name. It returns the game's ID.
func (s *Store) ImportFile(ctx context.Context, path string) (string, error) {
	data, err := textfile.ReadBytes(path, MaxExport)
	if err != nil {
		return "", err
	}
	state, err := s.Import(ctx, data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return state.GameID, nil
}
