package webui

import (
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"path"

	"github.com/gin-gonic/gin"
)

const (
	htmlType = "text/html; charset=utf-8"
	// pagePolicy lets no text run as a script, even if a page were to put a player's name in its markup.
	pagePolicy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; " +
		"media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
)

var (
	//go:embed static
	static embed.FS
	//go:embed templates
	templateFiles embed.FS
	templates     = template.Must(template.ParseFS(templateFiles, "templates/*"))

	// The system's own list is not asked: on Windows any program may have changed it, and a browser refuses a script of the wrong type.
	staticTypes = map[string]string{
		".html": htmlType, ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
	}

	errNoSuchPage = errors.New("there is nothing at this address: the table is at /")
)

func secureHeaders(c *gin.Context) {
	policy := pagePolicy
	// The overlay has nothing to tap, so streaming tools may frame it.
	if c.Request.URL.Path != "/overlay" {
		policy += "; frame-ancestors 'self'"
	}
	c.Header("Content-Security-Policy", policy)
	c.Header("X-Content-Type-Options", "nosniff")
	c.Header("Referrer-Policy", "same-origin")
	c.Header("Cache-Control", "no-store")
}

func page(name string) gin.HandlerFunc {
	return func(c *gin.Context) { sendStatic(c, name) }
}

func getStatic(c *gin.Context) { sendStatic(c, c.Param("name")) }

func notFound(c *gin.Context) { refuse(c, http.StatusNotFound, errNoSuchPage) }

// sendStatic has the browser check its copy each time, so that an upgrade never mixes old files with new.
func sendStatic(c *gin.Context, name string) {
	content, err := static.ReadFile(path.Join("static", path.Clean("/"+name)))
	if err != nil {
		notFound(c)
		return
	}
	sum := sha256.Sum256(content)
	tag := fmt.Sprintf(`"%x"`, sum[:8])
	c.Header("Cache-Control", "no-cache")
	c.Header("ETag", tag)
	if c.GetHeader("If-None-Match") == tag {
		c.Status(http.StatusNotModified)
		return
	}
	c.Data(http.StatusOK, staticTypes[path.Ext(name)], content)
}
