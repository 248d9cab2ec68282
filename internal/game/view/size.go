package view

import (
	"encoding/json"
	"errors"

	"tapeless/models"
)

// Size is a base's length and width. In JSON it is one number when they are equal, unless Pair is set.
type Size struct {
	Length, Width models.Millimetres
	Pair          bool
}

// SizeOf returns the size of base.
func SizeOf(base models.Base) Size {
	return Size{Length: base.Length, Width: base.Width, Pair: !base.IsRound()}
}

// MarshalJSON writes 32 or [60, 35].
func (s Size) MarshalJSON() ([]byte, error) {
	if s.Pair || s.Length != s.Width {
		return json.Marshal([2]models.Millimetres{s.Length, s.Width})
	}
	return json.Marshal(s.Length)
}

// UnmarshalJSON reads 32 or [60, 35].
func (s *Size) UnmarshalJSON(data []byte) error {
	var diameter models.Millimetres
	if json.Unmarshal(data, &diameter) == nil {
		*s = Size{Length: diameter, Width: diameter}
		return nil
	}
	var axes []models.Millimetres
	if json.Unmarshal(data, &axes) != nil || len(axes) != 2 {
		return errors.New("base_mm must be a diameter such as 32, or a length and width such as [60, 35]")
	}
	*s = Size{Length: max(axes[0], axes[1]), Width: min(axes[0], axes[1]), Pair: true}
	return nil
}
