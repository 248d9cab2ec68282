package table

import (
	"context"
	"fmt"
	"log/slog"
	"slices"

	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/game/view"
	"tapeless/internal/mission"
	"tapeless/internal/store"
)

const (
	layoutKind, fieldedKind = "layout", "fielded"
	// clubVersion is that of both kinds of document. See docs/reference/stored-formats.md.
	clubVersion = 1
	mostKept    = 200
)

// club keeps the layouts and armies that outlast a game.
type club struct {
	store *store.Store
	log   *slog.Logger
}

func (t *Table) club() club { return club{t.store, t.options.Log} }

func (c club) Layouts() []mission.Layout { return readAll[mission.Layout](c, layoutKind) }

func (c club) Armies() []game.Army { return readAll[game.Army](c, fieldedKind) }

// Remember is best effort: a game goes on without it.
func (c club) Remember(armies []game.Army) {
	for _, army := range armies {
		if err := keep(c, fieldedKind, army.Name, army); err != nil {
			c.log.Warn("an army was not remembered", "army", army.Name, "cause", err)
		}
	}
}

// readAll leaves out, and leaves alone, a document that it cannot read.
func readAll[T any](c club, kind string) (all []T) {
	names, err := c.store.Names(kind)
	if err != nil {
		c.log.Warn("saved documents cannot be listed", "kind", kind, "cause", err)
	}
	for _, name := range names {
		value, err := store.Load[T](c.store, kind, name, clubVersion)
		if err != nil {
			c.log.Warn("a saved document cannot be read", "kind", kind, "name", name, "cause", err)
			continue
		}
		all = append(all, value)
	}
	return all
}

func keep[T any](c club, kind, name string, value T) error {
	names, err := c.store.Names(kind)
	if err != nil {
		return err
	}
	if len(names) >= mostKept && !slices.Contains(names, name) {
		return fmt.Errorf("at most %d can be kept; delete one first", mostKept)
	}
	return store.Save(c.store, kind, name, clubVersion, value)
}

// Choices are what the running game can be set up from.
func (t *Table) Choices(ctx context.Context) (choices view.Choices, err error) {
	err = t.ask(ctx, func() error {
		choices = t.game.Choices()
		return nil
	})
	return choices, err
}

// SaveLayout keeps the table's terrain and objectives, in place of any club layout of that name.
func (t *Table) SaveLayout(ctx context.Context, name string) (view.LayoutChoice, error) {
	name, err := command.Name(name)
	if err != nil {
		return view.LayoutChoice{}, err
	}
	saved := view.LayoutChoice{Name: name, Title: name, Club: true}
	if slices.ContainsFunc(mission.Layouts(), func(layout mission.Layout) bool { return layout.Name == name }) {
		return saved, fmt.Errorf("%q is the name of a built-in layout; choose another", name)
	}
	err = t.ask(ctx, func() error {
		layout, err := t.game.Layout(name)
		if saved.Mission = layout.Mission; err != nil {
			return err
		}
		return keep(t.club(), layoutKind, name, layout)
	})
	return saved, err
}

// DeleteLayout forgets one of the club's layouts.
func (t *Table) DeleteLayout(ctx context.Context, name string) error {
	return t.ask(ctx, func() error { return t.store.Remove(layoutKind, name) })
}

// ForgetArmy forgets an army that has played here.
func (t *Table) ForgetArmy(ctx context.Context, name string) error {
	return t.ask(ctx, func() error { return t.store.Remove(fieldedKind, name) })
}
