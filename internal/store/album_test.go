package store

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"

	"tapeless/internal/album"
	"tapeless/internal/rig/rigtest"
)

func TestAnAlbumIsBoundedTravelsWithItsExportAndGoesWithItsGame(t *testing.T) {
	s := memory(t)
	id, photo := newEvening(s, 2).game.ID(), must(rigtest.New().Photograph(nil))
	for turn := range album.MaxPhotos + 3 {
		photo.ID, photo.Kind, photo.Turn = album.IDFor(album.Photo, turn), album.Photo, turn
		check(s.PutInAlbum(id, photo))
	}
	for i := range album.MaxCloseUps + 1 {
		err := s.PutInAlbum(id, album.Entry{ID: fmt.Sprint(i), Kind: album.CloseUp, Text: "é\x00", Picture: photo.Picture})
		if (err != nil) != (i == album.MaxCloseUps) {
			t.Fatalf("close-up %d: %v", i, err)
		}
	}
	kept := must(s.Album(id))
	if len(kept) != album.MaxPhotos+album.MaxCloseUps || kept[0].Turn != 3 || kept[len(kept)-1].Text != "é" {
		t.Errorf("there are %d entries, from turn %d", len(kept), kept[0].Turn)
	}
	var export bytes.Buffer
	check(s.Export(&export, id))
	copied := must(s.Import(t.Context(), export.Bytes())).GameID
	check(s.Delete(id))
	if !reflect.DeepEqual(must(s.Album(copied)), kept) || len(must(s.Album(id))) > 0 {
		t.Error("the copy's album differs, or the deleted game's is still there")
	}
}
