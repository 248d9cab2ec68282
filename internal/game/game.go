// Package game is the running game: the players' decisions, laid over what the camera sees and judged by the rules.
// It knows nothing of cameras, HTTP or files, and is told the time. docs/game-api.md describes its commands and view.
package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tapeless/models"
	"tapeless/rules"
)

// The failures of Apply that are not the command's fault.
var (
	ErrHostOnly = errors.New("only the host may do that; use the page on the machine that runs Tapeless")
	ErrNotSaved = errors.New("the change could not be saved, so it was not made")
)

// The kinds of Change, from the least to the most notable.
const (
	kindCamera   = "camera"
	kindCommand  = "command"
	kindCasualty = "casualty"
	kindMove     = "move"
	kindCall     = "call"
	kindTurn     = "turn"
)

// Change is one step in a game's timeline.
type Change struct {
	At         time.Time
	Kind, Text string
	// Calls are the IDs of those that were made in this step.
	Calls []string
	// State is the game afterwards. It must not be changed.
	State State
}

// Journal keeps changes: all that it is given, or none.
type Journal interface {
	Record([]Change) error
}

// Options are what a game needs from outside.
type Options struct {
	// Journal is nil for a game that is not saved.
	Journal Journal
	// Rulesets lists those that players may choose. Nil offers the built-in ones.
	Rulesets func() []rules.Set
}

// Game is a game in progress. One goroutine drives it.
// Its lists are only ever added to or replaced, so that Apply can put a copy back when a command fails.
type Game struct {
	State
	options Options
	now     time.Time

	sightings  []models.Sighting
	unfollowed []int
	trackers   int // how many there have been
	surveyed   bool
	refinding  bool
	busy       bool
	trouble    string
	suspended  string
	// waking lasts from an interruption until the table has been quiet, since quietSince, for a moment.
	waking     bool
	quietSince time.Time

	// What the players are looking at is neither saved nor undone.
	chosen []string
	tape   [2]string

	history  []memory
	applying bool
	notes    []Change
	unsaved  []Change
	newCalls []string
}

// New starts a game, at deployment.
func New(options Options, now time.Time) *Game {
	g := Resume(newState(now), options)
	g.now = now
	g.note(kindTurn, "A new game")
	g.commit()
	return g
}

// Resume goes on with a saved game. Its models are found again in the first survey.
func Resume(state State, options Options) *Game {
	g := &Game{State: state.clone(), options: options}
	g.forgetTracks()
	return g
}

// ID names the game in the store.
func (g *Game) ID() string { return g.GameID }

// Tick lets time pass, and saves what the camera has changed. Call it a few times a second.
func (g *Game) Tick(now time.Time) (changed bool, saveErr error) {
	g.now = now
	g.settle()
	changed = len(g.notes) > 0
	g.commit()
	return changed, g.Save()
}

// Save hands the journal what it does not yet have. After a failure, the next call tries again.
func (g *Game) Save() error {
	if len(g.unsaved) > 0 && g.options.Journal != nil {
		if err := g.options.Journal.Record(g.unsaved); err != nil {
			return err
		}
	}
	g.unsaved = nil
	return nil
}

// NewCalls returns the IDs of the calls made since it was last asked, so that their evidence can be kept.
func (g *Game) NewCalls() []string {
	ids := g.newCalls
	g.newCalls = nil
	return ids
}

// settle draws every conclusion that the state and the time allow. Nothing is concluded from a stale picture.
func (g *Game) settle() {
	g.tidy()
	if g.stale() != "" {
		return
	}
	g.welcomeBack()
	g.countLosses()
	g.followMoves()
	g.finishDeployingIfFull()
	g.tidy()
	g.endStillMoves()
	g.referee()
	g.wake()
}

func (g *Game) wake() {
	const quietFor = 2 * time.Second
	if g.busy || g.quietSince.IsZero() {
		g.quietSince = g.now
	}
	g.waking = g.waking && g.now.Sub(g.quietSince) < quietFor
}

// note says that something has happened that should be saved.
func (g *Game) note(kind, text string) { g.notes = with(g.notes, Change{Kind: kind, Text: text}) }

// commit makes one step of the timeline from the notes so far.
func (g *Game) commit() {
	if len(g.notes) == 0 {
		return
	}
	rank := func(note Change) int {
		return slices.Index([]string{kindCamera, kindCommand, kindCasualty, kindMove, kindCall, kindTurn}, note.Kind)
	}
	notes := slices.Clone(g.notes)
	slices.SortStableFunc(notes, func(a, b Change) int { return rank(b) - rank(a) })
	const told = 3
	var texts []string
	for _, note := range notes[:min(told, len(notes))] {
		texts = append(texts, strings.TrimSuffix(note.Text, "."))
	}
	if len(notes) > told {
		texts = append(texts, fmt.Sprintf("And %d more", len(notes)-told))
	}
	change := Change{At: g.now, Kind: notes[0].Kind, Text: strings.Join(texts, ". "), State: g.clone()}
	for _, note := range notes {
		change.Calls = append(change.Calls, note.Calls...)
	}
	// Each change holds the whole game, so while the disk is full only the timeline's detail is lost.
	g.unsaved = with(g.unsaved[max(0, len(g.unsaved)-maxUnsaved):], change)
	g.notes = nil
}
