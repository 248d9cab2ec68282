package annotate

import (
	"errors"
	"image"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"tapeless/calibrate"
	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/demo"
	"tapeless/internal/game"
	"tapeless/internal/mp4"
	"tapeless/internal/scene"
	"tapeless/internal/sight"
	"tapeless/internal/step"
	"tapeless/internal/store"
	"tapeless/internal/stream"
	"tapeless/internal/vision/raster"
	"tapeless/models"
	"tapeless/vision/capture"
)

var began = time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playAndSave has four models step forward in turn, and saves that as a table would.
func playAndSave(t *testing.T) (*scene.Film, Saved) {
	mat := models.Point{X: 16, Y: 10}
	script := scene.Script{Seed: 4, Table: mat, Width: 512, Height: 320, FPS: 2, Opening: 2 * time.Second}
	script.Pieces = scene.Squad("Guard", 0, models.Round(32), 4, 4, models.Point{X: 4, Y: 3}, 2.2)
	for _, piece := range script.Pieces {
		script.Acts = append(script.Acts, scene.Act{Thrown: true, Moves: scene.Step(piece.Name, piece.At.X, 6).Moves, Pause: 1500 * time.Millisecond})
	}
	film := scene.Shoot(script)
	var corners [4]models.Pixel
	for i, corner := range []models.Point{{}, {X: mat.X}, mat, {Y: mat.Y}} {
		corners[i] = film.Pixel(0, corner, 0)
	}
	camera, err := calibrate.FromCorners(512, 320, corners, mat.X, mat.Y)
	must(t, err)
	file, err := demo.GameOf(film, camera)
	must(t, err)
	saved, err := store.OpenMemory()
	must(t, err)
	t.Cleanup(func() { _ = saved.Close() })
	g, err := game.FromFile(file, game.Options{Journal: saved}, began)
	must(t, err)
	for _, rest := range film.Rests() {
		var seen sight.Scene
		for i, piece := range film.Truth(rest.From) {
			place := models.Footprint{Centre: camera.ToTable(piece.Pixel, 0), Base: piece.Base}
			seen.Spots = append(seen.Spots, sight.Spot{ID: 1 + i + 10*int(place.Centre.Y/5), Odds: 9, Footprint: place})
		}
		step.Take(g, &seen, began.Add(film.Time(rest.From)))
		must(t, g.Save())
	}
	photo := album.Entry{ID: album.IDFor(album.Photo, 1), Kind: album.Photo, Turn: 1, At: began.Add(time.Minute), Camera: camera, Frame: stream.FrameOf(camera, nil)}
	last, flat := raster.Image(*film.Frame(film.Frames() - 1)).Mat(), gocv.NewMat()
	defer last.Close()
	defer flat.Close()
	must(t, stream.Flatten(last, camera, photo.Frame, &flat))
	photo.Picture, err = stream.AlbumJPEG(flat)
	must(t, errors.Join(err, saved.PutInAlbum(g.ID(), photo)))
	return film, Saved{Store: saved, ID: g.ID(), Style: broadcast.DefaultStyle, Progress: func(float64) {}}
}

// record writes a film at another size, beginning early by some frames. A mirrored one stands for another camera's.
func record(t *testing.T, film *scene.Film, early int, mirrored bool) string {
	path := filepath.Join(t.TempDir(), "recording.mp4")
	out, err := mp4.Create(path, 2, image.Pt(640, 400))
	must(t, err)
	defer out.Discard()
	for i := range film.Frames() + early {
		frame := raster.Image(*film.Frame(max(0, i-early))).Mat()
		if must(t, gocv.Resize(frame, &frame, image.Pt(640, 400), 0, 0, gocv.InterpolationLinear)); mirrored {
			must(t, gocv.Flip(frame, &frame, 1))
		}
		must(t, errors.Join(out.Write(frame, film.Time(i)), frame.Close()))
	}
	_, err = out.Finish("")
	must(t, err)
	return path
}

func TestASavedGameIsLinedUpWithItsRecording(t *testing.T) {
	film, saved := playAndSave(t)
	path := filepath.Join(t.TempDir(), "out.mp4")
	outcome, err := Broadcast(t.Context(), record(t, film, 6, false), path, saved)
	if must(t, err); len(outcome.Notes) != 1 || !strings.Contains(outcome.Notes[0], "first move is at 0:05") {
		t.Errorf("the notes are %q", outcome.Notes)
	}
	written, err := capture.OpenVideo(path)
	must(t, err)
	defer written.Close()
	frame := gocv.NewMat()
	defer frame.Close()
	_, err = written.Read(&frame)
	if must(t, err); written.Frames() != film.Frames()+6 || frame.GetVecbAt(5, 500)[2] < 230 {
		t.Errorf("there are %d frames, with %v where red's score should be", written.Frames(), frame.GetVecbAt(5, 500))
	}

	other := record(t, film, 0, true)
	if _, err := Broadcast(t.Context(), other, path, saved); !errors.Is(err, ErrNotLinedUp) {
		t.Errorf("another camera's recording gives %v", err)
	}
	saved.FirstMove = new(2 * time.Second)
	if outcome, err := Broadcast(t.Context(), other, path, saved); err != nil || len(outcome.Notes) != 1 || !strings.Contains(outcome.Notes[0], "no marks") {
		t.Errorf("with a time it gives %q and %v", outcome.Notes, err)
	}
}
