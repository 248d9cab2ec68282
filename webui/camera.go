package webui

import (
	"bytes"
	"net/http"
	"net/url"

	"github.com/gin-gonic/gin"

	"tapeless/internal/rig/rigstate"
)

func (s *site) routeCamera(router gin.IRouter) {
	router.GET("/ws/video", s.countViewer, s.watchVideo)
	router.GET("/stream.mjpg", s.countViewer, s.streamAnnotated)
	router.POST("/api/frame", s.allow(host), s.postFrame)

	limited := router.Group("/", s.limitRate)
	limited.GET("/frame.jpg", s.queueHeavy, s.getFrame)
	limited.GET("/markers.pdf", s.queueHeavy, s.getMarkers)
	limited.GET("/api/camera/map", s.getMap)
	limited.GET("/api/cameras", s.allow(host), s.getCameras)
	limited.GET("/api/cameras/preview.jpg", s.allow(host), s.getThumbnail)
	limited.POST("/api/source", s.allow(host), s.postSource)
	limited.POST("/api/photo", s.allow(player), s.queueHeavy, s.postPhoto)
	limited.POST("/api/calibration", s.allow(player), s.postCalibration)
	limited.POST("/api/pause", s.allow(player), s.postPause)
}

// answerStatus waits for the table to publish what the rig has told it, so that the state agrees with the answer.
func (s *site) answerStatus(c *gin.Context, status rigstate.Status, err error) {
	if err == nil {
		err = s.table.CatchUp(c.Request.Context())
	}
	answer(c, status, err)
}

func (s *site) getCameras(c *gin.Context) {
	type listed struct {
		rigstate.Device
		Preview string `json:"preview"`
	}
	cameras := []listed{}
	for _, device := range s.rig.Devices() {
		cameras = append(cameras, listed{device, "/api/cameras/preview.jpg?source=" + url.QueryEscape(device.Source)})
	}
	c.JSON(http.StatusOK, cameras)
}

func (s *site) getThumbnail(c *gin.Context) {
	jpeg, err := s.rig.Thumbnail(c.Request.Context(), c.Query("source"))
	answerJPEG(c, jpeg, err)
}

func (s *site) postSource(c *gin.Context) {
	var choice struct {
		Source string `json:"source"`
	}
	if readJSON(c, &choice) {
		status, err := s.rig.Choose(c.Request.Context(), choice.Source)
		s.answerStatus(c, status, err)
	}
}

func (s *site) postFrame(c *gin.Context) {
	if picture, ok := readBody(c, maxFrameBytes); ok {
		done(c, s.rig.PushFrame(rigstate.Upload{From: rigstate.Browser, Sender: c.Query("sender"), Picture: picture}))
	}
}

func (s *site) postPhoto(c *gin.Context) {
	if picture, ok := readBody(c, maxPhotoBytes); ok {
		status, err := s.rig.ShowPhoto(c.Request.Context(), picture, roleOf(c) == host)
		s.answerStatus(c, status, err)
	}
}

func (s *site) postCalibration(c *gin.Context) {
	var step rigstate.CalibrationStep
	if readJSON(c, &step) {
		status, err := s.rig.Calibrate(c.Request.Context(), step)
		s.answerStatus(c, status, err)
	}
}

func (s *site) postPause(c *gin.Context) {
	var request struct {
		Paused bool `json:"paused"`
	}
	if readJSON(c, &request) {
		status, err := s.rig.Pause(c.Request.Context(), request.Paused)
		s.answerStatus(c, status, err)
	}
}

func (s *site) getMap(c *gin.Context) {
	grids, err := s.rig.Map()
	if err != nil {
		refuse(c, http.StatusNotFound, err)
		return
	}
	c.JSON(http.StatusOK, grids)
}

// getMarkers shows the sheets in the browser, ready to print. Its PDF viewer does not run under the pages' policy.
func (s *site) getMarkers(c *gin.Context) {
	var sheets bytes.Buffer
	if err := s.markers(&sheets); err != nil {
		refuse(c, http.StatusInternalServerError, err)
		return
	}
	c.Header("Content-Security-Policy", "")
	c.Data(http.StatusOK, "application/pdf", sheets.Bytes())
}
