package watch

import (
	"slices"
	"testing"
	"time"

	"tapeless/calibrate"
	"tapeless/internal/scene"
	"tapeless/internal/sight"
	"tapeless/internal/vision/locate"
	"tapeless/internal/vision/raster"
	"tapeless/models"
	"tapeless/vision/marker"
)

var table = models.Point{X: 16, Y: 10}

func at(x, y models.Inches) models.Point { return models.Point{X: x, Y: y} }

// rig is a watcher over a film, whose first frame it takes for the empty table.
type rig struct {
	*testing.T
	*Watcher
	film  *scene.Film
	frame int
	scene sight.Scene
}

func newRig(t *testing.T, pieces []scene.Piece, acts ...scene.Act) *rig {
	film := scene.Shoot(scene.Script{Seed: 4, Table: table, Width: 512, Height: 320, FPS: 5, Pieces: pieces, Acts: acts})
	var corners [4]models.Pixel
	for i, corner := range []models.Point{{}, {X: table.X}, table, {Y: table.Y}} {
		corners[i] = film.Pixel(0, corner, 0)
	}
	camera, err := calibrate.FromCorners(512, 320, corners, table.X, table.Y)
	must(t, err)
	first := raster.Image(*film.Frame(0)).Mat()
	defer first.Close()
	empty, err := locate.NewEmptyTable(camera, first)
	must(t, err)
	watcher, err := New(camera, Options{Empty: empty})
	must(t, err)
	t.Cleanup(watcher.Close)
	return &rig{T: t, Watcher: watcher, film: film}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r *rig) playTo(last int) {
	for ; r.frame <= last; r.frame++ {
		frame := raster.Image(*r.film.Frame(r.frame)).Mat()
		scene, _, err := r.Observe(frame, r.film.Time(r.frame))
		must(r.T, err)
		r.scene, _ = scene, frame.Close()
	}
}

func (r *rig) playAct(n int) { r.playTo(r.film.Rests()[n].To) }

func (r *rig) hasSpotNear(p models.Point, reach models.Inches) bool {
	return slices.ContainsFunc(r.scene.Spots, func(s sight.Spot) bool { return s.Centre.Distance(p) < reach })
}

func soldier(name string) scene.Piece {
	return scene.Piece{Name: name, Unit: "Guard", Base: models.Round(32), Absent: true}
}

func roof(centre models.Point) scene.Piece {
	return scene.Piece{Name: "roof", Kind: scene.Roof, Base: models.Rect(75, 75), Place: scene.Place{At: centre}}
}

func TestAModelMostlyUnderARoofIsFoundAndCanBeSoughtOrGlimpsed(t *testing.T) {
	hidden := at(9.65, 5)
	step := scene.Step("a", hidden.X, hidden.Y)
	step.Pause = 5 * time.Second
	r := newRig(t, []scene.Piece{soldier("a"), roof(at(8, 5))}, step)
	r.playTo(r.film.Rests()[1].From + 5)
	if len(r.scene.Spots) != 1 || !r.hasSpotNear(hidden, r.scene.Spots[0].Error) {
		t.Fatalf("unsought, there are %+v", r.scene.Spots)
	}
	r.spots = nil
	must(t, r.Wish(sight.Wishes{Seek: []sight.Sought{{Centre: at(8, 5), Radius: 4, Diameter: 1.26}}}))
	if r.playAct(1); len(r.scene.Spots) != 1 || !r.hasSpotNear(hidden, 0.6) {
		t.Errorf("sought, there are %+v", r.scene.Spots)
	}
	guesses := r.locator.GuessHidden(raster.Image(*r.film.Frame(r.frame - 1)), r.locator.Field(), 1.26, nil)
	if len(guesses) != 1 || guesses[0].Centre.Distance(hidden) > 0.6 {
		t.Errorf("want one guess near %v, got %+v", hidden, guesses)
	}
}

