package scene

import (
	"cmp"
	"time"

	"tapeless/models"
)

// Gesture is one movement of a hand, and what it does at the end of it. The hand stays there for the next.
type Gesture struct {
	Lasts time.Duration
	// Hand is where it goes. Without one it leaves the table, or stays away.
	Hand *models.Point
	// FromBelow is set for the player at the bottom of the picture.
	FromBelow bool
	Lift      []string
	Put       []Move
}

// Moment is one frame of some gestures.
type Moment struct {
	// Hand is nil while there is no arm.
	Hand     *models.Point
	Shoulder models.Point
	Lift     []string
	Put      []Move
}

// moments lays out an act's gestures, frame by frame.
func (s *Script) moments(gestures []Gesture) (all []Moment) {
	var hand *models.Point
	for _, g := range gestures {
		beyond := func(p *models.Point, by models.Inches) models.Point {
			if g.FromBelow {
				return models.Point{X: p.X + by/5, Y: s.Table.Y + by}
			}
			return models.Point{X: p.X - by/5, Y: -by}
		}
		steps := s.framesIn(g.Lasts)
		for step := 1; step <= steps; step++ {
			var now Moment
			if either := cmp.Or(hand, g.Hand); either != nil {
				away := new(beyond(either, 5))
				from, to := *cmp.Or(hand, away), *cmp.Or(g.Hand, away)
				now.Hand = new(from.Add(to.Sub(from).Scale(float64(step) / float64(steps))))
				now.Shoulder = beyond(now.Hand, 18)
			}
			if step == steps {
				now.Lift, now.Put = g.Lift, g.Put
			}
			all = append(all, now)
		}
		hand = g.Hand
	}
	return all
}

func (s *Script) framesIn(span time.Duration) int {
	return max(1, int(span*time.Duration(s.FPS)/time.Second))
}

// Moments are all the frames of a script whose acts are only gestures and pauses.
func (s *Script) Moments() []Moment {
	all := make([]Moment, s.framesIn(s.Opening))
	for _, act := range s.Acts {
		all = append(append(all, s.moments(act.Gestures)...), make([]Moment, s.framesIn(act.Pause))...)
	}
	return all
}

// gesture films an act's gestures, and returns the table that they leave.
func (f *Film) gesture(now frameState, gestures []Gesture) frameState {
	for _, moment := range f.stage.script.moments(gestures) {
		if len(moment.Lift)+len(moment.Put) > 0 {
			now.layout = now.layout.next()
		}
		for _, name := range moment.Lift {
			now.layout.places[f.index(name)] = nil
		}
		for _, move := range moment.Put {
			now.layout.places[f.index(move.Name)] = &move.To
		}
		shown := now
		if moment.Hand != nil {
			shown.grip, shown.shoulder = new(vector(*moment.Hand, 1)), new(vector(moment.Shoulder, 8))
		}
		f.frames = append(f.frames, shown)
	}
	return now
}
