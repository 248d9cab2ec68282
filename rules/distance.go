package rules

import "tapeless/models"

const (
	// tolerance is how exact a typed position is.
	tolerance models.Inches = 1e-6
	// contactGap is the widest gap between bases that count as touching.
	contactGap models.Inches = 0.05
)

// Distance is a measurement on the table plane, with the bound on its error.
type Distance struct {
	Length models.Inches `json:"distance_in"`
	Error  models.Inches `json:"error_in"`
	// Unseen is set when either end is only remembered.
	Unseen bool `json:"unseen,omitempty"`
}

// Measure returns the gap between two bases. models.Between gives its ends.
func Measure(a, b models.Footprint) Distance {
	return Distance{models.Gap(a, b), errorOver(a, b, a.Centre.Distance(b.Centre)), a.Unseen || b.Unseen}
}

func errorOver(a, b models.Footprint, span models.Inches) models.Inches {
	return a.ErrorOver(span) + b.ErrorOver(span)
}

// Nearest finds the closest pair of models in two groups, such as two units. With an empty group it gives -1, -1.
func Nearest(these, those []models.Model) (this, that int, gap Distance) {
	this, that = -1, -1
	for i := range these {
		for j := range those {
			if d := Measure(these[i].Footprint, those[j].Footprint); this < 0 || d.Length < gap.Length {
				this, that, gap = i, j, d
			}
		}
	}
	return this, that, gap
}

// travelled is the straight line from a base's centre before to its centre after.
// A standing base keeps its centre exactly, so there is no doubt that it stood.
func travelled(from, to models.Footprint) Distance {
	length := from.Centre.Distance(to.Centre)
	if length <= tolerance {
		return Distance{}
	}
	return Distance{length, errorOver(from, to, length), from.Unseen || to.Unseen}
}

func (d Distance) judged(now level) truth {
	if d.Unseen {
		return truth{fails, now, holds}
	}
	return truth{now, now, now}
}

func (d Distance) within(limit models.Inches) truth {
	return d.judged(grade(d.Length+d.Error <= limit+tolerance, d.Length-d.Error <= limit+tolerance))
}

func (d Distance) atLeast(limit models.Inches) truth {
	return d.judged(grade(d.Length-d.Error >= limit-tolerance, d.Length+d.Error >= limit-tolerance))
}

// contact is the one test that gives the player the doubt, since no camera can prove that two bases touch.
func (d Distance) contact() truth {
	return d.judged(grade(d.Length <= contactGap+d.Error+tolerance, false))
}

func heightBetween(a, b *models.Footprint) models.Inches {
	return max(a.Height-b.Height, b.Height-a.Height)
}

// allowsHeight tests the rule set's vertical allowance. Heights are stated, so they carry no error.
func (s *Set) allowsHeight(a, b *models.Footprint) truth {
	if s.Vertical == 0 {
		return always
	}
	return Distance{Length: heightBetween(a, b), Unseen: a.Unseen || b.Unseen}.within(s.Vertical)
}
