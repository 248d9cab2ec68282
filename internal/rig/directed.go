package rig

import (
	"context"
	"image"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/stream"
	"tapeless/vision/capture"
)

const (
	directedQuality = 80
	// directedGap takes every second frame of a webcam that sends 30, which is enough for hands. Eases are drawn at 30.
	directedGap = 60 * time.Millisecond
	// directedRests keeps a feed under two fifths of a core, however slow the machine.
	directedRests = 1.5
	// A still table needs few frames in a replay, and the clean one changes seldom.
	stillHistoryGap, cleanGap = time.Second, 500 * time.Millisecond
)

// Directed is the picture that the director frames, with the broadcast's marks on it.
func (r *Rig) Directed(output rigstate.Output) *rigstate.Feed { return &r.screen.directed[output] }

// directedFeed makes the pictures of one output. It is for one goroutine.
type directedFeed struct {
	rig    *Rig
	output rigstate.Output
	mixer  *stream.Mixer
	// other is the picture when that is not the camera's: a frame of a replay, or the flattened table.
	other gocv.Mat
	flat  flatTable
}

// direct makes pictures for an output while it has viewers, and holds no memory while it has none.
func (r *Rig) direct(ctx context.Context, output rigstate.Output) {
	feed := r.Directed(output)
	for ctx.Err() == nil {
		watched, changed := feed.Watched()
		if !watched {
			await(ctx, changed)
			continue
		}
		d := directedFeed{rig: r, output: output, other: gocv.NewMat()}
		for ; watched && ctx.Err() == nil; watched, changed = feed.Watched() {
			_, newFrame := r.screen.shown.Get()
			drawn, newMarks := r.screen.marks.Get()
			began := time.Now()
			jpeg, next := d.picture(drawn, began)
			if jpeg != nil {
				feed.Publish(jpeg)
			}
			took := time.Since(began)
			time.Sleep(max(shortestFrame-took, time.Duration(directedRests*float64(took))))
			var due <-chan time.Time
			if next > 0 {
				newFrame, due = nil, time.After(next-time.Since(began))
			}
			select {
			case <-newFrame:
			case <-due:
			case <-newMarks:
			case <-changed:
			case <-ctx.Done():
			}
		}
		d.mixer.Close()
		_ = d.other.Close()
	}
}

func await(ctx context.Context, event <-chan struct{}) {
	select {
	case <-event:
	case <-ctx.Done():
	}
}

// picture returns the output now, and how soon the next is due if that is not with the camera's next frame.
func (d *directedFeed) picture(drawn marks, now time.Time) (jpeg []byte, next time.Duration) {
	shown, size := drawn.broadcast, stream.SizeFor(0)
	var source *stream.Source
	if frame := d.rig.screen.hold(); frame != nil {
		defer frame.release()
		source, size = &stream.Source{Name: "camera", Picture: frame.mat, Project: drawn.project}, stream.SizeFor(frame.mat.Cols())
	}
	if d.output&rigstate.Preview != 0 {
		size = image.Pt(640, 360)
	}
	if d.mixer == nil || d.mixer.Size() != size {
		d.mixer.Close()
		d.mixer = stream.NewMixer(size, d.output&rigstate.WithWords != 0)
	}
	tableOnly := d.output&rigstate.TableOnly != 0
	if tableOnly {
		shown.Shot.Outline, shown.Replay = nil, nil
	}
	if replay := shown.Replay; replay != nil && d.loadPastFrame(replay.At(now), replay.To) {
		source, next = &stream.Source{Name: replay.Began.String(), Picture: d.other, Project: drawn.project}, playGap
		shown.Shot, shown.Marks.Shapes, shown.Marks.Crosses = replay.Shot, nil, nil
		shown.Marks.Arrows, shown.Marks.Labels = replay.Marks.Arrows, replay.Marks.Labels
	} else if shown.Replay = nil; (tableOnly || shown.Switches.Clean) && d.rig.flatten(&d.flat, shown.Edge, &d.other) == nil {
		source, next = &stream.Source{Name: "clean", Picture: d.other, Project: d.flat.frame.Projection(d.other.Cols())}, cleanGap
	}
	picture, easing, err := d.mixer.Mix(source, shown, now)
	if easing {
		next = shortestFrame
	}
	if err == nil {
		jpeg, _ = stream.JPEG(picture, directedQuality) // Viewers keep the last picture.
	}
	return jpeg, next
}

// loadPastFrame reports whether a frame of the past could be put in d.other.
func (d *directedFeed) loadPastFrame(at, until time.Time) bool {
	past, err := capture.DecodePicture(d.rig.screen.history.At(at, until))
	if err != nil {
		return false
	}
	_ = d.other.Close()
	d.other, d.flat = past, flatTable{}
	return true
}

// keepHistory saves the camera's frames for replays, for as long as a directed picture has viewers.
func (r *Rig) keepHistory(ctx context.Context) {
	keptAt := -stillHistoryGap
	for ctx.Err() == nil {
		_, newFrame := r.screen.shown.Get()
		frame := r.screen.hold()
		switch {
		case frame == nil || !r.screen.isDirected():
			r.screen.history.Forget()
		case frame.at-keptAt >= stillHistoryGap || frame.at-keptAt >= playGap && !r.pace.isStill(frame.at):
			keptAt = frame.at
			jpeg, _ := frame.asJPEG(directedQuality) // A replay can spare a frame.
			r.screen.history.Add(jpeg, r.began.Add(frame.at))
		}
		frame.release()
		await(ctx, newFrame)
	}
}

func (s *screen) isDirected() bool {
	for i := range s.directed {
		if watched, _ := s.directed[i].Watched(); watched {
			return true
		}
	}
	return false
}
