package videos

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tapeless/internal/store"
)

// slowly takes a minute, and fails for a recording.
func slowly(ctx context.Context, order Order, path string, progress func(float64)) ([]string, error) {
	progress(0.5)
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(time.Minute):
	}
	if order.Recording != "" {
		return nil, errors.New(order.Recording + " is not a video")
	}
	return nil, os.WriteFile(path, nil, 0o600)
}

func TestVideosAreMadeInTurnAndOutliveTheProgram(t *testing.T) {
	saved, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer saved.Close()
	folder := filepath.Join(saved.Folder(), "videos")
	const game = "../a game"
	expect := func(s *Studio, want string) {
		t.Helper()
		var got []string
		for _, status := range s.Statuses(saved, game) {
			got = append(got, strings.TrimSpace(status.State+" "+status.Error))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("they are %q, want %s", got, want)
		}
	}
	synctest.Test(t, func(t *testing.T) {
		s := New(folder, slowly)
		go s.Run(t.Context())
		recording, err := s.Receive(strings.NewReader("words"))
		for _, order := range []Order{{Kind: Wide}, {Kind: Wide}, {Kind: Upright}, {Kind: Annotated, Recording: recording}} {
			order.Store, order.Game = saved, game
			if err = errors.Join(err, s.Start(order)); err != nil {
				t.Fatal(err)
			}
		}
		time.Sleep(time.Second)
		expect(s, "making, waiting, waiting")
		time.Sleep(time.Minute)
		s.Stop(game, Upright)
		time.Sleep(2 * time.Minute)
		expect(s, "ready, none, failed the recording is not a video")
	})
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
	next := New(folder, slowly)
	expect(next, "ready, none, none")
	next.Remove(saved, game)
	expect(next, "none, none, none")
}
