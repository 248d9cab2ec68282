package webui

import (
	"strings"

	"github.com/gin-gonic/gin"
)

// A name is the whole rest of the path, since it may have a slash in it.
func (s *site) routeChoices(router gin.IRouter) {
	router.GET("/api/choices", s.queueHeavy, s.getChoices)
	router.POST("/api/layouts", s.allow(player), s.postLayout)
	router.DELETE("/api/layouts/*name", s.allow(host), s.deleteLayout)
	router.DELETE("/api/fielded/*name", s.allow(host), s.deleteFielded)
}

func (s *site) getChoices(c *gin.Context) {
	choices, err := s.table.Choices(c.Request.Context())
	answer(c, choices, err)
}

func (s *site) postLayout(c *gin.Context) {
	var body struct {
		Name string `json:"name"`
	}
	if readJSON(c, &body) {
		layout, err := s.table.SaveLayout(c.Request.Context(), body.Name)
		answer(c, layout, err)
	}
}

func (s *site) deleteLayout(c *gin.Context) {
	done(c, s.table.DeleteLayout(c.Request.Context(), strings.TrimPrefix(c.Param("name"), "/")))
}

func (s *site) deleteFielded(c *gin.Context) {
	done(c, s.table.ForgetArmy(c.Request.Context(), strings.TrimPrefix(c.Param("name"), "/")))
}
