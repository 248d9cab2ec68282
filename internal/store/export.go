package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"slices"

	"tapeless/internal/album"
)

const (
	exportFormat  = "tapeless-game"
	exportVersion = 1
	// Pictures grow by a third as text, and must leave room for the steps within MaxExport.
	exportedPictures = 32 << 20
)

type export struct {
	Format   string            `json:"format"`
	Version  int               `json:"version"`
	Steps    []exportedStep    `json:"steps"`
	Evidence map[string][]byte `json:"evidence"`
	Album    []album.Entry     `json:"album,omitempty"`
}

type exportedStep struct {
	Step
	Patch json.RawMessage `json:"patch"`
}

// Export writes a game's whole timeline, its album and its calls' pictures as JSON that Import reads.
func (s *Store) Export(w io.Writer, id string) error {
	steps, err := s.patches(id)
	if err != nil {
		return err
	}
	file := export{Format: exportFormat, Version: exportVersion, Steps: steps, Evidence: map[string][]byte{}}
	if file.Album, err = s.Album(id); err != nil {
		return err
	}
	room := exportedPictures
	for _, entry := range file.Album {
		room -= len(entry.Picture)
	}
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

func (s *Store) patches(id string) ([]exportedStep, error) {
	steps, err := collect(s, func(rows *sql.Rows, step *exportedStep) error {
		return scanStep(rows, &step.Step, (*[]byte)(&step.Patch))
	}, "SELECT "+stepColumns+", patch FROM steps WHERE game = ? ORDER BY number", id)
	if err == nil && len(steps) == 0 {
		return nil, ErrNotFound
	}
	return steps, err
}
