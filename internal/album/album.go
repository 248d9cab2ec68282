// Package album is what is kept with a game for its report: a photograph of each turn, and the players' captions and
// close-ups. It needs no OpenCV.
package album

import (
	"bytes"
	"errors"
	"fmt"
	"image/jpeg"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"tapeless/calibrate"
	"tapeless/internal/game/state"
)

// Kind is a kind of Entry.
type Kind string

// The kinds. A turn has at most one Photo and one Caption.
const (
	Photo   Kind = "photo"
	Caption Kind = "caption"
	CloseUp Kind = "close_up"
)

// The limits that docs/reference/stored-formats.md states.
const (
	MaxPhotos       = 50
	MaxCloseUps     = 24
	MaxPictureBytes = 400 << 10
	MaxPictureSide  = 1920
	MaxCaption      = 2000
)

// WholeGame is the Turn of the caption that introduces a report.
const WholeGame = -1

// Entry is one thing in a game's album.
type Entry struct {
	ID   string    `json:"id"`
	Kind Kind      `json:"kind"`
	Turn int       `json:"turn"`
	At   time.Time `json:"at"`
	Text string    `json:"text,omitempty"`
	// Frame says what a Photo shows, and Camera how the table lay in the picture that it was flattened from.
	Frame   Frame            `json:"frame,omitzero"`
	Camera  calibrate.Camera `json:"camera,omitzero"`
	Picture []byte           `json:"picture,omitempty"`
}

// IDFor names a turn's Photo or Caption.
func IDFor(kind Kind, turn int) string { return fmt.Sprintf("%s-%d", kind, turn) }

// Check refuses what is past the limits, and makes the text plain lines.
func (e *Entry) Check() error {
	const longestID = 40
	e.Text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, e.Text))
	switch {
	case e.Kind != Photo && e.Kind != Caption && e.Kind != CloseUp:
		return fmt.Errorf("an album holds no %.20q", e.Kind)
	case e.Turn < WholeGame || e.Turn > state.MaxTurn:
		return fmt.Errorf("there is no turn %d", e.Turn)
	case e.ID == "" || len(e.ID) > longestID || (e.Kind == CloseUp) == (e.ID == IDFor(e.Kind, e.Turn)):
		return fmt.Errorf("%.40q is not the ID of a %s", e.ID, e.Kind)
	case utf8.RuneCountInString(e.Text) > MaxCaption:
		return fmt.Errorf("a caption may have at most %d letters; shorten it", MaxCaption)
	case e.Kind == Photo && !e.Frame.isSound():
		return errors.New("a photograph does not say what it shows")
	case e.Kind == Caption:
		e.Picture = nil
		return nil
	}
	size, err := jpeg.DecodeConfig(bytes.NewReader(e.Picture))
	if err != nil || len(e.Picture) > MaxPictureBytes || max(size.Width, size.Height) > MaxPictureSide || min(size.Width, size.Height) < 1 {
		return fmt.Errorf("a picture must be a JPEG of up to %d pixels a side and %d KiB", MaxPictureSide, MaxPictureBytes>>10)
	}
	return nil
}
