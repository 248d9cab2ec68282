// Package latest hands the newest of a run of values to any number of readers.
// The writer never waits and nothing queues: a slow reader skips what it missed.
package latest

import "sync"

// Value holds the newest T. Its zero value is ready for use.
type Value[T any] struct {
	mu       sync.Mutex
	value    T
	replaced chan struct{}
}

// Set replaces the value and wakes every reader.
func (v *Value[T]) Set(value T) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.value = value
	if v.replaced != nil {
		close(v.replaced)
		v.replaced = nil
	}
}

// Get returns the value, and a channel that is closed when there is a newer one.
func (v *Value[T]) Get() (value T, replaced <-chan struct{}) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.replaced == nil {
		v.replaced = make(chan struct{})
	}
	return v.value, v.replaced
}
