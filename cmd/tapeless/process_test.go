package main

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"testing"
	"time"

	"tapeless/internal/matleak"
)

// serverArguments, in the environment, turns the test binary into the command itself.
const serverArguments = "TAPELESS_TEST_ARGUMENTS"

func TestMain(m *testing.M) {
	arguments := os.Getenv(serverArguments)
	if arguments == "" {
		matleak.Exit(m.Run())
	}
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt)
	matleak.Exit(run(ctx, strings.Split(arguments, "\n"), console{os.Stdout, os.Stderr}))
}

// serverProcess is the command, running in a process that can be killed.
type serverProcess struct {
	*exec.Cmd
	out *bufio.Reader
}

func startServer(t testing.TB, arguments ...string) serverProcess {
	t.Helper()
	return startProcess(t, append([]string{"serve", "--addr", "127.0.0.1:0"}, arguments...)...)
}

func startProcess(t testing.TB, arguments ...string) serverProcess {
	t.Helper()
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

func (s serverProcess) address(t testing.TB) string {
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

func (s serverProcess) interrupt(t testing.TB) {
	t.Helper()
	if err := s.Process.Signal(os.Interrupt); err != nil || s.Wait() != nil {
		t.Errorf("Ctrl+C ended it with %v, %v", s.ProcessState, err)
	}
}

func getJSON(t testing.TB, link string, into any) {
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
