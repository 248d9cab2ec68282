// Package board decides who is where. It takes a camera's scenes, which say only where bases stand, and keeps a piece
// for each model: its lasting ID, its presence, its look, its floor, and what the players have corrected.
// The game tells it the roster and the terrain, and takes events from it. It is told the time, and needs no OpenCV.
package board

import (
	"math"
	"slices"
	"strconv"
	"time"

	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
)

// Limits that keep a faulty scene from swamping the board, or from making a game that cannot be saved.
const (
	mostPieces      = 4000
	furthestPlace   = 20000
	largestError    = 1000
	mostDismissed   = 200
	smallestBaseMM  = 5
	largestAngleDeg = 1e6
)

// Board is every piece. Its exported fields are what is saved, and only this package changes them.
// Its lists and maps are replaced, never changed, but for Pieces, which Clone copies. The zero Board is ready to use.
type Board struct {
	Pieces []Piece `json:"pieces,omitempty"`
	// Serial is the last number used in an ID.
	Serial int `json:"serial,omitempty"`
	// Eye and Mat are as the camera last reported them.
	Eye Eye            `json:"eye"`
	Mat models.Polygon `json:"mat,omitempty"`
	// Slots are the empty places in movement trays.
	Slots []Slot `json:"slots,omitempty"`

	// RemembersGone is how many pieces in no unit keep their IDs after they have left the table.
	RemembersGone int `json:"-"`

	roster  roster
	terrain Terrain
	camera  camera
	now     time.Time
	// identifiedAt is when pieces were last matched to spots.
	identifiedAt time.Time
	doubts       []Doubt
	// misplaced are the strays that a mistake of ours explains better than a player's.
	misplaced map[string]bool
	events    []Event
}

// camera is what the board knows of the camera, and of the latest scene.
type camera struct {
	spots []sight.Spot
	index map[int]int
	scene *sight.Scene
	// photo is set while the pictures are photos, each with spots of its own.
	photo bool
	// zero is the moment from which the camera's clock counts.
	zero time.Time
	// sceneAt is when the latest scene came.
	sceneAt time.Time
	// generation rises each time the spots' IDs begin again.
	generation int
	// next leads from a spot that has ended to where its piece landed. Copies of a board share it.
	next map[int]int
	// compared holds the evidence in pairs of looks. Copies share it too.
	compared map[[2]*sight.Look]comparison

	// hasScene is set once this camera's first scene has been matched to the pieces.
	hasScene           bool
	trouble, suspended string
	// interrupted is set from when the camera misses something until its next scene.
	interrupted bool
	busy        bool
	// busyAt is when something last moved over the table, and visits counts the times that it has then gone away.
	busyAt time.Time
	visits int
	dice   []throw
	// lastOutline is the last key given to an outline.
	lastOutline int
}

// Clone returns a board that can be changed without disturbing this one.
func (b Board) Clone() Board {
	b.Pieces = slices.Clone(b.Pieces)
	return b
}

// Piece returns the piece with an ID, or nil. The pointer lasts until the board changes.
func (b *Board) Piece(id string) *Piece {
	return list.Find(b.Pieces, func(p *Piece) bool { return p.ID == id })
}

// Tell gives the board the game's units and terrain. Call it whenever either may have changed.
func (b *Board) Tell(units Roster, terrain Terrain) {
	b.roster, b.terrain = indexed(units), terrain
	b.findMisplaced()
}

// Observe takes in a scene.
func (b *Board) Observe(scene sight.Scene, now time.Time) {
	c := &b.camera
	b.now, c.trouble = now, scene.Trouble
	if scene.Fresh && c.hasScene {
		b.LoseCamera()
	}
	if c.busy = scene.Busy && c.trouble == ""; c.trouble != "" {
		c.interrupted = true
		return
	}
	c.sceneAt = now
	b.setClock(scene.At)
	b.noteActivity(scene)
	b.Eye, b.Mat = eyeOf(scene.Eye), RoundedPoints(scene.Mat)
	c.spots = list.Without(scene.Spots[:min(len(scene.Spots), mostPieces)], impossible)
	c.index = make(map[int]int, len(c.spots))
	for i, spot := range c.spots {
		c.index[spot.ID] = i
	}
	if !c.hasScene {
		b.rematchAll(scene.NextPhoto && c.photo)
	}
	c.scene, c.photo = &scene, scene.Photo
	b.followSpots()
	b.Tick(now)
	c.hasScene, c.interrupted = true, false
}

