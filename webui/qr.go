package webui

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"github.com/gin-gonic/gin"
	"github.com/yeqown/go-qrcode/v2"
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
	var drawing qrDrawing
	code, err := qrcode.NewWith(link, qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err == nil {
		err = code.Save(&drawing)
	}
	if err != nil {
		fail(c, err)
		return
	}
	c.Data(http.StatusOK, "image/svg+xml", drawing.svg.Bytes())
}

// qrDrawing draws a QR code as SVG.
type qrDrawing struct {
	svg bytes.Buffer
}

func (d *qrDrawing) Write(matrix qrcode.Matrix) error {
	const quietZone = 4
	side := matrix.Width() + 2*quietZone
	fmt.Fprintf(&d.svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`, side)
	fmt.Fprintf(&d.svg, `<rect width="%d" height="%[1]d" fill="#fff"/><path d="`, side)
	matrix.Iterate(qrcode.IterDirection_ROW, func(x, y int, module qrcode.QRValue) {
		if module.IsSet() {
			fmt.Fprintf(&d.svg, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
		}
	})
	d.svg.WriteString(`"/></svg>`)
	return nil
}

func (d *qrDrawing) Close() error { return nil }
