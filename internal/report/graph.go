package report

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/sketch"
	"tapeless/internal/story"
	"tapeless/models"
)

// The graph's size and margins, in its own pixels.
const (
	graphWidth, graphHeight = 1200, 520
	graphLeft, graphRight   = 90, 110
	graphTop, graphBottom   = 40, 80
	graphLetters            = 30
)

// graph has a line for each side, with a figure at the start and after each round.
type graph struct {
	Title, About string
	Rounds       []int
	lines        []graphLine
	most         int
}

type graphLine struct {
	colour  broadcast.Colour
	figures []int
}

func (g *graph) add(colour broadcast.Colour, figures []int) {
	g.lines, g.most = append(g.lines, graphLine{colour, figures}), max(g.most, slices.Max(figures))
	for len(g.Rounds) < len(figures)-1 {
		g.Rounds = append(g.Rounds, len(g.Rounds)+1)
	}
}

// orNil is nil for a graph with nothing to show.
func (g *graph) orNil() *graph {
	if g.most == 0 || len(g.Rounds) == 0 {
		return nil
	}
	return g
}

func scoreGraph(armies []army) *graph {
	g := &graph{Title: "Score", About: "Each side's total after each round"}
	for _, a := range armies {
		totals := []int{0}
		for i, points := range a.Rounds {
			totals = append(totals, totals[i]+points)
		}
		g.add(a.Colour, totals)
	}
	return g.orNil()
}

// strengthGraph shows how a game went that nobody kept score of.
func strengthGraph(told *story.Story) *graph {
	g := &graph{Title: "Models left", About: "Each side's models after each round"}
	for _, side := range told.Final.Sides {
		count := func(game *view.Game, of func(*view.Unit) int) (sum int) {
			for _, u := range list.Filter(game.Units, func(u *view.Unit) bool { return u.Side == side.ID }) {
				sum += of(u)
			}
			return sum
		}
		left := []int{count(&told.Final, func(u *view.Unit) int { return u.Strength + len(u.Casualties) })}
		for _, turn := range told.Turns {
			for turn.Number > 0 && len(left) <= turn.End.Turn.Round {
				left = append(left, left[len(left)-1])
			}
			if turn.Number > 0 {
				left[len(left)-1] = count(&turn.End, func(u *view.Unit) int { return u.Strength })
			}
		}
		g.add(told.Style.Of(&told.Final, side.ID), left)
	}
	return g.orNil()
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
	for i, line := range g.lines {
		var path []models.Point
		for round, figure := range line.figures {
			path = append(path, at(round, figure))
		}
		// Every second line is thinner, so that a draw shows both.
		canvas.Line(path, 0, sketch.Stroke{Ink: line.colour.RGB(), Width: float64(6 - 3*(i%2))})
		write(strconv.Itoa(line.figures[len(path)-1]), path[len(path)-1], 22, 0, sketch.Left, line.colour)
	}
	file, err := drawn.JPEG(90)
	return picture{"graph.jpg", file}, err
}
