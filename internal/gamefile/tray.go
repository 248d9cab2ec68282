package gamefile

import (
	"fmt"

	"tapeless/internal/yamlfile"
	"tapeless/models"
)

// tray is a movement tray's own place, and its models' places within it.
type tray struct {
	models.Footprint
	slots []slot
}

type slot struct {
	model  string
	offset models.Point
}

func (t tray) footprintOf(s slot) models.Footprint {
	footprint := t.Footprint
	footprint.Centre = t.Centre.Add(s.offset.Turn(t.AngleDeg))
	return footprint
}

func (r *reader) readTray(node yamlfile.Node, unitBase models.Base, onTable bool) []models.Model {
	const maxSide = 40
	node.Keys(placeKeys("id", "columns", "rows", "spacing", "empty", "base_mm")...)
	id := node.Get("id").Text()
	r.claimID(node.Get("id"), id)
	var t tray
	if t.Base = readBase(node, unitBase); t.Base.Length == 0 {
		node.Failf("%s has no base size; give it or its unit one, as in base_mm: 25", id)
	}
	floor := 0
	if onTable || node.Get("x").Given() {
		floor = r.place(node, &t.Footprint)
	}
	columns, rows := node.Get("columns").Required("5").Int(1, maxSide), max(1, node.Get("rows").Int(1, maxSide))
	spacing := node.Get("spacing").Length()
	across, down := t.Base.Length.Inches()+spacing, t.Base.Width.Inches()+spacing
	empty := map[int]bool{}
	for _, item := range node.Get("empty").Items(columns * rows) {
		empty[item.Int(1, columns*rows)] = true
	}
	var filled []models.Model
	for i := 0; i < columns*rows && node.Err() == nil; i++ {
		if empty[i+1] {
			continue
		}
		s := slot{fmt.Sprintf("%s-%d", id, i+1), models.Point{
			X: across * (models.Inches(i%columns) - models.Inches(columns-1)/2),
			Y: down * (models.Inches(i/columns) - models.Inches(rows-1)/2),
		}}
		r.claimID(node, s.model)
		r.setFloor(s.model, floor)
		t.slots = append(t.slots, s)
		filled = append(filled, models.Model{ID: s.model, Tray: id, Footprint: t.footprintOf(s)})
	}
	r.trays[id] = t
	return filled
}
