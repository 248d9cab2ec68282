package annotate

import (
	"cmp"
	"context"
	"io"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"tapeless/internal/album"
	"tapeless/internal/game/show"
	"tapeless/internal/game/state"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/sketch"
	"tapeless/internal/store"
	"tapeless/internal/vision/raster"
	"tapeless/models"
	"tapeless/vision/capture"
)

// A game knows when each model landed, and its photographs show how the model looked there. Each time that look appears
// in the recording is a vote for when the recording began. Only the true time gets the votes of many different moments.
const (
	patchSide                 = 2 * raster.Cell
	patchInches models.Inches = 1.6
	// A place is looked at every lookEvery. It is bare below unlike, and has its model above alike.
	lookEvery     = 400 * time.Millisecond
	unlike, alike = 0.6, 0.8
	// A model that was out of sight for less than fewestBareLooks was only under a hand.
	fewestBareLooks = 8
	// Votes within agreeWithin of each other agree.
	agreeWithin = 2 * time.Second
	// It takes fewestVotes, and clearLead times those of any other time. With plentyOfVotes the search stops.
	fewestVotes, plentyOfVotes, clearLead = 3, 15, 2
)

// past is what a saved game says about its recording.
type past struct {
	// photos are in order of time. lineUp gives their cameras the recording's size.
	photos    []album.Entry
	landings  []landing
	firstMove time.Time
}

// landing is a model's arrival at a place where it was later photographed.
type landing struct {
	at    time.Time
	place models.Point
	photo int
	look  raster.Patch
	// bareLooks counts the looks at the place since the recording last showed the model there.
	bareLooks int
}

// vote says that the recording began at a time. Models that landed together are one voter, since an arm hides them together.
type vote struct{ began, voter time.Time }

func readPast(ctx context.Context, saved *store.Store, id string) (*past, error) {
	entries, err := saved.Album(id)
	if err != nil {
		return nil, err
	}
	p := &past{photos: list.Without(entries, func(e album.Entry) bool { return e.Kind != album.Photo || e.Camera.IsZero() })}
	slices.SortFunc(p.photos, func(a, b album.Entry) int { return a.At.Compare(b.At) })
	var firstStep time.Time
	onTable, taken := []landing{}, 0
	photograph := func(until time.Time) (err error) {
		for ; err == nil && taken < len(p.photos) && (until.IsZero() || p.photos[taken].At.Before(until)); taken++ {
			err = p.addLandings(onTable, taken)
		}
		return err
	}
	for moment, err := range saved.EachState(id) {
		if err = cmp.Or(err, ctx.Err(), photograph(moment.At)); err != nil {
			return nil, err
		}
		game := show.Replay(moment.State)
		// Places are followed, not models, because the game may change its mind about who stands where.
		onTable = list.Map(game.Bases, func(base view.Base) landing {
			was := list.Find(onTable, func(l *landing) bool { return l.place.Distance(base.Centre()) < state.Nudge })
			return *cmp.Or(was, &landing{at: moment.At, place: base.Centre()})
		})
		if firstStep = cmp.Or(firstStep, moment.At); p.firstMove.IsZero() && game.Move != nil && len(game.Move.Trails) > 0 {
			p.firstMove = moment.At
		}
	}
	p.firstMove = cmp.Or(p.firstMove, firstStep)
	return p, photograph(time.Time{})
}

// addLandings takes from a photograph the looks of the models that have landed since the one before.
func (p *past) addLandings(onTable []landing, photo int) error {
	picture, err := sketch.DecodeJPEG(p.photos[photo].Picture)
	if err != nil {
		return err
	}
	pixels, toPixel := raster.Image{W: picture.Size.X, H: picture.Size.Y, BGR: picture.BGR}, p.photos[photo].Frame.Projection(picture.Size.X)
	for _, l := range onTable {
		if photo == 0 || l.at.After(p.photos[photo-1].At) {
			l.photo, l.look = photo, raster.NewPatch(patchSide, patchSide)
			l.look.ResampleSquare(pixels, toPixel, l.place, patchInches)
			p.landings = append(p.landings, l)
		}
	}
	return nil
}

// lineUp finds the time in the game at which a recording began.
func (p *past) lineUp(ctx context.Context, recording string, progress func(float64)) (began time.Time, found bool, err error) {
	var votes []vote
	patch, lookedAt := raster.NewPatch(patchSide, patchSide), -lookEvery
	err = eachFrame(ctx, recording, func(video *capture.Video, frame gocv.Mat, at time.Duration) error {
		if at-lookedAt < lookEvery {
			return nil
		}
		picture, err := raster.View(frame)
		if err != nil {
			return err
		}
		if len(p.landings) == 0 || !p.rescale(picture.W, picture.H) {
			return io.EOF
		}
		progress(shareOf(video, at))
		cast := len(votes)
		for i := range p.landings {
			l := &p.landings[i]
			patch.ResampleSquare(picture, p.photos[l.photo].Camera.ToPixel, l.place, patchInches)
			if likeness := raster.Likeness(patch, l.look); likeness < unlike {
				l.bareLooks++
			} else if likeness > alike {
				if l.bareLooks >= fewestBareLooks {
					votes = append(votes, vote{l.at.Add(-at), l.at})
				}
				l.bareLooks = 0
			}
		}
		if lookedAt = at; len(votes) > cast {
			if _, most, rival := tally(votes); most >= plentyOfVotes && most >= clearLead*rival {
				return io.EOF
			}
		}
		return nil
	})
	began, most, rival := tally(votes)
	return began, most >= fewestVotes && most >= clearLead*rival, err
}

// rescale reports whether the recording has the shape of the camera's picture.
func (p *past) rescale(width, height int) bool {
	for i := range p.photos {
		camera := &p.photos[i].Camera
		if w, h := camera.Size(); w != width || h != height {
			rescaled, err := camera.Rescaled(width, height)
			if err != nil {
				return false
			}
			*camera = rescaled
		}
	}
	return true
}

// tally gives the time with the most votes, their number, and the most for any time that is well away from it.
func tally(votes []vote) (best time.Time, most, rival int) {
	// A hand that hides a model and uncovers it again casts a vote some seconds off, which is no rival.
	const wellAway = 15 * time.Second
	slices.SortFunc(votes, func(a, b vote) int { return a.began.Compare(b.began) })
	tallies := make([]int, len(votes))
	for i, first := range votes {
		voters, end := map[time.Time]bool{}, i
		for ; end < len(votes) && votes[end].began.Sub(first.began) <= agreeWithin; end++ {
			voters[votes[end].voter] = true
		}
		if tallies[i] = len(voters); tallies[i] > most {
			best, most = votes[(i+end)/2].began, tallies[i]
		}
	}
	for i, other := range votes {
		if other.began.Sub(best).Abs() > wellAway {
			rival = max(rival, tallies[i])
		}
	}
	return best, most, rival
}
