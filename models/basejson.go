package models

import (
	"encoding/json"
	"errors"
)

// corneredJSON is the form of a base that has corners: a rectangle in millimetres, or a hull in inches.
type corneredJSON struct {
	Rect []Millimetres `json:"rect,omitempty"`
	Hull []Point       `json:"hull,omitempty"`
}

// MarshalJSON writes 32 for a round base, [60,35] for an oval, {"rect":[50,25]} or {"hull":[{"x":…,"y":…},…]}.
// The zero Base is null.
func (b Base) MarshalJSON() ([]byte, error) {
	switch {
	case b.Shape == Hull:
		return json.Marshal(corneredJSON{Hull: b.Outline})
	case b.Shape == Rectangle:
		return json.Marshal(corneredJSON{Rect: []Millimetres{b.Length, b.Width}})
	case b.Length == 0:
		return []byte("null"), nil
	case b.IsRound():
		return json.Marshal(b.Length)
	default:
		return json.Marshal([]Millimetres{b.Length, b.Width})
	}
}

// UnmarshalJSON reads what MarshalJSON writes, or text that ParseBase reads, and refuses an impossible size.
func (b *Base) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	base, err := baseFromJSON(data)
	if err == nil {
		*b = base
	}
	return err
}

func baseFromJSON(data []byte) (Base, error) {
	var (
		diameter Millimetres
		axes     []Millimetres
		text     string
		cornered corneredJSON
		base     Base
	)
	switch {
	case json.Unmarshal(data, &diameter) == nil:
		base = Round(diameter)
	case json.Unmarshal(data, &axes) == nil && len(axes) == 2:
		base = Oval(axes[0], axes[1])
	case json.Unmarshal(data, &text) == nil:
		return ParseBase(text)
	case json.Unmarshal(data, &cornered) == nil && cornered.Hull != nil:
		return HullOf(cornered.Hull)
	case len(cornered.Rect) == 2:
		base = Rect(cornered.Rect[0], cornered.Rect[1])
	default:
		return Base{}, errors.New(`a base is 32, [60,35], {"rect":[50,25]} or {"hull":[corners]}`)
	}
	return base, base.checkSize()
}
