package table

import (
	"testing"
	"time"
)

func TestAReportBeginsAtTheLatestCalmMomentThatIsAMinuteOld(t *testing.T) {
	now := time.Unix(1000, 0)
	ago := func(seconds time.Duration, calm bool) moment {
		return moment{at: now.Add(-seconds * time.Second), calm: calm}
	}
	for name, c := range map[string]struct {
		moments recentMoments
		first   int
	}{
		"a calm table":          {recentMoments{ago(80, true), ago(62, true), ago(59, true)}, 1},
		"a move a minute ago":   {recentMoments{ago(85, true), ago(75, true), ago(62, false), ago(30, true)}, 1},
		"no calm moment":        {recentMoments{ago(85, false), ago(62, false), ago(30, true)}, 1},
		"a game that has begun": {recentMoments{ago(20, false), ago(10, true)}, 0},
	} {
		if got := c.moments.forReport(now)[0].at; !got.Equal(c.moments[c.first].at) {
			t.Errorf("%s: it begins %v ago", name, now.Sub(got))
		}
	}
}
