package webui

import (
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strconv"

	"github.com/gin-gonic/gin"

	"tapeless/internal/game/show"
	"tapeless/internal/store"
	"tapeless/internal/table"
	"tapeless/rules"
)

func (s *site) routeGames(router gin.IRouter) {
	router.GET("/api/rulesets", s.getRulesets)
	router.POST("/api/rulesets", s.allow(host), s.postRuleset)
	router.GET("/api/games", s.getGames)
	router.POST("/api/games/import", s.allow(player), s.queueHeavy, s.postImport)
	router.POST("/api/games/:game/resume", s.allow(host), s.postResume)
	router.DELETE("/api/games/:game", s.allow(host), s.withRecord(s.deleteGame))
	router.POST("/api/calls/:call/report", s.allow(player), s.queueHeavy, s.postWrongCall)
	router.GET("/rules/:game/:call", s.queueHeavy, s.withRecord(getRule))
	router.GET("/api/games/:game/timeline", s.withRecord(getTimeline))
	router.GET("/api/games/:game/timeline/:step", s.queueHeavy, s.withRecord(getStep))
	router.GET("/api/games/:game/evidence/:call", s.withRecord(getEvidence))
	router.GET("/api/games/:game/export.json", s.queueHeavy, s.withRecord(getExport))
}

func (s *site) getRulesets(c *gin.Context) {
	c.JSON(http.StatusOK, gin.H{"rulesets": s.table.Rulesets()})
}

func (s *site) postRuleset(c *gin.Context) {
	if file, ok := readBody(c, rules.MaxSetBytes); ok {
		set, err := s.table.AddRuleset(c.Request.Context(), file)
		answer(c, set, err)
	}
}

func (s *site) getGames(c *gin.Context) {
	games, err := s.table.Games(c.Request.Context())
	answer(c, games, err)
}

func (s *site) postImport(c *gin.Context) {
	if data, ok := readBody(c, store.MaxExport); ok {
		imported, err := s.table.Import(c.Request.Context(), data, c.Query("play") != "0")
		answer(c, gin.H{"ok": true, "id": imported.ID, "notes": imported.Notes}, err)
	}
}

func (s *site) postResume(c *gin.Context) {
	done(c, s.table.Resume(c.Request.Context(), c.Param("game")))
}

func (s *site) deleteGame(c *gin.Context, record table.Record) {
	err := s.table.Delete(c.Request.Context(), record.ID)
	if err == nil && s.videos != nil {
		s.videos.Remove(record.Store, record.ID)
	}
	done(c, err)
}

// postWrongCall tells only the host where its folders are.
func (s *site) postWrongCall(c *gin.Context) {
	path, err := s.table.ReportCall(c.Request.Context(), c.Param("call"))
	if roleOf(c) < host {
		path = filepath.Base(path)
	}
	answer(c, gin.H{"ok": true, "file": path}, err)
}

func (s *site) withRecord(handle func(*gin.Context, table.Record)) gin.HandlerFunc {
	return func(c *gin.Context) {
		record, err := s.table.Record(c.Request.Context(), c.Param("game"))
		if err != nil {
			fail(c, err)
			return
		}
		handle(c, record)
	}
}

func getTimeline(c *gin.Context, record table.Record) {
	steps, err := record.Store.Timeline(record.ID)
	answer(c, steps, err)
}

func getStep(c *gin.Context, record table.Record) {
	step, err := strconv.Atoi(c.Param("step"))
	if err != nil {
		fail(c, fmt.Errorf("%q is not a step: give a number from the timeline", c.Param("step")))
		return
	}
	state, err := record.Store.StateAt(record.ID, step)
	if err != nil {
		fail(c, err)
		return
	}
	c.JSON(http.StatusOK, show.Replay(state))
}

func getEvidence(c *gin.Context, record table.Record) {
	jpeg, err := record.Store.Evidence(record.ID, c.Param("call"))
	answerJPEG(c, jpeg, err)
}

func getExport(c *gin.Context, record table.Record) {
	download(c, "tapeless-"+record.ID+".json", jsonType, func(file io.Writer) error {
		return record.Store.Export(file, record.ID)
	})
}
