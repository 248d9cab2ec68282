package serve

import (
	"context"
	"errors"
	"fmt"

	"tapeless/internal/annotate"
	"tapeless/internal/recap"
	"tapeless/internal/story"
	"tapeless/internal/table"
	"tapeless/internal/videos"
)

// makeVideo films a game in the colours that the club has now.
func makeVideo(ctx context.Context, playing *table.Table, order videos.Order, path string, progress func(float64)) (notes []string, err error) {
	style, logo, err := playing.Look(ctx)
	if err != nil {
		return nil, err
	}
	if order.Kind == videos.Annotated {
		outcome, err := annotate.Broadcast(ctx, order.Recording, path, annotate.Saved{
			Store: order.Store, ID: order.Game, Style: style, Logo: logo, FirstMove: order.FirstMove, Progress: progress,
		})
		if errors.Is(err, annotate.ErrNotLinedUp) {
			err = fmt.Errorf("%w; say when its first move is made, and choose the file again", err)
		}
		return outcome.Notes, err
	}
	told, err := story.Read(order.Store, order.Game, style)
	if err != nil {
		return nil, err
	}
	return nil, recap.Write(ctx, told, path, recap.Options{Upright: order.Kind == videos.Upright, Logo: logo, Progress: progress})
}

// recapAtEnd has both recaps made while the players pack up.
func recapAtEnd(studio *videos.Studio) func(table.Record) {
	return func(ended table.Record) {
		for _, kind := range []videos.Kind{videos.Wide, videos.Upright} {
			studio.Stop(ended.ID, kind)                                                    // One that is on its way has an older score.
			_ = studio.Start(videos.Order{Store: ended.Store, Game: ended.ID, Kind: kind}) // The page offers it again.
		}
	}
}
