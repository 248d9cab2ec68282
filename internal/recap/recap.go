// Package recap films a game's story in a minute: the table after each turn, with its arrows and the score.
package recap

import (
	"cmp"
	"context"
	"image"
	"slices"
	"time"

	"tapeless/internal/broadcast"
	"tapeless/internal/mp4"
	"tapeless/internal/story"
)

const (
	fps                   = 25
	longest               = time.Minute
	titleLasts, endLasts  = 3 * time.Second, 5 * time.Second
	briefestTurn, slowest = 3 * time.Second, 8 * time.Second
)

// Options say how a recap looks.
type Options struct {
	// Upright is 1080×1920, for phones, in place of 1920×1080.
	Upright bool
	// Logo may be nil.
	Logo *broadcast.Logo
	// Progress is told the share that is done.
	Progress func(float64)
}

// scene is a stretch of the recap. draw is given the share of it that has passed.
type scene struct {
	turn  *story.Turn
	lasts time.Duration
	draw  func(s *screen, share float64) error
}

// Write makes the MP4. On failure path is left as it was.
func Write(ctx context.Context, told *story.Story, path string, options Options) error {
	size := image.Pt(1920, 1080)
	if options.Upright {
		size = image.Pt(size.Y, size.X)
	}
	out, err := mp4.Create(path, fps, size)
	if err != nil {
		return err
	}
	defer out.Discard()
	s := newScreen(told, size, options.Logo)
	defer s.close()
	scenes, written, frames := scenesOf(told), 0, 0
	for _, scene := range scenes {
		frames += scene.frames()
	}
	for _, scene := range scenes {
		if err := s.load(scene.turn); err != nil {
			return err
		}
		for i := range scene.frames() {
			if err := cmp.Or(ctx.Err(), scene.draw(s, float64(i)/float64(scene.frames()))); err != nil {
				return err
			}
			if err := out.Write(s.out, time.Duration(written)*time.Second/fps); err != nil {
				return err
			}
			written++
			options.Progress(float64(written) / float64(frames))
		}
	}
	_, err = out.Finish("")
	return err
}

func (s scene) frames() int { return int(s.lasts * fps / time.Second) }

// scenesOf keeps the most eventful turns of a game that has too many for a minute.
func scenesOf(told *story.Story) []scene {
	const forTurns = longest - titleLasts - endLasts
	var turns []*story.Turn
	for i := range told.Turns {
		turns = append(turns, &told.Turns[i])
	}
	first, last := turns[0], turns[len(turns)-1]
	events := func(t *story.Turn) int { return len(t.Moves) + 2*len(t.Losses) }
	slices.SortStableFunc(turns, func(a, b *story.Turn) int { return events(b) - events(a) })
	turns = turns[:min(len(turns), int(forTurns/briefestTurn))]
	slices.SortFunc(turns, func(a, b *story.Turn) int { return a.Number - b.Number })

	scenes := []scene{{first, titleLasts, (*screen).drawTitle}}
	for _, turn := range turns {
		scenes = append(scenes, scene{turn, min(slowest, forTurns/time.Duration(len(turns))), (*screen).drawTurn})
	}
	return append(scenes, scene{last, endLasts, (*screen).drawEnd})
}
