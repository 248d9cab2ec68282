package store

import (
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// The failures that callers may tell apart. Each is returned with its cause and cure.
var (
	ErrNotFound   = errors.New("nothing is saved under that name")
	ErrFull       = errors.New("the disk is full")
	ErrUnwritable = errors.New("nothing can be saved")
	ErrDamaged    = errors.New("the database is damaged")
	ErrNewer      = errors.New("a newer Tapeless wrote this database")
	ErrInUse      = errors.New("another Tapeless is using this data folder")
)

// explain turns SQLite's errors into ones that a player can act on.
func (s *Store) explain(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	var failure *sqlite.Error
	if !errors.As(err, &failure) {
		return err
	}
	const primaryCode = 0xff
	switch failure.Code() & primaryCode {
	case codes.SQLITE_FULL:
		return fmt.Errorf("%w, so nothing more can be saved in %s; free some space and play on: what was saved is safe", ErrFull, s.path)
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return fmt.Errorf("%w (%s); use that one, stop it, or give this one another --data", ErrInUse, s.path)
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return s.damaged(failure.Error())
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_PERM:
		return readOnly(filepath.Dir(s.path))
	case codes.SQLITE_IOERR:
		return fmt.Errorf("%w: the disk would not read or write %s (%s); check that it is plugged in and has space", ErrUnwritable, s.path, failure.Error())
	default:
		return fmt.Errorf("%s: %w", s.path, err)
	}
}

func readOnly(folder string) error {
	return fmt.Errorf("%w: the data folder %s, or the %s in it, is read-only for you; check who owns them, or give another --data", ErrUnwritable, folder, fileName)
}

func (s *Store) damaged(detail string) error {
	return fmt.Errorf("%w (%s: %.120s). It has been left as it is; put back a copy, "+
		"or move it out of the folder to start afresh", ErrDamaged, s.path, detail)
}
