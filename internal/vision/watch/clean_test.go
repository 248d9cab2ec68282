package watch

import (
	"image"
	"testing"
	"time"

	"tapeless/internal/scene"
	"tapeless/internal/vision/motion"
	"tapeless/internal/vision/raster"
)

func TestTheCleanTableNeverShowsAnArmAndFollowsTheModels(t *testing.T) {
	guard := soldier("Guard")
	r := newRig(t, []scene.Piece{guard}, scene.Act{Lean: new(at(9, 7)), Pause: 4 * time.Second}, scene.Act{Pause: 2 * time.Second}, scene.Step("Guard", 12, 4))
	// unlike counts the squares in which two pictures plainly differ.
	unlike := func(a, b raster.Image) (squares int) {
		for i := range a.W / 16 * (a.H / 16) {
			if raster.Differs(a, b, image.Rect(0, 0, 16, 16).Add(image.Pt(i%(a.W/16), i/(a.W/16)).Mul(16)), 45) {
				squares++
			}
		}
		return squares
	}
	first, last := raster.Image(*r.film.Frame(0)), raster.Image(*r.film.Frame(r.film.Frames() - 1))
	var clean motion.Clean
	mostInFilm, fromLast := 0, 0
	for i := range r.film.Frames() {
		r.playTo(i)
		shot := raster.Image(*r.film.Frame(i))
		r.motion.Refresh(&clean, shot)
		clean.Read(func(picture raster.Image, _ int) {
			if fromLast = unlike(picture, last); min(unlike(picture, first), fromLast) > unlike(first, last) {
				t.Fatalf("at frame %d it differs from the table in %d squares", i, fromLast)
			}
		})
		mostInFilm = max(mostInFilm, unlike(shot, first))
	}
	if fromLast > 0 || unlike(first, last) == 0 || mostInFilm < 3*unlike(first, last) {
		t.Errorf("it ends %d squares from the table; the move changed %d, and the arm %d", fromLast, unlike(first, last), mostInFilm)
	}
}
