package webui

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"tapeless/internal/rig/rigstate"

	"github.com/gin-gonic/gin"
	"github.com/gorilla/websocket"
)

const partBoundary = "tapeless-frame"

// watchVideo serves the picture on a socket of its own, so that verdicts never queue behind it.
func (s *site) watchVideo(c *gin.Context) {
	feed := s.rig.Plain(rigstate.FullWidth)
	switch output, directed := directedOutput(c); {
	case c.Query("width") != "" && directed:
		watchFittedVideo(c, func(int) *rigstate.Feed { return s.rig.Directed(output | rigstate.Preview) })
		return
	case c.Query("width") != "":
		watchFittedVideo(c, s.rig.Plain)
		return
	case directed:
		feed = s.rig.Directed(output)
	}
	viewer, ctx, leave, err := openSocket(c, false, func(context.Context, []byte) {})
	if err != nil {
		return
	}
	defer leave()
	for jpeg := range feed.Watch(ctx) {
		if viewer.send(websocket.BinaryMessage, jpeg) != nil {
			return
		}
	}
}

// streamAnnotated ends each picture with the next boundary, because browsers show a part only once that arrives.
func (s *site) streamAnnotated(c *gin.Context) {
	feed := s.rig.Annotated()
	if output, asked := directedOutput(c); asked {
		feed = s.rig.Directed(output | rigstate.WithWords)
	}
	c.Header("Content-Type", "multipart/x-mixed-replace; boundary="+partBoundary)
	control := http.NewResponseController(c.Writer)
	_, _ = fmt.Fprintf(c.Writer, "--%s\r\n", partBoundary)
	c.Writer.Flush()
	for jpeg := range feed.Watch(c.Request.Context()) {
		_ = control.SetWriteDeadline(time.Now().Add(stalledAfter))
		_, _ = fmt.Fprintf(c.Writer, "Content-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n", len(jpeg))
		_, _ = c.Writer.Write(jpeg)
		if _, err := fmt.Fprintf(c.Writer, "\r\n--%s\r\n", partBoundary); err != nil {
			return
		}
		c.Writer.Flush()
	}
}

func (s *site) getFrame(c *gin.Context) {
	jpeg, err := s.rig.Snapshot()
	answerJPEG(c, jpeg, err)
}
