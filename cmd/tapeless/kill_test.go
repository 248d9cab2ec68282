package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// keepRenaming renames a side for as long as the server lives, and notes each name that is acknowledged.
func keepRenaming(address, side string, life int, acknowledged *[]string) {
	phone, _, err := new(websocket.Dialer).Dial("ws://"+address+"/ws", nil)
	if err != nil {
		return
	}
	defer phone.Close()
	for id := 1; ; id++ {
		name := fmt.Sprintf("%s-%d-%d-x", side, life, id)
		command := map[string]string{"type": "name_side", "side": side, "name": name}
		err := phone.WriteJSON(map[string]any{"id": id, "command": command})
		var reply struct {
			Type string
			OK   bool
		}
		for err == nil && reply.Type != "ack" {
			err = phone.ReadJSON(&reply)
		}
		if err != nil {
			return
		}
		if reply.OK {
			*acknowledged = append(*acknowledged, name)
		}
	}
}

// TAPELESS_KILLS=300 gives the figure in docs/reference/reliability.md.
func TestEveryAcknowledgedChangeSurvivesAKill(t *testing.T) {
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("TAPELESS_KILLS"), "3"))
	if err != nil {
		t.Fatal(err)
	}
	recording := recordSkirmish(t)
	arguments := append([]string{"--data", t.TempDir(), "--source", recording.video}, recording.calibration...)
	random := rand.New(rand.NewPCG(1, 9))
	acknowledged := map[string]*[]string{"red": new([]string), "blue": new([]string)}

	server := startServer(t, append(arguments, "--game", recording.game)...)
	for life := 0; ; life++ {
		address := server.address(t)
		checkNothingIsLost(t, address, acknowledged)
		if life == kills {
			break
		}
		var phones sync.WaitGroup
		for side, names := range acknowledged {
			phones.Go(func() { keepRenaming(address, side, life, names) })
		}
		server.killAfter(time.Duration(random.Int64N(int64(1500 * time.Millisecond))))
		phones.Wait()
		if life%3 == 2 {
			// One more, while it recovers from the last.
			startServer(t, arguments...).killAfter(time.Duration(random.Int64N(int64(500 * time.Millisecond))))
		}
		server = startServer(t, arguments...)
	}
	count := len(*acknowledged["red"]) + len(*acknowledged["blue"])
	if t.Logf("%d kills in play, %d acknowledged changes", kills, count); count == 0 {
		t.Error("nothing was acknowledged")
	}
	server.interrupt(t)
}

func checkNothingIsLost(t *testing.T, address string, acknowledged map[string]*[]string) {
	t.Helper()
	var steps []struct{ Text string }
	getJSON(t, "http://"+address+"/api/games/current/timeline", &steps)
	kept := map[string]bool{}
	for _, step := range steps {
		for word := range strings.FieldsSeq(step.Text) {
			kept[strings.TrimSuffix(word, ".")] = true
		}
	}
	var state struct {
		Sides []struct{ ID, Name string }
		Units []struct{ Name string }
	}
	getJSON(t, "http://"+address+"/api/state", &state)
	if len(state.Units) != 1 {
		t.Fatalf("the game came back with the units %v", state.Units)
	}
	for _, side := range state.Sides {
		names := *acknowledged[side.ID]
		for i, name := range names {
			if !kept[name] || side.Name == name && i < len(names)-1 {
				t.Fatalf("of %d changes to %s, %q is lost or the last; the side is called %q", len(names), side.ID, name, side.Name)
			}
		}
	}
}
