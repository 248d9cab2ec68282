package track

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"tapeless/internal/scene"
	"tapeless/internal/vision/studio"
	"tapeless/models"
)

func TestAMovedModelKeepsItsIDAndIsPlacedSoonAfterTheArmLeaves(t *testing.T) {
	g := play(t, skirmish(scene.Step("Red 1", 11, 14), scene.Step("Red 2", 5.1, 8.8)))
	g.until(2)
	g.expectTruth()
	soon := g.film.Rests()[1].From + 4
	if s, _ := studio.At(g.film, soon, g.film.Truth(soon)[0], g.surveys[soon].Sightings); s.ID != g.ids["Red 1"] || s.Unseen {
		t.Errorf("four frames after the arm left, the model's place holds %+v", s)
	}
	if last := g.now().Sightings[len(g.now().Sightings)-1]; last.ID != g.ids["Red 2"] {
		t.Errorf("the nudged model came to rest last, but the list ends with %d", last.ID)
	}
}

func TestAStandingModelsErrorNarrowsAndThenNothingChanges(t *testing.T) {
	g := play(t, skirmish(scene.Act{Pause: 2 * time.Second}))
	g.until(1)
	g.expectUndisturbed()
	var first, last models.Inches
	for i, s := range g.surveys[0].Sightings {
		first, last = first+s.Error, last+g.now().Sightings[i].Error
	}
	if last >= first {
		t.Errorf("the errors added up to %.3f in at first and %.3f at last", first, last)
	}
}

func TestTwoUnitsInterleavedInMeleeKeepTheirModels(t *testing.T) {
	g := play(t, skirmish(
		scene.Act{Moves: []scene.Move{to("Red 1", 11, 13, 10), to("Red 2", 13.4, 13, 50), to("Red 3", 12.2, 14.2, 200)}},
		scene.Act{Moves: []scene.Move{to("Blue 1", 12.2, 13, 90), to("Blue 2", 11, 14.3, 170), to("Blue 3", 13.4, 14.3, 300)}},
		scene.Act{Moves: []scene.Move{to("Red 2", 11, 14.3, 0), to("Blue 2", 13.4, 13, 0)}},
	))
	for act := range 3 {
		g.until(act + 1)
		g.expectTruth()
	}
	if g.mixedUp(g.ids["Red 2"], g.ids["Blue 2"]) {
		t.Error("a red and a blue model were said to look alike")
	}
}

func TestAWholeUnitScoopedUpComesDownWithItsLeader(t *testing.T) {
	var scoop scene.Act
	for i := range 6 {
		scoop.Moves = append(scoop.Moves, to(fmt.Sprint("Blue ", i+1), 15-1.7*models.Inches(i%2), 16-1.6*models.Inches(i/2), float64(70*i)))
	}
	g := play(t, skirmish(scoop))
	g.until(1)
	g.expectTruth()
	if s, _ := studio.At(g.film, g.frame-1, g.film.Truth(g.frame - 1)[6], g.now().Sightings); s.ID != g.ids["Blue 1"] {
		t.Errorf("the leader began as %d, and is now %d", g.ids["Blue 1"], s.ID)
	}
}

func TestTwinsThatCouldHaveBeenSwappedAreReported(t *testing.T) {
	script := skirmish(scene.Act{Moves: []scene.Move{to("Red 2", 11, 7, 0), to("Twin", 14, 7, 0)}})
	twin := script.Pieces[1]
	twin.Name, twin.Copies, twin.At = "Twin", "Red 2", at(4.8, 5)
	script.Pieces = append(script.Pieces, twin)
	g := play(t, script)
	g.until(1)
	if !g.mixedUp(g.ids["Red 2"], g.ids["Twin"]) {
		t.Error("the tracker guessed")
	}
}

func TestAnArmThatRestsOnTheTableHidesOnlyWhatIsUnderIt(t *testing.T) {
	g := play(t, skirmish(scene.Act{Lean: new(at(20, 11)), Pause: 12 * time.Second}, scene.Act{Pause: 2 * time.Second}))
	g.until(1)
	if s, listed := byID(g.now(), g.ids["Blue 2"]); !listed || !s.Unseen {
		t.Errorf("the model under the hand: listed %v, %+v", listed, s)
	}
	if s, _ := byID(g.now(), g.ids["Red 1"]); s.Unseen {
		t.Error("a model far from the arm is unseen")
	}
	g.until(2)
	g.expectTruth()
	g.expectUndisturbed()
}

