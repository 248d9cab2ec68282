package browsertest

import (
	"slices"
	"testing"

	"tapeless/internal/game/view"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
	"tapeless/models"
)

// onScreen is where a point of the table is in the window.
func (p *page) onScreen(point models.Point) spot {
	p.t.Helper()
	return await[spot](p, "probe.onScreen(%s)", point)
}

// onTable taps one point of the table, or draws through several.
func (p *page) onTable(points ...models.Point) {
	p.t.Helper()
	path := make([]spot, len(points))
	for i, point := range points {
		path[i] = p.onScreen(point)
	}
	p.stroke(path...)
}

// tapModel taps a base once the page knows of it.
func (p *page) tapModel(base view.Base) {
	p.t.Helper()
	p.knows(base)
	p.onTable(centre(base))
}

// knows waits until the page has heard that a base is where it is.
func (p *page) knows(base view.Base) {
	p.t.Helper()
	await[bool](p, `import('/static/table/app.js').then(({ app }) =>
		app.state?.bases.some(({ id, x, y }) => id === %s && Math.hypot(x - %s, y - %s) < 0.2))`, base.ID, base.X, base.Y)
}

// seesRing waits until a ring is drawn on a round base's rim.
func (p *page) seesRing(base view.Base) {
	p.t.Helper()
	await[bool](p, "probe.onScreen(%s).then((at) => at && probe.inked(at))", at(base.X-base.Radius, base.Y))
}

func centre(base view.Base) models.Point { return at(base.X, base.Y) }

// box is a loop round a rectangle.
func box(left, top, right, bottom models.Inches) []models.Point {
	return []models.Point{at(left, top), at(right, top), at(right, bottom), at(left, bottom), at(left, top+0.3)}
}

// unitNamed is the zero unit if there is none of that name.
func unitNamed(state table.State, name string) view.Unit {
	if i := slices.IndexFunc(state.Units, func(unit view.Unit) bool { return unit.Name == name }); i >= 0 {
		return state.Units[i]
	}
	return view.Unit{}
}

// baseWithID is the zero base if there is none with that ID.
func baseWithID(state table.State, id string) view.Base {
	if i := slices.IndexFunc(state.Bases, func(base view.Base) bool { return base.ID == id }); i >= 0 {
		return state.Bases[i]
	}
	return view.Base{}
}

func awaitUnit(game *tabletest.Table, name, what string, holds func(view.Unit) bool) view.Unit {
	return unitNamed(game.Await(name+" "+what, func(state table.State) bool { return holds(unitNamed(state, name)) }), name)
}

func awaitBase(game *tabletest.Table, id, what string, holds func(view.Base) bool) view.Base {
	return baseWithID(game.Await(id+" "+what, func(state table.State) bool { return holds(baseWithID(state, id)) }), id)
}

// joinAs opens a phone from the players' link and takes a side.
func joinAs(t *testing.T, game *tabletest.Table, side string) *page {
	t.Helper()
	player := openPage(t, phone, game.PhoneURL)
	player.sees("Which side are you playing?")
	player.press(side)
	player.sees(side + " (you)")
	return player
}
