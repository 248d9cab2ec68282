package webui

import (
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/gin-gonic/gin"

	"tapeless/internal/story"
	"tapeless/internal/table"
	"tapeless/internal/videos"
)

var errNoVideo = errors.New("that video has not been made; make it on the game's report page")

func (s *site) routeRecaps(router gin.IRouter) {
	game := router.Group("/api/games/:game/videos")
	game.GET("", s.withRecord(s.getVideos))
	game.GET("/:kind", s.withVideo(s.getVideo))
	game.POST("/:kind", s.allow(player), s.withVideo(s.postVideo))
	game.DELETE("/:kind", s.allow(player), s.withVideo(func(c *gin.Context, order videos.Order) {
		s.videos.Stop(order.Game, order.Kind)
		done(c, nil)
	}))
}

func (s *site) getVideos(c *gin.Context, record table.Record) {
	_, err := record.Store.Timeline(record.ID)
	answer(c, s.videos.Statuses(record.Store, record.ID), err)
}

// withVideo leaves the annotated recording to the host to make or stop, since it can fill a disk.
func (s *site) withVideo(handle func(*gin.Context, videos.Order)) gin.HandlerFunc {
	return s.withRecord(func(c *gin.Context, record table.Record) {
		kind := videos.Kind(strings.TrimSuffix(c.Param("kind"), ".mp4"))
		if _, err := record.Store.Timeline(record.ID); err != nil {
			fail(c, err)
		} else if !slices.Contains(videos.Kinds, kind) {
			refuse(c, http.StatusNotFound, fmt.Errorf("there is no video %.20q; choose wide, upright or annotated", kind))
		} else if kind == videos.Annotated && c.Request.Method != http.MethodGet {
			s.allow(host)(c)
		}
		if !c.IsAborted() {
			handle(c, videos.Order{Store: record.Store, Game: record.ID, Kind: kind})
		}
	})
}

func (s *site) getVideo(c *gin.Context, order videos.Order) {
	file, err := os.Open(s.videos.Path(order.Store, order.Game, order.Kind))
	if err != nil {
		refuse(c, http.StatusNotFound, errNoVideo)
		return
	}
	defer file.Close()
	name := fmt.Sprintf("tapeless-%s-%s.mp4", order.Game, order.Kind)
	c.Header("Content-Type", "video/mp4")
	c.Header("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": name}))
	http.ServeContent(steadyWriter{c.Writer}, c.Request, name, time.Time{}, file)
}

func (s *site) postVideo(c *gin.Context, order videos.Order) {
	if order.Kind == videos.Annotated {
		if typed := c.Query("first_move"); typed != "" {
			at, err := story.ParseTimestamp(typed)
			if order.FirstMove = &at; err != nil {
				fail(c, err)
				return
			}
		}
		if !receiveBody(c, maxRecordingBytes, func(upload io.Reader) (err error) {
			order.Recording, err = s.videos.Receive(upload)
			return err
		}) {
			return
		}
	}
	done(c, s.videos.Start(order))
}
