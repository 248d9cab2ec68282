// Package textfile turns the bytes of a file, however it was saved, into clean text.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

// ReadBytes returns a file's bytes, reading no more of it than it takes to see that it is over limit.
// Its errors name the file.
func ReadBytes(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such file; check its name and folder", path)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name a file in it", path)
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s: %w", path, tooLarge(limit))
	}
	return data, nil
}

func tooLarge(limit int) error {
	size := fmt.Sprintf("%d KB", limit>>10)
	if limit >= 1<<20 {
		size = fmt.Sprintf("%d MB", limit>>20)
	}
	return fmt.Errorf("the file is larger than the limit of %s; check that it is the right one", size)
}

var cleaner = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u00a0", " ", "\u2007", " ", "\u2009", " ", "\u202f", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "", "\u2060", "", "\u200e", "", "\u200f", "", "\u00ad", "")

// fences are what a chat puts round pasted text, perhaps with the name of its language.
var fences = regexp.MustCompile("(?m)^[ \t]*```([a-z]*[ \t]*$)?|```[ \t]*$")

// Decode reads UTF-8, UTF-16 with or without a byte-order mark, UTF-32 with one, or Windows-1252.
// The text has \n line ends, plain spaces, composed accents, and no invisible marks or code fences.
// It refuses data that is over limit bytes, blank, or not text.
func Decode(data []byte, limit int) (string, error) {
	if len(data) > limit {
		return "", tooLarge(limit)
	}
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	// Old editors end a file with Ctrl-Z, and some pad it with zeros.
	text := strings.TrimRight(string(decoded), "\x1a\x00")
	if err != nil || strings.ContainsFunc(text, isBinary) {
		return "", errors.New("the file is not text; save it as plain text (UTF-8)")
	}
	text = norm.NFC.String(cleaner.Replace(text))
	if strings.Contains(text, "```") {
		text = fences.ReplaceAllString(text, "")
	}
	if strings.TrimSpace(text) == "" {
		return "", errors.New("the file is empty; check that it was saved")
	}
	return text, nil
}

func isBinary(r rune) bool { return r < '\t' || (r > '\r' && r < ' ') }

func encodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Latin text in UTF-16 has a zero in every other byte.
	var zeros [2]int
	sample := data[:min(len(data), 1024)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), zeros[1] > len(sample)/8 && zeros[1] > 2*zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zeros[0] > len(sample)/8 && zeros[0] > 2*zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case starts("\xef\xbb\xbf"), utf8.Valid(data):
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}
