package webui

import (
	"encoding/json"
	"sync"

	"github.com/gorilla/websocket"

	"tapeless/internal/jsonpatch"
)

// revision is one of the table's states, made ready once for all viewers: compressed, and as changes to another.
type revision struct {
	number int
	whole  func() (*websocket.PreparedMessage, error)
	tree   func() any

	mu      sync.Mutex
	changes map[int]*websocket.PreparedMessage
}

// revisions keeps the newest.
type revisions struct {
	mu     sync.Mutex
	newest *revision
	// replaced is the channel that the table gave with the newest, by which it is known again.
	replaced <-chan struct{}
}

func (r *revisions) get(source func() ([]byte, <-chan struct{})) (*revision, <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	state, replaced := source()
	if replaced == r.replaced {
		return r.newest, replaced
	}
	next := &revision{
		changes: map[int]*websocket.PreparedMessage{},
		whole: sync.OnceValues(func() (*websocket.PreparedMessage, error) {
			return websocket.NewPreparedMessage(websocket.TextMessage, state)
		}),
		tree: sync.OnceValue(func() (tree any) {
			_ = json.Unmarshal(state, &tree) // The table wrote it.
			return tree
		}),
	}
	if r.newest != nil {
		next.number = r.newest.number + 1
	}
	r.newest, r.replaced = next, replaced
	return next, replaced
}

// since is the message that brings a viewer here from an earlier revision.
func (r *revision) since(earlier *revision) (*websocket.PreparedMessage, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if message := r.changes[earlier.number]; message != nil {
		return message, nil
	}
	encoded, err := json.Marshal(map[string]any{"type": "changes", "patch": jsonpatch.Diff(earlier.tree(), r.tree())})
	if err == nil {
		r.changes[earlier.number], err = websocket.NewPreparedMessage(websocket.TextMessage, encoded)
	}
	return r.changes[earlier.number], err
}
