package stream

import (
	"time"

	"tapeless/models"
)

// easeTakes is how long one shot takes to become the next.
const easeTakes = 1500 * time.Millisecond

// Towards is the crop a share of the way to another, which sets off and arrives gently.
func (c Crop) Towards(to Crop, share float64) Crop {
	share = Eased(share)
	mix := func(a, b float64) float64 { return a + (b-a)*share }
	return Crop{models.Pixel{mix(c.Centre[0], to.Centre[0]), mix(c.Centre[1], to.Centre[1])}, mix(c.Width, to.Width)}
}

// Eased bends a share from 0 to 1 so that it starts and ends at rest.
func Eased(share float64) float64 {
	share = min(max(share, 0), 1)
	return share * share * (3 - 2*share)
}

// easing is a shot on its way from one crop to another.
type easing struct {
	from, to Crop
	began    time.Time
}

func (e *easing) cut(to Crop) { *e = easing{from: to, to: to} }

// towards gives the crop now, and whether it is still changing.
func (e *easing) towards(wanted Crop, now time.Time) (Crop, bool) {
	share := float64(now.Sub(e.began)) / float64(easeTakes)
	present := e.from.Towards(e.to, share)
	if wanted != e.to {
		*e, share = easing{present, wanted, now}, 0
	}
	return present, share < 1
}
