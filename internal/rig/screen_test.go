package rig

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"sync"
	"testing"

	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
)

func TestViewersShareOneEncoding(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		b.choose(byScale)
		var seen [2][]byte
		var viewers sync.WaitGroup
		for i := range seen {
			viewers.Go(func() {
				count := 0
				for seen[i] = range b.Plain(rigstate.FullWidth).Watch(t.Context()) {
					if count++; count == 4 {
						break
					}
				}
			})
			b.after(0, nil)
		}
		viewers.Wait()
		if &seen[0][0] != &seen[1][0] {
			t.Error("each viewer had a JPEG of its own")
		}
		if size, err := jpeg.DecodeConfig(bytes.NewReader(seen[0])); err != nil || size.Width != 480 {
			t.Errorf("the picture is %+v, %v", size, err)
		}
	})
}

func TestTheAnnotatedStreamSaysWhyThereIsNoPicture(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		blank, err := b.screen.encode(rigstate.FullWidth, previewQuality, &marks{})
		must(t, err)
		b.Annotate(view.Game{Stale: "No camera has been chosen."}, broadcast.View{}, nil)
		for picture := range b.Annotated().Watch(t.Context()) {
			if len(picture) <= len(blank) {
				t.Error("there is no banner on it")
			}
			break
		}
	})
}

func TestPlayersSendPhotosUnlessTheTableHasACamera(t *testing.T) {
	var photo bytes.Buffer
	must(t, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 320, 240))))
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved)
		_, err := b.ShowPhoto(t.Context(), photo.Bytes(), false)
		must(t, err)
		b.choose(nil)
		if _, err := b.ShowPhoto(t.Context(), photo.Bytes(), false); !errors.Is(err, rigstate.ErrPhotosOff) {
			t.Errorf("got %v", err)
		}
		if err := b.PushFrame(rigstate.Upload{From: rigstate.Browser, Picture: photo.Bytes()}); err == nil {
			t.Error("a browser's frame was taken unasked")
		}
		_, err = b.Choose(t.Context(), "photo")
		must(t, err)
		_, err = b.ShowPhoto(t.Context(), photo.Bytes(), false)
		must(t, err)
		if _, err := b.ShowPhoto(t.Context(), photo.Bytes()[:60], false); err == nil {
			t.Error("half a photo was taken")
		}
		b.stop()
		if status := newBench(t, saved).resume(); status.Source.Kind != rigstate.Photo || status.Width != 320 {
			t.Errorf("after a restart the status is %+v", status)
		}
	})
}
