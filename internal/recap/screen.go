package recap

import (
	"image"
	"slices"

	"gocv.io/x/gocv"

	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/sketch"
	"tapeless/internal/story"
	"tapeless/internal/stream"
	"tapeless/internal/vision/raster"
	"tapeless/models"
)

// screen is the recap's picture, and the turn that is on it.
type screen struct {
	told    *story.Story
	logo    *broadcast.Logo
	size    image.Point
	upright bool
	out     gocv.Mat

	turn, earlier *story.Turn
	// after is the turn's table, and before is the one that dissolves into it.
	before, after, between, scratch gocv.Mat
	frame                           album.Frame
	project                         sketch.Projection
	// from is where the shot was when the scene began, and crop where it is.
	from, crop stream.Crop
}

func newScreen(told *story.Story, size image.Point, logo *broadcast.Logo) *screen {
	return &screen{
		told: told, logo: logo, size: size, upright: size.Y > size.X, out: gocv.NewMatWithSize(size.Y, size.X, gocv.MatTypeCV8UC3),
		before: gocv.NewMat(), after: gocv.NewMat(), between: gocv.NewMat(), scratch: gocv.NewMat(),
	}
}

func (s *screen) close() {
	for _, picture := range []gocv.Mat{s.out, s.before, s.after, s.between, s.scratch} {
		_ = picture.Close()
	}
}

// load begins a scene. The table is turned if that fills the screen better.
func (s *screen) load(turn *story.Turn) error {
	bare, err := turn.Bare(s.told.Style)
	if err != nil {
		return err
	}
	_ = s.before.Close()
	s.before, s.after = s.after, raster.Image{W: bare.Size.X, H: bare.Size.Y, BGR: bare.BGR}.Mat()
	flat := turn.Frame.Projection(bare.Size.X)
	if s.project = flat; s.upright == (bare.Size.X > bare.Size.Y) {
		s.project = func(p models.Point, height models.Inches) models.Pixel {
			px := flat(p, height)
			return models.Pixel{float64(bare.Size.Y-1) - px[1], px[0]}
		}
		if err := gocv.Rotate(s.after, &s.after, gocv.Rotate90Clockwise); err != nil {
			return err
		}
	}
	sameView := turn.Frame == s.frame && slices.Equal(s.before.Size(), s.after.Size())
	s.earlier, s.turn, s.frame, s.from = s.turn, turn, turn.Frame, s.crop
	if sameView {
		return nil
	}
	s.from = s.cropFor(nil)
	return s.after.CopyTo(&s.before)
}

// window is where the table is shown.
func (s *screen) window() image.Rectangle {
	if s.upright {
		return image.Rect(0, uprightTitle+min(view.Looks, len(s.told.Final.Score.Sides))*uprightRow, s.size.X, s.size.Y)
	}
	return image.Rect(0, sketch.ScoreboardHeight(s.size.X), s.size.X, s.size.Y)
}

func (s *screen) cropFor(outline []models.Point) stream.Crop {
	return stream.CropFor(outline, nil, s.project, image.Pt(s.after.Cols(), s.after.Rows()), s.window().Size())
}

// show draws the table, a share of the way from before to after and from the last shot to one of an outline.
func (s *screen) show(outline []models.Point, eased, dissolved float64) (*sketch.Canvas, error) {
	table := s.after
	if dissolved = stream.Eased(dissolved); dissolved < 1 {
		if err := gocv.AddWeighted(s.before, 1-dissolved, s.after, dissolved, 0, &s.between); err != nil {
			return nil, err
		}
		table = s.between
	}
	s.crop = s.from.Towards(s.cropFor(outline), eased)
	if err := stream.Show(table, s.crop, &s.out, s.window(), &s.scratch); err != nil {
		return nil, err
	}
	bgr, err := s.out.DataPtrUint8()
	// A recap is watched on a phone.
	const larger = 1.3
	return sketch.On(bgr, s.size.X, s.size.Y, s.size.X, s.crop.Projection(s.project, s.window())).Enlarged(larger), err
}

// actionOf is the box round what moved and fell, with room for the units and their labels.
func actionOf(marks broadcast.Marks) []models.Point {
	const margin = 6
	places := list.Map(marks.Crosses, func(cross broadcast.Cross) models.Point { return cross.At })
	for _, arrow := range marks.Arrows {
		places = append(places, arrow.From, arrow.To)
	}
	if len(places) == 0 {
		return nil
	}
	for _, label := range marks.Labels {
		places = append(places, label.At)
	}
	return broadcast.BoxRound(places, margin)
}
