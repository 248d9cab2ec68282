package scene

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	"tapeless/internal/scene/props"
	"tapeless/internal/scene/render"
	"tapeless/models"
)

// Film is a Script as a webcam sees it. Frames are rendered when they are asked for, from any goroutine.
type Film struct {
	stage  *stage
	frames []frameState
	rests  []Rest
}

// Rest is a stretch of frames in which nothing happens, both ends included.
type Rest struct{ From, To int }

// frameState is what one frame shows.
type frameState struct {
	layout *layout
	// shoulder may be left out, for an arm from the top of the picture.
	grip, shoulder *render.Vec
	gain           float64
	hunt           bool
}

// Shoot lays out a script's frames. It panics if an act names a piece that the script lacks.
func Shoot(script Script) *Film {
	script.Width, script.Height, script.FPS = cmp.Or(script.Width, 1280), cmp.Or(script.Height, 720), cmp.Or(script.FPS, 15)
	f := &Film{stage: newStage(script)}
	now := frameState{layout: &layout{places: make([]*Place, len(script.Pieces))}, gain: cmp.Or(script.Exposure, 1)}
	for i, piece := range script.Pieces {
		if !piece.Absent {
			now.layout.places[i] = &piece.Place
		}
	}
	f.rest(now, script.Opening)
	for _, act := range script.Acts {
		now = f.perform(f.gesture(now, act.Gestures), act)
		paused := now
		if act.Lean != nil {
			paused.grip = new(vector(*act.Lean, 0.3))
			f.moveHand(now, offstage(*paused.grip), *paused.grip)
		}
		f.rest(paused, act.Pause)
	}
	return f
}

func (f *Film) hold(now frameState, span time.Duration) {
	f.frames = append(f.frames, slices.Repeat([]frameState{now}, f.stage.script.framesIn(span))...)
}

func (f *Film) rest(now frameState, span time.Duration) {
	from := len(f.frames)
	f.hold(now, cmp.Or(span, time.Second))
	f.rests = append(f.rests, Rest{from, len(f.frames) - 1})
}

func offstage(near render.Vec) render.Vec { return render.V(near.X-2, -4, 3) }

// moveHand takes half a second.
func (f *Film) moveHand(now frameState, from, to render.Vec) {
	steps := max(2, f.FPS()/2)
	for step := range steps {
		now.grip = new(from.Mix(to, float64(step+1)/float64(steps)))
		f.frames = append(f.frames, now)
	}
}

func (f *Film) perform(now frameState, act Act) frameState {
	now.gain *= cmp.Or(act.Brighten, 1)
	if act.Knock != (Knock{}) {
		now.layout = now.layout.next()
		sum := &now.layout.knocked
		*sum = Knock{sum.Shift.Add(act.Knock.Shift), sum.Aim.Add(act.Knock.Aim), sum.TurnDeg + act.Knock.TurnDeg}
	}
	if act.Hunt {
		f.hold(frameState{layout: now.layout, gain: now.gain, hunt: true}, time.Second)
	}
	if len(act.Moves)+len(act.Remove) == 0 {
		return now
	}
	lifted, landed := now, now
	lifted.layout = now.layout.next()
	var stops []render.Vec
	names := slices.Clone(act.Remove)
	for _, move := range act.Moves {
		names = append(names, move.Name)
	}
	for _, name := range names {
		if place := now.layout.places[f.index(name)]; place != nil && stops == nil {
			stops = append(stops, vector(place.At, place.Height+1))
		}
		lifted.layout.places[f.index(name)] = nil
	}
	landed.layout = lifted.layout.next()
	for _, move := range act.Moves {
		landed.layout.places[f.index(move.Name)] = &move.To
	}
	if len(act.Moves) > 0 {
		stops = append(stops, vector(act.Moves[0].To.At, act.Moves[0].To.Height+1))
	}
	if !act.Thrown && len(stops) > 0 {
		first, last := stops[0], stops[len(stops)-1]
		f.moveHand(now, offstage(first), first)
		f.moveHand(lifted, first, last)
		f.moveHand(landed, last, offstage(last))
	}
	return landed
}

