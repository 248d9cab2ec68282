package webui

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
)

// steadyBody is steadyWriter's counterpart for uploads.
type steadyBody struct {
	io.ReadCloser
	control *http.ResponseController
}

func (b steadyBody) Read(into []byte) (int, error) {
	_ = b.control.SetReadDeadline(time.Now().Add(stalledAfter))
	_ = b.control.SetWriteDeadline(time.Now().Add(requestTimeout))
	n, err := b.ReadCloser.Read(into)
	if errors.Is(err, io.EOF) {
		// A deadline that passed during the work would cancel the request.
		_ = b.control.SetReadDeadline(time.Time{})
	}
	return n, err
}

// receiveBody passes on the request's body. When it returns false it has already refused the request.
func receiveBody(c *gin.Context, limit int64, take func(io.Reader) error) bool {
	tooLarge := fmt.Errorf("that is larger than the limit of %s: send something smaller", sizeText(limit))
	if c.Request.ContentLength > limit {
		refuse(c, http.StatusRequestEntityTooLarge, tooLarge)
		return false
	}
	upload := steadyBody{c.Request.Body, http.NewResponseController(c.Writer)}
	err := take(http.MaxBytesReader(c.Writer, upload, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		refuse(c, http.StatusRequestEntityTooLarge, tooLarge)
	} else if disk, is := errors.AsType[*fs.PathError](err); is {
		refuse(c, http.StatusInsufficientStorage, fmt.Errorf("that could not be kept (%w): free some disk space", disk.Err))
	} else if err != nil {
		refuse(c, http.StatusBadRequest, fmt.Errorf("the request was cut off (%w): send it again", err))
	}
	return err == nil
}

// readBody returns the request's body. When ok is false it has already refused the request.
func readBody(c *gin.Context, limit int64) (body []byte, ok bool) {
	ok = receiveBody(c, limit, func(upload io.Reader) (err error) {
		body, err = io.ReadAll(upload)
		return err
	})
	return body, ok
}

// readOptionalJSON is readJSON for a request that a button may send with no body.
func readOptionalJSON(c *gin.Context, value any) bool {
	return c.Request.ContentLength == 0 || readJSON(c, value)
}

// readJSON reads the request's body into value. When it returns false it has already refused the request.
func readJSON(c *gin.Context, value any) bool {
	body, ok := readBody(c, maxCommandBytes)
	if !ok {
		return false
	}
	if err := decodeStrictly(body, value); err != nil {
		refuse(c, http.StatusBadRequest, err)
		return false
	}
	return true
}

func decodeStrictly(data []byte, value any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return fmt.Errorf("that is not the JSON that docs/reference/api.md describes: %w", err)
	}
	return nil
}

func sizeText(size int64) string {
	if size >= gibibyte {
		return fmt.Sprintf("%d GiB", size/gibibyte)
	}
	if size >= mebibyte {
		return fmt.Sprintf("%d MiB", size/mebibyte)
	}
	return fmt.Sprintf("%d KiB", size/kibibyte)
}
