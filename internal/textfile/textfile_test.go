package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestTextReadsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "name: Grün’s café\nmv: 6\n"
	saved := []string{
		strings.ReplaceAll(want, "\n", "\r\n"), strings.ReplaceAll(want, "\n", "\r"), strings.ReplaceAll(want, " ", "\u00a0"),
		strings.ReplaceAll(want, "ü", "u\u0308"), "\u200b" + want + "\x1a",
	}
	for _, as := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		encoded, err := as.NewEncoder().String(want)
		if err != nil {
			t.Fatal(err)
		}
		saved = append(saved, encoded)
	}
	for _, data := range saved {
		if got, err := Decode([]byte(data), 1024); got != want {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for data, want := range map[string]string{
		"": "empty", "\ufeff \r\n": "empty", "PK\x03\x04\x14": "not text", strings.Repeat("a", 1025): "limit of 1 KB",
	} {
		if _, err := Decode([]byte(data), 1024); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", data, err, want)
		}
	}
}

func TestAFileThatCannotBeReadIsNamed(t *testing.T) {
	folder := t.TempDir()
	large := filepath.Join(folder, "large")
	if err := os.WriteFile(large, make([]byte, 2000), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{folder: "is a folder", large: "limit of 1 KB", large + "r": "no such file"} {
		if _, err := ReadBytes(path, 1024); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
}
