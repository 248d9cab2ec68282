package wrongcall

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

const mostFrames, mostEntryBytes = 5000, 64 << 20

// IsReport tells a report from a video by how the file begins.
func IsReport(file *bufio.Reader) bool {
	start, _ := file.Peek(4) // A shorter file is given whole.
	return bytes.Equal(start, []byte("PK\x03\x04"))
}

// File is an open report.
type File struct {
	Report
	archive *zip.ReadCloser
}

// Open reads all of a report but its frames. The caller closes it.
func Open(path string) (*File, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return nil, fmt.Errorf("%s is cut short or damaged (%w); copy it again", path, err)
	}
	f := &File{archive: archive}
	if err := f.readContents(); err != nil {
		_ = archive.Close()
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func (f *File) readContents() error {
	contents, err := f.Read(contentsName)
	if err == nil {
		err = json.Unmarshal(contents, &f.Report)
	}
	inOrder := slices.IsSortedFunc(f.Frames, func(a, b Frame) int { return cmp.Compare(a.At, b.At) })
	switch {
	case f.Version > version:
		return fmt.Errorf("a newer Tapeless saved this report (version %d, and this one reads %d); update Tapeless", f.Version, version)
	case err != nil:
		return err
	case f.Format != format:
		return errors.New("it is not a file that Report this saved")
	case len(f.Frames) == 0 || len(f.Frames) > mostFrames || !inOrder || f.Frames[0].At != 0 || f.Length > 2*Longest || f.Camera.IsZero():
		return fmt.Errorf("the report is damaged: it needs a calibration, and from 1 to %d frames in order, over %v at most", mostFrames, 2*Longest)
	}
	if f.Game, err = f.Read(gameName); err == nil {
		f.Empty, err = f.Read(emptyName)
	}
	return err
}

// Read returns one of the files in the report.
func (f *File) Read(name string) ([]byte, error) {
	entry, err := f.archive.Open(name)
	if err != nil {
		return nil, fmt.Errorf("it has no %.40q, so it is not a whole file that Report this saved", name)
	}
	defer entry.Close()
	if info, err := entry.Stat(); err != nil || info.Size() > mostEntryBytes {
		return nil, fmt.Errorf("its %.40q is over %d MiB, so the report is damaged", name, mostEntryBytes>>20)
	}
	data, err := io.ReadAll(entry)
	if err != nil {
		return nil, fmt.Errorf("its %.40q is damaged (%w); copy the report again", name, err)
	}
	return data, nil
}

// Close lets go of the file.
func (f *File) Close() error { return f.archive.Close() }
