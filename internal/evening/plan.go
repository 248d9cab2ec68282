package evening

import (
	"fmt"
	"slices"
	"time"

	"tapeless/internal/scene"
	"tapeless/internal/scene/props"
	"tapeless/models"
	"tapeless/rules"
)

const (
	// tries is how often a place or a move is drawn before the unit is left as it is.
	tries = 60
	// Opening is how long the deployed armies are shown before play begins.
	Opening  = 6 * time.Second
	mostDice = 12
)

// Where a player puts casualties.
const (
	besideTheMat = iota
	outOfSight
	onTheMat
)

// habits are how one evening's players play.
type habits struct {
	handful, pile                    int
	diceInView, reserves, transports bool
	// thinks is the chance of stopping in the middle of a move.
	thinks float64
}

// planner writes an evening, one act after another.
type planner struct {
	turn int
	Evening
	props.Chance
	set    rules.Set
	habits habits
	squads []*squad
	pile   []models.Point
	clock  time.Duration
	// gestures are those of the act being written.
	gestures []scene.Gesture
}

// Plan makes up a game. The same options always give the same game.
func Plan(options Options) (Evening, error) {
	set, err := rules.Named(options.Ruleset)
	if err != nil {
		return Evening{}, err
	}
	p := &planner{Chance: props.NewChance(options.Seed), set: set}
	p.Ruleset = options.Ruleset
	p.habits = habits{
		handful: 1 + p.IntN(4), pile: props.Pick(p.Chance, besideTheMat, besideTheMat, besideTheMat, outOfSight, outOfSight, onTheMat),
		diceInView: p.Odds(0.8), reserves: p.Odds(0.4), transports: p.Odds(0.4), thinks: p.Range(0.1, 0.4),
	}
	p.Script = scene.Script{
		Seed: options.Seed, Table: models.Point{X: 60, Y: 44}, Margin: 3, Width: 1920, Height: 1080, FPS: 10, Varied: true,
		TiltDeg: p.Range(0, 6), Distortion: p.Range(-0.04, 0.02), Scenery: 5, Clutter: 10, Opening: Opening,
	}
	rounds, unitsEach, sizes, ruins := 2, 4+p.IntN(2), []int{5, 10, 10, 10, 20}, 5
	if options.Small {
		p.Script.Table, p.Script.Width, p.Script.Height, p.Script.Scenery, p.Script.Clutter = models.Point{X: 30, Y: 22}, 864, 672, 1, 3
		p.habits.pile, p.habits.reserves, p.habits.transports = besideTheMat, false, false
		rounds, unitsEach, sizes, ruins = 1, 2, []int{4, 5}, 1
	}
	p.addRuinsAndDice(ruins)
	p.makeArmies(unitsEach, sizes)
	p.clock = Opening
	p.noteRest()
	for turn := range 2 * rounds {
		p.turn = turn + 1
		p.playTurn(turn%2, turn/2)
	}
	p.endAct(12 * time.Second)
	return p.Evening, nil
}

func (p *planner) addRuinsAndDice(ruins int) {
	table := p.Script.Table
	for i := range ruins {
		side, at := models.Inches(p.Range(1.8, 3)).Millimetres(), models.Point{X: table.X * models.Inches(p.Range(0.1, 0.9)), Y: table.Y * models.Inches(p.Range(0.3, 0.7))}
		p.Script.Pieces = append(p.Script.Pieces, scene.Piece{Name: fmt.Sprint("ruin ", i), Kind: scene.Roof, Base: models.Rect(side, side), Place: p.facing(at)})
	}
	for i := range mostDice {
		p.Script.Pieces = append(p.Script.Pieces, scene.Piece{Name: dieName(i), Kind: scene.Die, Copies: "die", Absent: true})
	}
}

func dieName(i int) string { return fmt.Sprint("die ", i) }

// playTurn moves most of a side's units. The first leaves a model out of coherency, and mends that after the second.
func (p *planner) playTurn(side, round int) {
	own := p.onTable(side)
	p.Shuffle(len(own), func(i, j int) { own[i], own[j] = own[j], own[i] })
	var mend func()
	for i, s := range own[:min(len(own), 3)] {
		switch {
		case i == 0 && len(own) > 1 && len(s.figures) > 2:
			mend = p.stray(s)
		case !p.advance(s):
		case mend != nil:
			mend()
			mend = nil
		}
	}
	if mend != nil {
		p.endAct(15 * time.Second)
		mend()
	}
	for _, s := range p.squads {
		switch {
		case s.Side != side || len(s.figures) == 0:
		case s.off && round > 0:
			p.bringOn(s)
		case s.transport != nil && !s.off && round == 0:
			p.embark(s)
		}
	}
	p.attack(1 - side)
	if own = p.onTable(side); round > 0 && p.set.Command == nil && len(own) > 0 {
		if target := p.charge(props.Pick(p.Chance, own...)); target != nil {
			p.takeCasualties(target)
			p.pileIn(target)
		}
	}
}

func (p *planner) onTable(side int) []*squad {
	return slices.DeleteFunc(slices.Clone(p.squads), func(s *squad) bool { return s.Side != side || s.off || len(s.figures) == 0 })
}

// endAct takes the hand away and leaves the table alone for a pause.
func (p *planner) endAct(pause time.Duration) {
	if len(p.gestures) > 0 {
		p.gesture(scene.Gesture{Lasts: 600 * time.Millisecond, FromBelow: p.gestures[len(p.gestures)-1].FromBelow})
	}
	p.Script.Acts = append(p.Script.Acts, scene.Act{Gestures: p.gestures, Pause: pause})
	p.gestures, p.clock = nil, p.clock+pause
	p.noteRest()
}

func (p *planner) gesture(g scene.Gesture) {
	g.Lasts = g.Lasts.Round(100 * time.Millisecond)
	p.gestures, p.clock = append(p.gestures, g), p.clock+g.Lasts
}

func (p *planner) noteRest() {
	rest := Rest{Until: p.clock - 100*time.Millisecond, Turn: p.turn}
	for _, s := range p.squads {
		for i, f := range s.figures {
			if !s.off {
				hidden := rimInView(&p.Script, f.at, f.radius()) < leastInView
				rest.Models = append(rest.Models, Model{Name: f.name, Unit: s.Name, Leader: i == 0, At: f.at, Base: f.base, Hidden: hidden})
			}
		}
	}
	p.Rests = append(p.Rests, rest)
}

// leastInView is the share of a rim that must be clear of roofs for a model to count as in view.
const leastInView = 0.5

// rimInView is the share of a base's rim that no roof hides from a camera over the middle of the table.
func rimInView(script *scene.Script, at models.Point, radius models.Inches) (share float64) {
	const points = 16
	foot, height := script.Table.Scale(0.5), 1.45*script.Table.Y
	for i := range points {
		rim := at.Add(models.Point{X: radius}.Turn(360 * float64(i) / points))
		overhead := rim.Add(foot.Sub(rim).Scale(float64(scene.RoofHeight / height)))
		if !slices.ContainsFunc(script.Pieces, func(roof scene.Piece) bool {
			return roof.Kind == scene.Roof && models.Footprint{Centre: roof.At, Base: roof.Base, AngleDeg: roof.AngleDeg}.Corners().Contains(overhead)
		}) {
			share += 1.0 / points
		}
	}
	return share
}
