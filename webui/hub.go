package webui

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/gin-gonic/gin"
	"github.com/gorilla/websocket"

	"tapeless/internal/game"
)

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
	viewer, ctx, leave, err := openSocket(c, func(ctx context.Context, message []byte) {
		select {
		case acks <- s.obey(ctx, caller, message):
		case <-ctx.Done():
		}
	})
	if err != nil {
		return
	}
	defer leave()

	var replaced <-chan struct{}
	sendState := func() error {
		var state []byte
		state, replaced = s.table.State()
		return viewer.send(websocket.TextMessage, state)
	}
	for err = sendState(); err == nil; {
		select {
		case <-replaced:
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

func (s *site) obey(ctx context.Context, caller role, message []byte) ack {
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
