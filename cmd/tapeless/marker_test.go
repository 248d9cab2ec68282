package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

func TestMarkerAndDoctorCommands(t *testing.T) {
	picture := markerPicture(t)
	t.Chdir(t.TempDir())
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"marker"}, exitDone, "Wrote markers.pdf"},
		{[]string{"marker", "--out", "markers.png"}, exitBadInput, "end markers.png in .pdf"},
		{[]string{"marker", "--out", "nowhere/markers.pdf"}, exitBadInput, "another place"},
		{[]string{"doctor", "--source", picture}, exitDone, "at 20 pixels an inch"},
		{[]string{"doctor", "--source", picture, "--json"}, exitDone, `{"check":"camera","value":640,`},
		{[]string{"doctor", "--source", picture, "--corners", "-10,10,650,10,650,340,-10,340", "--table", "60x30"}, exitDone, "at 11 pixels an inch"},
		{[]string{"doctor", "--source", "93"}, exitBadInput, "camera 93"},
	} {
		var said bytes.Buffer
		if status := run(t.Context(), c.args, console{out: &said, messages: &said}); status != c.status || !strings.Contains(said.String(), c.says) {
			t.Errorf("%v: status %d, said %q; want %d and %q", c.args, status, &said, c.status, c.says)
		}
	}
	if pdf, err := os.ReadFile("markers.pdf"); err != nil || !bytes.HasPrefix(pdf, []byte("%PDF-")) {
		t.Errorf("markers.pdf is not a PDF: %v", err)
	}
}
