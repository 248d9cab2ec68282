package webui

import (
	"fmt"
	"net/http"
	"runtime/debug"

	"github.com/gin-gonic/gin"
)

// logFailures records why a request was refused. It names the path alone, since the query holds the key.
func (s *site) logFailures(c *gin.Context) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Error("a request crashed", "path", c.Request.URL.Path, "cause", cause, "stack", string(debug.Stack()))
			refuse(c, http.StatusInternalServerError, fmt.Errorf("that went wrong inside Tapeless (%v): its log has the details", cause))
		}
	}()
	c.Next()
	if last := c.Errors.Last(); last != nil && c.Writer.Status() != http.StatusTooManyRequests {
		s.log.Warn("refused", "status", c.Writer.Status(), "method", c.Request.Method, "path", fmt.Sprintf("%.200s", c.Request.URL.Path),
			"from", withoutPort(c.Request.RemoteAddr), "cause", fmt.Sprintf("%.500s", last.Err))
	}
}
