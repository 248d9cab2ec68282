// Package muster gets armies ready for the table: imported lists, the answers to what they lack,
// players' collections, and the force chart's secret rolls.
package muster

import (
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"tapeless/internal/store"
)

// The documents in the store. Names in them are compared in lower case.
const (
	formatVersion  = 1
	armiesKind     = "armies"
	answersName    = "answers"
	chartName      = "chart"
	collectionKind = "collection"
)

// ErrNotSaved wraps a failure of the store. The change that met it has not happened.
var ErrNotSaved = errors.New("nothing was changed, because it could not be saved")

// Muster keeps nothing in memory: each request reads the store, and is answered only once its change is saved.
// So nobody ever sees a roll that a restart could take back. Any goroutine may use it.
type Muster struct {
	mu     sync.Mutex
	saved  store.Documents
	random *rand.Rand
	now    func() time.Time
}

// New returns a Muster whose dice nobody can predict.
func New(saved *store.Store) *Muster {
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:])
	return &Muster{saved: saved, random: rand.New(rand.NewChaCha8(seed)), now: time.Now}
}

// load gives the zero value for a document that was never saved.
func load[T any](saved store.Documents, kind, name string) (T, error) {
	value, err := store.Load[T](saved, kind, name, formatVersion)
	if errors.Is(err, store.ErrNotFound) {
		return value, nil
	}
	return value, err
}

func save[T any](saved store.Documents, kind, name string, value T) error {
	if err := store.Save(saved, kind, name, formatVersion, value); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return nil
}
