package main

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
)

func TestASecondStartOpensTheFirstOnesPage(t *testing.T) {
	t.Setenv("PATH", "") // No browser is opened.
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	taken := other.Listener.Addr().(*net.TCPAddr).Port
	arguments := []string{"start", "--port", strconv.Itoa(taken), "--data", t.TempDir()}

	first := startProcess(t, arguments...)
	address := first.address(t)
	var out bytes.Buffer
	status := run(t.Context(), arguments, console{&out, &out})
	if status != exitDone || address == fmt.Sprint("localhost:", taken) || !strings.Contains(out.String(), "open http://"+address+"/ yourself") {
		t.Errorf("beside %s, the second ended with %d: %s", address, status, &out)
	}
	first.interrupt(t)
}
