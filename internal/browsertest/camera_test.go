package browsertest

import (
	"bytes"
	"errors"
	"fmt"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/scene"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
)

// handset is a Chromium of its own, whose camera plays a file. It reaches the table by name, since loopback counts as secure.
type handset struct {
	*page
	film, origin string
}

func newHandset(t *testing.T, game *tabletest.Table, first *scene.Picture) handset {
	t.Helper()
	machine, err := os.Hostname()
	if err != nil {
		t.Fatal(err)
	}
	name, _, _ := strings.Cut(strings.ToLower(machine), ".")
	h := handset{film: filepath.Join(t.TempDir(), "film.mjpeg"), origin: strings.Replace(game.PhoneOrigin, "127.0.0.1", name+".local", 1)}
	h.pointAt(t, first)
	browser, stop, err := startBrowser(
		chromedp.Flag("use-file-for-fake-video-capture", h.film), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", fmt.Sprintf("MAP %s.local 127.0.0.1", name)))
	if t.Cleanup(stop); err != nil {
		t.Fatal(err)
	}
	h.page = openPageIn(browser, t, phone, "about:blank")
	return h
}

// pointAt changes what the camera shows when it is next opened.
func (h handset) pointAt(t *testing.T, picture *scene.Picture) {
	t.Helper()
	var film bytes.Buffer
	err := jpeg.Encode(&film, imageOf(picture), &jpeg.Options{Quality: 92})
	if err := errors.Join(err, os.WriteFile(h.film+".new", film.Bytes(), 0o600), os.Rename(h.film+".new", h.film)); err != nil {
		t.Fatal(err)
	}
}

func awaitCamera(game *tabletest.Table, what string, holds func(rigstate.Status) bool) {
	game.Await("the camera "+what, func(state table.State) bool { return holds(state.Camera) })
}

func TestAPhoneBecomesTheCameraAndComesBackByItself(t *testing.T) {
	game := roomy.start(t, tabletest.Options{SetUp: true})
	host := openPage(t, laptop, game.URL)
	host.press(houseRules)
	host.screenshot("cameras")
	host.press("A phone")
	await[bool](host, "document.querySelector('.qr')?.naturalWidth > 0")
	host.screenshot("code")
	link := evaluate[string](host, "document.querySelector('input[aria-label=Link]').value")

	camera := newHandset(t, game, game.Film.Markers())
	camera.visit(strings.Replace(link, game.URL, camera.origin, 1))
	camera.sees("Press Proceed")
	camera.screenshot("steps")
	camera.press("Continue")
	await[bool](camera.page, "(document.getElementById('proceed-link')?.click(), document.body.classList.contains('filming'))")
	host.sees("Calibrated to ±")
	awaitCamera(game, "to be held in focus at its full size", func(camera rigstate.Status) bool { return camera.HoldFocus && camera.Width == 1120 })
	camera.sees("Tapeless is watching the table")
	camera.screenshot("filming")

	// Locking the screen ends the stream. Meanwhile the armies are set out.
	camera.pointAt(t, game.Film.Frame(0))
	evaluate[any](camera.page, "document.getElementById('preview').srcObject.getTracks()[0].stop() ?? true")
	host.sees("2 units found")

	// The network drops.
	evaluate[bool](camera.page, "(window.realFetch = fetch, window.fetch = () => Promise.reject(new TypeError()), true)")
	camera.sees("does not answer")
	host.sees("The phone is sending no pictures")
	host.sees("Scan this with the phone")
	evaluate[bool](camera.page, "(window.fetch = realFetch, true)")
	host.sees("2 units found")

	// Next week it needs no new code, and meets no second warning.
	game.Restart()
	awaitCamera(game, "to be live after a restart", func(camera rigstate.Status) bool { return camera.Live })

	// The same phone as a player's: over HTTPS its screen stays on.
	camera.visit(strings.Replace(game.PhoneURL, game.PhoneOrigin, camera.origin, 1))
	camera.press("Menu")
	camera.press("Keep this screen on")
	camera.screenshot("awake")
	camera.press("Continue")
	await[bool](camera.page, "isSecureContext && import('/static/table/app.js').then(({ app }) => app.connected && app.role === 'player')")
}

// A C920's largest size runs at 2 frames a second, and a browser picks by size unless it is given a least rate.
func TestTheHostsBrowserIsACameraThatSendsNoFrameTwice(t *testing.T) {
	game := skirmish.start(t, tabletest.Options{SetUp: true})
	host := openPage(t, laptop, game.URL)
	evaluate[bool](host, `(() => {
		const send = fetch;
		Object.assign(window, { asked: null, sent: 0, shown: 0, canvas: document.createElement('canvas') });
		navigator.mediaDevices.getUserMedia = async (wish) => {
			window.asked = wish.video.frameRate.min;
			const stream = canvas.captureStream(0);
			window.show = () => {
				Object.assign(canvas.getContext('2d'), { fillStyle: 'hsl(' + 40 * ++shown + ' 50% 50%)' }).fillRect(0, 0, 300, 150);
				stream.getTracks()[0].requestFrame();
			};
			setInterval(show, 500);
			return stream;
		};
		window.fetch = (address, options) => (sent += address.includes('/api/frame'), send(address, options));
		return true;
	})()`)
	host.press(houseRules)
	host.press("This browser’s camera")
	host.sees("Show the camera a marker")
	host.sees("under 4 pictures a second")
	if !evaluate[bool](host, "asked >= 10 && sent <= shown") {
		t.Errorf("it asked for, sent and was shown %v", evaluate[[]int](host, "[asked, sent, shown]"))
	}
}
