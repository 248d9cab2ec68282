package rig

import (
	"image"
	"testing"
	"time"

	"tapeless/internal/store"
)

func TestTheFocusIsHeldOnlyWhileThePictureIsSharpAndTheLightUnchanged(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved, image.Pt(100, 100))
		b.room.blurred = true
		b.choose(byScale)
		for _, step := range []struct {
			what   string
			change func(*room)
			want   bool
		}{
			{"still hunting", nil, false},
			{"sharp", func(r *room) { r.blurred = false }, true},
			{"a soft picture under the players' hands", func(r *room) { r.blurred, r.busy = true, true }, true},
			{"moved to another height", func(r *room) { r.busy = false }, false},
			{"sharp again", func(r *room) { r.blurred = false }, true},
			{"unplugged", func(r *room) { r.unplugged = true }, false},
			{"back", func(r *room) { r.unplugged = false }, true},
		} {
			if status := b.after(15*time.Second, step.change); status.HoldFocus != step.want || b.held != step.want {
				t.Fatalf("%s: the status says %t, and the camera %t", step.what, status.HoldFocus, b.held)
			}
		}
		released := false
		for range 20 {
			released = !b.after(time.Second, func(r *room) { r.mat = 90 }).HoldFocus || released
		}
		if !released || !b.held {
			t.Errorf("when the lights went down, released is %t and held %t", released, b.held)
		}
	})
}

func TestACameraThatBlursWhenItsFocusIsHeldIsLeftToFocusItself(t *testing.T) {
	onBench(t, func(t *testing.T, saved *store.Store) {
		b := newBench(t, saved, image.Pt(100, 100))
		b.room.jumpy = true
		b.choose(byScale)
		b.after(30*time.Second, nil)
		for range 30 {
			if b.after(time.Second, nil).HoldFocus {
				t.Fatal("it is still being tried")
			}
		}
	})
}
