package rig

import (
	"time"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/vision/sharpness"
)

const (
	// The picture is checked often until the focus is held, and seldom after.
	focusingGap, heldGap = 2 * time.Second, 10 * time.Second
	// mostLightChange is how far the brightness may fall or rise before a held exposure is given back.
	mostLightChange = 1.5
	// mostFailedHolds gives up on a camera whose focus jumps elsewhere when its autofocus is turned off.
	mostFailedHolds = 2
)

// focus decides when a camera should stop adjusting itself: autofocus hunts after every hand, and shifts the picture's scale.
type focus struct {
	held bool
	due  time.Duration
	// doubted is set after one check that calls for a change. The change is made after two in a row.
	doubted bool
	// light is the brightness when the hold began, and proved is set once the picture has stayed sharp under it.
	light       float64
	proved      bool
	failedHolds int
}

func (r *Rig) checkFocus(frame *frame) {
	f := &r.focus
	if !r.source.hasLens() || r.source.is(rigstate.Stream) || frame.at < f.due || f.failedHolds >= mostFailedHolds {
		return
	}
	// Measuring takes as long as several frames, so it waits for the hands to leave.
	if r.reported.Live && !r.pace.isStill(frame.at) {
		return
	}
	measuring := r.reported.Live || r.reported.State == rigstate.Paused
	sharp, mean := measuring && isSharp(frame), frame.mat.Mean()
	light := mean.Val1 + mean.Val2 + mean.Val3
	wanted := sharp && (!f.held || max(light/f.light, f.light/light) < mostLightChange)
	switch {
	case wanted == f.held:
		f.doubted, f.proved = false, f.held
	case !f.doubted:
		f.doubted = true
	default:
		if f.held && !f.proved {
			f.failedHolds++
		}
		f.held, f.light, f.doubted, f.proved = wanted, light, false, false
		r.source.Frames.HoldFocus(wanted)
		r.report(nil)
	}
	if f.due = frame.at + focusingGap; f.proved && !f.doubted {
		f.due = frame.at + heldGap
	}
}

// releaseFocus lets a camera that comes back find its focus again.
func (r *Rig) releaseFocus() {
	r.focus = focus{failedHolds: r.focus.failedHolds}
	r.source.Frames.HoldFocus(false)
}

func isSharp(frame *frame) bool {
	blur, err := sharpness.Blur(frame.mat)
	return err == nil && blur <= sharpness.MostBlur
}