// Tick lets time pass, and draws every conclusion that the latest scene allows.
func (b *Board) Tick(now time.Time) {
	if b.now = now; b.camera.index == nil || b.camera.trouble+b.camera.suspended != "" {
		return
	}
	if b.camera.busy {
		b.camera.busyAt = now
	}
	b.followOutlines()
	b.identify()
	b.fitTrays()
	b.addStrangers()
	b.regroup()
	b.findMisplaced()
	b.timeOut()
	b.forgetGone()
}

// Reconsider is Tick after a player's correction, which may change who is where at once.
func (b *Board) Reconsider(now time.Time) {
	b.identifiedAt = time.Time{}
	b.Tick(now)
}

// LoseCamera says that the next scene will be from another camera, or another calibration.
func (b *Board) LoseCamera() {
	b.camera = camera{generation: b.camera.generation + 1, suspended: b.camera.suspended, lastOutline: b.camera.lastOutline, photo: b.camera.photo}
	b.doubts = nil
}

// Suspend stops all conclusions for the given reason, such as a pause or a lost camera. "" ends that.
func (b *Board) Suspend(reason string) {
	b.camera.suspended = reason
	b.camera.interrupted = b.camera.interrupted || reason != ""
}

// Stale says why the pieces' places cannot be trusted, if they cannot.
func (b *Board) Stale() string {
	switch c := &b.camera; {
	case c.suspended != "":
		return c.suspended
	case c.trouble != "":
		return c.trouble
	case !c.hasScene:
		return "Waiting for the camera."
	default:
		return ""
	}
}

// FromPhotos reports whether the table is seen only when a player sends a photo.
func (b *Board) FromPhotos() bool { return b.camera.photo }

// Busy reports whether something, such as an arm, is moving over the table.
func (b *Board) Busy() bool { return b.camera.busy }

// AtRest reports whether no hand is over the table, and no piece is covered or in the air.
func (b *Board) AtRest() bool {
	return b.QuietFor(handGone) && !slices.ContainsFunc(b.Pieces, func(p Piece) bool { return p.Presence == Covered || p.Presence == Lifted })
}

// QuietFor reports whether nothing has moved over the table for that long.
func (b *Board) QuietFor(span time.Duration) bool {
	return !b.camera.busy && b.now.Sub(b.camera.busyAt) >= span
}

// setClock takes the camera's time for now. Scenes take unequal times to arrive, so the earliest moment at which
// each piece can have been lifted moves with the clock. Otherwise it could seem to land before it left.
func (b *Board) setClock(at time.Duration) {
	c := &b.camera
	zero := b.now.Add(-at)
	for i := 0; i < len(b.Pieces) && c.hasScene && !c.interrupted; i++ {
		for _, stamp := range []*time.Time{&b.Pieces[i].coveredAt, &b.Pieces[i].trip.after} {
			if !stamp.IsZero() {
				*stamp = stamp.Add(zero.Sub(c.zero))
			}
		}
	}
	c.zero = zero
}

func (b *Board) noteActivity(scene sight.Scene) {
	c := &b.camera
	if scene.Busy && b.now.Sub(c.busyAt) > handGone {
		c.visits++
	}
	b.noteDice(scene.Dice)
}

// impossible picks out a spot that could be neither measured nor saved.
func impossible(s sight.Spot) bool {
	return !(s.ID > 0 && s.Centre.Length() <= furthestPlace && s.Error >= 0 && s.Error <= largestError && !math.IsNaN(s.Odds) &&
		s.Base.Width >= smallestBaseMM && s.Base.Length <= models.MaxBase && math.Abs(s.AngleDeg) <= largestAngleDeg)
}

// spot returns the spot with an ID in the latest scene, or nil.
func (b *Board) spot(id int) *sight.Spot {
	if i, listed := b.camera.index[id]; listed {
		return &b.camera.spots[i]
	}
	return nil
}

// when converts a time on the camera's clock.
func (b *Board) when(at time.Duration) time.Time { return b.camera.zero.Add(at) }

// newID returns an ID that no piece has had, not even one named in a game file.
func (b *Board) newID() string {
	for {
		b.Serial++
		if id := "m" + strconv.Itoa(b.Serial); b.Piece(id) == nil {
			return id
		}
	}
}
