package story

import (
	"image"

	"tapeless/internal/album"
	"tapeless/internal/board"
	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/sketch"
	"tapeless/models"
)

const (
	mapSide = 1600

	mapMat     broadcast.Colour = "#2f4035"
	mapTerrain broadcast.Colour = "#8d9aa8"
)

// chooseFrames gives every map the same part of the table.
func (s *Story) chooseFrames() {
	places := []models.Point{}
	for _, turn := range s.Turns {
		places = append(places, turn.Table.Edge...)
		for _, area := range turn.Marks.KeepClear {
			places = append(places, area.Centre())
		}
		for _, objective := range turn.Table.Objectives {
			places = append(places, objective.Area.Centre())
		}
		for _, zone := range turn.Table.Zones {
			places = append(places, zone.Outline...)
		}
	}
	if len(places) == 0 {
		places = []models.Point{{}, {X: 44, Y: 30}}
	}
	angle, margin := album.SquaredTo(s.Final.Edge, 0), models.Inches(4)
	if len(s.Final.Edge) > 0 {
		margin = 1
	}
	whole := album.FrameRound(places, angle, margin)
	for i := range s.Turns {
		if s.Turns[i].Frame = whole; s.Turns[i].Photo != nil {
			s.Turns[i].Frame = s.Turns[i].Photo.Frame
		}
	}
}

// Bare is the turn's photograph, or else its map, with no marks.
func (t *Turn) Bare(style broadcast.Style) (sketch.Picture, error) {
	if t.Photo != nil {
		return sketch.DecodeJPEG(t.Photo.Picture)
	}
	picture := sketch.NewPicture(image.Pt(t.Frame.Size(mapSide / float64(max(t.Frame.Width, t.Frame.Depth)))))
	canvas, whole := picture.Canvas(t.Frame.Projection(picture.Size.X)), image.Rectangle{Max: picture.Size}
	canvas.Box(whole, broadcast.Surface.RGB(), 1)
	canvas.Marks(mapOf(&t.Table, style), whole)
	return picture, nil
}

// Picture is the turn's table with its marks, as a JPEG.
func (t *Turn) Picture(style broadcast.Style) ([]byte, error) {
	// A report is read on phones, where the stream's lettering would be too small.
	const larger, quality = 1.35, 82
	picture, err := t.Bare(style)
	if err != nil {
		return nil, err
	}
	picture.Canvas(t.Frame.Projection(picture.Size.X)).Enlarged(larger).Marks(t.Marks, image.Rectangle{Max: picture.Size})
	return picture.JPEG(quality)
}

func mapOf(game *view.Game, style broadcast.Style) (marks broadcast.Marks) {
	add := func(area view.Area, colour broadcast.Colour, width, wash float64) {
		marks.Shapes = append(marks.Shapes, broadcast.Shape{Area: area, Colour: colour, Width: width, Wash: wash})
	}
	if len(game.Edge) > 0 {
		add(view.Area{Outline: game.Edge}, mapMat, 0, 1)
	}
	for _, zone := range game.Zones {
		if zone.Kind == board.Wall {
			marks.Strokes = append(marks.Strokes, broadcast.Stroke{Path: zone.Outline, Colour: mapTerrain})
			continue
		}
		add(view.Area{Outline: zone.Outline}, mapTerrain, 0.7, 0.25)
		marks.Label(models.Mean(zone.Outline), zone.Name, broadcast.Muted)
	}
	for _, objective := range game.Objectives {
		add(view.Area{X: objective.X, Y: objective.Y, Radius: max(objective.Radius, 0.3)}, style.Accent, 0, 0.8)
	}
	for _, u := range game.Units {
		colour := style.Of(game, u.Side)
		for _, base := range game.BasesOf(u.ID) {
			// Every second side is hollow, for those who cannot tell the colours apart.
			add(base.Area, colour, 1.2, []float64{1, 0.3}[game.Side(u.Side).Look%2])
			if marks.KeepClear = append(marks.KeepClear, base.Area); base.Leader && u.Size > 1 {
				add(view.Area{X: base.X, Y: base.Y, Radius: 0.18}, broadcast.Light, 0.5, 1)
			}
		}
	}
	return marks
}
