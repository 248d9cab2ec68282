package story

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	// YouTube shows chapters only if there are fewestChapters, the first is at 0:00, and none is under shortestChapter.
	fewestChapters  = 3
	shortestChapter = 10 * time.Second
	// A turn is noticed once its first model has landed, so its chapter begins leadIn earlier.
	leadIn = 10 * time.Second
	// longestStream is YouTube's limit. An older mark was another day's.
	longestStream = 12 * time.Hour
)

// Chapters are the lines to paste into a video's description. starts are the marked beginnings of streams, in order.
func (s *Story) Chapters(starts []time.Time) (string, error) {
	lastTurn := s.Turns[len(s.Turns)-1].Began
	later, _ := slices.BinarySearchFunc(starts, lastTurn, time.Time.Compare)
	if later == 0 || lastTurn.Sub(starts[later-1]) > longestStream {
		return "", errors.New("no stream's start was marked before this game's last turn; mark it under Stream, and say how long ago it was")
	}
	type chapter struct {
		at    time.Duration
		title string
	}
	start, chapters := starts[later-1], []chapter{{0, "Before the game"}}
	add := func(at time.Duration, title string) {
		if last := &chapters[len(chapters)-1]; at-last.at < shortestChapter {
			last.title = title
		} else {
			chapters = append(chapters, chapter{at.Truncate(time.Second), title})
		}
	}
	for _, turn := range s.Turns {
		add(turn.Began.Sub(start)-leadIn, turn.Heading())
	}
	if !s.Ended.IsZero() && s.Ended.Sub(start) < longestStream {
		add(s.Ended.Sub(start), "Result") // Naming the winner would spoil the video.
	}
	if len(chapters) < fewestChapters {
		return "", fmt.Errorf("YouTube needs %d chapters, and the stream has only %d so far", fewestChapters, len(chapters))
	}
	var text strings.Builder
	for _, c := range chapters {
		fmt.Fprintln(&text, Timestamp(c.at), forDescription.Replace(strings.Join(strings.Fields(c.title), " ")))
	}
	return text.String(), nil
}

// forDescription replaces the two signs that YouTube refuses in a description.
var forDescription = strings.NewReplacer("<", "‹", ">", "›")
