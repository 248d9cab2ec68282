package capture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"gocv.io/x/gocv"
)

func TestAVideoGivesEachFrameWithItsTime(t *testing.T) {
	// FFmpeg would read this name as a protocol and a numbered series.
	path := counting(t, 5)
	t.Chdir(filepath.Dir(path))
	check(t, os.Rename(path, "round 1:30.mjpeg"))
	video, err := OpenVideo("round 1:30.mjpeg")
	check(t, err)
	frame := newMat(t)
	for i := range 5 {
		at, err := video.Read(frame)
		check(t, err)
		if numberOf(frame) != i || at.Round(time.Millisecond) != time.Duration(i)*40*time.Millisecond {
			t.Errorf("frame %d is number %d, at %v", i, numberOf(frame), at)
		}
	}
	if _, err := video.Read(frame); !errors.Is(err, io.EOF) {
		t.Errorf("after the end, got %v", err)
	}
	check(t, errors.Join(video.Close(), video.Close()))
	if _, err := video.Read(frame); !errors.Is(err, ErrClosed) {
		t.Errorf("after Close, got %v", err)
	}
}

func TestAPhoneVideoComesOutUpright(t *testing.T) {
	sideways := newMat(t)
	check(t, gocv.Rotate(*quarters(t), sideways, gocv.Rotate90CounterClockwise))
	film := load(t, ffmpeg(t, "phone.mp4", "-i", save(t, "sideways.png", encode(t, ".png", *sideways)), "-pix_fmt", "yuv420p"))
	// A phone held upright writes this matrix, a quarter turn clockwise, in the track's header.
	matrix := film[bytes.Index(film, []byte("tkhd"))+44:]
	for i, value := range []int32{0, 1 << 16, 0, -1 << 16, 0} {
		binary.BigEndian.PutUint32(matrix[4*i:], uint32(value))
	}
	video, err := OpenVideo(save(t, "phone.mp4", film))
	check(t, err)
	defer video.Close()
	frame := newMat(t)
	_, err = video.Read(frame)
	check(t, err)
	wantQuarters(t, "the first frame", *frame)
}

func TestACutOffVideoIsRefusedByName(t *testing.T) {
	for name, options := range map[string][]string{
		"game.mp4": nil, "streamable.mp4": {"-movflags", "+faststart"}, "game.mkv": nil, "game.avi": nil,
	} {
		path := ffmpeg(t, name, append([]string{"-f", "lavfi", "-i", "testsrc=size=96x64:duration=1", "-c:v", "mpeg4"}, options...)...)
		video, err := OpenVideo(path)
		check(t, err)
		if video.Frames() != 25 || video.FPS() != 25 {
			t.Errorf("%s has %d frames at %g a second", name, video.Frames(), video.FPS())
		}
		check(t, video.Close())
		whole := load(t, path)
		_, err = OpenVideo(save(t, name, whole[:len(whole)*3/4]))
		wantError(t, err, name, "cut off")
	}
}

func TestWhatIsNotAVideoIsNamed(t *testing.T) {
	for want, data := range map[string]string{
		"is empty":    "",
		"is text":     "#EXTM3U\n#EXTINF:1,\nanother.ts\n",
		"not a video": "\x01\x02\x03\x00\xfe\xfd\x00\x00\x00\x00\x00\x00\x07",
	} {
		_, err := OpenVideo(save(t, "game.mp4", []byte(data)))
		wantError(t, err, "game.mp4", want)
	}
}
