package webui

import (
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"tapeless/internal/rig/rigstate"
)

var errNotInvited = errors.New("only the host can make a phone the camera: on the host's screen, choose A phone as the camera, and scan its QR code")

// routePhoneCamera uses no websocket, which some iPhones refuse under a certificate that is not from an authority.
func (s *site) routePhoneCamera(router gin.IRouter) {
	invited := router.Group("/", s.needCameraKey)
	invited.GET("/camera", page("camera.html"))
	invited.POST("/api/phone/frame", s.postPhoneFrame)
}

// needCameraKey admits the key that only the host is shown. It is good for nothing else.
func (s *site) needCameraKey(c *gin.Context) {
	if !sameKey(keyIn(c.Request), s.keyring.now().Camera) {
		refuse(c, http.StatusUnauthorized, errNotInvited)
	}
}

// postPhoneFrame answers with the camera's status, for the phone to show and to hold its focus by.
func (s *site) postPhoneFrame(c *gin.Context) {
	picture, ok := readBody(c, maxFrameBytes)
	if !ok {
		return
	}
	battery, _ := strconv.Atoi(c.Query("battery"))
	err := s.rig.PushFrame(rigstate.Upload{From: rigstate.Phone, Sender: c.Query("sender"), Picture: picture, Battery: battery})
	if errors.Is(err, rigstate.ErrNotTheCamera) {
		refuse(c, http.StatusConflict, err)
		return
	}
	var state struct {
		Camera json.RawMessage `json:"camera"`
	}
	if encoded, _ := s.table.State(); err == nil {
		err = json.Unmarshal(encoded, &state)
	}
	answer(c, state.Camera, err)
}
