package gamefile

import (
	"cmp"
	"slices"
	"strconv"

	"tapeless/internal/list"
	"tapeless/internal/yamlfile"
	"tapeless/models"
)

// placeKeys are the keys that say where a model, a tray or the end of a step is.
func placeKeys(own ...string) []string {
	return append(own, "x", "y", "angle_deg", "z", "floor", "error_in", "unseen")
}

func (r *reader) readUnits(nodes []yamlfile.Node) {
	for i, node := range nodes {
		r.Units = append(r.Units, r.readUnit(node, i))
	}
	names := r.unitNames()
	other := func(node yamlfile.Node, own int) string {
		if !node.Given() {
			return ""
		}
		i := lookUp(node, "unit", names)
		switch {
		case i < 0:
			return ""
		case i == own:
			node.Failf("%s names itself here; name the other unit", names[own])
		case r.Units[i].IsEnemyOf(r.Units[own]):
			node.Failf("%s is on another side than %s; give them the same side", names[i], names[own])
		case nodes[i].Get("attached_to").Given():
			node.Failf("%s is itself attached to a unit; name that one", names[i])
		}
		return names[i]
	}
	for i, node := range nodes {
		r.Units[i].AttachedTo = other(node.Get("attached_to"), i)
		r.Units[i].Transport = other(node.Get("embarked_in"), i)
	}
	r.noteThirdSide(nodes)
	for i, node := range nodes {
		r.readLeader(node.Get("leader"), i)
		if unit := r.Units[i]; unit.Side == "" && slices.ContainsFunc(r.Units, unit.IsEnemyOf) {
			r.notef(node, "%s has no side, so it is an enemy of every unit that has one", unit.Name)
		}
	}
}

// modelsOf returns a unit's models with those of its attached characters.
func (r *reader) modelsOf(i int) []models.Model {
	all := append([]models.Model(nil), r.Units[i].Models...)
	for j := range r.Units {
		if r.Units[j].AttachedTo == r.Units[i].Name {
			all = append(all, r.Units[j].Models...)
		}
	}
	return all
}

func (r *reader) readLeader(node yamlfile.Node, i int) {
	if node.Text() == "" {
		return
	}
	ids := idsOf(r.modelsOf(i))
	if leader := lookUp(node, "model of "+r.Units[i].Name, ids); leader >= 0 {
		r.Units[i].Leader = ids[leader]
	}
}

func (r *reader) readUnit(node yamlfile.Node, index int) models.Unit {
	node.Keys(yamlfile.WithOverrideKeys(
		"name", "side", "ld", "mv", "kind", "base_mm", "hull", "leader", "models", "trays", "status", "embarked_in", "attached_to",
		"wounds", "oc", "keywords", "weapons", "auras", "excuses")...)
	unit := models.Unit{
		Name: nameOr(node, "Unit", index), Side: node.Get("side").Text(), Ld: r.readLd(node.Get("ld")), Mv: node.Get("mv").Length(),
		Status: readStatus(node), Overrides: node.Overrides(), Datasheet: readDatasheet(node),
	}
	kind := node.Get("kind").Choice(list.Map(models.Kinds(), func(kind models.Kind) string { return string(kind) })...)
	unit.Kind = cmp.Or(models.Kind(kind), models.Standard)
	if !node.Get("mv").Given() && r.Set.Command != nil {
		unit.Mv = models.DefaultMv
	}
	r.readExcuses(node.Get("excuses"), index)
	base := readBase(node, models.Base{})
	for _, item := range node.Get("models").Items(maxModels) {
		unit.Models = append(unit.Models, r.readModel(item, base, unit.Status == models.OnTable))
	}
	for _, item := range node.Get("trays").Items(maxPieces) {
		unit.Models = append(unit.Models, r.readTray(item, base, unit.Status == models.OnTable)...)
	}
	if !node.Get("trays").Given() && unit.Status == models.OnTable {
		node.Get("models").Required("[{id: g1, x: 10, y: 12}]")
	}
	return unit
}

// readLd lets other games keep their own Leadership, which no rule here uses.
func (r *reader) readLd(node yamlfile.Node) int {
	if !node.Given() || r.Set.Command == nil {
		if ld, err := strconv.Atoi(node.Text()); err == nil && ld >= models.MinLd && ld <= models.MaxLd {
			return ld
		}
		return models.DefaultLd
	}
	if ld, err := strconv.Atoi(node.Text()); err == nil && ld > models.MaxLd {
		node.Failf("ld cannot be %d; the house rules' Ld is on one die, from 1 to 6, and is not another game's Leadership", ld)
	}
	return node.Int(models.MinLd, models.MaxLd)
}

func readStatus(unit yamlfile.Node) models.Status {
	const onTable = "on_table"
	node := unit.Get("status")
	status := models.Status(node.Choice(onTable, string(models.InReserve), string(models.Embarked), string(models.Destroyed)))
	if unit.Get("embarked_in").Given() {
		if node.Given() && status != models.Embarked {
			node.Failf("a unit with embarked_in is embarked; remove one of the two")
		}
		return models.Embarked
	}
	if status == onTable {
		return models.OnTable
	}
	return status
}

func readBase(node yamlfile.Node, inherited models.Base) models.Base {
	size, hull := node.Get("base_mm"), node.Get("hull")
	switch {
	case size.Given() && hull.Given():
		hull.Failf("give base_mm or hull, not both")
	case size.Given():
		return size.Base()
	case hull.Given():
		base, err := models.HullOf(readCorners(hull))
		if err != nil {
			hull.Failf("%v", err)
		}
		return base
	}
	return inherited
}

func (r *reader) claimID(node yamlfile.Node, id string) {
	if id == "" {
		node.Failf("id is missing; add it, as in id: g1")
	}
	if line, taken := r.idLines[id]; taken {
		node.Failf("the id %q is repeated from line %d; give each model an id of its own", id, line)
	}
	if r.idLines[id] = node.Line(); len(r.idLines) > maxModels {
		node.Failf("the file has more than %d models; split it", maxModels)
	}
}

func (r *reader) readModel(node yamlfile.Node, unitBase models.Base, onTable bool) models.Model {
	node.Keys(placeKeys("id", "name", "base_mm", "hull")...)
	model := models.Model{ID: node.Get("id").Text(), Name: node.Get("name").Text()}
	r.claimID(node.Get("id"), model.ID)
	if model.Base = readBase(node, unitBase); model.Base.Length == 0 {
		node.Failf("%s has no base size; give it or its unit one, as in base_mm: 32", model.ID)
	}
	if onTable || node.Get("x").Given() {
		r.setFloor(model.ID, r.place(node, &model.Footprint))
	}
	return model
}

func (r *reader) setFloor(id string, floor int) {
	if floor > 0 {
		r.Floors[id] = floor
	}
}

// place moves a footprint to where a node says, and returns its floor. Its angle, error and
// whether it is seen stay as they were unless the node gives them.
func (r *reader) place(node yamlfile.Node, footprint *models.Footprint) (floor int) {
	footprint.Centre = readPlace(node)
	footprint.Height, floor = r.heightAt(node, footprint.Centre)
	if angle := node.Get("angle_deg"); angle.Given() {
		footprint.AngleDeg = angle.Degrees()
	}
	if bound := node.Get("error_in"); bound.Given() {
		footprint.Error = bound.Length()
	}
	if unseen := node.Get("unseen"); unseen.Given() {
		footprint.Unseen = unseen.Bool()
	}
	return floor
}
