package rigstate

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFeedRepeatsAStillPictureAndKeepsNoneForLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var feed Feed
		watch := func() (seen []string) {
			ctx, cancel := context.WithTimeout(t.Context(), 2*repeatEvery)
			defer cancel()
			for jpeg := range feed.Watch(ctx) {
				seen = append(seen, string(jpeg))
			}
			return seen
		}
		time.AfterFunc(time.Second, func() { feed.Publish([]byte("still")) })
		if seen := watch(); !slices.Equal(seen, []string{"still", "still"}) {
			t.Errorf("the first viewer saw %q", seen)
		}
		if watched, _ := feed.Watched(); watched {
			t.Error("pictures are still wanted")
		}
		feed.Publish([]byte("late"))
		if seen := watch(); len(seen) > 0 {
			t.Errorf("the next viewer saw %q", seen)
		}
	})
}
