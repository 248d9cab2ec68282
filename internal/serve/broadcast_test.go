package serve_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"mime/multipart"
	"net/http"
	"testing"
	"time"

	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
	"tapeless/internal/videos"
	"tapeless/models"
)

// awaitPixel reads a stream until one of its pictures has a colour at a pixel.
func awaitPixel(t *testing.T, address string, at image.Point, holds func(red, green, blue uint32) bool) {
	t.Helper()
	reply, err := (&http.Client{Timeout: time.Minute}).Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	for parts := multipart.NewReader(reply.Body, "tapeless-frame"); ; {
		part, err := parts.NextPart()
		if err != nil {
			t.Fatal(address, err)
		}
		picture, err := jpeg.Decode(part)
		if err != nil || picture.Bounds().Size() != image.Pt(1280, 720) {
			t.Fatal(address, err)
		}
		if red, green, blue, _ := picture.At(at.X, at.Y).RGBA(); holds(red>>8, green>>8, blue>>8) {
			return
		}
	}
}

func TestAGameIsStreamedReplayedAndFilmed(t *testing.T) {
	game := tabletest.Start(t, tabletest.Options{Units: true, Script: scene.Script{
		Seed: 4, Table: models.Point{X: 16, Y: 10}, Width: 512, Height: 320, FPS: 10,
		Pieces: scene.Squad("Guard", 0, models.Round(32), 2, 2, models.Point{X: 4, Y: 4}, 2.2),
	}})
	game.Post("/api/broadcast/style", `{"ground": "#0000ff", "accent": "#ff00ff"}`)
	awaitPixel(t, game.URL+"/stream.mjpg?picture=table", image.Pt(640, 3), func(red, _, blue uint32) bool { return red < 30 && blue > 220 })
	awaitPixel(t, game.URL+"/stream.mjpg?look=quiet", image.Pt(26, 108), func(red, green, _ uint32) bool {
		game.Post("/api/cues/replay", "")
		return red > 220 && green < 60 // The replay's tag.
	})

	awaitVideo := func(i int, holds func(videos.Status) bool) {
		t.Helper()
		game.Await("a video", func(table.State) bool {
			var statuses []videos.Status
			return json.Unmarshal(game.Get("/api/games/current/videos"), &statuses) == nil && holds(statuses[i])
		})
	}
	game.Command(`{"type": "end_game"}`)
	awaitVideo(0, func(status videos.Status) bool { return status.Progress > 0 })
	game.Delete("/api/games/current/videos/upright")
	game.Delete("/api/games/current/videos/wide")
	game.Post("/api/games/current/videos/annotated?first_move=0:00", string(game.Get("/frame.jpg")))
	awaitVideo(2, func(status videos.Status) bool { return status.State == videos.Ready })
	if file := game.Get("/api/games/current/videos/annotated.mp4"); !bytes.Contains(file[:min(len(file), 100)], []byte("moov")) {
		t.Errorf("the video does not begin with its index: %.100q", file)
	}
}
