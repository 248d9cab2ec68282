package store

import (
	"database/sql"
	"fmt"
)

// maxDocument is the most bytes that one document may have.
const maxDocument = 64 << 20

// Put keeps a document, such as a calibration or an army, in place of any of that kind and name.
func (s *Store) Put(kind, name string, value []byte) error {
	if len(value) > maxDocument {
		return fmt.Errorf("this %s has %d bytes, and at most %d can be saved", kind, len(value), maxDocument)
	}
	if value == nil {
		value = []byte{}
	}
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("REPLACE INTO documents (kind, name, value) VALUES (?, ?, ?)", kind, name, value)
		return err
	})
}

// Get returns a document, or ErrNotFound.
func (s *Store) Get(kind, name string) ([]byte, error) {
	var value []byte
	err := s.db.QueryRow("SELECT value FROM documents WHERE kind = ? AND name = ?", kind, name).Scan(&value)
	return value, s.explain(err)
}

// Names lists the documents of a kind, in order.
func (s *Store) Names(kind string) ([]string, error) {
	return collect(s, scanText, "SELECT name FROM documents WHERE kind = ? ORDER BY name", kind)
}
