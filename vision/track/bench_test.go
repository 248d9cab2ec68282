package track

import (
	"errors"
	"io"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/scene"
	"tapeless/internal/vision/hough"
	"tapeless/internal/vision/studio"
	"tapeless/models"
	"tapeless/vision/capture"
	"tapeless/vision/detect"
)

// BenchmarkTrack plays an H.264 video of 250 models, with an arm in the picture for over half of the time.
// It is only decoded, then tracked (the first survey included), then searched with HoughCircles in every frame.
func BenchmarkTrack(b *testing.B) {
	for _, rig := range []struct {
		name               string
		width, height, fps int
	}{{"1080p30", 1920, 1080, 30}, {"4K15", 3840, 2160, 15}} {
		b.Run(rig.name, func(b *testing.B) {
			script := busyBattle()
			script.Width, script.Height, script.FPS = rig.width, rig.height, rig.fps
			film := scene.Shoot(script)
			camera, empty := studio.Calibrate(b, film)
			path := record(b, film)
			b.Run("decode", func(b *testing.B) {
				replay(b, path, film.Frames(), func(gocv.Mat, time.Duration) error { return nil })
			})
			b.Run("track", func(b *testing.B) {
				var tracker *Tracker
				var survey models.Survey
				replay(b, path, film.Frames(), func(frame gocv.Mat, at time.Duration) (err error) {
					if at == 0 {
						if tracker, err = New(camera, detect.Options{Reference: empty}); err != nil {
							return err
						}
						b.Cleanup(tracker.Close)
					}
					survey, _, err = tracker.Observe(frame, at)
					return err
				})
				b.ReportMetric(float64(len(survey.Sightings)), "models")
			})
			b.Run("hough", func(b *testing.B) {
				replay(b, path, rig.fps, func(frame gocv.Mat, _ time.Duration) error {
					_, err := hough.Find(frame, camera, []models.Base{models.Round(32)})
					return err
				})
			})
		})
	}
}

// busyBattle is 40 seconds in which each of eight models is taken to the table's edge and brought back.
func busyBattle() scene.Script {
	script := scene.Battle(7_000_100, at(60, 44), 250)
	for i := range 8 {
		piece := script.Pieces[i*30]
		script.Acts = append(script.Acts, scene.Step(piece.Name, piece.At.X, 0.9), scene.Step(piece.Name, piece.At.X, piece.At.Y))
	}
	return script
}

func record(b *testing.B, film *scene.Film) (path string) {
	path = filepath.Join(b.TempDir(), "game.mp4")
	first := film.Frame(0)
	writer, err := gocv.VideoWriterFile(path, "avc1", float64(film.FPS()), first.W, first.H, true)
	if err != nil || !writer.IsOpened() {
		b.Skip("this OpenCV cannot write H.264")
	}
	defer writer.Close()
	for i := range film.Frames() {
		frame := studio.Mat(film.Frame(i))
		if err := errors.Join(writer.Write(frame), frame.Close()); err != nil {
			b.Fatal(err)
		}
	}
	return path
}

// replay decodes a video's first frames and hands each on, and reports the processor time and the rate.
func replay(b *testing.B, path string, frames int, each func(gocv.Mat, time.Duration) error) {
	frame, began, done := gocv.NewMat(), processorTime(b), 0.0
	defer frame.Close()
	for b.Loop() {
		video, err := capture.OpenVideo(path)
		if err != nil {
			b.Fatal(err)
		}
		for range frames {
			at, err := video.Read(&frame)
			if errors.Is(err, io.EOF) {
				break
			}
			if err == nil {
				err = each(frame, at)
			}
			if err != nil {
				b.Fatal(err)
			}
			done++
		}
		_ = video.Close()
	}
	b.ReportMetric((processorTime(b)-began).Seconds()*1000/done, "cpu-ms/frame")
	b.ReportMetric(done/b.Elapsed().Seconds(), "frames/s")
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
