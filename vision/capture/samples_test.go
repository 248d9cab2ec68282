package capture

import (
	"bytes"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gocv.io/x/gocv"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func newMat(t testing.TB) *gocv.Mat {
	mat := gocv.NewMat()
	t.Cleanup(func() { _ = mat.Close() })
	return &mat
}

// quarters is a 96×64 picture whose quarters are blue, green, red and white, so any turn or mirror shows.
func quarters(t testing.TB) *gocv.Mat {
	picture := gocv.Zeros(64, 96, gocv.MatTypeCV8UC3)
	t.Cleanup(func() { _ = picture.Close() })
	for i, colour := range quarterColours {
		quarter := picture.Region(image.Rect(0, 0, 48, 32).Add(image.Pt(i%2*48, i/2*32)))
		quarter.SetTo(gocv.Scalar{Val1: colour[0], Val2: colour[1], Val3: colour[2]})
		_ = quarter.Close()
	}
	return &picture
}

var quarterColours = [4][3]float64{{200, 30, 30}, {30, 200, 30}, {30, 30, 200}, {220, 220, 220}}

func wantQuarters(t testing.TB, name string, picture gocv.Mat) {
	t.Helper()
	if picture.Cols() != 96 || picture.Rows() != 64 || picture.Type() != gocv.MatTypeCV8UC3 {
		t.Errorf("%s: got %d×%d of type %v", name, picture.Cols(), picture.Rows(), picture.Type())
		return
	}
	for i, colour := range quarterColours {
		for c, got := range picture.GetVecbAt(16+i/2*32, 24+i%2*48) {
			if off := float64(got) - colour[c]; off*off > 100 {
				t.Errorf("%s: channel %d of quarter %d is %d, want %g", name, c, i, got, colour[c])
				return
			}
		}
	}
}

func encode(t testing.TB, format gocv.FileExt, picture gocv.Mat, options ...int) []byte {
	t.Helper()
	buffer, err := gocv.IMEncodeWithParams(format, picture, append(options, gocv.IMWriteJpegQuality, 95))
	check(t, err)
	defer buffer.Close()
	return bytes.Clone(buffer.GetBytes())
}

// numbered is a plain JPEG whose shade is its number.
func numbered(t testing.TB, number int) []byte {
	picture := gocv.NewMatWithSizeFromScalar(gocv.Scalar{Val1: float64(number)}, 32, 48, gocv.MatTypeCV8U)
	defer picture.Close()
	return encode(t, gocv.JPEGFileExt, picture, gocv.IMWriteJpegQuality, 100)
}

func numberOf(frame *gocv.Mat) int { return int(frame.GetUCharAt(0, 0)) }

func save(t testing.TB, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, data, 0o600))
	return path
}

func load(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

// ffmpeg runs the program with the given arguments, and returns the path of the file that it wrote.
func ffmpeg(t testing.TB, output string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("ffmpeg"); err != nil && os.Getenv("CI") == "" {
		t.Skip("ffmpeg is not installed")
	}
	output = filepath.Join(t.TempDir(), output)
	if said, err := exec.Command("ffmpeg", append(append([]string{"-v", "error"}, args...), output)...).CombinedOutput(); err != nil {
		t.Fatalf("ffmpeg: %v: %s", err, said)
	}
	return output
}

// counting is a bare MJPEG recording, which FFmpeg plays at 25 frames a second, of frames numbered from 0.
func counting(t testing.TB, frames int) string {
	var recording []byte
	for i := range frames {
		recording = append(recording, numbered(t, i)...)
	}
	return save(t, "counting.mjpeg", recording)
}
