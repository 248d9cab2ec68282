package report

import (
	"archive/zip"
	"bytes"
	"errors"
	"image/jpeg"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"

	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/rig/rigtest"
	"tapeless/internal/sight"
	"tapeless/internal/step"
	"tapeless/internal/store"
	"tapeless/models"
)

// playTwoTurns records a game with a fault, a casualty, and a turn that was begun by mistake.
func playTwoTurns(t *testing.T, saved *store.Store) string {
	now := time.Date(2026, 3, 5, 12, 0, 0, 0, time.Local)
	g := game.New(game.Options{Journal: saved}, now)
	do := func(commands ...string) {
		for _, text := range commands {
			parsed, err := command.Parse([]byte(text))
			if err == nil {
				_, err = g.Apply(parsed, true, now)
			}
			if err != nil {
				t.Fatal(text, err)
			}
		}
	}
	var scene sight.Scene
	for i := range 10 {
		centre := models.Point{X: models.Inches(10 + 2*(i%5)), Y: models.Inches(4 + 22*(i/5))}
		scene.Spots = append(scene.Spots, sight.Spot{ID: i + 1, Odds: 9, Footprint: models.Footprint{Centre: centre, Base: models.Round(32)}})
	}
	step.Take(g, &scene, now)
	do(`{"type": "make_unit", "models": ["m1", "m2", "m3", "m4", "m5"], "side": "red", "name": "<script>Guard"}`,
		`{"type": "make_unit", "models": ["m6", "m7", "m8", "m9", "m10"], "side": "blue", "name": "Orks", "points": 90}`,
		`{"type": "set_edge", "outline": [{"x": 0, "y": 0}, {"x": 44, "y": 0}, {"x": 44, "y": 30}, {"x": 0, "y": 30}]}`,
		`{"type": "set_zone", "kind": "ruin", "outline": [{"x": 28, "y": 10}, {"x": 36, "y": 10}, {"x": 36, "y": 17}, {"x": 28, "y": 17}]}`,
		`{"type": "set_objective", "x": 14, "y": 12}`,
		`{"type": "next_phase"}`)
	scene.Spots = slices.Clone(scene.Spots)
	for i := range 4 {
		scene.Spots[i].ID += 10
		scene.Spots[i].Centre.Y += 5
	}
	step.Take(g, &scene, now)
	do(`{"type": "end_move"}`, `{"type": "set_turn", "turn": 7}`, `{"type": "undo"}`, `{"type": "set_turn", "turn": 2}`,
		`{"type": "remove", "models": ["m6", "m7"]}`, `{"type": "score", "side": "blue", "points": 7}`, `{"type": "end_game"}`)
	if err := saved.PutEvidence(g.ID(), g.NewCalls()[0], []byte{0xff, 0xd8, 0xff}); err != nil {
		t.Fatal(err)
	}
	return g.ID()
}

var usual = Options{Style: broadcast.DefaultStyle}

const awkward = "1. <img src=x onerror=alert(1)> [a](http://b) *c* | d\n# e"

// told is that game with a photograph of its last turn, a caption, a close-up and a result.
func told(t *testing.T) (*store.Store, string) {
	saved, err := store.OpenMemory()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = saved.Close() })
	id := playTwoTurns(t, saved)
	photo, _ := rigtest.New().Photograph(nil)
	photo.ID, photo.Kind, photo.Turn, photo.At = album.IDFor(album.Photo, 2), album.Photo, 2, time.Now()
	for _, entry := range []album.Entry{
		photo, {ID: album.IDFor(album.Caption, 1), Kind: album.Caption, Turn: 1, Text: awkward},
		{ID: "near", Kind: album.CloseUp, Turn: 1, Text: "The banner", Picture: photo.Picture},
	} {
		if err := saved.PutInAlbum(id, entry); err != nil {
			t.Fatal(err)
		}
	}
	return saved, id
}

func expectCounts(t *testing.T, text string, counts map[string]int) {
	t.Helper()
	for part, want := range counts {
		if got := strings.Count(text, part); got != want {
			t.Errorf("%q appears %d times, want %d", part, got, want)
		}
	}
}

