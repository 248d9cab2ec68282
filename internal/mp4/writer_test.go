package mp4

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gocv.io/x/gocv"
)

func ffmpeg(t *testing.T, program string, arguments ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
		t.Skip("this needs FFmpeg")
	}
	out, err := exec.Command(program, append([]string{"-hide_banner"}, arguments...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func TestTheSoundIsKeptInStepWithUnevenFrames(t *testing.T) {
	for name, test := range map[string]struct{ codec, lost string }{
		"12:30.mkv": {"aac", ""}, "camcorder.ts": {"aac", ""}, "browser.webm": {"libopus", ""}, "old.avi": {"adpcm_ms", "adpcm_ms"},
	} {
		folder := t.TempDir()
		recording, path := filepath.Join(folder, name), filepath.Join(folder, "out.mp4")
		// Two seconds, with a beep that begins after one.
		ffmpeg(t, "ffmpeg", "-f", "lavfi", "-i", "color=s=64x64:r=25:d=2", "-f", "lavfi", "-i", "sine=d=1:r=48000,adelay=1000", "-c:a", test.codec, recording)
		w, err := Create(path, 10, image.Pt(64, 64))
		if err != nil {
			t.Fatal(err)
		}
		frame := gocv.Zeros(64, 64, gocv.MatTypeCV8UC3)
		for _, ms := range []time.Duration{0, 10, 20, 30, 900, 1040, 1900} {
			if err := w.Write(frame, ms*time.Millisecond); err != nil {
				t.Fatal(err)
			}
		}
		lost, err := w.Finish(recording)
		w.Discard()
		_ = frame.Close()
		if files, _ := os.ReadDir(folder); err != nil || lost != test.lost || w.frames != 20 || len(files) != 2 {
			t.Fatalf("%s: %v, lost %q, %d frames, and the files %v", name, err, lost, w.frames, files)
		}
		if lost != "" {
			continue
		}
		heard := ffmpeg(t, "ffmpeg", "-i", path, "-af", "silencedetect=d=0.3", "-f", "null", "-")
		_, end, _ := strings.Cut(heard, "silence_end: ")
		if beep, err := time.ParseDuration(strings.Fields(end + " none")[0] + "s"); err != nil || (beep-time.Second).Abs() > 50*time.Millisecond {
			t.Errorf("%s: the beep is at %v (%v)", name, beep, err)
		}
	}
}
