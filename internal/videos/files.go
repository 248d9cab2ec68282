package videos

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"tapeless/internal/store"
)

const (
	// The demo's games are kept in memory, so their videos are not worth keeping for long.
	demoFiles = "demo_*"
	received  = "recording_*"
)

// leftovers are of no use to the next run.
var leftovers = []string{demoFiles, received, "*-unfinished.mp4"}

// Path is where a video is, once it has been made.
func (s *Studio) Path(saved *store.Store, game string, kind Kind) string {
	owner := "game"
	if saved.Folder() == "" {
		owner = "demo"
	}
	return filepath.Join(s.folder, fmt.Sprintf("%s_%s_%s.mp4", owner, url.QueryEscape(game), kind))
}

// Receive keeps an uploaded recording for an Order.
func (s *Studio) Receive(upload io.Reader) (path string, err error) {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(s.folder, received)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(file, upload)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

func (s *Studio) makeRoom(order Order) error {
	if order.Store.Folder() == "" {
		s.sweep("demo_*_" + string(order.Kind) + ".mp4")
	}
	return os.MkdirAll(s.folder, 0o700)
}

func (s *Studio) sweep(patterns ...string) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(s.folder), pattern)
		for _, name := range names {
			_ = os.Remove(filepath.Join(s.folder, name))
		}
	}
}

// withoutFolder words a failure for anyone who may see it, since only the host should learn where its folders are.
func (s *Studio) withoutFolder(err error, order Order) string {
	text := err.Error()
	if order.Recording != "" {
		text = strings.ReplaceAll(text, order.Recording, "the recording")
	}
	return strings.NewReplacer(s.Path(order.Store, order.Game, order.Kind), "the video", s.folder, "the videos folder").Replace(text)
}
