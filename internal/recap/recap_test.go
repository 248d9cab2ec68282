package recap

import (
	"image"
	"testing"
	"time"

	"tapeless/internal/broadcast"
	"tapeless/internal/store"
	"tapeless/internal/story"
)

func TestARecapLastsAMinuteAtMostAndKeepsTheEventfulTurns(t *testing.T) {
	for turns := 1; turns <= 50; turns++ {
		told := &story.Story{Turns: make([]story.Turn, turns)}
		for i := range told.Turns {
			told.Turns[i].Number = i
		}
		told.Turns[turns-1].Losses = make([]story.Deed, 1)
		scenes, lasts := scenesOf(told), time.Duration(0)
		for _, scene := range scenes {
			lasts += scene.lasts
		}
		if lasts > time.Minute || turns >= 7 && lasts < 59*time.Second || scenes[len(scenes)-2].turn.Number != turns-1 {
			t.Errorf("%d turns take %v, and end on turn %d", turns, lasts, scenes[len(scenes)-2].turn.Number)
		}
	}
}

func TestBothShapesShowTheModelsOfAGameWithOnlyMaps(t *testing.T) {
	saved, err := store.OpenMemory()
	if err != nil {
		t.Fatal(err)
	}
	defer saved.Close()
	id, err := saved.ImportFile(t.Context(), "../store/testdata/export-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	told, err := story.Read(saved, id, broadcast.DefaultStyle)
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range []image.Point{{1920, 1080}, {1080, 1920}} {
		s, scenes := newScreen(told, size, nil), scenesOf(told)
		for i, scene := range scenes {
			if err := s.load(scene.turn); err != nil || scene.draw(s, 0.35) != nil || scene.draw(s, 0.99) != nil {
				t.Fatalf("scene %d was not drawn (%v)", i, err)
			}
			if i != len(scenes)-2 {
				continue
			}
			base := scene.turn.Table.BasesOf(scene.turn.Table.Units[0].ID)[1]
			at := s.crop.Projection(s.project, s.window())(base.Centre(), 0)
			if !image.Pt(int(at[0]), int(at[1])).In(s.window()) || s.out.GetVecbAt(int(at[1]), int(at[0]))[2] < 240 {
				t.Errorf("at %v there is no red base at %v", size, at)
			}
		}
		s.close()
	}
}
