package store

import (
	"database/sql"
	"fmt"
)

// applicationID marks the file as ours: "TPLS".
const applicationID = 0x54504c53

// migrations[n] takes the schema from version n to n+1. Add to the list; never change an entry.
var migrations = []string{`
	CREATE TABLE documents (
		kind  TEXT NOT NULL,
		name  TEXT NOT NULL,
		value BLOB NOT NULL,
		PRIMARY KEY (kind, name)
	);
	CREATE TABLE games (
		id      TEXT PRIMARY KEY,
		started TEXT NOT NULL,
		title   TEXT NOT NULL,
		recency INTEGER NOT NULL
	);
	CREATE TABLE steps (
		game     TEXT NOT NULL REFERENCES games,
		number   INTEGER NOT NULL,
		at       TEXT NOT NULL,
		turn     INTEGER NOT NULL,
		phase    TEXT NOT NULL,
		kind     TEXT NOT NULL,
		text     TEXT NOT NULL,
		calls    TEXT NOT NULL,
		patch    BLOB NOT NULL,
		snapshot BLOB,
		PRIMARY KEY (game, number)
	);
	CREATE TABLE evidence (
		game    TEXT NOT NULL,
		call    TEXT NOT NULL,
		picture BLOB NOT NULL,
		PRIMARY KEY (game, call)
	);
`, `
	CREATE TABLE album (
		game    TEXT NOT NULL,
		id      TEXT NOT NULL,
		kind    TEXT NOT NULL,
		about   TEXT NOT NULL,
		picture BLOB,
		PRIMARY KEY (game, id)
	);
`}

// prepare checks the file before anything is written to it, and then brings its schema up to date.
func (s *Store) prepare(steps []string) error {
	version, err := s.inspect(len(steps))
	if err != nil {
		return err
	}
	// Without fullfsync, macOS leaves a write in the drive's cache.
	if _, err := s.db.Exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; BEGIN EXCLUSIVE; COMMIT"); err != nil {
		return err
	}
	if version == len(steps) {
		return nil
	}
	return s.transact(func(tx *sql.Tx) error {
		for _, step := range steps[version:] {
			if _, err := tx.Exec(step); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(steps)))
		return err
	})
}

// inspect returns the schema's version, if the file is one that may be written to.
func (s *Store) inspect(newest int) (int, error) {
	var version, application, tables int
	err := s.db.QueryRow(`SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_user_version, pragma_application_id`).Scan(&version, &application, &tables)
	if err != nil {
		return 0, err
	}
	if version < 0 || application != applicationID && (tables > 0 || version > 0) {
		return 0, s.damaged("it is not a Tapeless database")
	}
	if version > newest {
		return 0, fmt.Errorf("%w (%s has schema %d, and this one reads up to %d); update Tapeless, or give another --data",
			ErrNewer, s.path, version, newest)
	}
	var health string
	if err := s.db.QueryRow("PRAGMA quick_check(1)").Scan(&health); err != nil {
		return 0, err
	}
	if health != "ok" {
		return 0, s.damaged(health)
	}
	return version, nil
}