func TestAReportTellsEachTurnInOneFile(t *testing.T) {
	saved, id := told(t)
	var page strings.Builder
	if err := WriteHTML(&page, saved, "nothing", usual); !errors.Is(err, store.ErrNotFound) || page.Len() > 0 {
		t.Fatalf("an unknown game gives %v", err)
	}
	if err := WriteHTML(&page, saved, id, usual); err != nil {
		t.Fatal(err)
	}
	expectCounts(t, page.String(), map[string]int{
		"5 March 2026": 1, "Blue wins, 7–0": 1, "<h2>Score": 1, "<h2>Deployment": 1, "<h2>Round": 2, `class="map"`: 2, `class="photo"`: 1,
		"&lt;script&gt;Guard: 4 in": 1, "Orks: 2 of 5 lost": 1, "3 of 5": 1, "&lt;img src=x": 1, "The banner": 1, "referee's calls": 0,
		"data:image/jpeg;base64,/9j/": 5, "<script": 0, `="http`: 0, `="/`: 0, "ZgotmplZ": 0,
	})
}

func TestTheMarkdownHasItsPicturesAndKeepsWordsAsText(t *testing.T) {
	saved, id := told(t)
	var file bytes.Buffer
	if err := WriteMarkdown(&file, saved, id, Options{Style: broadcast.DefaultStyle, Calls: true}); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := fs.ReadFile(archive, "report.md")
	var page strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe())).Convert(text, &page); err != nil {
		t.Fatal(err)
	}
	expectCounts(t, page.String(), map[string]int{
		"<p>1. &lt;img src=x onerror=alert(1)&gt; [a](http://b) *c* | d</p>\n<p># e</p>": 1, "<table>": 3, "<script": 0, "<a ": 0,
		"<li>Orks: 2 of 5 lost</li>": 1, "&lt;script&gt;Guard 5 is": 1, "<img ": 6,
	})
	for _, link := range regexp.MustCompile(`<img src="(.*?)"`).FindAllStringSubmatch(page.String(), -1) {
		if _, err := fs.Stat(archive, link[1]); err != nil {
			t.Error(err)
		}
	}
}

func TestTheGraphsFollowTheRounds(t *testing.T) {
	saved, id := told(t)
	b, err := read(saved, id, usual)
	if err != nil {
		t.Fatal(err)
	}
	if score, left := b.Graph.lines[1].figures, strengthGraph(b.Story).lines[1].figures; score[len(score)-1] != 7 || left[0] != 5 || left[len(left)-1] != 3 {
		t.Errorf("blue's score is %v, and its models %v", score, left)
	}
}

func TestAGameFromTheFirstReleaseGetsItsMaps(t *testing.T) {
	saved, _ := told(t)
	id, err := saved.ImportFile(t.Context(), "../store/testdata/export-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	b, err := read(saved, id, usual)
	if err != nil {
		t.Fatal(err)
	}
	last := b.Sections[len(b.Sections)-1]
	picture, err := jpeg.Decode(bytes.NewReader(last.Picture.File))
	if err != nil {
		t.Fatal(err)
	}
	base := last.Table.BasesOf(last.Table.Units[0].ID)[1]
	at := last.Frame.Projection(picture.Bounds().Dx())(base.Centre(), 0)
	if red, _, blue, _ := picture.At(int(at[0]), int(at[1])).RGBA(); red < 0xe000 || blue > 0xb000 {
		t.Errorf("a red base is drawn as %v", picture.At(int(at[0]), int(at[1])))
	}
}

func TestTheDeploymentMapHasTheUnitsThatStartingTheGameConfirmed(t *testing.T) {
	saved, err := store.OpenMemory()
	if err != nil {
		t.Fatal(err)
	}
	defer saved.Close()
	g := game.New(game.Options{Journal: saved}, time.Now())
	step.Take(g, &sight.Scene{Spots: rigtest.Row(4)}, time.Now())
	if _, err := g.Apply(&command.AcceptSuggestions{Start: true}, true, time.Now()); err != nil {
		t.Fatal(err)
	}
	b, err := read(saved, g.ID(), usual)
	if err != nil {
		t.Fatal(err)
	}
	if labels := b.Turns[0].Marks.Labels; b.Turns[0].Round != "Deployment" || len(labels) != 1 || labels[0].Text != g.Units[0].Name {
		t.Errorf("%s has the labels %+v", b.Turns[0].Round, labels)
	}
}
