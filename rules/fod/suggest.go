package fod

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// Suggest picks from a collection the legal army that comes closest to the limit, as places in the collection.
// A unit that fills no slot is added only where it brings the total closer. Fractions of a point count as whole.
// When there is no legal army, the error says why.
func Suggest(collection []Unit, rolled Choices, limit int) ([]int, error) {
	if err := checkArmy(collection, rolled, limit); err != nil {
		return nil, err
	}
	byRole := map[Role][]candidate{}
	for i, unit := range collection {
		byRole[unit.Role] = append(byRole[unit.Role], candidate{place: i, cost: int(math.Ceil(unit.Points))})
	}
	if err := checkCheapest(byRole, rolled, limit); err != nil {
		return nil, err
	}
	// The totals that can be reached are the set bits of a number, so adding a unit is a shift.
	totals := big.NewInt(1)
	var stages []stage
	for _, role := range append(slices.Clone(roles), NoSlot) {
		next := stage{candidates: byRole[role], slots: rolled[role], optional: role == NoSlot}
		totals = next.fill(totals, limit)
		stages = append(stages, next)
	}
	total := totals.BitLen() - 1
	army := []int{}
	for _, done := range slices.Backward(stages) {
		army, total = done.retrace(army, total)
	}
	slices.Sort(army)
	return army, nil
}

type candidate struct{ place, cost int }

func checkCheapest(byRole map[Role][]candidate, rolled Choices, limit int) error {
	short, cheapest := Choices{}, 0
	for _, role := range roles {
		owned := slices.SortedFunc(slices.Values(byRole[role]), func(a, b candidate) int { return a.cost - b.cost })
		short[role] = max(0, rolled[role]-len(owned))
		for _, unit := range owned[:min(rolled[role], len(owned))] {
			cheapest += unit.cost
		}
	}
	if short.Total() > 0 {
		return fmt.Errorf("there is no legal army: the collection is short of %v", short)
	}
	if cheapest > limit {
		return fmt.Errorf("there is no legal army: the cheapest one for this roll costs %d points, %d over the limit", cheapest, cheapest-limit)
	}
	return nil
}

// stage fills one role's slots or, when optional, takes any number of its candidates.
type stage struct {
	candidates []candidate
	slots      int
	optional   bool
	// reachedBy[n][total] is one more than the index of the candidate that first made total with n slots filled.
	reachedBy [][]int32
}

// slotsEach is how many slots one candidate fills.
func (s *stage) slotsEach() int {
	if s.optional {
		return 0
	}
	return 1
}

// fill returns the totals that can be reached from those before it, with every slot filled.
func (s *stage) fill(before *big.Int, limit int) *big.Int {
	within := new(big.Int).Lsh(big.NewInt(1), uint(limit+1))
	within.Sub(within, big.NewInt(1))
	totals := make([]big.Int, s.slots+1)
	totals[0].Set(before)
	for range totals {
		s.reachedBy = append(s.reachedBy, make([]int32, limit+1))
	}
	fresh := new(big.Int)
	for i, unit := range s.candidates {
		for filled := s.slots; filled >= s.slotsEach(); filled-- {
			fresh.Lsh(&totals[filled-s.slotsEach()], uint(unit.cost))
			fresh.And(fresh, within).AndNot(fresh, &totals[filled])
			totals[filled].Or(&totals[filled], fresh)
			for w, word := range fresh.Bits() {
				for ; word != 0; word &= word - 1 {
					s.reachedBy[filled][w*bits.UintSize+bits.TrailingZeros(uint(word))] = int32(i + 1)
				}
			}
		}
	}
	return &totals[s.slots]
}

// retrace adds the stage's share of total to army, and returns the total before the stage.
func (s *stage) retrace(army []int, total int) ([]int, int) {
	for filled := s.slots; s.reachedBy[filled][total] != 0; filled -= s.slotsEach() {
		unit := s.candidates[s.reachedBy[filled][total]-1]
		army = append(army, unit.place)
		total -= unit.cost
	}
	return army, total
}
