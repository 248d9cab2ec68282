package wrongcall

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// mostKept stops a table's players from filling the host's disk.
const mostKept = 20

// Save writes a report into a folder, which it makes if need be, and returns the file's path.
func Save(folder string, report Report) (path string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	if kept, _ := os.ReadDir(folder); len(kept) >= mostKept {
		return "", fmt.Errorf("%d reports are already saved; the host can move them out of the data folder's %s", len(kept), filepath.Base(folder))
	}
	file, err := os.CreateTemp(folder, report.Began.Add(report.Length).Format("wrong-call-2006-01-02-1504-*.zip"))
	if err != nil {
		return "", err
	}
	if err := errors.Join(write(file, report), file.Close()); err != nil {
		return "", errors.Join(fmt.Errorf("the report was not saved: %w", err), os.Remove(file.Name()))
	}
	return file.Name(), nil
}

func write(to io.Writer, report Report) error {
	archive := zip.NewWriter(to)
	add := func(name string, method uint16, data []byte) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: report.Began})
		if err == nil {
			_, err = entry.Write(data)
		}
		return err
	}
	report.Format, report.Version, report.Frames = format, version, slices.Clone(report.Frames)
	for i := range report.Frames {
		jpeg, err := os.ReadFile(report.Frames[i].Name)
		if report.Frames[i].Name = fmt.Sprintf("frames/%04d.jpg", i); err == nil {
			err = add(report.Frames[i].Name, zip.Store, jpeg)
		}
		if err != nil {
			return err
		}
	}
	contents, err := json.Marshal(report)
	return errors.Join(err,
		add(contentsName, zip.Deflate, contents), add(gameName, zip.Deflate, report.Game), add(emptyName, zip.Store, report.Empty),
		add(warningName, zip.Deflate, []byte(warning+"\nPlay it with: tapeless replay FILE\n")), archive.Close())
}
