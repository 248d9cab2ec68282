// Package replay referees a recording on its own clock, with the same step as a live table.
package replay

import (
	"context"
	"errors"
	"io"
	"time"

	"tapeless/calibrate"
	"tapeless/internal/game"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/gamefile"
	"tapeless/internal/sight"
	"tapeless/internal/step"
	"tapeless/internal/wrongcall"
	"tapeless/models"
)

// Epoch is when every replay of a video begins, so that the same recording always gives the same states.
var Epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// Source is a recording, as a run of takes.
type Source interface {
	// Next is told what to look for, and gives io.EOF after the last take.
	Next(sight.Wishes) (sight.Take, error)
}

// Replay is a game that follows a source.
type Replay struct {
	Game *game.Game
	// Take is the latest.
	Take   sight.Take
	Camera calibrate.Camera
	// Stepped is set if the latest take may have changed the game.
	Stepped bool

	source    Source
	began     time.Time
	commands  []wrongcall.Command
	wishes    sight.Wishes
	steppedAt time.Duration
}

// New begins a game from a file, or at deployment if file is nil. journal may be nil.
func New(source Source, file *gamefile.Game, journal timeline.Journal) (*Replay, error) {
	r := &Replay{source: source, began: Epoch, Game: game.New(game.Options{Journal: journal}, Epoch)}
	if file != nil {
		var err error
		if r.Game, err = game.FromFile(*file, game.Options{Journal: journal}, Epoch); err != nil {
			return nil, err
		}
	}
	r.Game.GameID = "replay"
	r.wishes = step.Take(r.Game, nil, Epoch)
	return r, nil
}

// Next follows the game through one more take.
func (r *Replay) Next() error {
	take, err := r.source.Next(r.wishes)
	if err != nil {
		return err
	}
	if r.Take = take; take.Camera != nil {
		r.Camera = *take.Camera
	}
	if r.Stepped = r.giveCommands() || take.Scene != nil || take.At-r.steppedAt >= step.Every; r.Stepped {
		r.wishes, r.steppedAt = step.Take(r.Game, take.Scene, r.Now()), take.At
	}
	return r.Game.Save()
}

// Play calls each after every take, until the source ends.
func (r *Replay) Play(ctx context.Context, each func() error) error {
	for ctx.Err() == nil {
		err := r.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = each()
		}
		if err != nil {
			return err
		}
	}
	return errors.New("stopped before the end of the recording")
}

// Now is the time in the game.
func (r *Replay) Now() time.Time { return r.began.Add(r.Take.At) }

// View is the game's part of the state.
func (r *Replay) View() view.Game {
	var toPixel func(models.Point, models.Inches) models.Pixel
	if !r.Camera.IsZero() {
		toPixel = r.Camera.ToPixel
	}
	shown := step.View(r.Game, toPixel)
	if height := r.Game.HeightForRig; height != nil {
		shown.Settings.CameraHeight = *height
	}
	return shown
}

// Recorded is the Source of some recorded sightings. They cannot be asked to look for anything.
type Recorded struct{ *sight.Player }

// Next gives the next take.
func (r Recorded) Next(sight.Wishes) (sight.Take, error) { return r.Player.Next() }

// Recording is a Source that also records what it gives.
type Recording struct {
	Source
	To *sight.Recorder
}

// Next gives the next take, once it is written.
func (r Recording) Next(wishes sight.Wishes) (sight.Take, error) {
	take, err := r.Source.Next(wishes)
	if err == nil {
		err = r.To.Add(take)
	}
	return take, err
}
