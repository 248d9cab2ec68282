package table

import (
	"context"
	"errors"
	"reflect"
	"time"

	"tapeless/internal/broadcast"
	"tapeless/internal/list"
	"tapeless/internal/store"
)

// The broadcast belongs to the club, so it is kept in the real store even during the demo. See docs/reference/stored-formats.md.
const (
	broadcastKind    = "broadcast"
	broadcastVersion = 1
	mostStarts       = 500
)

// loadBroadcast leaves alone a document that it cannot read: a stream in the usual colours is better than no table.
func (t *Table) loadBroadcast() {
	warn := func(err error) {
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			t.options.Log.Warn("the stream's settings cannot be read", "cause", err)
		}
	}
	t.director.Settings = broadcast.DefaultSettings
	settings, err := store.Load[broadcast.Settings](t.options.Store, broadcastKind, "settings", broadcastVersion)
	if err == nil {
		err = settings.Style.Check()
	}
	if warn(err); err == nil {
		t.director.Settings = settings
	}
	logo, err := store.Load[[]byte](t.options.Store, broadcastKind, "logo", broadcastVersion)
	if err == nil && len(logo) > 0 {
		t.director.Logo, err = broadcast.ReadLogo(logo)
	}
	warn(err)
}

// changeBroadcast keeps whatever work does to the settings, or takes that back if it cannot.
func (t *Table) changeBroadcast(ctx context.Context, work func() error) error {
	return t.change(ctx, func() error {
		before := t.director.Settings
		if err := work(); err != nil || reflect.DeepEqual(before, t.director.Settings) {
			return err
		}
		err := store.Save(t.options.Store, broadcastKind, "settings", broadcastVersion, t.director.Settings)
		if err != nil {
			t.director.Settings = before
		}
		return err
	})
}

// Cue carries out a commentator's order.
func (t *Table) Cue(ctx context.Context, cue broadcast.Cue) error {
	return t.changeBroadcast(ctx, func() error { return t.director.Cue(cue, time.Now()) })
}

// ChangeStyle passes change the club's colours, and keeps what it makes of them.
func (t *Table) ChangeStyle(ctx context.Context, change func(*broadcast.Style) error) error {
	return t.changeBroadcast(ctx, func() error {
		style := t.director.Style
		if err := change(&style); err != nil {
			return err
		}
		if err := style.Check(); err != nil {
			return err
		}
		t.director.Style = style
		return nil
	})
}

// SetLogo keeps the club's logo, or with nil removes it.
func (t *Table) SetLogo(ctx context.Context, logo *broadcast.Logo) error {
	return t.change(ctx, func() error {
		var png []byte
		if logo != nil {
			png = logo.PNG
		}
		err := store.Save(t.options.Store, broadcastKind, "logo", broadcastVersion, png)
		if err == nil {
			t.director.Logo = logo
		}
		return err
	})
}

// Look returns the club's colours, and its logo or nil.
func (t *Table) Look(ctx context.Context) (style broadcast.Style, logo *broadcast.Logo, err error) {
	err = t.ask(ctx, func() error {
		style, logo = t.director.Style, t.director.Logo
		return nil
	})
	return style, logo, err
}

// MarkStreamStart notes when a stream began. One stream may have several games, so the marks are the club's.
func (t *Table) MarkStreamStart(ctx context.Context, at time.Time) error {
	return t.ask(ctx, func() error {
		starts, err := t.StreamStarts()
		if err != nil {
			return err
		}
		// A mark that is put earlier corrects those after it.
		starts = list.Without(starts, at.Before)
		return store.Save(t.options.Store, broadcastKind, "starts", broadcastVersion, append(starts[max(0, len(starts)-mostStarts+1):], at.UTC()))
	})
}

// StreamStarts lists the marks, the oldest first.
func (t *Table) StreamStarts() ([]time.Time, error) {
	starts, err := store.Load[[]time.Time](t.options.Store, broadcastKind, "starts", broadcastVersion)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return starts, err
}
