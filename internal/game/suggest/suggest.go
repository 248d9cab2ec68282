// Package suggest guesses which bases form units, who leads them, and which army they belong to.
package suggest

import (
	"slices"

	"tapeless/internal/game/match"
	"tapeless/models"
)

// Base is a model that is in no unit.
type Base struct {
	models.Footprint
	Paint match.Paint
}

const (
	// Squadmates of one size and paint stand at most this far apart.
	squadGap models.Inches = 2.1
	// One that differs from the rest, as a leader does, is taken in from this far.
	strayGap models.Inches = 3
)

// SimilarSize reports whether the camera could take one base for the other.
func SimilarSize(a, b models.Base) bool {
	const ratio = 1.2
	return max(a.Length, b.Length) <= ratio*min(a.Length, b.Length) && max(a.Width, b.Width) <= ratio*min(a.Width, b.Width)
}

// Groups splits the bases into likely units, as lists of indexes.
func Groups(bases []Base) [][]int {
	var groups, strays [][]int
	grouped := make([]bool, len(bases))
	for first := range bases {
		if grouped[first] {
			continue
		}
		if group := chain(bases, first, grouped); len(group) > 1 {
			groups = append(groups, group)
		} else {
			strays = append(strays, group)
		}
	}
	var alone [][]int
	for _, stray := range strays {
		if host := nearestGroup(bases, groups, bases[stray[0]]); host != match.None {
			groups[host] = append(groups[host], stray[0])
		} else {
			alone = append(alone, stray)
		}
	}
	for _, group := range groups {
		slices.Sort(group)
	}
	return append(groups, alone...)
}

// chain collects the bases that squadmates link to the first.
func chain(bases []Base, first int, grouped []bool) []int {
	group := []int{first}
	grouped[first] = true
	for next := 0; next < len(group); next++ {
		member := &bases[group[next]]
		for i := range bases {
			if !grouped[i] && squadmates(member, &bases[i]) {
				group, grouped[i] = append(group, i), true
			}
		}
	}
	return group
}

func squadmates(a, b *Base) bool {
	return roughGap(a, b) <= squadGap && SimilarSize(a.Base, b.Base) && a.Paint.Distance(b.Paint) <= match.Alike
}

// roughGap treats every base as round, which is near enough for a guess.
func roughGap(a, b *Base) models.Inches {
	return a.Centre.Distance(b.Centre) - (a.Base.Length+b.Base.Length).Inches()/2
}

func nearestGroup(bases []Base, groups [][]int, stray Base) int {
	nearest, least := match.None, strayGap
	for g, group := range groups {
		for _, i := range group {
			gap := roughGap(&stray, &bases[i])
			if gap < least && stray.Base.Width < 2*bases[i].Base.Width && stray.Paint.Distance(bases[i].Paint) <= match.Akin {
				nearest, least = g, gap
			}
		}
	}
	return nearest
}

// Leader returns the index of the one largest base, or else of the base nearest the middle.
func Leader(bases []Base) int {
	var middle models.Point
	largest := 0
	for i, base := range bases {
		middle = middle.Add(base.Centre.Scale(1 / float64(len(bases))))
		if base.Base.Length > bases[largest].Base.Length {
			largest = i
		}
	}
	leader := largest
	for i, base := range bases {
		// The camera often takes a size for the next one up, so only a clear difference counts.
		const clearlyLarger = 1.1
		asLarge := base.Base.Length*clearlyLarger > bases[largest].Base.Length
		if asLarge && base.Centre.Distance(middle) < bases[leader].Centre.Distance(middle) {
			leader = i
		}
	}
	return leader
}
