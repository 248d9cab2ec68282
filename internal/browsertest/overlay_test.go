package browsertest

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"math"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var obs = device{1920, 1080, false}

// onAir is the page as OBS takes it: over nothing.
func (p *page) onAir() image.Image {
	p.t.Helper()
	seeThrough := cdp.Command[json.RawMessage, cdp.Empty]{Method: emulation.SetDefaultBackgroundColorOverride.Method}
	send(p, seeThrough, json.RawMessage(`{"color": {"r": 0, "g": 0, "b": 0, "a": 0}}`))
	picture, err := png.Decode(bytes.NewReader(run(p, chromedp.CaptureScreenshot())))
	if err != nil {
		p.t.Fatal(err)
	}
	return picture
}

func opaqueAt(picture image.Image, place spot) bool {
	_, _, _, alpha := picture.At(int(place.X), int(place.Y)).RGBA()
	return alpha > 0
}

func TestTheOverlayIsTransparentAlignedAndReconnects(t *testing.T) {
	game := skirmish.inPlay(t)
	overlay := openPage(t, obs, game.URL+"/overlay")
	overlay.sees("Round 1 · Movement")
	base := game.Base("Guard 2")

	for _, size := range []device{{800, 600, false}, obs} {
		overlay.resize(size)
		overlay.seesRing(base)
		scale := min(float64(size.width)/800, float64(size.height)/540)
		want := spot{float64(size.width)/2 + (base.Pixel[0]-399.5)*scale, float64(size.height)/2 + (base.Pixel[1]-269.5)*scale}
		if got := overlay.onScreen(centre(base)); math.Hypot(got.X-want.X, got.Y-want.Y) > scale {
			t.Errorf("at %d × %d the ring is at %v, and the base at %v", size.width, size.height, got, want)
		}
	}
	picture := overlay.onAir()
	if opaqueAt(picture, overlay.onScreen(at(18, 3))) || !opaqueAt(picture, overlay.onScreen(at(base.X+base.Radius, base.Y))) {
		t.Error("want a ring on a transparent page")
	}

	game.Kill()
	overlay.sees("Referee paused")
	game.Restart()
	overlay.seesNo("Referee paused")
	overlay.seesRing(game.Base("Guard 2"))
}

func TestTheOverlaysVideoDelayAndCallsOnlyLayout(t *testing.T) {
	game := skirmish.inPlay(t)
	host := openPage(t, laptop, game.URL)
	host.press("Menu")
	host.press("Stream")
	host.press("Referee’s view")
	host.fill("Delay", "0.2")
	host.screenshot("streaming")
	withVideo := await[string](host, "[probe.control('Address', 'input').value].find((link) => link.includes('delay=0.2'))")
	host.press("Calls") // A layer that is switched off must not empty the layout that is made of it.
	host.press("Calls only")
	callsOnly := await[string](host, "[probe.control('Address', 'input').value].find((link) => link.includes('layout=calls'))")
	host.press("Close")
	host.press("Invite")
	await[bool](host, "document.querySelector('.qr')?.naturalWidth > 0")
	host.screenshot("invite")

	game.Play()
	game.Play()
	game.Command(`{"type": "end_move"}`)
	host.resize(obs)
	host.visit(withVideo)
	host.seesIn(".call", "Raiders 3 is")
	await[bool](host, "document.querySelector('.stage-picture').width === 800")
	host.screenshot("video")
	if !opaqueAt(host.onAir(), host.onScreen(at(18, 3))) {
		t.Error("the overlay should carry the video")
	}

	host.visit(callsOnly)
	host.seesIn(".call", "Raiders 3 is")
	host.screenshot("calls")
	if evaluate[bool](host, "document.querySelector('.stage-marks').getContext('2d').getImageData(0, 0, 1920, 1080).data.some(Boolean)") {
		t.Error("the calls-only layout should draw nothing on the table")
	}
}

func TestTheOverlayWaitsOutItsDelay(t *testing.T) {
	game := skirmish.inPlay(t)
	overlay := openPage(t, obs, game.URL+"/overlay?delay=0.25")
	overlay.sees("Round 1 · Movement")
	// From here the test holds the delay's timers, and decides when their time has come.
	evaluate[bool](overlay, `(window.held = [], window.realTimeout = setTimeout,
		window.setTimeout = (action, ms) => (ms === 250 ? held.push(action) : realTimeout(action, ms)), true)`)
	game.Command(`{"type": "next_phase"}`)
	await[bool](overlay, "held.length > 0")
	overlay.sees("Round 1 · Movement")
	await[bool](overlay, "(held.splice(0).forEach((action) => action()), probe.shows('Shooting', 'body'))")
}

func TestTheOverlayFileWaitsForTheServer(t *testing.T) {
	game := skirmish.inPlay(t)
	file := saveAs(t, "overlay.html", game.Get("/overlay-file.html?layers=turn"))
	game.Kill()
	overlay := openPage(t, obs, "file://"+file)
	game.Restart()
	overlay.sees("Round 1 · Movement")
}
