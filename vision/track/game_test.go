package track

import (
	"slices"
	"testing"
	"time"

	"tapeless/internal/scene"
	"tapeless/internal/vision/studio"
	"tapeless/models"
	"tapeless/vision/detect"
)

// game is a film being played to a tracker.
type game struct {
	*testing.T
	film    *scene.Film
	tracker *Tracker
	frame   int
	// surveys are all so far, and ids what each piece was first called.
	surveys []models.Survey
	ids     map[string]int
}

func at(x, y models.Inches) models.Point { return models.Point{X: x, Y: y} }

func to(name string, x, y models.Inches, degrees float64) scene.Move {
	return scene.Move{Name: name, To: scene.Place{At: at(x, y), AngleDeg: degrees}}
}

// skirmish is six red models on 25 mm bases and six blue on 32 mm, on a small table.
func skirmish(acts ...scene.Act) scene.Script {
	return scene.Script{
		Seed: 11, Table: at(26, 18), Width: 784, Height: 560, TiltDeg: 5, Distortion: -0.02, Clutter: 4, Acts: acts, Opening: 1500 * time.Millisecond,
		Pieces: slices.Concat(scene.Squad("Red", 0, models.Round(25), 6, 3, at(3, 9), 1.8), scene.Squad("Blue", 1, models.Round(32), 6, 3, at(18, 9), 2)),
	}
}

// play starts a film and runs it to the end of its opening.
func play(t *testing.T, script scene.Script) *game {
	t.Helper()
	t.Parallel()
	g := &game{T: t, film: scene.Shoot(script), ids: map[string]int{}}
	g.start()
	g.until(0)
	for _, piece := range g.film.Truth(0) {
		if s, found := studio.At(g.film, 0, piece, g.now().Sightings); found {
			g.ids[piece.Name] = s.ID
		}
	}
	return g
}

func (g *game) start() {
	g.Helper()
	camera, _ := studio.Calibrate(g, g.film)
	var err error
	if g.tracker, err = New(camera, detect.Options{}); err != nil {
		g.Fatal(err)
	}
	g.Cleanup(g.tracker.Close)
}

func (g *game) show(picture *scene.Picture, when time.Duration) {
	g.Helper()
	frame := studio.Mat(picture)
	defer frame.Close()
	survey, _, err := g.tracker.Observe(frame, when)
	if err != nil {
		g.Fatal(err)
	}
	g.surveys = append(g.surveys, survey)
}

// until plays to the end of the pause after an act, counting from 1.
func (g *game) until(act int) {
	g.Helper()
	for ; g.frame <= g.film.Rests()[act].To; g.frame++ {
		g.show(g.film.Frame(g.frame), g.film.Time(g.frame))
	}
}

func (g *game) now() models.Survey { return g.surveys[len(g.surveys)-1] }

func byID(survey models.Survey, id int) (models.Sighting, bool) {
	i := slices.IndexFunc(survey.Sightings, func(s models.Sighting) bool { return s.ID == id })
	if i < 0 {
		return models.Sighting{}, false
	}
	return survey.Sightings[i], true
}

// expectTruth checks that exactly the pieces on the table are seen, each under the ID that it began with, unless
// the tracker has said that it may be mixed up with the one whose ID it has.
func (g *game) expectTruth() {
	g.Helper()
	truth := g.film.Truth(g.frame - 1)
	seen := slices.DeleteFunc(slices.Clone(g.now().Sightings), func(s models.Sighting) bool { return s.Unseen })
	if len(seen) != len(truth) {
		g.Errorf("frame %d: %d bases are seen, want %d", g.frame, len(seen), len(truth))
	}
	for _, piece := range truth {
		s, found := studio.At(g.film, g.frame-1, piece, seen)
		if id, known := g.ids[piece.Name]; !found || (known && s.ID != id && !g.mixedUp(id, s.ID)) {
			g.Errorf("frame %d: %s began as %d, and is now %d", g.frame, piece.Name, id, s.ID)
		}
	}
}

func (g *game) mixedUp(a, b int) bool {
	return slices.ContainsFunc(g.surveys, func(survey models.Survey) bool {
		return slices.ContainsFunc(survey.Mixups, func(group []int) bool { return slices.Contains(group, a) && slices.Contains(group, b) })
	})
}

// expectUndisturbed checks that in no frame since the opening did a base appear, vanish or shift.
func (g *game) expectUndisturbed() {
	g.Helper()
	opening := g.film.Rests()[0].To
	for frame, survey := range g.surveys[opening:] {
		for _, s := range survey.Sightings {
			if was, _ := byID(g.surveys[opening], s.ID); s.Centre != was.Centre || !s.Base.SameSize(was.Base) {
				g.Fatalf("frame %d: %+v was %+v", opening+frame, s, was)
			}
		}
		if got, want := len(survey.Sightings), len(g.surveys[opening].Sightings); got != want {
			g.Fatalf("frame %d: %d bases are listed, and %d were", opening+frame, got, want)
		}
	}
}
