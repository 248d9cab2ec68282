package story

import (
	"strings"
	"testing"
	"time"
)

func TestChaptersKeepToYouTubesRules(t *testing.T) {
	evening := time.Date(2026, 3, 5, 19, 0, 0, 0, time.UTC)
	after := func(seconds int) time.Time { return evening.Add(time.Duration(seconds) * time.Second) }
	told := Story{Ended: after(4000), Turns: []Turn{
		{Round: "Deployment", Began: after(100)}, {Round: "Round 1", Player: "Red", Began: after(600)},
		{Round: "Round 1", Player: "<Blue>\n9:99 x", Began: after(604)}, {Round: "Round 2", Player: "Red", Began: after(3700)},
	}}
	for _, test := range []struct {
		starts []time.Time
		want   string
	}{
		{[]time.Time{after(-9000), evening, after(5000)}, "0:00 Before the game\n1:30 Deployment\n9:50 Round 1 · ‹Blue› 9:99 x\n1:01:30 Round 2 · Red\n1:06:40 Result\n"},
		{[]time.Time{after(1000)}, "0:00 Round 1 · ‹Blue› 9:99 x\n44:50 Round 2 · Red\n50:00 Result\n"},
		{[]time.Time{after(3695)}, "needs 3 chapters"},
		{[]time.Time{after(-7 * 86400)}, "no stream's start"},
		{nil, "no stream's start"},
	} {
		if got, err := told.Chapters(test.starts); got != test.want && (err == nil || !strings.Contains(err.Error(), test.want)) {
			t.Errorf("got %q and %v, want %q", got, err, test.want)
		}
	}
}

func TestATimeInAVideoIsReadAsPlayersShowIt(t *testing.T) {
	for typed, seconds := range map[string]float64{"95": 95, " 2:35 ": 155, "1:02:35": 3755, "0:07,5": 7.5, "": -1, "-3": -1, "2m": -1, "1:2:3:4": -1} {
		if got, err := ParseTimestamp(typed); (err != nil) != (seconds < 0) || err == nil && got.Seconds() != seconds {
			t.Errorf("%q is %v (%v)", typed, got, err)
		}
	}
}
