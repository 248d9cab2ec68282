package webui

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/gin-gonic/gin"
	"golang.org/x/time/rate"
)

// These limits are stated in docs/reference/api.md.
const (
	kibibyte = 1 << 10
	mebibyte = 1 << 20
	gibibyte = 1 << 30

	maxCommandBytes   = 256 * kibibyte
	maxFrameBytes     = 8 * mebibyte
	maxPhotoBytes     = 64 * mebibyte
	maxRecordingBytes = 64 * gibibyte

	commandsPerSecond = 50
	commandBurst      = 200
	maxViewers        = 1000
	// maxHeavyRequests bounds the memory that photos, imports, replays and reports take at one time.
	maxHeavyRequests = 2

	stalledAfter   = 10 * time.Second
	requestTimeout = 2 * time.Minute
	// sendBufferBytes keeps a slow viewer's backlog short, so that it skips ahead instead of falling behind.
	sendBufferBytes = 128 * kibibyte
)

var (
	errTooFast        = fmt.Errorf("more than %d requests a second: wait a moment and try again", commandsPerSecond)
	errTooManyViewers = errors.New("this table has all the viewers it can take: close some pages, or watch the stream")
)

func newLimiter() *rate.Limiter { return rate.NewLimiter(commandsPerSecond, commandBurst) }

// addressRates limits how fast each address may ask for work.
type addressRates struct {
	mu       sync.Mutex
	limiters map[string]*rate.Limiter
}

func (a *addressRates) allow(address string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.limiters[address] == nil {
		if a.limiters == nil || len(a.limiters) >= maxViewers {
			a.limiters = map[string]*rate.Limiter{}
		}
		a.limiters[address] = newLimiter()
	}
	return a.limiters[address].Allow()
}

func (s *site) limitRate(c *gin.Context) {
	if !s.rates.allow(withoutPort(c.Request.RemoteAddr)) {
		c.Header("Retry-After", "1")
		refuse(c, http.StatusTooManyRequests, errTooFast)
	}
}

// countViewer holds a place for a socket or stream while it is open, and ends it if its key is changed.
func (s *site) countViewer(c *gin.Context) {
	places := s.viewers[roleOf(c)]
	select {
	case places <- struct{}{}:
		defer func() { <-places }()
		ctx, leave := context.WithCancel(c.Request.Context())
		defer leave()
		defer context.AfterFunc(s.keyring.lasts(roleOf(c)), leave)()
		c.Request = c.Request.WithContext(ctx)
		c.Next()
	default:
		refuse(c, http.StatusServiceUnavailable, errTooManyViewers)
	}
}

// queueHeavy makes a heavy request wait for the others.
func (s *site) queueHeavy(c *gin.Context) {
	queues := []chan struct{}{s.heavy}
	if roleOf(c) == spectator {
		queues = []chan struct{}{s.heavyForSpectators, s.heavy}
	}
	for _, queue := range queues {
		select {
		case queue <- struct{}{}:
			defer func() { <-queue }()
		case <-c.Request.Context().Done():
			c.Abort()
			return
		}
	}
	c.Next()
}
