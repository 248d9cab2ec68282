package main

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"tapeless/internal/store"
)

// serverArguments, in the environment, turns the test binary into the command itself.
const serverArguments = "TAPELESS_TEST_ARGUMENTS"

func init() {
	if arguments := os.Getenv(serverArguments); arguments != "" {
		os.Args = append(os.Args[:1], strings.Split(arguments, "\n")...)
		main()
	}
}

func TestServeNamesTheCauseAndTheCure(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	inUse, damaged := t.TempDir(), t.TempDir()
	held, err := store.Open(inUse)
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	mistyped := filepath.Join(damaged, "game.yaml")
	for path, content := range map[string]string{
		mistyped: "units: [{nmae: Guard}]", filepath.Join(damaged, "tapeless.db"): strings.Repeat("not a database", 500),
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for says, arguments := range map[string][]string{
		"no such file":        {"--source", filepath.Join(damaged, "game.mp4")},
		"already in use":      {"--addr", busy.Addr().String()},
		"another Tapeless":    {"--data", inUse},
		"damaged":             {"--data", damaged},
		`did you mean "name"`: {"--source", "photo", "--game", mistyped},
		"its own markers":     {"--source", "demo", "--px-per-in", "20"},
	} {
		var out, messages bytes.Buffer
		arguments = append([]string{"serve", "--addr", "127.0.0.1:0", "--data", t.TempDir()}, arguments...)
		status := run(t.Context(), arguments, console{&out, &messages})
		if status != exitBadInput || !strings.Contains(messages.String(), says) || out.Len() > 0 {
			t.Errorf("%v: status %d, %q; want %q", arguments, status, messages.String(), says)
		}
	}
}

// serverProcess is the command, running in a process that can be killed.
type serverProcess struct {
	*exec.Cmd
	out *bufio.Reader
}

func startServer(t *testing.T, arguments ...string) serverProcess {
	t.Helper()
	arguments = append([]string{"serve", "--addr", "127.0.0.1:0"}, arguments...)
	server := exec.CommandContext(t.Context(), os.Args[0])
	server.Env = append(os.Environ(), serverArguments+"="+strings.Join(arguments, "\n"))
	server.Stderr = t.Output()
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	return serverProcess{server, bufio.NewReader(out)}
}

func (s serverProcess) address(t *testing.T) string {
	t.Helper()
	line, err := s.out.ReadString('\n')
	if err != nil {
		t.Fatalf("the server did not start: %v", err)
	}
	return strings.TrimSuffix(strings.TrimPrefix(line, "Tapeless is at http://"), "/\n")
}

func (s serverProcess) killAfter(wait time.Duration) {
	time.Sleep(wait)
	_ = s.Process.Kill()
	_ = s.Wait()
}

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

func getJSON(t *testing.T, link string, into any) {
	t.Helper()
	reply, err := http.Get(link)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	if err := json.NewDecoder(reply.Body).Decode(into); err != nil {
		t.Fatal(err)
	}
}

// TAPELESS_KILLS=100 gives the figure in docs/api.md.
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
	if err := server.Process.Signal(os.Interrupt); err != nil || server.Wait() != nil {
		t.Errorf("Ctrl+C ended it with %v, %v", server.ProcessState, err)
	}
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
