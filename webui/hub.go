package webui

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"tapeless/internal/game"
)

// changesEvery is how often a viewer that asked for changes is sent them at most, but for those of its own commands.
const changesEvery = 100 * time.Millisecond

// envelope is a message from a page. Without a command it only asks for an ack.
type envelope struct {
	ID      int64           `json:"id"`
	Command json.RawMessage `json:"command"`
}

type ack struct {
	Type   string      `json:"type"`
	ID     int64       `json:"id"`
	OK     bool        `json:"ok"`
	Error  string      `json:"error,omitempty"`
	Result game.Result `json:"result,omitzero"`
}

func (s *site) getState(c *gin.Context) {
	state, _ := s.table.State()
	c.Data(http.StatusOK, jsonType, state)
}

func (s *site) postCommand(c *gin.Context) {
	command, ok := readBody(c, maxCommandBytes)
	if !ok {
		return
	}
	result, err := s.table.Do(c.Request.Context(), command, roleOf(c) == host)
	answer(c, gin.H{"ok": true, "result": result}, err)
}

// watchState serves /ws. No list of viewers and no queue exists: each takes the table's newest state when it
// is ready for one, so a stalled viewer holds one state and delays nobody.
func (s *site) watchState(c *gin.Context) {
	caller := roleOf(c)
	acks := make(chan ack)
	viewer, ctx, leave, err := openSocket(c, true, func(ctx context.Context, message []byte) {
		select {
		case acks <- s.runMessage(ctx, caller, message):
		case <-ctx.Done():
		}
	})
	if err != nil {
		return
	}
	defer leave()

	var sent *revision
	var replaced, awaited <-chan struct{}
	var rested <-chan time.Time
	wantsChanges := c.Query("changes") == "1"
	sendState := func() error {
		earlier := sent
		sent, replaced = s.revisions.get(s.table.State)
		if awaited = replaced; !wantsChanges || earlier == nil {
			return viewer.sendPrepared(sent.whole())
		}
		awaited, rested = nil, time.After(changesEvery)
		return viewer.sendPrepared(sent.since(earlier))
	}
	for err = sendState(); err == nil; {
		select {
		case <-rested:
			awaited = replaced
		case <-awaited:
			err = sendState()
		case reply := <-acks:
			if isClosed(replaced) {
				err = sendState()
			}
			if err == nil {
				err = viewer.sendJSON(reply)
			}
		case <-ctx.Done():
			return
		}
	}
}

func (s *site) runMessage(ctx context.Context, caller role, message []byte) ack {
	var request envelope
	var result game.Result
	err := decodeStrictly(message, &request)
	switch {
	case err != nil || request.Command == nil:
	case caller < player:
		err = errWatchOnly
	default:
		result, err = s.table.Do(ctx, request.Command, caller == host)
	}
	reply := ack{Type: "ack", ID: request.ID, OK: err == nil, Result: result}
	if err != nil {
		reply.Error = err.Error()
		s.log.Warn("refused a command", "role", caller.String(), "cause", fmt.Sprintf("%.500s", err))
	}
	return reply
}

func isClosed(channel <-chan struct{}) bool {
	select {
	case <-channel:
		return true
	default:
		return false
	}
}
