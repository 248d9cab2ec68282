package broadcast

import (
	"slices"
	"time"

	"tapeless/internal/game/view"
	"tapeless/models"
)

const (
	// shortestShot is how long the director stays with a shot, whatever happens elsewhere.
	shortestShot = 5 * time.Second
	// A shot shows margin round its subject, and lasts until the subject comes within leastMargin of its edge.
	margin, leastMargin models.Inches = 4, 1.5
	// callLasts is how long a call stays on the stream if nobody mends it.
	callLasts = 20 * time.Second
)

// Settings are what lasts through a restart. See docs/reference/stored-formats.md.
type Settings struct {
	Style    Style    `json:"style"`
	Switches Switches `json:"switches"`
	// Pinned is the shot that a commentator chose, during the game PinnedIn.
	Pinned   []models.Point `json:"pinned,omitempty"`
	PinnedIn string         `json:"pinned_in,omitempty"`
}

// Switches are what a commentator turns on and off.
type Switches struct {
	// Director lets the shot follow the play. Without it the shot is wide.
	Director   bool `json:"director"`
	Replays    bool `json:"replays"`
	Scoreboard bool `json:"scoreboard"`
	Calls      bool `json:"calls"`
	// Clean shows the flattened table, without arms, in place of the camera's picture.
	Clean bool `json:"clean"`
}

// DefaultSettings are a new club's.
var DefaultSettings = Settings{Style: DefaultStyle, Switches: Switches{Director: true, Replays: true, Scoreboard: true, Calls: true}}

// Director follows one table. It is for one goroutine.
type Director struct {
	Settings
	Logo *Logo

	game     view.Game
	action   action
	shot     Shot
	shotAt   time.Time
	replays  replays
	drawings drawings
}

// Follow takes the game as it is now, and says what to show. Call it a few times a second.
func (d *Director) Follow(game view.Game, now time.Time) View {
	if game.ID != d.game.ID {
		*d = Director{Settings: d.Settings, Logo: d.Logo, game: game}
	}
	if game.Live && d.game.Live {
		d.action = d.action.follow(&d.game, &game, d.Switches.Calls, now)
	}
	d.game = game
	d.chooseShot(now)

	shown := View{Style: d.Style, Switches: d.Switches, Ink: d.Style.Ground.Ink(), Logo: d.Logo, Shot: d.shot, Edge: game.Edge}
	if d.Switches.Scoreboard {
		shown.Scoreboard = ScoreboardOf(&game, d.Style)
	}
	shown.Marks, shown.Caption = d.marks(now)
	d.replays.follow(&game, d.action, d.Style, d.Switches.Replays && d.Switches.Director && !d.isPinned(), now)
	shown.Replay = d.replays.showing
	d.drawings.addTo(&shown.Marks, d.Style.Accent, now)
	return shown
}

func (d *Director) marks(now time.Time) (Marks, *Caption) {
	game := &d.game
	switch {
	case game.Score.Result != nil:
		return Marks{}, &Caption{ResultCaption, game.Score.Result.Text, d.Style.Accent}
	case !game.Live:
		return Marks{}, &Caption{PausedCaption, "Referee paused", Muted}
	}
	marks := NewMarks(game, d.Style)
	if !d.action.isOver(now) {
		marks.addAction(game, d.action, d.Style, now.Sub(d.action.last) >= pauseAfter)
	}
	call := d.callWithin(callLasts, now)
	if call == nil {
		return marks, nil
	}
	marks.Ring(atFault(game, call), Alarm, 2.4)
	return marks, &Caption{CallCaption, call.Text, Alarm}
}

func (d *Director) callWithin(span time.Duration, now time.Time) *view.Call {
	if call := latestCall(&d.game); call != nil && d.Switches.Calls && now.Sub(call.At) <= span {
		return call
	}
	return nil
}

func (d *Director) isPinned() bool { return len(d.Pinned) > 0 && d.PinnedIn == d.game.ID }

// chooseShot obeys a commentator at once, and its own judgement only when the present shot has had its time.
func (d *Director) chooseShot(now time.Time) {
	wide := Shot{Kind: WideShot}
	switch {
	case d.isPinned():
		d.shot, d.shotAt = Shot{Kind: PinnedShot, Outline: d.Pinned}, time.Time{}
		return
	case !d.Switches.Director || d.shot.Kind == "" || d.shot.Kind == PinnedShot:
		d.shot, d.shotAt = wide, time.Time{}
	}
	wanted, places := wide, []models.Point(nil)
	if d.Switches.Director && d.game.Live && now.Sub(d.action.last) <= fightLasts {
		var called []models.Point
		if call := d.callWithin(actionLasts, now); call != nil {
			called = Centres(atFault(&d.game, call))
		}
		wanted, places = shotOf(&d.game, d.action, called...)
	}
	if wanted.Kind != FightShot && d.action.isOver(now) {
		wanted, places = wide, nil
	}
	switch {
	case wanted.Kind == WideShot && d.shot.Kind == WideShot:
	case len(places) > 0 && shows(d.shot, places):
		d.shot.Kind, d.shot.Unit = wanted.Kind, wanted.Unit
	case now.Sub(d.shotAt) >= shortestShot:
		d.shot, d.shotAt = wanted, now
	}
}

// shotOf frames an action and any other places, and returns all that it must show.
func shotOf(game *view.Game, a action, others ...models.Point) (Shot, []models.Point) {
	places, isFight := a.places(game)
	switch places = append(places, others...); {
	case len(places) == 0:
		return Shot{Kind: WideShot}, nil
	case isFight:
		return Shot{FightShot, a.unit, BoxRound(places, margin)}, places
	default:
		return Shot{UnitShot, a.unit, BoxRound(places, margin)}, places
	}
}

func shows(shot Shot, places []models.Point) bool {
	return len(shot.Outline) > 0 && !slices.ContainsFunc(BoxRound(places, leastMargin), func(corner models.Point) bool {
		return !models.Polygon(shot.Outline).Contains(corner)
	})
}

// BoxRound outlines some places, of which there is at least one, with a margin.
func BoxRound(places []models.Point, by models.Inches) []models.Point {
	low, high := places[0], places[0]
	for _, p := range places {
		low, high = models.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, models.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	low, high = low.Sub(models.Point{X: by, Y: by}), high.Add(models.Point{X: by, Y: by})
	return []models.Point{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}}
}
