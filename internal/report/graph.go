package report

import (
	"fmt"
	"image"
	"strconv"

	"tapeless/internal/broadcast"
	"tapeless/internal/sketch"
	"tapeless/models"
)

// The graph's size and margins, in its own pixels.
const (
	graphWidth, graphHeight = 1200, 520
	graphLeft, graphRight   = 90, 110
	graphTop, graphBottom   = 40, 80
	graphLetters            = 30
)

// graph is each side's total after each round.
type graph struct {
	Rounds []int
	armies []army
	most   int
}

// graphOf is nil if nobody has scored.
func graphOf(armies []army) *graph {
	g := &graph{armies: armies}
	for _, a := range armies {
		total := 0
		for i, points := range a.Rounds {
			if total += points; i == len(g.Rounds) {
				g.Rounds = append(g.Rounds, i+1)
			}
			g.most = max(g.most, total)
		}
	}
	if g.most == 0 {
		return nil
	}
	return g
}

// Picture draws the graph.
func (g *graph) Picture() (picture, error) {
	const lines, mostRoundsNamed = 4, 10
	step := (g.most + 5*lines - 1) / (5 * lines) * 5
	if g.most <= lines*2 {
		step = (g.most + lines - 1) / lines
	}
	top := (g.most + step - 1) / step * step
	at := func(round, total int) models.Point {
		return models.Point{
			X: graphLeft + models.Inches(round*(graphWidth-graphLeft-graphRight))/models.Inches(len(g.Rounds)),
			Y: graphHeight - graphBottom - models.Inches(max(0, total)*(graphHeight-graphTop-graphBottom))/models.Inches(top),
		}
	}
	drawn := sketch.NewPicture(image.Pt(graphWidth, graphHeight))
	canvas := drawn.Canvas(func(p models.Point, _ models.Inches) models.Pixel { return models.Pixel{float64(p.X), float64(p.Y)} })
	write := func(text string, p models.Point, right, down float64, align sketch.Align, ink broadcast.Colour) {
		canvas.Text(text, models.Pixel{float64(p.X) + right, float64(p.Y) + down}, sketch.Type{Size: graphLetters, Align: align, Ink: ink.RGB()})
	}
	canvas.Box(image.Rectangle{Max: drawn.Size}, broadcast.Surface.RGB(), 1)
	for total := 0; total <= top; total += step {
		canvas.Box(image.Rect(graphLeft, 0, graphWidth-graphRight, 2).Add(image.Pt(0, int(at(0, total).Y))), broadcast.Muted.RGB(), 0.2)
		write(strconv.Itoa(total), at(0, total), -20, 0, sketch.Right, broadcast.Muted)
	}
	for round := len(g.Rounds); round > 0; round -= (len(g.Rounds)-1)/mostRoundsNamed + 1 {
		write(fmt.Sprint("R", round), at(round, 0), 0, 40, sketch.Centre, broadcast.Muted)
	}
	for i, a := range g.armies {
		path, total := []models.Point{at(0, 0)}, 0
		for round, points := range a.Rounds {
			total += points
			path = append(path, at(round+1, total))
		}
		// Every second line is dashed, so that a draw shows both.
		canvas.Line(path, 0, sketch.Stroke{Ink: a.Colour.RGB(), Width: 4.5, Dashed: i%2 == 1})
		write(strconv.Itoa(total), path[len(path)-1], 22, 0, sketch.Left, a.Colour)
	}
	file, err := drawn.JPEG(90)
	return picture{"score.jpg", file}, err
}
