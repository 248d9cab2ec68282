package store

import (
	"database/sql"
	"fmt"
)

// maxPicture is the most bytes that a call's picture may have.
const maxPicture = 4 << 20

// PutEvidence keeps a JPEG with a call. The game need not have been recorded yet.
func (s *Store) PutEvidence(id, call string, jpeg []byte) error {
	return s.write(func(tx *sql.Tx) error { return putEvidence(tx, id, call, jpeg) })
}

func putEvidence(tx *sql.Tx, id, call string, jpeg []byte) error {
	if len(jpeg) == 0 || len(jpeg) > maxPicture {
		return fmt.Errorf("a call's picture has %d bytes, and must have from 1 to %d", len(jpeg), maxPicture)
	}
	_, err := tx.Exec("REPLACE INTO evidence (game, call, picture) VALUES (?, ?, ?)", id, call, jpeg)
	return err
}

// Evidence returns a call's JPEG, or ErrNotFound.
func (s *Store) Evidence(id, call string) ([]byte, error) {
	var jpeg []byte
	err := s.db.QueryRow("SELECT picture FROM evidence WHERE game = ? AND call = ?", id, call).Scan(&jpeg)
	return jpeg, s.explain(err)
}
