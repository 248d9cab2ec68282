package annotate

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gocv.io/x/gocv"

	"tapeless/vision/capture"
)

// mp4 is written beside its final name, and takes that name only when it is whole.
// gocv ends the process on any error in a VideoWriter, so everything that could raise one is checked first.
type mp4 struct {
	writer        *gocv.VideoWriter
	path, draft   string
	width, height int
	frames        int
}

func createMP4(path string, fps float64, width, height int) (*mp4, error) {
	if !strings.EqualFold(filepath.Ext(path), ".mp4") {
		return nil, fmt.Errorf("%s: the annotated video is an MP4, so end its name with .mp4", path)
	}
	if fps < 1 || width < 2 || height < 2 {
		return nil, fmt.Errorf("a video of %d×%d at %.2g frames a second cannot be written: record at 1 frame a second or more", width, height, fps)
	}
	folder, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	out := &mp4{path: path, draft: filepath.Join(folder, fmt.Sprintf("tapeless-%d-unfinished.mp4", os.Getpid())), width: width, height: height}
	if err := os.WriteFile(out.draft, nil, 0o666); err != nil {
		return nil, fmt.Errorf("%s cannot be written (%w): give --out a file in a folder that you can write to", path, errors.Unwrap(err))
	}
	// Browsers play only H.264; not every FFmpeg can write it.
	for _, codec := range []string{"avc1", "mp4v"} {
		out.writer, err = gocv.VideoWriterFileWithAPI(out.draft, gocv.VideoCaptureFFmpeg, codec, fps, width, height, true)
		if err == nil && out.writer.IsOpened() {
			return out, nil
		}
		out.close()
	}
	out.discard()
	return nil, errors.New("this OpenCV cannot write MP4: build Tapeless with one that has FFmpeg, as make does")
}

func (m *mp4) write(frame gocv.Mat) error {
	if frame.Cols() != m.width || frame.Rows() != m.height {
		return fmt.Errorf("the video changes size at frame %d: cut it in two there", m.frames)
	}
	m.frames++
	return m.writer.Write(frame)
}

// finish reads the file back, because the writer says nothing when the disk fills.
func (m *mp4) finish() error {
	m.close()
	written, err := capture.OpenVideo(m.draft)
	if err == nil {
		defer written.Close()
	}
	if err != nil || written.Frames() < m.frames {
		return fmt.Errorf("%s could not be written in full: free some disk space and run this again", m.path)
	}
	return os.Rename(m.draft, m.path)
}

func (m *mp4) close() {
	if m.writer != nil {
		_ = m.writer.Close()
		m.writer = nil
	}
}

func (m *mp4) discard() {
	m.close()
	_ = os.Remove(m.draft)
}
