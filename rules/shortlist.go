package rules

import (
	"slices"

	"tapeless/models"
)

// ranked is a model with its distance from some other.
type ranked struct {
	model int
	gap   Distance
}

// shortlist keeps the few entries with the least keys, in order.
type shortlist struct {
	size    int
	entries []ranked
	keys    []models.Inches
}

func (s *shortlist) offer(entry ranked, key models.Inches) {
	if s.keys == nil {
		s.entries, s.keys = make([]ranked, 0, s.size+1), make([]models.Inches, 0, s.size+1)
	}
	at := len(s.keys)
	for at > 0 && key < s.keys[at-1] {
		at--
	}
	if at < s.size {
		kept := min(s.size, len(s.keys)+1)
		s.entries = slices.Insert(s.entries, at, entry)[:kept]
		s.keys = slices.Insert(s.keys, at, key)[:kept]
	}
}

// nearestTo ranks the eligible models by how far they could be from a base, and returns the first few.
func nearestTo(base models.Footprint, all []models.Model, count int, eligible func(j int) bool) []ranked {
	nearest := shortlist{size: count}
	for j := range all {
		if eligible == nil || eligible(j) {
			gap := Measure(base, all[j].Footprint)
			nearest.offer(ranked{j, gap}, gap.Length+gap.Error)
		}
	}
	return nearest.entries
}
