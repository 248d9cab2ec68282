package sight

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"tapeless/calibrate"
)

const (
	recordingFormat  = "tapeless-sightings"
	recordingVersion = 1
	longestLine      = 16 << 20
)

// Take is one line of a recording: a frame, and what was new in it.
type Take struct {
	Frame int
	At    time.Duration
	// Camera is set when the calibration is new or has changed.
	Camera *calibrate.Camera `json:",omitempty"`
	// Scene is set when it differs from the last.
	Scene *Scene `json:",omitempty"`
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// line is a Take whose scene lists only the spots that are new or have changed.
type line struct {
	Take
	// IDs lists all of the scene's spots.
	IDs []int `json:",omitempty"`
}

// Recorder writes takes as lines of JSON.
type Recorder struct {
	to    *json.Encoder
	spots map[int]Spot
}

// NewRecorder begins a recording.
func NewRecorder(to io.Writer) (*Recorder, error) {
	r := &Recorder{to: json.NewEncoder(to)}
	return r, r.to.Encode(header{recordingFormat, recordingVersion})
}

// Add writes the next take.
func (r *Recorder) Add(take Take) error {
	written := line{Take: take}
	if take.Scene != nil {
		earlier := r.spots
		written.Scene, r.spots = new(*take.Scene), map[int]Spot{}
		written.Scene.Spots = nil
		for _, spot := range take.Scene.Spots {
			was := earlier[spot.ID]
			written.IDs, r.spots[spot.ID] = append(written.IDs, spot.ID), spot
			if was.Look == spot.Look {
				spot.Look = nil
			}
			if take.Scene.Fresh || !was.Same(spot) {
				written.Scene.Spots = append(written.Scene.Spots, spot)
			}
		}
	}
	return r.to.Encode(written)
}

// IsRecording tells a recording from a video by how the file begins.
func IsRecording(file *bufio.Reader) bool {
	start, _ := file.Peek(128) // A shorter file is given whole.
	return bytes.Contains(start, []byte(`"`+recordingFormat+`"`))
}

// Player reads a recording.
type Player struct {
	lines  *bufio.Scanner
	number int
	spots  map[int]Spot
}

// NewPlayer checks the recording's first line.
func NewPlayer(from io.Reader) (*Player, error) {
	p := &Player{lines: bufio.NewScanner(from), spots: map[int]Spot{}}
	p.lines.Buffer(nil, longestLine)
	var head header
	switch err := p.decode(&head); {
	case err != nil || head.Format != recordingFormat:
		return nil, errors.New("these are not sightings that Tapeless recorded; make them with replay --record")
	case head.Version > recordingVersion:
		return nil, fmt.Errorf("a newer Tapeless recorded these sightings (version %d, and this one reads %d); update Tapeless", head.Version, recordingVersion)
	}
	return p, nil
}

func (p *Player) decode(into any) error {
	for p.lines.Scan() {
		if p.number++; len(bytes.TrimSpace(p.lines.Bytes())) > 0 {
			return json.Unmarshal(p.lines.Bytes(), into)
		}
	}
	if err := p.lines.Err(); err != nil {
		return err
	}
	return io.EOF
}

// Next returns the next take, or io.EOF.
func (p *Player) Next() (Take, error) {
	var read line
	err := p.decode(&read)
	if err == nil && read.Scene != nil {
		err = p.complete(read.Scene, read.IDs)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("line %d of the sightings is damaged (%.120w); record them again", p.number, err)
	}
	return read.Take, err
}

func (p *Player) complete(scene *Scene, ids []int) error {
	spots, all := make(map[int]Spot, len(ids)), make([]Spot, len(ids))
	for i, id := range ids {
		spot, known := p.spots[id]
		if changed := slices.IndexFunc(scene.Spots, func(s Spot) bool { return s.ID == id }); changed >= 0 {
			look := spot.Look
			if spot = scene.Spots[changed]; spot.Look == nil {
				spot.Look = look
			}
		} else if !known {
			return fmt.Errorf("base %d is never described", id)
		}
		spots[id], all[i] = spot, spot
	}
	p.spots, scene.Spots = spots, all
	return nil
}
