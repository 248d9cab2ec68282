package webui

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"

	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/report"
	"tapeless/internal/store"
	"tapeless/internal/story"
	"tapeless/internal/table"
)

func (s *site) routeReports(router gin.IRouter) {
	router.GET("/report/:game", s.queueHeavy, s.withRecord(s.getReportEditor))
	game := router.Group("/api/games/:game")
	game.GET("/report.html", s.queueHeavy, s.withRecord(s.getReport(".html", htmlType, report.WriteHTML)))
	game.GET("/report.zip", s.queueHeavy, s.withRecord(s.getReport(".zip", "application/zip", report.WriteMarkdown)))
	game.GET("/chapters.txt", s.queueHeavy, s.withRecord(s.getChapters))
	game.POST("/turns/:turn/caption", s.allow(player), s.withRecord(postCaption))
	game.POST("/turns/:turn/close-ups", s.allow(player), s.queueHeavy, s.withRecord(s.postCloseUp))
	game.GET("/close-ups/:id", s.withRecord(getCloseUp))
	game.POST("/close-ups/:id", s.allow(player), s.withRecord(postCloseUpCaption))
	game.DELETE("/close-ups/:id", s.allow(player), s.withRecord(func(c *gin.Context, record table.Record) {
		done(c, record.Store.RemoveCloseUp(record.ID, c.Param("id")))
	}))
}

// reportOptions gives a file its calls unless they are declined, as the first release did. The page begins without them.
func (s *site) reportOptions(c *gin.Context, editing bool) (options report.Options, err error) {
	options.Editing, options.Calls = editing, c.Query("calls") == "1" || !editing && c.Query("calls") != "0"
	options.Style, options.Logo, err = s.table.Look(c.Request.Context())
	return options, err
}

func (s *site) getReport(extension, contentType string, write func(io.Writer, *store.Store, string, report.Options) error) func(*gin.Context, table.Record) {
	return func(c *gin.Context, record table.Record) {
		download(c, "tapeless-"+record.ID+extension, contentType, func(file io.Writer) error {
			options, err := s.reportOptions(c, false)
			if err != nil {
				return err
			}
			return write(file, record.Store, record.ID, options)
		})
	}
}

func (s *site) getReportEditor(c *gin.Context, record table.Record) {
	var page bytes.Buffer
	options, err := s.reportOptions(c, true)
	if err == nil {
		err = report.WriteHTML(&page, record.Store, record.ID, options)
	}
	if err != nil {
		fail(c, err)
		return
	}
	sendLarge(c, htmlType, page.Bytes())
}

func (s *site) getChapters(c *gin.Context, record table.Record) {
	text, err := s.chapters(record)
	if err != nil {
		fail(c, err)
		return
	}
	c.String(http.StatusOK, "%s", text)
}

func (s *site) chapters(record table.Record) (string, error) {
	starts, err := s.table.StreamStarts()
	if err != nil {
		return "", err
	}
	told, err := story.Read(record.Store, record.ID, broadcast.DefaultStyle)
	if err != nil {
		return "", err
	}
	return told.Chapters(starts)
}

// turnOf reads the address's turn, which the game must have had.
func turnOf(c *gin.Context, record table.Record, orWholeGame bool) (int, error) {
	steps, err := record.Store.Timeline(record.ID)
	if err != nil {
		return 0, err
	}
	turn, err := strconv.Atoi(c.Param("turn"))
	for _, step := range steps {
		if err == nil && (step.Turn == turn || orWholeGame && turn == album.WholeGame) {
			return turn, nil
		}
	}
	return 0, fmt.Errorf("this game has no turn %.20q", c.Param("turn"))
}

type caption struct {
	Text string `json:"text"`
}

func postCaption(c *gin.Context, record table.Record) {
	var words caption
	if !readJSON(c, &words) {
		return
	}
	turn, err := turnOf(c, record, true)
	if err == nil {
		entry := album.Entry{ID: album.IDFor(album.Caption, turn), Kind: album.Caption, Turn: turn, At: time.Now().UTC(), Text: words.Text}
		err = record.Store.PutInAlbum(record.ID, entry)
	}
	done(c, err)
}

func (s *site) postCloseUp(c *gin.Context, record table.Record) {
	turn, err := turnOf(c, record, false)
	if err != nil {
		fail(c, err)
		return
	}
	file, ok := readBody(c, maxPhotoBytes)
	if !ok {
		return
	}
	entry := album.Entry{ID: rand.Text(), Kind: album.CloseUp, Turn: turn, At: time.Now().UTC()}
	if entry.Picture, err = s.rig.CloseUp(file); err == nil {
		err = record.Store.PutInAlbum(record.ID, entry)
	}
	answer(c, gin.H{"ok": true, "id": entry.ID}, err)
}

func closeUpOf(c *gin.Context, record table.Record) (album.Entry, error) {
	entry, err := record.Store.AlbumEntry(record.ID, c.Param("id"))
	if err == nil && entry.Kind != album.CloseUp {
		err = store.ErrNotFound
	}
	return entry, err
}

func getCloseUp(c *gin.Context, record table.Record) {
	entry, err := closeUpOf(c, record)
	answerJPEG(c, entry.Picture, err)
}

func postCloseUpCaption(c *gin.Context, record table.Record) {
	var words caption
	if !readJSON(c, &words) {
		return
	}
	entry, err := closeUpOf(c, record)
	if entry.Text = words.Text; err == nil {
		err = record.Store.PutInAlbum(record.ID, entry)
	}
	done(c, err)
}
