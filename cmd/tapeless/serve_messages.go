package main

import (
	"cmp"
	"strings"
	"sync"

	"tapeless/internal/desktop"
	"tapeless/internal/rig/rigstate"
	"tapeless/webui"
)

func printLinks(term console, links webui.Links, folder string) {
	term.printf("Tapeless is at %s\n\n", links.Local)
	if links.Reachable {
		term.printf("  Players       %s\n  Spectators    %s\n", links.Player, links.Spectator)
	}
	term.printf("  OBS overlay   %s&look=quiet&video=1\n", links.Overlay)
	term.printf("  Docker, WSL   %s\n", links.Host)
	term.printf("  Saved in      %s\n\n", folder)
	if links.Reachable && links.Firewall != "" {
		term.printf("%s\n\n", links.Firewall)
	}
	term.printf("Ctrl+C stops it, and so does closing this window.\n")
}

func openBrowser(term console, link string) {
	if err := desktop.OpenBrowser(link); err != nil {
		term.notef("No browser could be started (%v): open %s yourself.", err, link)
	}
}

// cameraMessages prints what the page's banner says, for whoever is looking at the terminal.
type cameraMessages struct {
	term console
	sync.Mutex
	begun  bool
	latest string
}

func (m *cameraMessages) changed(status rigstate.Status) {
	m.Lock()
	defer m.Unlock()
	text := strings.TrimSpace(status.Message + " " + status.Notice)
	if status.State == rigstate.Uncalibrated {
		text += " You can also start with --markers or --corners."
	}
	if text == m.latest || status.State == rigstate.Starting && m.begun {
		return
	}
	m.latest = text
	if m.begun {
		m.term.notef("%s", cmp.Or(text, "The camera is measuring."))
	}
}

// begin skips what passed while the source was being opened.
func (m *cameraMessages) begin() {
	m.Lock()
	defer m.Unlock()
	m.begun = true
	if m.latest != "" {
		m.term.notef("%s", m.latest)
	}
}