func TestDiceATapeTheLightsAndAutofocusChangeNothing(t *testing.T) {
	script := skirmish(
		scene.Act{Thrown: true, Moves: []scene.Move{to("die 1", 11, 9, 20), to("die 2", 12, 11, 60), to("die 3", 8.2, 10, 5)}},
		scene.Act{Moves: []scene.Move{to("tape", 13, 13, 10)}},
		scene.Act{Brighten: 0.6}, scene.Act{Brighten: 2}, scene.Act{Hunt: true, Pause: 3 * time.Second},
	)
	script.Pieces = append(script.Pieces, scene.Piece{Name: "tape", Kind: scene.Ruler, Absent: true})
	for i := range 3 {
		script.Pieces = append(script.Pieces, scene.Piece{Name: fmt.Sprint("die ", i+1), Kind: scene.Die, Absent: true})
	}
	g := play(t, script)
	g.until(5)
	g.expectTruth()
	g.expectUndisturbed()
}

func TestACasualtyLeavesTheListAndAReserveJoinsIt(t *testing.T) {
	script := skirmish(scene.Act{Remove: []string{"Red 3"}, Pause: 6 * time.Second}, scene.Step("Reserve", 13, 5), scene.Step("Red 3", 10, 14))
	script.Pieces = append(script.Pieces, scene.Piece{Name: "Reserve", Army: 2, Base: models.Round(25), Absent: true})
	g := play(t, script)
	g.until(1)
	if s, listed := byID(g.surveys[g.film.Rests()[1].From+15], g.ids["Red 3"]); !listed || !s.Unseen {
		t.Errorf("a second after it was lifted: listed %v, %+v", listed, s)
	}
	g.until(2)
	if _, listed := byID(g.now(), g.ids["Red 3"]); listed || len(g.now().Sightings) != 12 {
		t.Errorf("the casualty is listed: %v, among %d", listed, len(g.now().Sightings))
	}
	g.until(3)
	g.expectTruth()
}

func TestAKnockedCameraMovesNoModel(t *testing.T) {
	for name, knock := range map[string]scene.Knock{
		"by two pixels": {Aim: at(0.06, 0.04)},
		"turned":        {TurnDeg: 7, Aim: at(0.8, -0.5)},
		"tilted":        {Shift: at(2, 4), Aim: at(0, 1)},
	} {
		t.Run(name, func(t *testing.T) {
			g := play(t, skirmish(scene.Act{Knock: knock, Pause: 2 * time.Second}, scene.Step("Red 1", 12, 14)))
			g.until(1)
			g.expectTruth()
			g.expectUndisturbed()
			g.until(2)
			g.expectTruth()
			moved, _ := byID(g.now(), g.ids["Red 1"])
			stood, _ := byID(g.now(), g.ids["Blue 4"])
			truth := g.film.Truth(g.frame - 1)
			if off := moved.Centre.Distance(stood.Centre) - truth[0].At.Distance(truth[9].At); math.Abs(float64(off)) > 0.05 {
				t.Errorf("a distance across the knock is %.3f in out", off)
			}
		})
	}
}

func TestACameraThatLosesTheTableSaysSoUntilItIsBack(t *testing.T) {
	g := play(t, skirmish())
	elsewhere := skirmish()
	elsewhere.Seed, elsewhere.Pieces = 99, nil
	other := scene.Shoot(elsewhere)
	for i := range 45 {
		g.show(other.Frame(i%10), g.film.Time(g.frame+i))
	}
	if got := g.now(); !strings.Contains(got.Trouble, "not recognised") || slices.ContainsFunc(got.Sightings, func(s models.Sighting) bool { return !s.Unseen }) {
		t.Errorf("got %+v", got)
	}
	for i := range 30 {
		g.show(g.film.Frame(i%10), g.film.Time(g.frame+45+i))
	}
	if g.now().Trouble != "" {
		t.Errorf("still %q", g.now().Trouble)
	}
	g.expectTruth()
	g.expectUndisturbed()
}

func TestLastWeeksRigIsRecognisedWithOtherArmies(t *testing.T) {
	t.Parallel()
	lastWeek, today := skirmish(), skirmish(scene.Act{Knock: scene.Knock{TurnDeg: -3, Aim: at(0.5, 0.5)}})
	lastWeek.Pieces, lastWeek.Clutter = nil, 0
	before, after := scene.Shoot(lastWeek), scene.Shoot(today)
	camera, sheets := studio.Calibrate(t, before)
	last := after.Frames() - 1
	moved, err := Register(camera, *sheets, studio.Held(t, after.Frame(last)))
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range []models.Point{at(2, 2), at(24, 16), at(13, 9)} {
		if off := camera.ToTable(before.Pixel(0, p, 0), 0).Distance(moved.ToTable(after.Pixel(last, p, 0), 0)); off > 0.02 {
			t.Errorf("%v is %.3f in out", p, off)
		}
	}
}

