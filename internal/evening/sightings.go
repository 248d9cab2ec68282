package evening

import (
	"io"
	"math"
	"slices"
	"time"

	"tapeless/internal/scene"
	"tapeless/internal/scene/props"
	"tapeless/internal/sight"
	"tapeless/models"
)

// The detector's rates, a little worse than docs/reference/accuracy.md gives them for club tables.
const (
	faintShare, missedShare, missizedShare = 0.025, 0.005, 0.05
	// A faint base is reported on part of a model, and a likely one on a die.
	faintPhantomShare, phantomShare = 0.06, 0.02
)

const (
	// An arm hides what is within armReach of it, and what is within armShade is not looked at until it has gone.
	armReach, armShade models.Inches = 1.9, 3
	settles                          = 200 * time.Millisecond
	// Under soughtOdds a base is found only when it is looked for.
	soughtOdds = -6.5
)

// Sightings is a stand-in for a camera that watches an evening. It misses, invents and mistakes as the real one does.
type Sightings struct {
	script *scene.Script
	props.Chance
	moments []scene.Moment
	frame   int
	looks   map[string]*sight.Samples
	// things are on the table, or are thought to be.
	things []*thing
	lastID int
	last   *sight.Scene
}

// thing is a piece at one place, and what the camera makes of it.
type thing struct {
	name string
	spot sight.Spot
	// reported is set while the camera lists it, and lifted once it has really gone.
	reported, lifted bool
	shadedAt         time.Duration
}

// Watch plays an evening to a stand-in for the camera.
func Watch(evening Evening) *Sightings {
	s := &Sightings{script: &evening.Script, Chance: props.NewChance(evening.Script.Seed + 1), looks: map[string]*sight.Samples{}}
	s.moments = evening.Script.Moments()
	for _, piece := range s.script.Pieces {
		if !piece.Absent {
			s.land(scene.Move{Name: piece.Name, To: piece.Place}, -time.Second)
		}
	}
	return s
}

// Next gives the next frame's take.
func (s *Sightings) Next(wishes sight.Wishes) (sight.Take, error) {
	if s.frame == len(s.moments) {
		return sight.Take{}, io.EOF
	}
	moment, take := s.moments[s.frame], sight.Take{Frame: s.frame, At: time.Duration(s.frame) * time.Second / time.Duration(s.script.FPS)}
	table := s.script.Table
	now := sight.Scene{At: take.At, Fresh: s.last == nil, Busy: moment.Hand != nil, Eye: models.Eye{Foot: table.Scale(0.5), Height: 60}}
	now.Mat = models.Polygon{{}, {X: table.X}, table, {Y: table.Y}}
	if s.frame++; s.last != nil {
		now.Dice = s.last.Dice
	}
	for _, t := range s.things {
		t.lifted = t.lifted || slices.Contains(moment.Lift, t.name) || slices.ContainsFunc(moment.Put, func(m scene.Move) bool { return m.Name == t.name })
	}
	for _, put := range moment.Put {
		s.land(put, take.At)
	}
	if moment.Hand == nil && len(moment.Put) >= 3 {
		now.Dice = sight.Throw{At: take.At}
		for _, die := range moment.Put {
			now.Dice.Places = append(now.Dice.Places, die.To.At)
		}
	}
	s.things = slices.DeleteFunc(s.things, func(t *thing) bool { return !s.look(t, moment, take.At, wishes) })
	for _, t := range s.things {
		if t.reported {
			now.Spots = append(now.Spots, t.spot)
		}
	}
	if s.last == nil || !now.Same(*s.last) {
		take.Scene, s.last = &now, &now
	}
	return take, nil
}

// look brings what is known of a thing up to date, and reports whether there is anything left to know.
func (s *Sightings) look(t *thing, moment scene.Moment, now time.Duration, wishes sight.Wishes) bool {
	arm := models.Inches(math.Inf(1))
	if moment.Hand != nil {
		along := moment.Shoulder.Sub(*moment.Hand)
		step := t.spot.Centre.Sub(*moment.Hand)
		share := min(max(float64((step.X*along.X+step.Y*along.Y)/(along.Length()*along.Length())), 0), 1)
		arm = step.Distance(along.Scale(share))
	}
	if arm < armShade {
		if t.shadedAt = now; !t.reported {
			t.spot.By = now
		}
	}
	uncovered := now-t.shadedAt >= settles
	t.spot.Unseen = arm < armReach || t.lifted
	sought := slices.ContainsFunc(wishes.Seek, func(c sight.Sought) bool { return c.Centre.Distance(t.spot.Centre) < c.Radius })
	if !t.reported && !t.lifted && uncovered && (t.spot.Odds > soughtOdds || sought && moment.Hand == nil && t.spot.Odds > -10) {
		s.lastID++
		t.reported, t.spot.ID = true, s.lastID
	}
	return !t.lifted || t.reported && !uncovered
}

