package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"fmt"

	"tapeless/internal/album"
)

// PutInAlbum keeps an entry with a game, in place of any with its ID. The game need not have been recorded yet.
// Past album.MaxPhotos, the oldest photograph makes room.
func (s *Store) PutInAlbum(game string, entry album.Entry) error {
	if err := entry.Check(); err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error { return putInAlbum(tx, game, entry) })
}

func putInAlbum(tx *sql.Tx, game string, entry album.Entry) error {
	picture := entry.Picture
	entry.Picture = nil
	about, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	var others int
	if err := tx.QueryRow("SELECT count(*) FROM album WHERE game = ? AND kind = ? AND id != ?", game, entry.Kind, entry.ID).Scan(&others); err != nil {
		return err
	}
	switch {
	case entry.Kind == album.CloseUp && others >= album.MaxCloseUps:
		return fmt.Errorf("a report has at most %d close-ups; remove one first", album.MaxCloseUps)
	case entry.Kind == album.Photo && others >= album.MaxPhotos:
		if _, err := tx.Exec("DELETE FROM album WHERE rowid = (SELECT min(rowid) FROM album WHERE game = ? AND kind = ?)", game, entry.Kind); err != nil {
			return err
		}
	}
	_, err = tx.Exec(`INSERT INTO album (game, id, kind, about, picture) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET kind = excluded.kind, about = excluded.about, picture = excluded.picture`, game, entry.ID, entry.Kind, about, picture)
	return err
}

// Album lists a game's entries, in the order in which they were first kept.
func (s *Store) Album(game string) ([]album.Entry, error) {
	return collect(s, scanEntry, "SELECT about, picture FROM album WHERE game = ? ORDER BY rowid", game)
}

// AlbumEntry returns one entry, or ErrNotFound.
func (s *Store) AlbumEntry(game, id string) (album.Entry, error) {
	entries, err := collect(s, scanEntry, "SELECT about, picture FROM album WHERE game = ? AND id = ?", game, id)
	if err != nil || len(entries) == 0 {
		return album.Entry{}, cmp.Or(err, ErrNotFound)
	}
	return entries[0], nil
}

func scanEntry(rows *sql.Rows, entry *album.Entry) error {
	var about []byte
	if err := rows.Scan(&about, &entry.Picture); err != nil {
		return err
	}
	return json.Unmarshal(about, entry)
}

// RemoveCloseUp deletes one, or returns ErrNotFound.
func (s *Store) RemoveCloseUp(game, id string) error {
	return s.write(func(tx *sql.Tx) error {
		return tx.QueryRow("DELETE FROM album WHERE game = ? AND id = ? AND kind = ? RETURNING id", game, id, album.CloseUp).Scan(&id)
	})
}
