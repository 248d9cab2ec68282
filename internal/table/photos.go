package table

import (
	"time"

	"tapeless/internal/album"
	"tapeless/internal/game/view"
)

// photograph keeps the turn's photograph up to date. The work is done in the background, so that no verdict waits for it.
// It is best effort: a turn without one gets a map.
func (t *Table) photograph(shown *view.Game, now time.Time) {
	// A game from Options.Start is in no store until Confirm.
	if t.start != nil || t.photographing.Load() || !t.photographer.Due(shown, now) {
		return
	}
	t.photographing.Store(true)
	saved, game, turn, edge := t.store, shown.ID, shown.Turn.Number, shown.Edge
	t.background.Go(func() {
		defer t.photographing.Store(false)
		photo, err := t.options.Rig.Photograph(edge)
		if err == nil {
			photo.ID, photo.Kind, photo.Turn, photo.At = album.IDFor(album.Photo, turn), album.Photo, turn, now.UTC()
			err = saved.PutInAlbum(game, photo)
		}
		if err != nil {
			t.options.Log.Warn("a turn has no photograph", "cause", err)
		}
	})
}
