package wrongcall

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func FuzzReport(f *testing.F) {
	f.Add(`{"format":"tapeless-wrong-call","version":1,"length_ns":2,"commands":[{"at_ns":1,"command":{"type":"undo"}}],"sizes":[32],` +
		`"camera":{"version":1,"method":"markers","width":1920,"height":1080,"terms":[0,0,0.2,-4,0,0,0,0,0,40,20]},` +
		`"frames":[{"at_ns":0,"name":"empty.jpg"},{"at_ns":1,"name":"../x"}]}`)
	path := filepath.Join(f.TempDir(), "report.zip")
	f.Fuzz(func(t *testing.T, contents string) {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for name, text := range map[string]string{contentsName: contents, gameName: "{}", emptyName: ""} {
			entry, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
			_, _ = io.WriteString(entry, text)
		}
		if err := errors.Join(archive.Close(), os.WriteFile(path, packed.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
		file, err := Open(path)
		if err != nil {
			return
		}
		defer file.Close()
		for _, frame := range file.Frames {
			if _, err := file.Read(frame.Name); err == nil && !filepath.IsLocal(frame.Name) || frame.At < 0 {
				t.Errorf("it accepts the frame %+v", frame)
			}
		}
	})
}
