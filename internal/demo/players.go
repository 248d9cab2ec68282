package demo

import (
	"context"

	"tapeless/internal/scene"
	"tapeless/internal/table"
)

// Play taps what the film's players would, in time with the film, until ctx ends.
func (s *Show) Play(ctx context.Context, playing *table.Table) {
	for last := 0; ; {
		frame, next := s.frame.Get()
		if frame > last {
			staged, _ := s.staged() // There are frames only once it is staged.
			for passed := max(last, frame-staged.film.Frames()) + 1; passed <= frame; passed++ {
				tapAt(ctx, playing, staged.film, passed)
			}
		}
		last = frame
		select {
		case <-next:
		case <-ctx.Done():
			return
		}
	}
}

// tapAt ignores refusals, since a visitor may have changed the game meanwhile.
func tapAt(ctx context.Context, playing *table.Table, film *scene.Film, frame int) {
	opening, pauses := film.Rests()[0], film.Rests()[1:]
	if frame > film.Frames() && frame%film.Frames() == opening.To {
		_ = playing.RestartDemo(ctx)
	}
	for i, pause := range pauses {
		if frame%film.Frames() == pause.To {
			for _, tap := range beats()[i].taps {
				_ = playing.PlayDemo(ctx, tap)
			}
		}
	}
}
