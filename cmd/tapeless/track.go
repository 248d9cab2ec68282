package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/models"
	"tapeless/vision/capture"
	"tapeless/vision/track"
)

func init() {
	register[trackCommand]("track", "Follow the bases through a video, and print each change.", "Camera")
}

type trackCommand struct {
	Video       string           `arg:"" help:"A video of a game."`
	Calibration calibrationFlags `embed:""`
	Bases       basesFlag        `embed:""`
	JSON        bool             `help:"Print a line of JSON for each change."`
}

func (c *trackCommand) Run(ctx context.Context, term console) error {
	video, err := capture.OpenVideo(c.Video)
	if err != nil {
		return err
	}
	defer video.Close()
	frame := gocv.NewMat()
	defer frame.Close()
	at, err := video.Read(&frame)
	if err != nil {
		return fmt.Errorf("%s has no frame that can be read: %w", c.Video, err)
	}
	tracker, _, err := prepare(frame, c.Calibration, c.Bases, track.New)
	if err != nil {
		return err
	}
	defer tracker.Close()

	var printed models.Survey
	for number := 0; ctx.Err() == nil; number++ {
		survey, changed, err := tracker.Observe(frame, at)
		if err != nil {
			return fmt.Errorf("frame %d: %w", number, err)
		}
		if changed && (number == 0 || differs(printed, survey)) {
			if err := c.print(term, number, at, printed, survey); err != nil {
				return err
			}
			printed = survey
		}
		if at, err = video.Read(&frame); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return errors.New("stopped before the end of the video")
}

// differs reports whether the picture of the table has changed, and not only whether an arm is over it.
func differs(before, after models.Survey) bool {
	return before.Trouble != after.Trouble || !slices.EqualFunc(before.Sightings, after.Sightings, models.Sighting.Equal)
}

func (c *trackCommand) print(term console, frame int, at time.Duration, before, after models.Survey) error {
	if c.JSON {
		return term.printJSON(struct {
			Frame   int        `json:"frame"`
			Bases   []baseJSON `json:"bases"`
			Mixups  [][]int    `json:"mixups,omitempty"`
			Trouble string     `json:"trouble,omitempty"`
		}{frame, basesJSON(after.Sightings), after.Mixups, after.Trouble})
	}
	for _, event := range events(before, after) {
		term.printf("%7.1f s  %s\n", at.Seconds(), event)
	}
	return nil
}

// events tells a person what happened between two surveys.
func events(before, after models.Survey) (events []string) {
	const leastMove = 0.1
	if after.Trouble != "" && after.Trouble != before.Trouble {
		events = append(events, after.Trouble)
	}
	was := map[int]models.Point{}
	for _, s := range before.Sightings {
		was[s.ID] = s.Centre
	}
	for _, s := range after.Sightings {
		if from, known := was[s.ID]; !known {
			events = append(events, fmt.Sprintf("base %d (%s) is at %.2f, %.2f", s.ID, s.Base, s.Centre.X, s.Centre.Y))
		} else if moved := from.Distance(s.Centre); moved >= leastMove {
			events = append(events, fmt.Sprintf("base %d moved %.2f in, to %.2f, %.2f", s.ID, moved, s.Centre.X, s.Centre.Y))
		}
		delete(was, s.ID)
	}
	for _, s := range before.Sightings {
		if _, left := was[s.ID]; left {
			events = append(events, fmt.Sprintf("base %d left the table", s.ID))
		}
	}
	return events
}
