package webui

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"net/http"

	"github.com/boombuler/barcode/qr"
	"github.com/gin-gonic/gin"
)

func (s *site) getQR(c *gin.Context) {
	links := s.linksAt(c.Request.Host)
	link := links.Spectator
	switch wanted := c.DefaultQuery("for", "player"); {
	case wanted == "player" && roleOf(c) < player:
		refuse(c, http.StatusForbidden, errWatchOnly)
		return
	case wanted == "player":
		link = links.Player
	case wanted == "camera" && roleOf(c) < host:
		refuse(c, http.StatusForbidden, errHostOnly)
		return
	case wanted == "camera":
		link = links.Camera
	case wanted != "spectator":
		refuse(c, http.StatusBadRequest, errors.New("a QR code is for=player, for=spectator or for=camera"))
		return
	}
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		fail(c, err)
		return
	}
	c.Data(http.StatusOK, "image/svg+xml", drawQR(code))
}

func drawQR(code image.Image) []byte {
	const quietZone = 4
	modules := code.Bounds().Dx()
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`, modules+2*quietZone)
	fmt.Fprintf(&svg, `<rect width="%d" height="%[1]d" fill="#fff"/><path d="`, modules+2*quietZone)
	for i := range modules * modules {
		if x, y := i%modules, i/modules; code.At(x, y) == color.Black {
			fmt.Fprintf(&svg, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
		}
	}
	svg.WriteString(`"/></svg>`)
	return svg.Bytes()
}
