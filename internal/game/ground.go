package game

import (
	"math"

	"tapeless/internal/game/match"
	"tapeless/internal/game/view"
	"tapeless/models"
)

// The kinds of zone.
const (
	deadPile = "dead_pile"
	diceTray = "dice_tray"
	hill     = "hill"
	ruin     = "ruin"
)

const (
	// tapedError bounds the error in a camera's height that players measured, and floorError that in a floor's.
	tapedError models.Inches = 0.5
	floorError models.Inches = 0.06
	// With no idea where the camera is, a raised base may be displaced by this much for each inch of height.
	unknownSlant = 0.7
)

// apparent is where the players or the camera last put the model, before any correction for height.
func (m *model) apparent() models.Point {
	if m.Placed != nil {
		return m.Placed.Point
	}
	return m.At.Point
}

func (s *State) inPlay(m *model) bool { return s.onField(m.apparent()) }

func (s *State) onField(p models.Point) bool {
	if len(s.Edge) > 0 && !s.Edge.Contains(p) {
		return false
	}
	return s.zoneAt(p, deadPile, diceTray) == nil
}

// zoneAt returns the zone of either kind at p. A later one lies on top of an earlier.
func (s *State) zoneAt(p models.Point, kind, otherKind string) *view.Zone {
	for i := len(s.Zones) - 1; i >= 0; i-- {
		zone := &s.Zones[i]
		if (zone.Kind == kind || zone.Kind == otherKind) && models.Polygon(zone.Outline).Contains(p) {
			return zone
		}
	}
	return nil
}

// storey returns the terrain that the model is on, if any, with its floor and that floor's height.
func (s *State) storey(m *model) (terrain *view.Zone, floor int, height models.Inches) {
	terrain = s.zoneAt(m.apparent(), hill, ruin)
	if chosen := s.zone(m.Terrain); chosen != nil && m.Floor <= len(chosen.Floors) {
		terrain, floor = chosen, m.Floor
	} else if terrain != nil {
		floor = models.Terrain{Hill: terrain.Kind == hill, Floors: terrain.Floors}.DefaultFloor()
	}
	if terrain == nil {
		return nil, 0, m.At.Z
	}
	height, _ = models.Terrain{Floors: terrain.Floors}.FloorHeight(floor)
	return terrain, floor, height
}

// stepDown forgets a model's floor once it has left the terrain. An upper floor appears to overhang
// the outline, so a model on one has left only when its true place is outside too.
func (s *State) stepDown(m *model) {
	if chosen := s.zone(m.Terrain); chosen != nil {
		outline := models.Polygon(chosen.Outline)
		if outline.Contains(m.apparent()) || outline.Contains(s.placeOf(m).Point) {
			return
		}
	}
	m.Terrain, m.Floor = "", 0
}

func (s *State) zone(id string) *view.Zone {
	return find(s.Zones, func(zone *view.Zone) bool { return zone.ID == id })
}

// placeOf returns where the model really is.
func (s *State) placeOf(m *model) place {
	_, _, height := s.storey(m)
	at := m.At
	if m.Placed != nil {
		at = *m.Placed
	} else if height > 0 {
		at = s.camera().lower(at, height)
	}
	at.Z = height
	return at
}

func (s *State) footprint(m *model) models.Footprint { return m.standing(s.placeOf(m)) }

func (m *model) standing(at place) models.Footprint {
	return models.Footprint{
		Centre: at.Point, Base: m.base(), AngleDeg: at.AngleDeg, Height: at.Z, Error: at.Error, Unseen: m.Unseen,
	}
}

// camera is the calibration's eye, at the height that the players measured if they did.
func (s *State) camera() eye {
	camera := s.Eye
	if camera.Height > 0 && s.Settings.CameraHeight > 0 {
		camera.Height, camera.HeightError = s.Settings.CameraHeight, tapedError
	}
	return camera
}

// lower corrects the sighting of a base that stands z above the table, and widens its error to match.
func (e eye) lower(seen place, z models.Inches) place {
	if e.Height <= 2*z {
		seen.Error += unknownSlant * z
		return seen
	}
	fromFoot := seen.Sub(e.Foot)
	slant := fromFoot.Length() / e.Height
	seen.Point = e.Foot.Add(fromFoot.Scale(float64(1 - z/e.Height)))
	seen.Error += slant * (z*e.HeightError/e.Height + floorError)
	return seen
}

// raise is the inverse of lower: where the camera sees a point that is z above the table.
func (e eye) raise(p models.Point, z models.Inches) models.Point {
	if e.Height <= 2*z {
		return p
	}
	return e.Foot.Add(p.Sub(e.Foot).Scale(float64(1 / (1 - z/e.Height))))
}

// rounded drops digits that no camera measures, which would otherwise be most of a saved game.
func rounded[T ~float64](value T) T { return T(math.Round(float64(value)*1e4) / 1e4) }

func roundedPoint(p models.Point) models.Point { return models.Point{X: rounded(p.X), Y: rounded(p.Y)} }

func roundedPoints(points []models.Point) []models.Point { return carried(points, match.Motion{}) }