func (f *Film) index(name string) int {
	i := slices.IndexFunc(f.stage.script.Pieces, func(p Piece) bool { return p.Name == name })
	if i < 0 {
		panic(fmt.Sprintf("the script has no piece called %q", name))
	}
	return i
}

// Frames is how many there are.
func (f *Film) Frames() int { return len(f.frames) }

// FPS is the frames in a second.
func (f *Film) FPS() int { return f.stage.script.FPS }

// Time is when a frame is shown.
func (f *Film) Time(frame int) time.Duration {
	return time.Duration(frame) * time.Second / time.Duration(f.FPS())
}

// Rests are the opening and then the pause after each act.
func (f *Film) Rests() []Rest { return f.rests }

// Frame renders a frame, which the caller may keep.
func (f *Film) Frame(frame int) *Picture {
	now := f.frames[frame]
	picture := f.stage.still(now.layout).clone()
	if now.grip != nil {
		lens := f.stage.lens(now.layout.knocked)
		shoulder := *cmp.Or(now.shoulder, new(offstage(*now.grip).Add(render.V(-2, -14, 5))))
		arm := render.World{Solids: props.Arm(shoulder, *now.grip, f.stage.script.Seed), Light: props.Daylight()}
		if window := render.Bounds(lens, arm.Solids).Intersect(picture.bounds()); !window.Empty() {
			picture.overlay(arm.Shoot(lens, window, 4), image.Pt(int(1.5*f.stage.pxPerIn), int(f.stage.pxPerIn)))
		}
	}
	if now.hunt {
		picture = picture.defocused()
	}
	picture.expose(now.gain, frame)
	return picture
}

// Markers is the table before deployment, with the marker sheets on it.
func (f *Film) Markers() *Picture {
	world, picture := f.stage.world, newPicture(f.stage.script.Width, f.stage.script.Height)
	world.Ground = f.stage.withSheets
	scenery := slices.DeleteFunc(slices.Clone(f.stage.scenery), func(thing []render.Solid) bool {
		return slices.ContainsFunc(thing, f.stage.hidesAMarker)
	})
	for i, piece := range f.stage.script.Pieces {
		if roof := f.stage.placed(i, &piece.Place); piece.Kind == Roof && !slices.ContainsFunc(roof, f.stage.hidesAMarker) {
			scenery = append(scenery, roof)
		}
	}
	f.stage.paint(picture, world, f.stage.lens(Knock{}), scenery, []image.Rectangle{picture.bounds()})
	picture.expose(cmp.Or(f.stage.script.Exposure, 1), -1)
	return picture
}

// Pixel is where a place shows in a frame.
func (f *Film) Pixel(frame int, at models.Point, height models.Inches) models.Pixel {
	x, y := f.stage.lens(f.frames[frame].layout.knocked).Project(vector(at, height))
	return models.Pixel{x, y}
}

// CameraHeight is how far above the mat the lens is.
func (f *Film) CameraHeight() models.Inches { return models.Inches(f.stage.lens(Knock{}).Eye().Z) }

// Standing is a miniature or vehicle as it stands in one frame.
type Standing struct {
	Piece
	// Pixel is the centre of its underside.
	Pixel models.Pixel
}

// Truth lists the miniatures and vehicles that are on the table in a frame.
func (f *Film) Truth(frame int) (standing []Standing) {
	for i, place := range f.frames[frame].layout.places {
		if piece := f.stage.script.Pieces[i]; place != nil && (piece.Kind == Miniature || piece.Kind == Vehicle) {
			piece.Place, piece.Absent = *place, false
			standing = append(standing, Standing{piece, f.Pixel(frame, place.At, place.Height)})
		}
	}
	return standing
}
