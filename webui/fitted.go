package webui

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/gorilla/websocket"

	"tapeless/internal/rig/rigstate"
)

const (
	// fittedBytesPerSecond is the most video that goes to a viewer on another machine.
	fittedBytesPerSecond = 110_000
	// A frame should cross in under slowCrossing, since a tap's answer may wait behind it.
	slowCrossing, quickCrossing = 250 * time.Millisecond, 80 * time.Millisecond
)

// watchFittedVideo sends a frame only when the last has been answered, and no larger than the screen and the network can
// use. Each answer is the width that the viewer now wants.
func watchFittedVideo(c *gin.Context, feedOf func(width int) *rigstate.Feed) {
	answers := make(chan int, 1)
	viewer, ctx, leave, err := openSocket(c, false, func(_ context.Context, message []byte) {
		width, _ := strconv.Atoi(string(message))
		select {
		case answers <- width:
		default:
		}
	})
	if err != nil {
		return
	}
	defer leave()
	wanted, _ := strconv.Atoi(c.Query("width"))
	fit := fitting{unlimited: fromSameMachine(c.Request)}
	for fit.choose(wanted); ctx.Err() == nil; {
		width := fit.width()
		for jpeg := range feedOf(width).Watch(ctx) {
			began := time.Now()
			if viewer.send(websocket.BinaryMessage, jpeg) != nil {
				return
			}
			select {
			case wanted = <-answers:
			case <-ctx.Done():
				return
			}
			rest := fit.learn(len(jpeg), time.Since(began))
			if fit.choose(wanted); !pause(ctx, rest) || fit.width() != width {
				break
			}
		}
	}
}

// fitting is the size of video that suits one viewer, as places in rigstate.Widths.
type fitting struct {
	unlimited               bool
	affordable, chosen, top int
}

func (f *fitting) width() int { return rigstate.Widths[f.chosen] }

func (f *fitting) choose(wanted int) {
	if f.top = slices.IndexFunc(rigstate.Widths[:], func(width int) bool { return width >= wanted }); f.top < 0 {
		f.top = len(rigstate.Widths) - 1
	}
	if f.chosen = min(f.affordable, f.top); f.unlimited {
		f.chosen = f.top
	}
}

// learn takes in how long a frame took, and says how long to leave the network alone.
func (f *fitting) learn(bytes int, crossing time.Duration) (rest time.Duration) {
	if f.unlimited {
		return 0
	}
	if crossing > slowCrossing {
		f.affordable = max(f.chosen-1, 0)
	} else if crossing < quickCrossing {
		f.affordable = f.chosen + 1
	}
	return max(crossing, time.Duration(bytes)*time.Second/fittedBytesPerSecond-crossing)
}

func pause(ctx context.Context, span time.Duration) (whole bool) {
	select {
	case <-time.After(span):
		return true
	case <-ctx.Done():
		return false
	}
}
