package rig

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"tapeless/internal/rig/rigstate"
)

const (
	// senderPatience is how long a page keeps its place as the camera without sending.
	senderPatience = 3 * time.Second
	// The rate is counted over rateWindow. Between the two rates a warning stays as it is, so that it does not blink.
	rateWindow       = 10 * time.Second
	slowFPS, fairFPS = 3, 4
	lowBattery       = 20
)

// uploads follows the browser or phone that is the camera.
type uploads struct {
	push func(picture []byte) error

	mu      sync.Mutex
	sender  string
	battery int
	heard   time.Time
	// frames have come since counting began.
	counting time.Time
	frames   int
	slow     bool
}

// PushFrame takes a picture from the host's browser or from the phone, if that is the source.
func (r *Rig) PushFrame(upload rigstate.Upload) error {
	current, _ := r.playing.Get()
	if !current.is(upload.From) {
		return fmt.Errorf("%w: the host must first choose the %s as the source", rigstate.ErrNotTheCamera, upload.From)
	}
	if err := current.uploads.admit(upload); err != nil {
		return err
	}
	return current.uploads.push(upload.Picture)
}

// admit keeps to one sender, since two cameras' frames in turn would look like a table that never rests.
func (u *uploads) admit(upload rigstate.Upload) error {
	u.mu.Lock()
	defer u.mu.Unlock()
	now := time.Now()
	if now.Sub(u.heard) > senderPatience {
		u.sender, u.counting, u.frames = upload.Sender, now, 0
	}
	if upload.Sender != u.sender {
		return fmt.Errorf("%w: another is sending its pictures, so close the camera's page on that one", rigstate.ErrNotTheCamera)
	}
	u.heard, u.battery = now, upload.Battery
	if counted := now.Sub(u.counting); counted >= rateWindow {
		fps := float64(u.frames) / counted.Seconds()
		u.slow, u.counting, u.frames = fps < slowFPS || u.slow && fps < fairFPS, now, 0
	}
	u.frames++
	return nil
}

// warning is for the players. It is empty for other sources.
func (u *uploads) warning() string {
	if u == nil {
		return ""
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	var warnings []string
	if u.slow && time.Since(u.heard) <= senderPatience {
		warnings = append(warnings, fmt.Sprintf("The camera sends under %d pictures a second, so quick moves may be missed. "+
			"Add light, keep its page in view, and bring it nearer the Wi-Fi.", fairFPS))
	}
	if u.battery > 0 && u.battery <= lowBattery {
		warnings = append(warnings, fmt.Sprintf("The camera's battery is down to %d%%. Plug it in.", u.battery))
	}
	return strings.Join(warnings, " ")
}
