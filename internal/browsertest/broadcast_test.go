package browsertest

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tapeless/internal/broadcast"
	"tapeless/internal/table"
	"tapeless/internal/table/tabletest"
	"tapeless/models"
)

const markup = `<img src=x onerror=alert(1)>`

func savePNG(t *testing.T, size image.Point) string {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rectangle{Max: size})); err != nil {
		t.Fatal(err)
	}
	return saveAs(t, "picture.png", file.Bytes())
}

func TestTheScoreboardFollowsTheGameInTheClubsColoursThroughARestart(t *testing.T) {
	game := skirmish.inPlay(t)
	game.Command(`{"type": "name_side", "side": "red", "name": %q, "army": "Frontier Regiment"}`, markup)
	game.Command(`{"type": "set_turn", "round": 1, "side": "red"}`)
	game.Command(`{"type": "clock", "minutes": 90}`)
	game.Command(`{"type": "score", "side": "blue", "points": 12}`)
	host := openPage(t, laptop, game.URL)
	host.press("Menu")
	host.press("Stream")
	host.upload("dialog input[type=file]", savePNG(t, image.Pt(600, 300)))
	evaluate[bool](host, `[probe.control('Scoreboard', 'input')].every((input) => (input.value = '#ffffff', input.dispatchEvent(new Event('input'))))`)
	await[bool](host, `[document.querySelector('iframe').contentDocument.querySelector('.scoreboard')].every((band) =>
		band?.querySelector('img')?.naturalWidth === 256 && getComputedStyle(band).backgroundColor === 'rgb(255, 255, 255)')`)
	host.screenshot("stream-dialog")
	host.press("Marks only")
	address := await[string](host, "[probe.control('Address', 'input').value].find((link) => link.includes('look=quiet') && !link.includes('video'))")

	overlay := host
	overlay.resize(obs)
	overlay.visit(address)
	game.Kill()
	overlay.sees("Referee paused")
	game.Restart()
	overlay.seesNo("Referee paused")
	game.Play()
	overlay.seesIn(".half:not(.mirrored) .to-play", markup)
	overlay.seesIn(".half:not(.mirrored)", "Frontier Regiment 4 models left")
	overlay.seesIn(".mirrored", "12 Blue 90:00")
	overlay.seesIn(".middle", "Round 1 Movement")
	if ink := evaluate[string](overlay, "getComputedStyle(document.querySelector('.name')).color"); ink != "rgb(14, 17, 22)" {
		t.Errorf("on white, names are %s", ink)
	}
	await[bool](overlay, "document.querySelector('.middle img').naturalWidth === 256")
	overlay.screenshot("scoreboard")
	raider := game.Base("Raiders 1")
	if opaqueAt(overlay.onAir(), overlay.onScreen(at(raider.X+raider.Radius+0.1, raider.Y))) {
		t.Error("a unit that is not acting is ringed")
	}
}

func awaitShot(game *tabletest.Table, kind string) broadcast.View {
	return game.Await("a shot of the kind "+kind, func(state table.State) bool { return state.Broadcast.Shot.Kind == kind }).Broadcast
}

// showsBeyondMat waits until the right edge of the directed picture is, or is not, something other than grass.
func (p *page) showsBeyondMat(wanted bool) {
	p.t.Helper()
	await[bool](p, `(() => {
		const picture = document.querySelector('.stage-picture'), copy = new OffscreenCanvas(1, 1).getContext('2d');
		copy.drawImage(picture, picture.width - 12, picture.height / 2, 8, 40, 0, 0, 1, 1);
		const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
		return picture.width === 1280 && (green < red || green < blue) === %s;
	})()`, wanted)
}

func TestTheDirectorGoesInOnTheMovingUnitAndObeysTheDesk(t *testing.T) {
	game := roomyMove.inPlay(t)
	overlay := openPage(t, obs, game.URL+"/overlay?look=quiet&video=1")
	overlay.showsBeyondMat(true)
	game.Release()
	shot := awaitShot(game, broadcast.UnitShot).Shot
	game.Post("/api/cues/pin", "") // So that a slow machine has time to look.
	if outline := models.Polygon(shot.Outline); !outline.Contains(centre(game.Base("Guard 4"))) || outline.Contains(centre(game.Base("Raiders 1"))) {
		t.Errorf("the shot is %+v", shot)
	}
	overlay.showsBeyondMat(false)
	overlay.screenshot("directed")

	desk := overlay
	desk.resize(device{1024, 768, true})
	desk.visit(game.URL + "/desk")
	await[bool](desk, "probe.control('Hold this', 'button').ariaPressed === 'true'")
	run(desk, chromedp.KeyEvent("w"))
	awaitShot(game, broadcast.WideShot)
	desk.onTable(at(10, 10), at(14, 12), at(18, 10))
	desk.press("Pins a shot")
	desk.onTable(at(25, 15))
	shown := awaitShot(game, broadcast.PinnedShot)
	if strokes := shown.Marks.Strokes; len(strokes) != 1 || strokes[0].Path[0].Distance(at(10, 10)) > 0.3 || !models.Polygon(shown.Shot.Outline).Contains(at(25, 15)) {
		t.Errorf("there are %+v and %+v", strokes, shown.Shot)
	}
	desk.screenshot("desk")
}

func TestPlayersEditTheReportAndDownloadIt(t *testing.T) {
	game := skirmish.inPlay(t)
	game.Play()
	game.Await("the turn's photograph", func(table.State) bool {
		return bytes.Contains(game.Get("/api/games/current/export.json"), []byte(`"photo-1"`))
	})
	player := openPage(t, phone, game.PhoneURL)
	player.visit(evaluate[string](player, "new URL('/report/current', location.href).href"))
	await[bool](player, "document.querySelector('img.photo').naturalWidth > 500")
	player.fill("Caption for Round 1", markup+" held the line")
	player.sees("Saved.")
	for range 2 {
		player.upload(".turn input[type=file]", savePNG(t, image.Pt(300, 200)))
		await[bool](player, "document.querySelector('.turn input[type=file]').value === '' && probe.shows('Added.', '#saving')")
	}
	await[bool](player, "document.querySelectorAll('figure').length === 2")
	player.press("Remove")
	await[bool](player, "document.querySelectorAll('figure').length === 1")
	player.fill("Say what this shows", "The banner")
	player.sees("Saved.")
	player.screenshot("report-editor")
	player.press("With the calls")
	player.sees("The referee's calls")
	if words := await[string](player, "probe.control('Caption for Round 1', 'textarea')?.value"); words != markup+" held the line" {
		t.Errorf("the caption came back as %q", words)
	}
	link := await[string](player, "probe.control('Download', 'a')?.href")
	player.visit("file://" + saveAs(t, "report.html", game.Get(link[strings.Index(link, "/api/"):])))
	player.sees(markup + " held the line")
	player.seesIn("figure", "The banner")
	player.screenshot("report")
	const shown = "[...document.images].map((picture) => picture.naturalWidth > 0 ? picture.parentNode.className || picture.alt : 'broken').join()"
	if pictures := evaluate[string](player, shown); pictures != "score,turn,A close-up" {
		t.Errorf("the file should show the graph, the turn's photograph and the close-up, and shows %q", pictures)
	}
	if !evaluate[bool](player, "document.body.scrollWidth <= innerWidth") {
		t.Error("the file is wider than a phone")
	}
}
