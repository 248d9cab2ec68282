package locate

import "slices"

const (
	// Bases never overlap, so a reading that does is often the head or the wing of its neighbour.
	// The penalty is for each diameter of overlap beyond what measuring explains.
	overlapPenalty, overlapSlack = 18, 0.03
	// Models stand in units. A loner loses squadmateWeight, and one with two squadmates gains it.
	squadmateWeight = 0.7
	// It gains as much again for each of two plain squadmates whose paint is within likePaint of its own.
	likePaint, plainSquadmate = 25, 3
	// With no more than mostInSkirmish models on the table, a team's models may stand anywhere.
	mostInSkirmish = 20
)

// weighNeighbours changes each reading's odds by the bases round it: the other likely readings, and the knownBases.
// The readings come likeliest first.
func weighNeighbours(readings, knownBases []Reading, rough bool) {
	likely := slices.Concat(knownBases, Likely(readings))
	for i, r := range readings {
		overlap, squadmates, lookalikes := 0.0, 0, 0
		for j, other := range likely {
			distance := r.Centre.Distance(other.Centre)
			if j == len(knownBases)+i {
				continue
			}
			if j < len(knownBases)+i && distance < r.Diameter+other.Diameter {
				overlap = max(overlap, r.overlap(other))
			}
			near := distance < unitReach+r.Diameter/2
			if (near || len(likely) <= mostInSkirmish) && r.SizeGap(other) < 0.06 {
				squadmates++
				if near && other.Odds > plainSquadmate && r.paintDistance(other) < likePaint {
					lookalikes++
				}
			}
		}
		if r.Kind() == Vehicle {
			squadmates, lookalikes = 1, 0
		}
		if rough { // a photograph that is not flattened has looser shapes
			overlap = (overlap - 2*overlapSlack) / 3
		}
		readings[i].Odds += squadmateWeight*float64(min(squadmates, 2)+min(lookalikes, 2)-1) - overlapPenalty*max(0, overlap-overlapSlack)
	}
}

// withoutTrays drops each vehicle that has several plausible bases on it, since that is a movement tray.
func withoutTrays(readings []Reading) []Reading {
	const plausible, several = -2, 3
	return slices.DeleteFunc(slices.Clone(readings), func(r Reading) bool {
		if r.Kind() != Vehicle {
			return false
		}
		carried := slices.DeleteFunc(slices.Clone(readings), func(base Reading) bool {
			return base.Odds < plausible || base.Diameter > r.Diameter/2 || r.Centre.Distance(base.Centre) > r.radiusTowards(base.Centre)
		})
		return len(likeliest(carried, Reading.Clashes)) >= several
	})
}
