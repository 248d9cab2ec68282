package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func openIn(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func TestDocumentsOutliveTheProgram(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "club night? 100% #1 é")
	s := openIn(t, dir)
	check(s.Put("army", "Orks'; DROP TABLE documents", []byte("first")))
	check(s.Put("army", "Guard", []byte("old")))
	check(s.Put("army", "Guard", []byte("new")))
	check(s.Put("army", "Elves", nil))
	check(s.Put("rig", "Guard", []byte("another kind")))
	check(s.Close())

	s = openIn(t, dir)
	if names := must(s.Names("army")); !slices.Equal(names, []string{"Elves", "Guard", "Orks'; DROP TABLE documents"}) {
		t.Errorf("armies are %q", names)
	}
	if value := must(s.Get("army", "Guard")); string(value) != "new" {
		t.Errorf("Guard is %q", value)
	}
	if _, err := s.Get("army", "Dwarfs"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a missing army gives %v", err)
	}
	if info := must(os.Stat(filepath.Join(dir, fileName))); info.Size() == 0 || info.Mode().Perm() != 0o600 {
		t.Errorf("the database has %d bytes and mode %v", info.Size(), info.Mode())
	}
}

func TestASecondCopyIsTurnedAway(t *testing.T) {
	dir := t.TempDir()
	check(openIn(t, dir).Close())
	first := openIn(t, dir)
	if _, err := Open(dir); !errors.Is(err, ErrInUse) || !strings.Contains(err.Error(), "--data") {
		t.Fatalf("the second copy got %v", err)
	}
	check(first.Put("key", "host", []byte("still mine")))
	check(first.Close())
	must(openIn(t, dir).Get("key", "host"))
}

func TestADatabaseThatCannotBeUsedIsLeftAlone(t *testing.T) {
	withSQL := func(statement string) func(string) {
		return func(path string) {
			s := must(Open(filepath.Dir(path)))
			must(s.db.Exec(statement))
			check(s.Close())
		}
	}
	cases := map[string]struct {
		spoil func(path string)
		want  error
	}{
		"not a database":    {func(path string) { check(os.WriteFile(path, bytes.Repeat([]byte("dice"), 999), 0o600)) }, ErrDamaged},
		"cut short":         {func(path string) { check(os.Truncate(path, 20000)) }, ErrDamaged},
		"another program's": {withSQL("PRAGMA application_id = 7"), ErrDamaged},
		"newer":             {withSQL("PRAGMA user_version = 99"), ErrNewer},
		"overwritten in the middle": {func(path string) {
			data := must(os.ReadFile(path))
			copy(data[8192:], bytes.Repeat([]byte{0xee}, 30000))
			check(os.WriteFile(path, data, 0o600))
		}, ErrDamaged},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := openIn(t, dir)
			check(s.Put("rig", "club", make([]byte, 100000)))
			check(s.Close())
			c.spoil(s.path)
			before := must(os.ReadFile(s.path))
			if _, err := Open(dir); !errors.Is(err, c.want) || !strings.Contains(err.Error(), s.path) {
				t.Errorf("got %v, want %v", err, c.want)
			}
			if !bytes.Equal(before, must(os.ReadFile(s.path))) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestAFileInPlaceOfTheFolderIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.txt")
	check(os.WriteFile(path, []byte("x"), 0o600))
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Errorf("got %v", err)
	}
}

func TestAReadOnlyFolderIsNamed(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can write anywhere")
	}
	folder := t.TempDir()
	check(os.Chmod(folder, 0o500))
	if _, err := Open(folder); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
}

func TestAMigrationKeepsTheDataOrChangesNothing(t *testing.T) {
	s := openIn(t, t.TempDir())
	check(s.Put("army", "Guard", []byte("ten men")))
	addNote := append(slices.Clone(migrations), "ALTER TABLE documents ADD note TEXT")
	if s.prepare(append(slices.Clone(addNote), "NOT SQL")) == nil {
		t.Fatal("a bad migration passed")
	}
	if version := must(s.inspect(99)); version != len(migrations) {
		t.Errorf("a failed migration left version %d", version)
	}
	check(s.prepare(addNote))
	if version := must(s.inspect(99)); version != len(addNote) || string(must(s.Get("army", "Guard"))) != "ten men" {
		t.Errorf("version %d after migrating", version)
	}
}

func TestAWindowsDriveIsNotTakenForAHost(t *testing.T) {
	for path, want := range map[string]string{"C:/Users/Zoë #1/t.db": "file:///C:/Users/Zo%C3%AB%20%231/t.db", "/home/t.db": "file:///home/t.db"} {
		if got := fileAddress(path); got != want {
			t.Errorf("%s is %s", path, got)
		}
	}
}
