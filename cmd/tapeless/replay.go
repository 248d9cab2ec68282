package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"tapeless/internal/game/timeline"
	"tapeless/internal/gamefile"
	"tapeless/internal/replay"
	"tapeless/internal/rig"
	"tapeless/internal/sight"
	"tapeless/internal/wrongcall"
	"tapeless/vision/capture"
)

func init() {
	register[replayCommand]("replay", "Referee a recorded game as fast as it can be read.", "Camera")
}

type replayCommand struct {
	Video  string `arg:"" help:"A video from a fixed camera, the sightings that --record wrote from one, or a file that Report this saved."`
	Record string `placeholder:"FILE" help:"Also write what the camera saw, which replays in seconds."`
	JSON   bool   `help:"Print a line of JSON for each change in the game's state."`

	Recording recordingFlags `embed:""`
}

func (c replayCommand) Run(ctx context.Context, term console) error {
	file, err := c.Recording.game(term)
	if err != nil {
		return err
	}
	if c.Record != "" && (isSameFile(c.Video, c.Record) || isSameFile(c.Recording.Game, c.Record)) {
		return fmt.Errorf("%s is what is being replayed: give --record another name", c.Record)
	}
	if input, err := os.Open(c.Video); err == nil {
		defer input.Close()
		reader := bufio.NewReader(input)
		if wrongcall.IsReport(reader) {
			return c.playReport(ctx, term)
		}
		if sight.IsRecording(reader) {
			player, err := sight.NewPlayer(reader)
			if err != nil {
				return fmt.Errorf("%s: %w", c.Video, err)
			}
			c.Recording.noteUnusedFlags(term, c.Video)
			return c.playGame(ctx, term, replay.Recorded{Player: player}, file)
		}
	}
	video, err := capture.OpenVideo(c.Video)
	if err != nil {
		return err
	}
	defer video.Close()
	footage, err := c.Recording.footage(video, file)
	if err != nil {
		return err
	}
	defer footage.Close()
	return c.playGame(ctx, term, footage, file)
}

func (c replayCommand) playGame(ctx context.Context, term console, source replay.Source, file *gamefile.Game) error {
	return c.play(ctx, term, source, replay.Epoch, func(source replay.Source, journal timeline.Journal) (*replay.Replay, error) {
		return replay.New(source, file, journal)
	})
}

func (c replayCommand) playReport(ctx context.Context, term console) error {
	if c.Recording.Game != "" || c.Recording.describesCamera() {
		return fmt.Errorf("%s has its own game, calibration and base sizes: leave those flags out", c.Video)
	}
	file, err := wrongcall.Open(c.Video)
	if err != nil {
		return err
	}
	defer file.Close()
	footage, err := rig.Reported(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Video, err)
	}
	defer footage.Close()
	var played *replay.Replay
	err = c.play(ctx, term, footage, file.Began, func(source replay.Source, journal timeline.Journal) (_ *replay.Replay, err error) {
		played, err = replay.Reported(source, file.Report, journal)
		return played, err
	})
	if err != nil {
		return fmt.Errorf("%s: %w", c.Video, err)
	}
	if !c.JSON {
		outcome := map[bool]string{true: "The replay ends with that call.", false: "The replay ends without that call."}
		term.printf("Reported: %s\n%s\n", file.Call.Text, outcome[played.Shows(file.Call)])
	}
	return nil
}

func (c replayCommand) play(
	ctx context.Context, term console, source replay.Source, began time.Time, begin func(replay.Source, timeline.Journal) (*replay.Replay, error),
) (err error) {
	if c.Record != "" {
		out, createErr := os.Create(c.Record)
		if createErr != nil {
			return fmt.Errorf("--record: %w", createErr)
		}
		defer func() { err = errors.Join(err, out.Close()) }()
		recorder, err := sight.NewRecorder(out)
		if err != nil {
			return fmt.Errorf("--record: %w", err)
		}
		source = replay.Recording{Source: source, To: recorder}
	}
	var journal timeline.Journal
	if !c.JSON {
		journal = spokenJournal{term, began}
	}
	played, err := begin(source, journal)
	if err != nil {
		return err
	}
	var printed []byte
	return played.Play(ctx, func() error {
		if !c.JSON || !played.Stepped && played.Take.Camera == nil {
			return nil
		}
		state, err := json.Marshal(played.View())
		if err != nil || bytes.Equal(state, printed) {
			return err
		}
		printed = state
		return term.printJSON(struct {
			Frame int             `json:"frame"`
			State json.RawMessage `json:"state"`
		}{played.Take.Frame, state})
	})
}

// spokenJournal prints the steps that a person would want to hear of.
type spokenJournal struct {
	term  console
	began time.Time
}

func (j spokenJournal) Record(changes []timeline.Change) error {
	for _, change := range changes {
		if !slices.Contains([]string{timeline.Camera, timeline.Turn}, change.Kind) || len(change.Calls) > 0 {
			printTimed(j.term, change.At.Sub(j.began), change.Text)
		}
	}
	return nil
}

func printTimed(term console, at time.Duration, text string) {
	term.printf("%d:%02d  %s\n", at/time.Minute, at%time.Minute/time.Second, text)
}