func (s *Sightings) land(put scene.Move, now time.Duration) {
	piece := s.script.Pieces[slices.IndexFunc(s.script.Pieces, func(p scene.Piece) bool { return p.Name == put.Name })]
	add := func(at models.Point, base models.Base, odds float64, filled bool, look *sight.Look) {
		miss := models.Inches(0.012 + 0.006*max(0, 4-odds))
		spot := sight.Spot{Odds: odds, Look: look, After: now - 700*time.Millisecond, By: now, DiameterMiss: miss, Filled: filled && odds < 0}
		spot.Centre = at.Add(models.Point{X: miss * models.Inches(s.NormFloat64())}.Turn(s.Range(0, 360)))
		spot.Base, spot.Error, spot.Diameter = base, 0.02+2*miss, base.Length.Inches()+miss*models.Inches(s.NormFloat64())
		if base.Length < 40 && s.Odds(missizedShare) {
			spot.Base, spot.SizeDoubt = models.Round(base.Length+2), 0.04
			spot.Error += spot.SizeDoubt
		}
		spot.Paint = sight.Paint{uint8(150 - 90*piece.Army + s.IntN(16)), uint8(60 + s.IntN(16)), uint8(50 + 90*piece.Army + s.IntN(16))}
		s.things = append(s.things, &thing{name: put.Name, spot: spot, shadedAt: now})
	}
	if piece.Kind == scene.Die && s.Odds(phantomShare) {
		add(put.To.At, models.Round(25), s.Range(-2, 2), true, s.drawLook(scene.Piece{Army: 2, Kit: "die"}, 1))
	}
	if piece.Kind != scene.Miniature {
		return
	}
	radius := piece.Base.Length.Inches() / 2
	odds, inView := max(0.5, 9+2.5*s.NormFloat64()), rimInView(s.script, put.To.At, radius)
	switch draw := s.Float64(); {
	case inView < 0.25:
		return
	case inView < 0.6:
		odds = s.Range(-8, 3) + 8*(inView-0.4)
	case draw < missedShare:
		odds = s.Range(-9, soughtOdds)
	case draw < missedShare+faintShare:
		odds = -6 * math.Pow(s.Float64(), 1.5)
	}
	add(put.To.At, piece.Base, odds, inView > 0.5, s.drawLook(piece, 1+0.1*max(0, 2-odds)))
	if s.Odds(faintPhantomShare) {
		add(put.To.At.Add(models.Point{X: 1.6 * radius}.Turn(s.Range(0, 360))), piece.Base, s.Range(-10, -4), false, s.drawLook(piece, 2.5))
	}
}

// drawLook adds up an army's colours, a kit's shapes, a pose, and the noise of one place and turn.
func (s *Sightings) drawLook(piece scene.Piece, noise float64) *sight.Look {
	kit := piece.Kit
	if piece.Leader {
		kit += " leader"
	}
	var samples sight.Samples
	turn := s.IntN(sight.Spokes)
	for _, part := range []struct {
		name        string
		level, spot float64
	}{{string(rune('a' + piece.Army)), 0.25, 0}, {kit, 0.04, 0.09}, {kit + piece.Copies, 0.01, 0.07}, {"", 0.025 * noise, 0.09 * noise}} {
		if s.looks[part.name] == nil || part.name == "" {
			s.looks[part.name] = new(sight.Samples)
			for ring := 0; ring < len(samples); ring += sight.Spokes {
				level := part.level * s.NormFloat64()
				for spoke := range sight.Spokes {
					s.looks[part.name][ring+spoke] = float32(level + part.spot*s.NormFloat64())
				}
			}
		}
		for i := range samples {
			samples[i] += s.looks[part.name][i/sight.Spokes*sight.Spokes+(i+turn)%sight.Spokes]
		}
	}
	return sight.NewLook(samples)
}
