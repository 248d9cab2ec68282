// Package muster gets armies ready for the table: imported lists, the answers to what they lack,
// players' collections, and the force chart's secret rolls.
package muster

import (
	cryptorand "crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"tapeless/internal/store"
)

// The documents in the store. docs/stored-formats.md describes them.
const (
	formatVersion  = 1
	armiesKind     = "armies"
	answersName    = "answers"
	chartName      = "chart"
	collectionKind = "collection"
)

// ErrNotSaved wraps a failure of the store. The change that met it has not happened.
var ErrNotSaved = errors.New("nothing was changed, because it could not be saved")

// documents is the part of the store that a Muster needs.
type documents interface {
	Get(kind, name string) ([]byte, error)
	Put(kind, name string, value []byte) error
}

// Muster keeps nothing in memory: each request reads the store, and is answered only once its change is saved.
// So nobody ever sees a roll that a restart could take back. Any goroutine may use it.
type Muster struct {
	mu     sync.Mutex
	saved  documents
	random *rand.Rand
	now    func() time.Time
}

// New returns a Muster whose dice nobody can predict.
func New(saved *store.Store) *Muster {
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:])
	return &Muster{saved: saved, random: rand.New(rand.NewChaCha8(seed)), now: time.Now}
}

type document[T any] struct {
	Version int `json:"version"`
	Value   T   `json:"value"`
}

// load gives the zero value for a document that was never saved.
func load[T any](saved documents, kind, name string) (T, error) {
	var stored document[T]
	data, err := saved.Get(kind, name)
	if errors.Is(err, store.ErrNotFound) {
		return stored.Value, nil
	}
	if err != nil {
		return stored.Value, err
	}
	// A newer document may not decode, and its version is then the cause to name.
	err = json.Unmarshal(data, &stored)
	if stored.Version > formatVersion {
		return *new(T), fmt.Errorf("a newer Tapeless saved the %s %q (version %d): upgrade this one", kind, name, stored.Version)
	}
	if err != nil {
		return *new(T), fmt.Errorf("the saved %s %q is damaged (%w): restore the data folder from a copy, or start with a new --data", kind, name, err)
	}
	return stored.Value, nil
}

func save[T any](saved documents, kind, name string, value T) error {
	data, err := json.Marshal(document[T]{formatVersion, value})
	if err == nil {
		err = saved.Put(kind, name, data)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return nil
}
