package store

import (
	"database/sql"
	"errors"
	"time"
)

// retryEvery is how often a disk that has failed is tried again when there is nothing to save.
const retryEvery = 3 * time.Second

// write is transact for a change, and notes whether the disk took it.
func (s *Store) write(change func(*sql.Tx) error) error {
	err := s.transact(change)
	if err == nil || errors.Is(err, ErrFull) || errors.Is(err, ErrUnwritable) {
		s.trouble.Store(&trouble{err, time.Now()})
	}
	return err
}

type trouble struct {
	cause error
	at    time.Time
}

// Trouble says why the disk is not taking changes, or is nil.
func (s *Store) Trouble() error {
	last := s.trouble.Load()
	if last == nil || last.cause == nil {
		return nil
	}
	if time.Since(last.at) < retryEvery {
		return last.cause
	}
	// Try the disk with about as much as a step with a picture takes.
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO documents VALUES ('server', 'trial', randomblob(262144));
			DELETE FROM documents WHERE kind = 'server' AND name = 'trial'`)
		return err
	})
}
