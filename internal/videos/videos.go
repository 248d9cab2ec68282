// Package videos keeps a game's recaps and annotated recording, and has them made one at a time. It needs no OpenCV.
package videos

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"tapeless/internal/list"
	"tapeless/internal/store"
)

// Kind is one of a game's videos.
type Kind string

// The kinds. Wide and Upright are the recap's two shapes.
const (
	Wide      Kind = "wide"
	Upright   Kind = "upright"
	Annotated Kind = "annotated"
)

// Kinds lists them.
var Kinds = []Kind{Wide, Upright, Annotated}

// mostJobs bounds those that are waiting, and the outcomes that are remembered.
const mostJobs = 30

// Order says what to make.
type Order struct {
	Store *store.Store
	Game  string
	Kind  Kind
	// Recording is what Receive returned, and FirstMove is when the game's first move is made in it, if a player has said.
	Recording string
	FirstMove *time.Duration
}

// Maker writes a video, and returns what the players should know about it.
type Maker func(ctx context.Context, order Order, path string, progress func(share float64)) (notes []string, err error)

// The states of a Status.
const (
	None    = "none"
	Waiting = "waiting"
	Making  = "making"
	Ready   = "ready"
	Failed  = "failed"
)

// Status is how far a video has got. docs/reference/api.md describes it.
type Status struct {
	Kind     Kind     `json:"kind"`
	State    string   `json:"state"`
	Progress float64  `json:"progress"`
	Error    string   `json:"error,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	// Made is when the file was, if there is one.
	Made time.Time `json:"made,omitzero"`
}

type job struct {
	Order
	status Status
	cancel func()
}

func (j *job) isOver() bool { return j.status.State != Waiting && j.status.State != Making }

// Studio is the queue. Its methods may be called from any goroutine.
type Studio struct {
	folder string
	maker  Maker
	wake   chan struct{}

	mu   sync.Mutex
	jobs []*job
}

// New keeps videos in a folder, which is made when it is first needed.
func New(folder string, maker Maker) *Studio {
	s := &Studio{folder: folder, maker: maker, wake: make(chan struct{}, 1)}
	s.sweep(leftovers...)
	return s
}

// Start queues an order, and takes over its Recording. A recap that is on its way is left to finish.
func (s *Studio) Start(order Order) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer func() {
		if err != nil {
			_ = os.Remove(order.Recording)
		}
	}()
	if j := s.find(order.Game, order.Kind); j != nil && !j.isOver() {
		if order.Kind == Annotated {
			return errors.New("a recording of this game is being annotated; wait for it, or stop it")
		}
		return nil
	}
	s.jobs = list.Without(s.jobs, func(j *job) bool {
		return j.isOver() && (len(s.jobs) >= mostJobs || j.Game == order.Game && j.Kind == order.Kind)
	})
	if len(s.jobs) >= mostJobs {
		return fmt.Errorf("%d videos are waiting to be made; try again when they are done", mostJobs)
	}
	s.jobs = append(s.jobs, &job{Order: order, status: Status{Kind: order.Kind, State: Waiting}})
	select {
	case s.wake <- struct{}{}:
	default:
	}
	return nil
}

func (s *Studio) find(game string, kind Kind) *job {
	if i := slices.IndexFunc(s.jobs, func(j *job) bool { return j.Game == game && j.Kind == kind }); i >= 0 {
		return s.jobs[i]
	}
	return nil
}

// Statuses has one for each kind.
func (s *Studio) Statuses(saved *store.Store, game string) []Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return list.Map(Kinds, func(kind Kind) Status {
		status := Status{Kind: kind, State: None}
		file, err := os.Stat(s.Path(saved, game, kind))
		if j := s.find(game, kind); j != nil && (err == nil || j.status.State != Ready) {
			status = j.status
		} else if err == nil {
			status.State, status.Progress = Ready, 1
		}
		if err == nil {
			status.Made = file.ModTime().UTC()
		}
		return status
	})
}

// Stop gives up a video that is on its way, and keeps any that was made before.
func (s *Studio) Stop(game string, kind Kind) {
	s.mu.Lock()
	defer s.mu.Unlock()
	j := s.find(game, kind)
	if j == nil {
		return
	}
	if s.jobs = list.Without(s.jobs, func(other *job) bool { return other == j }); j.cancel != nil {
		j.cancel()
	} else {
		_ = os.Remove(j.Recording)
	}
}

// Remove deletes all of a game's videos.
func (s *Studio) Remove(saved *store.Store, game string) {
	for _, kind := range Kinds {
		s.Stop(game, kind)
		_ = os.Remove(s.Path(saved, game, kind))
	}
}

// Run makes what is ordered, until ctx ends.
func (s *Studio) Run(ctx context.Context) {
	defer s.sweep(leftovers...)
	for ctx.Err() == nil {
		if !s.makeNext(ctx) {
			select {
			case <-s.wake:
			case <-ctx.Done():
			}
		}
	}
}

func (s *Studio) makeNext(ctx context.Context) (wasAny bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var j *job
	s.locked(func() {
		if i := slices.IndexFunc(s.jobs, func(j *job) bool { return j.status.State == Waiting }); i >= 0 {
			j = s.jobs[i]
			j.status.State, j.cancel = Making, cancel
		}
	})
	if j == nil {
		return false
	}
	notes, err := s.makeVideo(ctx, j)
	_ = os.Remove(j.Recording)
	s.locked(func() {
		if j.status = (Status{Kind: j.Kind, State: Ready, Progress: 1, Notes: notes}); err != nil {
			j.status = Status{Kind: j.Kind, State: Failed, Error: s.withoutFolder(err, j.Order)}
		}
	})
	return true
}

// makeVideo survives a panic, as a request would: an old game's video is no reason to stop tonight's.
func (s *Studio) makeVideo(ctx context.Context, j *job) (notes []string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault in Tapeless stopped the video (%v); please report it", cause)
		}
	}()
	if err := s.makeRoom(j.Order); err != nil {
		return nil, err
	}
	return s.maker(ctx, j.Order, s.Path(j.Store, j.Game, j.Kind), func(share float64) {
		s.locked(func() { j.status.Progress = share })
	})
}

func (s *Studio) locked(work func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	work()
}
