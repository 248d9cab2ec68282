package webui

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"tapeless/internal/broadcast"
	"tapeless/internal/rig/rigstate"
)

// longestStream bounds how long ago a stream may be said to have begun.
const longestStream = 48 * time.Hour

func (s *site) routeBroadcast(router gin.IRouter) {
	router.POST("/api/cues/:cue", s.allow(player), s.postCue)
	router.POST("/api/broadcast/style", s.allow(host), s.postStyle)
	router.DELETE("/api/broadcast/style", s.allow(host), s.deleteStyle)
	router.GET("/api/broadcast/logo.png", s.getLogo)
	router.POST("/api/broadcast/logo", s.allow(host), s.queueHeavy, s.postLogo)
	router.DELETE("/api/broadcast/logo", s.allow(host), func(c *gin.Context) { done(c, s.table.SetLogo(c.Request.Context(), nil)) })
	router.POST("/api/broadcast/start", s.allow(host), s.postStreamStart)
}

// directedOutput reads which directed picture an address asks for, if any.
func directedOutput(c *gin.Context) (output rigstate.Output, asked bool) {
	if c.Query("picture") == "table" {
		return rigstate.TableOnly, true
	}
	return 0, c.Query("look") == "quiet"
}

func (s *site) postCue(c *gin.Context) {
	if cue := (broadcast.Cue{Name: c.Param("cue")}); readOptionalJSON(c, &cue) {
		done(c, s.table.Cue(c.Request.Context(), cue))
	}
}

func (s *site) postStyle(c *gin.Context) {
	var request struct {
		Ground, Accent *broadcast.Colour
		Sides          []*broadcast.Colour
	}
	if !readJSON(c, &request) {
		return
	}
	done(c, s.table.ChangeStyle(c.Request.Context(), func(style *broadcast.Style) error {
		if len(request.Sides) > len(style.Sides) {
			return fmt.Errorf("there are colours for %d sides", len(style.Sides))
		}
		set := func(colour, to *broadcast.Colour) {
			if to != nil {
				*colour = *to
			}
		}
		set(&style.Ground, request.Ground)
		set(&style.Accent, request.Accent)
		for i, colour := range request.Sides {
			set(&style.Sides[i], colour)
		}
		return nil
	}))
}

func (s *site) deleteStyle(c *gin.Context) {
	done(c, s.table.ChangeStyle(c.Request.Context(), func(style *broadcast.Style) error {
		*style = broadcast.DefaultStyle
		return nil
	}))
}

func (s *site) getLogo(c *gin.Context) {
	switch _, logo, err := s.table.Look(c.Request.Context()); {
	case err != nil:
		fail(c, err)
	case logo == nil:
		refuse(c, http.StatusNotFound, errors.New("the club has no logo; add one under Stream"))
	default:
		sendLarge(c, "image/png", logo.PNG)
	}
}

func (s *site) postLogo(c *gin.Context) {
	if file, ok := readBody(c, broadcast.MaxLogoBytes); ok {
		logo, err := broadcast.ReadLogo(file)
		if err == nil {
			err = s.table.SetLogo(c.Request.Context(), logo)
		}
		done(c, err)
	}
}

func (s *site) postStreamStart(c *gin.Context) {
	var mark struct {
		SecondsAgo float64 `json:"seconds_ago"`
	}
	if !readOptionalJSON(c, &mark) {
		return
	}
	if mark.SecondsAgo < 0 || mark.SecondsAgo > longestStream.Seconds() {
		fail(c, fmt.Errorf("a stream must have begun within the last %.0f hours", longestStream.Hours()))
		return
	}
	at := time.Now().Add(-time.Duration(mark.SecondsAgo * float64(time.Second)))
	answer(c, gin.H{"ok": true, "at": at.UTC()}, s.table.MarkStreamStart(c.Request.Context(), at))
}