func TestTheEmptyTableTakesInTerrainThatMovesButNoModel(t *testing.T) {
	shifted := scene.Step("roof", 12, 5)
	shifted.Pause = 3 * learnAfter
	r := newRig(t, []scene.Piece{soldier("a"), roof(at(8, 5))}, scene.Step("a", 2, 5), shifted)
	r.playAct(2)
	picture := raster.Image(*r.film.Frame(r.frame - 1))
	for name, c := range map[string]struct {
		place models.Point
		bare  bool
	}{"the roof's old edge": {at(6.5, 5), true}, "its new edge": {at(13.6, 5), true}, "the model": {at(2, 5), false}} {
		if likeness, known := r.options.Empty.Likeness(r.Camera(), picture, c.place, 1.2); !known || (likeness > bareLikeness) != c.bare {
			t.Errorf("%s has a likeness of %.2f to the empty table", name, likeness)
		}
	}
}

func TestTheSizeBiasIsLearntOnceThereAreModels(t *testing.T) {
	var pieces []scene.Piece
	deploy := scene.Act{Thrown: true, Pause: 4 * time.Second}
	for i, name := range []string{"a", "b", "c", "d", "e", "f"} {
		pieces = append(pieces, soldier(name))
		deploy.Moves = append(deploy.Moves, scene.Move{Name: name, To: scene.Place{At: at(3+2*models.Inches(i), 5)}})
	}
	r := newRig(t, pieces, deploy)
	if r.playAct(1); r.chores.biasFrom < len(pieces)-1 {
		t.Errorf("it was learnt from %d bases", r.chores.biasFrom)
	}
}

func TestACoveredSpotEndsOnceItsPlaceIsBareThoughNothingThereHasChanged(t *testing.T) {
	step := scene.Step("a", 2, 5)
	r := newRig(t, []scene.Piece{soldier("a")}, step)
	r.playTo(r.film.Rests()[1].From + 3)
	gone := *r.spots[0]
	gone.ID, gone.Unseen = r.newID(), true
	gone.Centre, gone.reading.Centre = at(13, 5), at(13, 5)
	r.spots = append(r.spots, &gone)
	if r.playAct(1); r.hasSpotNear(at(13, 5), 1) || !r.hasSpotNear(at(2, 5), 0.1) {
		t.Errorf("the spots are %+v", r.scene.Spots)
	}
}

func TestMarkersAreNotLearntAsPartOfTheEmptyTable(t *testing.T) {
	film := scene.Shoot(scene.Script{Seed: 4, Table: at(30, 22), Width: 960, Height: 720, FPS: 5})
	laid, cleared := raster.Image(*film.Markers()), raster.Image(*film.Frame(0))
	first := laid.Mat()
	defer first.Close()
	camera, err := marker.Calibrate(first, marker.Spec{})
	must(t, err)
	empty, err := locate.NewEmptyTable(camera, first)
	must(t, err)
	for i, picture := range []raster.Image{laid, cleared} {
		empty.Learn(camera, picture, func(models.Point) bool { return false })
		if _, known := empty.Cut(camera.Quality().Markers[0], 1); known != (i == 1) {
			t.Errorf("after picture %d, the table under a sheet is known: %v", i, known)
		}
	}
}

func TestARegimentOfSquareBasesIsAllFollowed(t *testing.T) {
	r := newRig(t, nil)
	var wishes sight.Wishes
	for i := range 100 {
		square := models.Footprint{Centre: at(1+models.Inches(i%14), 1+models.Inches(i/14)), Base: models.Rect(20, 20)}
		wishes.Outlines = append(wishes.Outlines, sight.Outline{Key: i + 1, Footprint: square})
	}
	must(t, r.Wish(wishes))
	if r.playTo(1); len(r.scene.Spots) != 100 {
		t.Errorf("%d are followed", len(r.scene.Spots))
	}
}

func TestADimTableIsSearchedAgainInTheMeanOfSeveralFrames(t *testing.T) {
	script := scene.Battle(7_000_200, at(24, 15), 30)
	script.Width, script.Height, script.FPS, script.Exposure, script.Opening = 640, 400, 10, 0.04, 2*time.Second
	film := scene.Shoot(script)
	camera, err := calibrate.FromScale(640, 400, 400.0/17)
	must(t, err)
	watcher, err := New(camera, Options{})
	must(t, err)
	defer watcher.Close()
	r := &rig{T: t, Watcher: watcher, film: film}
	believed := func() int { return len(r.readingsFrom(0)) }
	r.playTo(0)
	alone := believed()
	if r.playAct(0); believed() <= alone {
		t.Errorf("one frame shows %d bases, and their mean %d", alone, believed())
	}
}
