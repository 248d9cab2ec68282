package game

import (
	"strconv"
	"time"

	"tapeless/internal/game/match"
	"tapeless/internal/game/suggest"
	"tapeless/models"
)

// fate says whether a model takes part in the game.
type fate string

const (
	alive     fate = ""
	casualty  fate = "casualty"
	withdrawn fate = "off" // off the table with its unit
	dismissed fate = "dismissed"
)

// place is where a base stands.
type place struct {
	models.Point
	AngleDeg float64       `json:"angle_deg,omitempty"`
	Z        models.Inches `json:"z,omitempty"`
	Error    models.Inches `json:"error_in,omitempty"`
}

// sight is the camera's part of a model. It passes from one model to another when they prove to be the same.
type sight struct {
	// At is where the base would be if it stood on the table itself.
	At     place       `json:"at"`
	Found  models.Base `json:"found_base"`
	Paint  match.Paint `json:"paint"`
	Unseen bool        `json:"unseen,omitempty"`

	track int // the tracker's ID; 0 for none
	order int // rises with the order in which models came to rest
	gone  bool
	since time.Time // when it first appeared
}

// model is anything that has stood on the table, with what the players have said about it.
type model struct {
	ID     string `json:"id"`
	Unit   string `json:"unit,omitempty"`
	Number int    `json:"number,omitempty"`
	Name   string `json:"name,omitempty"`
	Fate   fate   `json:"fate,omitempty"`
	sight

	// Base is the size that a player or a file gave.
	Base *models.Base `json:"base,omitempty"`
	// Placed is where a player put it. It holds until the camera sees the model move, or for good if Pinned.
	Placed *place `json:"placed,omitempty"`
	Pinned bool   `json:"pinned,omitempty"`
	// Typed is set while its place is only that in a game file.
	Typed bool `json:"typed,omitempty"`
	// Kept stops it from becoming a casualty while it is out of sight.
	Kept bool `json:"kept,omitempty"`
	// Floor is the one that a player chose, while it stays on that Terrain.
	Terrain string `json:"terrain,omitempty"`
	Floor   int    `json:"floor,omitempty"`
	// Rest is where it stood when its last move was accounted for.
	Rest place `json:"rest"`
	// Away is set once a model that is not alive has left the table, so that seeing it again means something.
	Away bool `json:"away,omitempty"`
	// Offered marks a base that arrived during the game and has not been claimed or waved away.
	Offered bool `json:"offered,omitempty"`

	// Seat is where the camera saw it when its tray last stood still.
	Seat models.Point `json:"seat,omitzero"`

	lostAt      time.Time // when it last went missing; zero while it is not
	hiddenAt    time.Time // when it was last taken to have gone indoors
	unwatched   bool      // it has been out of sight for so long that Rest is a guess
	followAsked bool
}

func (m *model) base() models.Base {
	if m.Base != nil {
		return *m.Base
	}
	return m.Found
}

// cornered reports whether the detector cannot find its base, so that the tracker must follow its outline.
func (m *model) cornered() bool { return m.base().Shape != models.Ellipse }

// tracked reports whether it is in the latest survey, if only as a memory.
func (m *model) tracked() bool { return m.track != 0 && !m.gone }

func (m *model) visible() bool { return m.tracked() && !m.Unseen }

// couldBe is resembles for a base that is just where m is expected, and so need only not be of another army.
func (m *model) couldBe(other *model) bool {
	return m.sizedLike(other) && m.Paint.Distance(other.Paint) <= match.Akin
}

// resembles reports whether the camera is likely to be seeing m as other.
func (m *model) resembles(other *model) bool {
	return m.sizedLike(other) && m.Paint.Distance(other.Paint) <= match.Alike
}

func (m *model) sizedLike(other *model) bool {
	return suggest.SimilarSize(m.Found, other.Found) || suggest.SimilarSize(m.base(), other.Found)
}

// letGo parts the model from its sighting.
func (m *model) letGo() {
	m.track, m.Unseen, m.followAsked = 0, true, false
}

// takeSight makes m the model that the camera knows as other.
func (m *model) takeSight(other *model) {
	m.sight = other.sight
	m.unwatched = m.unwatched || m.Kept
	m.Typed, m.Kept = false, false
	if !m.Pinned {
		m.Placed = nil
	}
	other.letGo()
}

func (s *State) model(id string) *model {
	return find(s.Models, func(m *model) bool { return m.ID == id })
}

// members returns a unit's models of one fate.
func (s *State) members(unitID string, of fate) []*model {
	return filter(s.Models, func(m *model) bool { return m.Unit == unitID && m.Fate == of })
}

// isLoose reports whether m is a base in play that belongs to no unit.
func (s *State) isLoose(m *model) bool {
	return m.Unit == "" && m.Fate == alive && (m.tracked() || m.Kept) && s.inPlay(m) && !s.isScenery(m)
}

func (s *State) loose() []*model { return filter(s.Models, s.isLoose) }

// fights reports whether the rules take m into account.
func (s *State) fights(m *model) bool { return m.Unit != "" && m.Fate == alive && s.inPlay(m) }

func (s *State) nameOf(m *model) string {
	u := s.unit(m.Unit)
	switch {
	case m.Name != "":
		return m.Name
	case u == nil:
		return "Base " + m.ID
	case u.Size == 1:
		return u.Name
	case u.LeaderName != "" && u.Leader == m.ID:
		return u.LeaderName
	default:
		return u.Name + " " + strconv.Itoa(m.Number)
	}
}

func idsOf(group []*model) []string {
	ids := make([]string, len(group))
	for i, m := range group {
		ids[i] = m.ID
	}
	return ids
}

func (s *State) basesOf(group []*model) []suggest.Base {
	bases := make([]suggest.Base, len(group))
	for i, m := range group {
		bases[i] = suggest.Base{Footprint: s.footprint(m), Paint: m.Paint}
	}
	return bases
}
