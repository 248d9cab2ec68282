package tabletest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"

	"tapeless/internal/game/view"
	"tapeless/internal/scene"
	"tapeless/internal/table"
)

const (
	// patience is generous because tests share their CPU with a browser; it is no measure of speed.
	patience  = 60 * time.Second
	pollEvery = 40 * time.Millisecond
)

// Release lets the next act begin, and does not wait for it.
func (t *Table) Release() {
	t.tb.Helper()
	p := t.projector
	if p.rest+1 >= len(t.Film.Rests()) {
		t.tb.Fatal("the script has no more acts")
	}
	p.set(func() {
		p.frame = t.Film.Rests()[p.rest].To
		p.rest++
	})
}

// Skip cuts to the end of the next act, as if it had happened while nobody looked.
func (t *Table) Skip() {
	t.tb.Helper()
	t.Release()
	p := t.projector
	p.set(func() { p.frame = t.Film.Rests()[p.rest].From })
}

// Play lets the next act happen, and returns the state once the miniatures that it moved are seen in their places.
// It does not wait for what takes the tracker longer, such as a casualty or a knock: Await those.
func (t *Table) Play() table.State {
	t.tb.Helper()
	before := t.standing()
	t.Release()
	moved := slices.DeleteFunc(t.standing(), func(piece scene.Standing) bool {
		stood := func(old scene.Standing) bool { return old.Name == piece.Name && old.At == piece.At }
		return piece.Kind != scene.Miniature || slices.ContainsFunc(before, stood)
	})
	return t.Await(fmt.Sprintf("act %d to settle", t.projector.rest), func(state table.State) bool {
		if !t.projector.resting() {
			return false
		}
		unseen := func(piece scene.Standing) bool {
			base, found := baseAt(state, piece)
			return !found || base.Unseen
		}
		return !state.Camera.Live || len(moved) == 0 || !state.Busy && !slices.ContainsFunc(moved, unseen)
	})
}

// Deploy takes the markers away and shows the film's opening.
func (t *Table) Deploy() { t.projector.set(func() { t.projector.showsMarkers = false }) }

// LayMarkers clears the table, and lays the markers on it.
func (t *Table) LayMarkers() { t.projector.set(func() { t.projector.showsMarkers = true }) }

// Unplug unplugs the camera, or plugs it in again.
func (t *Table) Unplug(unplugged bool) { t.projector.set(func() { t.projector.unplugged = unplugged }) }

// Base waits for the base that stands where the script's piece of that name now does.
func (t *Table) Base(name string) (base view.Base) {
	t.tb.Helper()
	standing := t.standing()
	i := slices.IndexFunc(standing, func(piece scene.Standing) bool { return piece.Name == name })
	if i < 0 {
		t.tb.Fatalf("%q is not on the table", name)
	}
	t.Await("a base under "+name, func(state table.State) (found bool) {
		base, found = baseAt(state, standing[i])
		return found
	})
	return base
}

func (t *Table) standing() []scene.Standing { return t.Film.Truth(t.Film.Rests()[t.projector.rest].To) }

func baseAt(state table.State, piece scene.Standing) (view.Base, bool) {
	const withinInches = 0.4
	for _, base := range state.Bases {
		if base.Pixel == nil || state.Camera.Calibration == nil {
			continue
		}
		away := math.Hypot(base.Pixel[0]-piece.Pixel[0], base.Pixel[1]-piece.Pixel[1])
		if away < withinInches*state.Camera.Calibration.PxPerInch {
			return base, true
		}
	}
	return view.Base{}, false
}

// State asks for the state as the host.
func (t *Table) State() (state table.State) {
	t.tb.Helper()
	if err := json.Unmarshal(t.request(http.MethodGet, "/api/state", ""), &state); err != nil {
		t.tb.Fatal(err)
	}
	return state
}

// Await returns the first state that holds, and fails the test if none comes.
func (t *Table) Await(what string, holds func(table.State) bool) table.State {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(pollEvery) {
		state := t.State()
		if holds(state) {
			return state
		}
		if time.Now().After(deadline) {
			last, _ := json.Marshal(state)
			t.tb.Fatalf("gave up waiting for %s; the state is %s", what, last)
		}
	}
}

// Command sends a game command, written as for fmt.Sprintf, and returns the ID of what it made.
func (t *Table) Command(format string, args ...any) string {
	t.tb.Helper()
	var reply struct{ Result struct{ ID string } }
	if err := json.Unmarshal(t.Post("/api/command", fmt.Sprintf(format, args...)), &reply); err != nil {
		t.tb.Fatal(err)
	}
	return reply.Result.ID
}

// Post sends a body as the host, and fails the test if it is refused.
func (t *Table) Post(path, body string) []byte {
	t.tb.Helper()
	return t.request(http.MethodPost, path, body)
}

// Get asks as the host, and fails the test if it is refused.
func (t *Table) Get(path string) []byte {
	t.tb.Helper()
	return t.request(http.MethodGet, path, "")
}

// Delete removes something as the host, and fails the test if that is refused.
func (t *Table) Delete(path string) {
	t.tb.Helper()
	t.request(http.MethodDelete, path, "")
}

func (t *Table) request(method, path, body string) []byte {
	t.tb.Helper()
	request, err := http.NewRequest(method, t.URL+path, strings.NewReader(body))
	if err != nil {
		t.tb.Fatal(err)
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.tb.Fatal(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.tb.Fatalf("%s %s: %s %s (%v)", method, path, response.Status, bytes.TrimSpace(reply), err)
	}
	return reply
}
