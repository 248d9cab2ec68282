// Package timeline gathers what happens in a game into steps that are saved, and keeps the states that undo goes back to.
package timeline

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
)

// The kinds of Change, from the least to the most notable.
const (
	Camera   = "camera"
	Command  = "command"
	Casualty = "casualty"
	Move     = "move"
	Call     = "call"
	Turn     = "turn"
)

// How much is remembered.
const (
	mostUndone  = 100
	mostUnsaved = 200
)

// Change is one step in a game's timeline.
type Change struct {
	At         time.Time
	Kind, Text string
	// Calls are the IDs of those that were made in this step.
	Calls []string
	// State is the game afterwards. It must not be changed.
	State state.State
}

// Journal keeps changes: all that it is given, or none.
type Journal interface {
	Record([]Change) error
}

// Memory is the game as it was before something that can be undone.
type Memory struct {
	State state.State
	What  string
	// Step numbers it, and By is whoever made the change.
	Step int
	By   string
}

// Log is a game's timeline as it is being written. Its lists are only added to or replaced, so a copy stays as it was.
type Log struct {
	// InCommand is set while a command is carried out, since all that follows from one is undone with it.
	InCommand bool

	notes, unsaved []Change
	history        []Memory
	remembered     int
	newCalls       []string
}

// Note says that something has happened that should be saved.
func (l *Log) Note(kind, text string) { l.notes = list.With(l.notes, Change{Kind: kind, Text: text}) }

// NoteCall is Note for a call.
func (l *Log) NoteCall(id, text string) {
	l.notes = list.With(l.notes, Change{Kind: Call, Text: text, Calls: []string{id}})
	l.newCalls = list.With(l.newCalls, id)
}

// Conclude is Note for a conclusion that the players may take back. Call it before acting on the conclusion.
func (l *Log) Conclude(s *state.State, kind, text string) {
	if !l.InCommand {
		l.Remember(s.Clone(), text, view.ByCamera)
	}
	l.Note(kind, text)
}

// FirstNote is the text of the first note since the last Commit, or "".
func (l *Log) FirstNote() string {
	if len(l.notes) == 0 {
		return ""
	}
	return l.notes[0].Text
}

// Commit makes one step from the notes so far, if there are any.
func (l *Log) Commit(s *state.State, now time.Time) {
	if len(l.notes) == 0 {
		return
	}
	rank := func(note Change) int {
		return slices.Index([]string{Camera, Command, Casualty, Move, Call, Turn}, note.Kind)
	}
	notes := slices.Clone(l.notes)
	slices.SortStableFunc(notes, func(a, b Change) int { return rank(b) - rank(a) })
	const told = 3
	texts := list.Map(notes[:min(told, len(notes))], func(note Change) string { return strings.TrimSuffix(note.Text, ".") })
	if len(notes) > told {
		texts = append(texts, fmt.Sprintf("And %d more", len(notes)-told))
	}
	if slices.ContainsFunc(notes[min(told, len(notes)):], func(note Change) bool { return strings.Contains(note.Text, NewCoordinates) }) {
		texts[told] += "," + NewCoordinates
	}
	change := Change{At: now, Kind: notes[0].Kind, Text: strings.Join(texts, ". "), State: s.Clone()}
	for _, note := range notes {
		change.Calls = append(change.Calls, note.Calls...)
	}
	// Each change holds the whole game, so while the disk is full only the timeline's detail is lost.
	l.unsaved, l.notes = list.With(l.unsaved[max(0, len(l.unsaved)-mostUnsaved):], change), nil
}

// Save hands a journal, which may be nil, what it does not yet have. After a failure, the next call tries again.
func (l *Log) Save(journal Journal) error {
	if len(l.unsaved) > 0 && journal != nil {
		if err := journal.Record(l.unsaved); err != nil {
			return err
		}
	}
	l.unsaved = nil
	return nil
}

// NewCalls returns the IDs of the calls made since it was last asked, so that their evidence can be kept.
func (l *Log) NewCalls() []string {
	ids := l.newCalls
	l.newCalls = nil
	return ids
}

// Remember keeps a state to go back to.
func (l *Log) Remember(before state.State, what, by string) {
	l.remembered++
	l.history = list.With(l.history[max(0, len(l.history)-mostUndone+1):], Memory{before, what, l.remembered, by})
}

// Undoable is what undo would take back. Its Step is 0 if there is nothing.
func (l *Log) Undoable() Memory {
	if len(l.history) == 0 {
		return Memory{}
	}
	return l.history[len(l.history)-1]
}

// TakeMemory returns the latest state to go back to, and forgets it. There must be one.
func (l *Log) TakeMemory() Memory {
	last := l.history[len(l.history)-1]
	l.history = slices.Clip(l.history[:len(l.history)-1])
	return last
}

// Forget drops all that belongs to a game that has ended, but for its steps that are still to be saved.
func (l *Log) Forget() { l.history, l.newCalls = nil, nil }

// NewCoordinates is in the text of a step after which places cannot be compared with earlier ones.
const NewCoordinates = " from a new calibration"
