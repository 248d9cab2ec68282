package recap

import (
	"cmp"
	"image"
	"strings"

	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/sketch"
	"tapeless/internal/stream"
	"tapeless/models"
)

// An upright recap has a title and a row for each side above the table, and these are their heights.
const uprightTitle, uprightRow = 150, 130

// during is how far a part of a scene has got, which lasts from one share of the scene to another.
func during(share, from, to float64) float64 { return min(1, max(0, (share-from)/(to-from))) }

// drawTurn sends the arrows out, brings the models after them, and then shows the losses and the score.
func (s *screen) drawTurn(share float64) error {
	const arrived = 0.42
	canvas, err := s.show(actionOf(s.turn.Marks), during(share, 0, 0.3), during(share, 0.25, arrived))
	if err != nil {
		return err
	}
	marks, standing := s.turn.Marks, &s.turn.End
	grown := stream.Eased(during(share, 0.05, 0.3))
	marks.Arrows = list.Map(marks.Arrows, func(arrow broadcast.Arrow) broadcast.Arrow {
		arrow.To = arrow.From.Add(arrow.To.Sub(arrow.From).Scale(grown))
		return arrow
	})
	if share < arrived {
		marks.Shapes, marks.Crosses, marks.Labels = s.earlier.Marks.Shapes, nil, nil
		if s.earlier != s.turn {
			standing = &s.earlier.End
		}
	}
	canvas.Marks(marks, s.window())
	canvas.Tag(s.turn.Heading(), s.window(), s.turn.Colour)
	if s.turn.Caption != "" {
		canvas.Caption(s.turn.Caption, s.turn.Colour)
	}
	shown := s.viewOf(standing)
	shown.Scoreboard.Round, shown.Scoreboard.Phase = s.turn.Round, s.told.Final.Title
	s.drawScoreboard(canvas, shown)
	return nil
}

// viewOf has the sides as they were last named, and leaves out what would flicker past unread.
func (s *screen) viewOf(game *view.Game) broadcast.View {
	named := *game
	named.Sides = s.told.Final.Sides
	style := s.told.Style
	board := broadcast.ScoreboardOf(&named, style)
	for i := range board.Sides {
		board.Sides[i].Clock, board.Sides[i].CommandPoints, board.Sides[i].ToPlay = "", "", false
	}
	return broadcast.View{Style: style, Ink: style.Ground.Ink(), Logo: s.logo, Scoreboard: board}
}

func (s *screen) drawScoreboard(canvas *sketch.Canvas, shown broadcast.View) {
	band := image.Rect(0, 0, s.size.X, s.window().Min.Y)
	if !s.upright {
		canvas.Scoreboard(shown, band)
		return
	}
	canvas.Box(band, shown.Style.Ground.RGB(), 1)
	if s.logo != nil {
		canvas.Paste(s.logo.Picture, image.Rect(25, 25, uprightTitle-25, uprightTitle-25))
	}
	s.write(canvas, s.told.Title, uprightTitle/2, 54, shown.Style.Accent, s.size.X-2*uprightTitle)
	s.drawRows(canvas, shown, image.Rect(0, uprightTitle, s.size.X, uprightTitle+uprightRow), 0)
}

// drawRows draws each side in a row under the last, and returns where the next would begin.
func (s *screen) drawRows(canvas *sketch.Canvas, shown broadcast.View, row image.Rectangle, gap int) int {
	for _, side := range shown.Scoreboard.Sides {
		canvas.Box(row, shown.Style.Ground.RGB(), 1)
		canvas.Standing(side, row, true, shown)
		row = row.Add(image.Pt(0, row.Dy()+gap))
	}
	return row.Min.Y
}

func (s *screen) write(canvas *sketch.Canvas, text string, y int, size float64, ink broadcast.Colour, room int) {
	canvas.Text(text, models.Pixel{float64(s.size.X) / 2, float64(y)}, sketch.Type{Size: size, Room: float64(room), Align: sketch.Centre, Ink: ink.RGB()})
}

func (s *screen) drawTitle(float64) error {
	final := &s.told.Final
	opening := s.viewOf(&s.turn.Table)
	for i := range opening.Scoreboard.Sides {
		opening.Scoreboard.Sides[i].Points = 0
	}
	return s.drawCard(1, s.told.Title, final.Settings.RulesetName, opening)
}

func (s *screen) drawEnd(share float64) error {
	final, kicker, outcome := &s.told.Final, "Result", ""
	if result := final.Score.Result; result != nil {
		outcome = result.Text
	} else {
		kicker = "So far"
	}
	return s.drawCard(during(share, 0, 0.3), cmp.Or(outcome, s.told.Title), kicker, s.viewOf(final))
}

// drawCard puts a heading and the sides over the darkened table.
func (s *screen) drawCard(eased float64, heading, kicker string, shown broadcast.View) error {
	const rowWidth, rowHeight, gap, logoSide = 940, 140, 14, 170
	canvas, err := s.show(nil, eased, 1)
	if err != nil {
		return err
	}
	canvas.Box(image.Rect(0, 0, s.size.X, s.window().Min.Y), broadcast.Dark.RGB(), 1)
	canvas.Box(s.window(), broadcast.Dark.RGB(), 0.72)
	middle, room := s.size.X/2, s.size.X-120
	top := s.size.Y/2 + 90 - len(shown.Scoreboard.Sides)*rowHeight/2
	if s.logo != nil {
		canvas.Paste(s.logo.Picture, image.Rect(middle-logoSide, top-230-logoSide, middle+logoSide, top-230))
	}
	s.write(canvas, strings.ToUpper(kicker), top-185, 34, shown.Style.Accent, room)
	s.write(canvas, heading, top-100, 84, broadcast.Light, room)
	bottom := s.drawRows(canvas, shown, image.Rect(middle-rowWidth/2, top, middle+rowWidth/2, top+rowHeight), gap)
	s.write(canvas, "Refereed by Tapeless", bottom+50, 30, broadcast.Muted, room)
	return nil
}
