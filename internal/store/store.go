// Package store keeps games, calibrations, armies and keys in one SQLite file.
// docs/reference/stored-formats.md describes it.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	_ "modernc.org/sqlite" // the database/sql driver
)

const fileName = "tapeless.db"

// Store is an open data folder. Any goroutine may use it, and a write is on disk when it returns.
type Store struct {
	db   *sql.DB
	path string

	recording sync.Mutex
	head      head
	trouble   atomic.Pointer[trouble]
}

// Open opens the data folder, creating it if need be. While it is open no other program can use it.
// A database that is damaged, or that a newer Tapeless wrote, is refused and left as it is.
func Open(dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, fileName))
	if err == nil {
		err = createPrivate(path)
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return nil, readOnly(dir)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use %s as the data folder: %w; give --data a folder that you can write to", dir, err)
	}
	return open(path, fileAddress(filepath.ToSlash(path)))
}

// fileAddress puts a slash before a Windows drive, which would otherwise be read as a host.
func fileAddress(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
}

// OpenMemory returns a store that forgets everything when it is closed.
func OpenMemory() (*Store, error) { return open("memory", "file::memory:") }

// createPrivate makes an empty database that only its owner can read, since it holds the access keys.
// It never opens one that exists: closing it would drop this process's lock on it.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if os.IsExist(err) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func open(path, address string) (*Store, error) {
	// The exclusive lock is what turns away a second copy, and the system frees it however this one ends.
	db, err := sql.Open("sqlite", address+"?_pragma=locking_mode(exclusive)&_pragma=foreign_keys(1)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	s := &Store{db: db, path: path}
	if err := s.prepare(migrations); err != nil {
		_ = db.Close()
		return nil, s.explain(err)
	}
	return s, nil
}

// Close releases the data folder.
func (s *Store) Close() error { return s.explain(s.db.Close()) }

// transact runs write so that all of it is kept, or none.
func (s *Store) transact(write func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return s.explain(err)
	}
	if err := write(tx); err != nil {
		_ = tx.Rollback()
		return s.explain(err)
	}
	return s.explain(tx.Commit())
}

// collect runs a query and scans each row.
func collect[T any](s *Store, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return nil, s.explain(err)
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, s.explain(err)
		}
		all = append(all, one)
	}
	return all, s.explain(rows.Err())
}

func scanText(rows *sql.Rows, text *string) error { return rows.Scan(text) }

// Folder is the data folder, or "" for a store in memory.
func (s *Store) Folder() string {
	if !filepath.IsAbs(s.path) {
		return ""
	}
	return filepath.Dir(s.path)
}
