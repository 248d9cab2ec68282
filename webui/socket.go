package webui

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/gorilla/websocket"
)

const (
	pingEvery   = 20 * time.Second
	silentAfter = 3 * pingEvery
)

// socket is one websocket. Only the handler's goroutine writes messages, and only listen's reads them.
type socket struct {
	conn *websocket.Conn
}

// openSocket upgrades the request. Its context ends when the viewer leaves or the server stops, and closes it.
func openSocket(c *gin.Context, compress bool, heard func(ctx context.Context, message []byte)) (socket, context.Context, context.CancelFunc, error) {
	upgrader := websocket.Upgrader{
		HandshakeTimeout:  stalledAfter,
		EnableCompression: compress,
		CheckOrigin:       func(*http.Request) bool { return true }, // identify has checked it.
	}
	conn, err := upgrader.Upgrade(c.Writer, c.Request, nil)
	if err != nil {
		return socket{}, nil, nil, err
	}
	ctx, leave := context.WithCancel(c.Request.Context())
	open := socket{conn}
	go open.keepAlive(ctx)
	go func() {
		defer leave()
		open.listen(ctx, heard)
	}()
	return open, ctx, leave, nil
}

func (s socket) listen(ctx context.Context, heard func(context.Context, []byte)) {
	s.conn.SetReadLimit(maxCommandBytes)
	stillThere := func(string) error { return s.conn.SetReadDeadline(time.Now().Add(silentAfter)) }
	s.conn.SetPongHandler(stillThere)
	limiter := newLimiter()
	for stillThere("") == nil {
		message, err := s.read()
		if err != nil || limiter.Wait(ctx) != nil {
			return
		}
		heard(ctx, message)
	}
}

// read bounds a message as it is inflated, since the connection's own limit counts compressed bytes.
func (s socket) read() ([]byte, error) {
	_, message, err := s.conn.NextReader()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(http.MaxBytesReader(nil, io.NopCloser(message), maxCommandBytes))
}

func (s socket) keepAlive(ctx context.Context) {
	defer s.conn.Close()
	for {
		select {
		case <-time.After(pingEvery):
			// A ping that cannot be sent is not answered, and listen then gives up.
			_ = s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(stalledAfter))
		case <-ctx.Done():
			goodbye := websocket.FormatCloseMessage(websocket.CloseGoingAway, "")
			_ = s.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second/4))
			return
		}
	}
}

func (s socket) send(kind int, message []byte) error {
	if err := s.conn.SetWriteDeadline(time.Now().Add(stalledAfter)); err != nil {
		return err
	}
	return s.conn.WriteMessage(kind, message)
}

func (s socket) sendPrepared(message *websocket.PreparedMessage, err error) error {
	if err = cmp.Or(err, s.conn.SetWriteDeadline(time.Now().Add(stalledAfter))); err != nil {
		return err
	}
	return s.conn.WritePreparedMessage(message)
}

func (s socket) sendJSON(value any) error {
	message, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.send(websocket.TextMessage, message)
}