func TestAnOutlinedHullIsFollowedAsItMovesAndTurns(t *testing.T) {
	script := skirmish(scene.Act{}, scene.Act{Moves: []scene.Move{to("Tank", 14, 13.5, 65)}}, scene.Act{Remove: []string{"Tank"}, Pause: 6 * time.Second})
	hull := models.Rect(115, 75)
	script.Pieces = append(script.Pieces, scene.Piece{Name: "Tank", Kind: scene.Vehicle, Base: hull, Place: scene.Place{At: at(11, 5), AngleDeg: 10}})
	g := play(t, script)
	onTable := func(p models.Point) models.Point { return g.tracker.Camera().ToTable(g.film.Pixel(0, p, 0), 0) }
	id, err := g.tracker.Follow(models.Footprint{Centre: onTable(at(11, 5)), Base: hull, AngleDeg: 10})
	if err != nil {
		t.Fatal(err)
	}
	g.ids["Tank"] = id
	g.until(2)
	g.expectTruth()
	got, _ := byID(g.now(), id)
	if off := got.Centre.Distance(onTable(at(14, 13.5))); off > got.Error || got.Error > 0.35 || math.Abs(got.AngleDeg-65) > 3 {
		t.Errorf("it is %.2f in out, with an error of %.2f, at %.0f°", off, got.Error, got.AngleDeg)
	}
	g.until(3)
	if _, listed := byID(g.now(), id); listed {
		t.Error("the hull is listed long after it was lifted")
	}
}

func TestLiftingTheMarkerSheetsDoesNotLoseTheCamera(t *testing.T) {
	t.Parallel()
	script := skirmish()
	script.Table, script.Pieces, script.Clutter, script.Opening = at(20, 18), nil, 0, 4*time.Second
	g := &game{T: t, film: scene.Shoot(script)}
	g.start()
	g.show(g.film.Markers(), 0)
	g.frame++
	g.until(0)
	if got := g.now(); got.Trouble != "" || len(got.Sightings) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestALargeModelSetDownAtThePicturesEdgeKeepsItsID(t *testing.T) {
	script := skirmish(scene.Step("Brute", 24.3, 17.2))
	script.Acts[0].Pause = 5 * time.Second // it may be an arm, until it has stayed
	script.Pieces = append(script.Pieces, scene.Piece{Name: "Brute", Army: 1, Base: models.Round(50), Place: scene.Place{At: at(22.5, 15.3)}})
	g := play(t, script)
	g.until(1)
	g.expectTruth()
}

func TestAVehicleAndASquareBaseAreFollowedUnaidedAsTheyTurn(t *testing.T) {
	script := skirmish(scene.Act{Moves: []scene.Move{to("Tank", 13, 13.5, 65)}}, scene.Act{Moves: []scene.Move{to("Knight", 16, 3, 30)}})
	script.Pieces = append(script.Pieces,
		scene.Piece{Name: "Tank", Kind: scene.Vehicle, Base: models.Rect(115, 75), Place: scene.Place{At: at(11, 5), AngleDeg: 10}},
		scene.Piece{Name: "Knight", Army: 1, Base: models.Rect(40, 40), Place: scene.Place{At: at(16, 3)}})
	g := play(t, script)
	g.until(2)
	g.expectTruth()
	onTable := func(p models.Point) models.Point { return g.tracker.Camera().ToTable(g.film.Pixel(0, p, 0), 0) }
	for _, piece := range g.film.Truth(g.frame - 1)[12:] {
		got, _ := byID(g.now(), g.ids[piece.Name])
		for _, corner := range (models.Footprint{Centre: piece.At, Base: piece.Base, AngleDeg: piece.AngleDeg}).Corners() {
			if !slices.ContainsFunc(got.Corners(), func(p models.Point) bool { return p.Distance(onTable(corner)) < 0.2 }) {
				t.Errorf("%s has a corner at %.2v, and is given as %.2v", piece.Name, onTable(corner), got.Corners())
			}
		}
	}
}

func TestAFallenModelKeepsItsIDAndItsSizeAndOwnsUpToItsError(t *testing.T) {
	fall := to("Blue 3", 22.6, 9, 0)
	fall.To.Fallen = true
	g := play(t, skirmish(scene.Act{Moves: []scene.Move{fall}, Pause: 2 * time.Second}, scene.Step("Blue 3", 22, 9)))
	g.until(1)
	fallen, listed := byID(g.now(), g.ids["Blue 3"])
	ownsUp := fallen.Unseen || fallen.Error >= 0.6
	if !listed || !ownsUp || !fallen.Base.SameSize(models.Round(32)) || len(g.now().Sightings) != 12 {
		t.Errorf("among %d bases it is %+v", len(g.now().Sightings), fallen)
	}
	g.until(2)
	g.expectTruth()
	if righted, _ := byID(g.now(), g.ids["Blue 3"]); righted.Error > 0.15 {
		t.Errorf("stood up again, it is %+v", righted)
	}
}
