package webui

import (
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"tapeless/internal/muster"
	"tapeless/internal/roster"
	"tapeless/models"
)

// armies serves the armies page. docs/reference/api.md describes its routes.
type armies struct {
	*site
	muster *muster.Muster
}

// routeArmies adds the routes of the armies page. Every caller that reaches router is at least a spectator.
func (s *site) routeArmies(router gin.IRouter) {
	a := armies{site: s, muster: muster.New(s.store)}
	router.GET("/api/armies/bases", func(c *gin.Context) { c.JSON(http.StatusOK, models.StandardBases()) })
	router.POST("/api/armies/read", s.allow(player), s.queueHeavy, a.readList)
	router.POST("/api/armies/send", s.allow(player), a.sendList)
	// A seat's secret travels in a body, which no history or log keeps.
	router.POST("/api/armies/chart/look", a.lookAtChart)
	router.POST("/api/armies/chart", s.allow(player), a.actAtChart)
}

func (a armies) readList(c *gin.Context) {
	if file, ok := readBody(c, roster.MaxBytes); ok {
		draft, err := a.muster.Import(file)
		answerMuster(c, draft, err)
	}
}

func (a armies) sendList(c *gin.Context) {
	var army struct {
		Side  string        `json:"side"`
		Name  string        `json:"name"`
		Units []muster.Unit `json:"units"`
	}
	if readJSON(c, &army) {
		answerMuster(c, gin.H{"ok": true}, a.muster.Send(army.Side, army.Name, army.Units, a.tableFor(c)))
	}
}

func (a armies) lookAtChart(c *gin.Context) {
	var seat struct {
		Secret string `json:"secret"`
	}
	if !readJSON(c, &seat) {
		return
	}
	// A spectator's tab may be on a stream, and may share its browser with a player's.
	if roleOf(c) < player {
		seat.Secret = ""
	}
	view, err := a.muster.Look(seat.Secret)
	answerMuster(c, view, err)
}

func (a armies) actAtChart(c *gin.Context) {
	var action muster.Action
	if !readJSON(c, &action) {
		return
	}
	view, err := a.muster.Act(action, roleOf(c) == host, a.tableFor(c))
	if err == nil {
		a.table.ArmiesChanged()
	}
	answerMuster(c, view, err)
}

func (a armies) tableFor(c *gin.Context) muster.Table {
	return func(command []byte) error {
		_, err := a.table.Do(c.Request.Context(), command, false)
		return err
	}
}

func answerMuster(c *gin.Context, value any, err error) {
	switch {
	case errors.Is(err, muster.ErrNotYourSeat):
		refuse(c, http.StatusForbidden, err)
	case errors.Is(err, muster.ErrNotSaved):
		refuse(c, http.StatusInsufficientStorage, err)
	default:
		answer(c, value, err)
	}
}
