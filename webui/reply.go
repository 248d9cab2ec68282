package webui

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"tapeless/internal/game"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
	"tapeless/internal/table"
)

const jsonType = "application/json; charset=utf-8"

// refuse ends a request with an error: as JSON, or as a page for someone who has followed a link.
func refuse(c *gin.Context, status int, err error) {
	_ = c.Error(err)
	if !strings.Contains(c.GetHeader("Accept"), "text/html") {
		c.AbortWithStatusJSON(status, gin.H{"error": err.Error()})
		return
	}
	c.Header("Content-Type", htmlType)
	c.AbortWithStatus(status)
	_ = templates.ExecuteTemplate(c.Writer, "refusal.html", err.Error())
}

// fail refuses a request with the status that suits err. What is not recognised is the caller's input.
func fail(c *gin.Context, err error) {
	switch {
	case errors.Is(err, game.ErrHostOnly), errors.Is(err, rigstate.ErrPhotosOff):
		refuse(c, http.StatusForbidden, err)
	case errors.Is(err, game.ErrOvertaken):
		refuse(c, http.StatusConflict, err)
	case errors.Is(err, store.ErrNotFound):
		refuse(c, http.StatusNotFound, err)
	case errors.Is(err, game.ErrNotSaved), errors.Is(err, store.ErrFull), errors.Is(err, store.ErrUnwritable), errors.Is(err, store.ErrDamaged):
		refuse(c, http.StatusInsufficientStorage, err)
	case errors.Is(err, table.ErrClosed):
		refuse(c, http.StatusServiceUnavailable, err)
	default:
		refuse(c, http.StatusBadRequest, err)
	}
}

// answer replies with value, or fails with err.
func answer(c *gin.Context, value any, err error) {
	if err != nil {
		fail(c, err)
		return
	}
	c.JSON(http.StatusOK, value)
}

// done replies that a request was carried out, or fails with err.
func done(c *gin.Context, err error) { answer(c, gin.H{"ok": true}, err) }

func answerJPEG(c *gin.Context, jpeg []byte, err error) {
	if err != nil {
		refuse(c, http.StatusNotFound, err)
		return
	}
	sendLarge(c, "image/jpeg", jpeg)
}

// download replies with a file to save. It is made first, so that a failure is an error and not half a file.
func download(c *gin.Context, name, contentType string, write func(io.Writer) error) {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		fail(c, err)
		return
	}
	c.Header("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	sendLarge(c, contentType, file.Bytes())
}

func sendLarge(c *gin.Context, contentType string, content []byte) {
	c.Header("Content-Type", contentType)
	c.Header("Content-Length", strconv.Itoa(len(content)))
	for piece := range slices.Chunk(content, 64*kibibyte) {
		if _, err := (steadyWriter{c.Writer}).Write(piece); err != nil {
			return
		}
	}
}

// steadyWriter gives a slow caller all the time it needs, and a stalled one none: others may be waiting their turn.
type steadyWriter struct{ http.ResponseWriter }

func (w steadyWriter) Write(piece []byte) (int, error) {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(stalledAfter))
	return w.ResponseWriter.Write(piece)
}
