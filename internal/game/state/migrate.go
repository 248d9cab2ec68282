package state

import (
	"encoding/json"
	"slices"

	"tapeless/internal/board"
	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
	"tapeless/rules"
)

// version1 is what has changed place since version 1, which kept the camera's part of each model beside the players'.
type version1 struct {
	Eye      board.Eye `json:"eye"`
	Settings struct {
		CameraHeight models.Inches `json:"camera_height_in"`
	} `json:"settings"`
	Models []struct {
		Model
		At      board.Place  `json:"at"`
		Found   models.Base  `json:"found_base"`
		Paint   sight.Paint  `json:"paint"`
		Unseen  bool         `json:"unseen"`
		Base    *models.Base `json:"base"`
		Placed  *board.Place `json:"placed"`
		Pinned  bool         `json:"pinned"`
		Typed   bool         `json:"typed"`
		Kept    bool         `json:"kept"`
		Terrain string       `json:"terrain"`
		Floor   int          `json:"floor"`
		Offered bool         `json:"offered"`
		Seat    models.Point `json:"seat"`
	} `json:"models"`
	Units []struct {
		ID     string         `json:"id"`
		Slots  []models.Point `json:"slots"`
		Called []rules.Code   `json:"called"`
	} `json:"units"`
}

// migrateVersion1 completes a state that was read from version 1's JSON.
func (s *State) migrateVersion1(data []byte) error {
	var old version1
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	s.Version, s.Models = Version, nil
	s.Board = board.Board{Serial: s.Serial, Eye: old.Eye}
	if measured := old.Settings.CameraHeight; measured > 0 {
		if s.HeightForRig = &measured; old.Eye.Height > 0 {
			s.Board.Eye.Height, s.Board.Eye.HeightError = measured, sight.TapedError
		}
	}
	for _, m := range old.Models {
		presence := board.Seen
		switch {
		case m.Fate == "dismissed":
			presence = board.Dismissed
		case m.Fate != Alive && m.Unseen:
			presence = board.Gone
		case m.Typed || m.Kept && m.Placed != nil:
			presence = board.Stated
		case m.Kept:
			presence = board.Hidden
		case m.Unseen:
			presence = board.Covered
		}
		s.Board.Pieces = append(s.Board.Pieces, board.Piece{ID: m.ID, Base: m.Base, Whereabouts: board.Whereabouts{
			Presence: presence, At: m.At, Found: m.Found, Paint: m.Paint,
			Placed: m.Placed, Pinned: m.Pinned, Terrain: m.Terrain, Floor: m.Floor, Seat: m.Seat,
		}})
		if m.Unit != "" {
			s.Models = append(s.Models, m.Model)
		} else if m.Offered {
			s.Newcomers = append(s.Newcomers, Newcomer{ID: m.ID, Asked: true})
		}
	}
	for _, u := range old.Units {
		for _, call := range list.Filter(s.Calls, func(c *Call) bool {
			return c.Unit == u.ID && c.Status != CallMended && slices.Contains(u.Called, c.Code)
		}) {
			call.Covers = list.Map(call.Faults, func(fault Fault) string { return fault.Model })
		}
		for _, slot := range u.Slots {
			s.Board.Slots = append(s.Board.Slots, board.Slot{Unit: u.ID, Point: slot})
		}
	}
	return nil
}
