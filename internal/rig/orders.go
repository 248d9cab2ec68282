package rig

import (
	"slices"
	"sync"

	"tapeless/models"
)

// orders are the game's wishes for the tracker. They wait for the next frame, so the game never waits for one.
type orders struct {
	mu       sync.Mutex
	sizes    []models.Base
	resized  bool
	follow   []models.Footprint
	unfollow []int
}

// Expect tells the tracker the base sizes that the game states.
func (r *Rig) Expect(sizes []models.Base) {
	o := &r.orders
	o.mu.Lock()
	defer o.mu.Unlock()
	if !slices.EqualFunc(sizes, o.sizes, models.Base.SameSize) {
		o.sizes, o.resized = sizes, true
	}
}

// Follow has the tracker follow some outlines and let go of others.
func (r *Rig) Follow(outlines []models.Footprint, letGo []int) {
	o := &r.orders
	o.mu.Lock()
	defer o.mu.Unlock()
	o.follow = append(o.follow, outlines...)
	o.unfollow = append(o.unfollow, letGo...)
}

// carryOut drops what was meant for an earlier tracker when this one is new. The game asks again.
func (o *orders) carryOut(t tracker, isNew bool) (failure error) {
	o.mu.Lock()
	sizes, resized, follow, unfollow := o.sizes, o.resized, o.follow, o.unfollow
	o.resized, o.follow, o.unfollow = false, nil, nil
	o.mu.Unlock()
	if resized || isNew {
		t.SetSizes(sizes)
	}
	if isNew {
		return nil
	}
	for _, id := range unfollow {
		t.Unfollow(id)
	}
	for _, outline := range follow {
		if _, err := t.Follow(outline); err != nil {
			failure = err
		}
	}
	return failure
}
