package timeline

import (
	"strings"
	"testing"
	"time"

	"tapeless/internal/game/state"
)

// The report would otherwise draw arrows between two sets of coordinates.
func TestABusyStepStillSaysThatTheCoordinatesChanged(t *testing.T) {
	var log Log
	log.Note(Camera, "12 models found"+NewCoordinates)
	for range 3 {
		log.Note(Casualty, "Guard 1 is a casualty")
	}
	log.Commit(new(state.State), time.Time{})
	if text := log.unsaved[0].Text; !strings.Contains(text, NewCoordinates) {
		t.Errorf("the step says %q", text)
	}
}
