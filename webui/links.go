package webui

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strings"

	"github.com/gin-gonic/gin"
)

// Links are the addresses at which the table is opened.
type Links struct {
	// Local works on this machine. Host makes any browser the host's, which Docker and WSL need.
	Local string `json:"-"`
	Host  string `json:"-"`

	Player    string `json:"player,omitempty"`
	Spectator string `json:"spectator"`
	Overlay   string `json:"overlay"`
	// Camera makes a phone the camera. Only the host is shown it.
	Camera string `json:"camera,omitempty"`
	// Firewall says how to let phones in, on a system that keeps them out at first.
	Firewall string `json:"firewall,omitempty"`
	// Reachable is false when only this machine can open them.
	Reachable bool `json:"reachable"`
}

var firewallAdvice = map[string]string{
	"windows": "When Windows asks about Tapeless and the firewall, tick both private and public networks, and press Allow. " +
		"If phones cannot connect, open Windows Security, Firewall, Allow an app through firewall, and tick both boxes beside Tapeless.",
	"darwin": "If macOS asks whether Tapeless may accept incoming connections or use the local network, press Allow.",
}

// linksAt builds the links for a browser that found the table at the address given, which may be empty.
func (s *site) linksAt(found string) Links {
	local := s.localAddress()
	shared := found
	if found == "" || isLoopbackName(withoutPort(found)) {
		shared = s.networkAddress()
	}
	if found == "" {
		found = local
	}
	return Links{
		Local:     "http://" + local + "/",
		Host:      "http://" + local + "/?key=" + s.keyring.now().Host,
		Player:    "http://" + shared + "/?key=" + s.keyring.now().Player,
		Spectator: "http://" + shared + "/?key=" + s.keyring.now().Spectator,
		Overlay:   "http://" + found + "/overlay?key=" + s.keyring.now().Spectator,
		Camera:    "http://" + shared + "/camera?key=" + s.keyring.now().Camera,
		Firewall:  firewallAdvice[runtime.GOOS],
		Reachable: !isLoopbackName(withoutPort(shared)),
	}
}

// localAddress prefers localhost, where a browser may use the camera.
func (s *site) localAddress() string {
	if s.address.Addr().IsUnspecified() {
		return fmt.Sprintf("localhost:%d", s.address.Port())
	}
	return s.address.String()
}

// networkAddress is where phones find this machine.
func (s *site) networkAddress() string {
	port := fmt.Sprint(s.address.Port())
	if s.publicName != "" {
		return net.JoinHostPort(s.publicName, port)
	}
	if s.address.Addr().IsUnspecified() {
		if best, found := bestAddress(machineAddresses()); found {
			return net.JoinHostPort(best.String(), port)
		}
	}
	return s.localAddress()
}

func isLoopbackName(name string) bool {
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && (address.IsLoopback() || address.IsUnspecified())
}

func (s *site) getLinks(c *gin.Context) {
	links := s.linksAt(c.Request.Host)
	if roleOf(c) < player {
		links.Player = ""
	}
	if roleOf(c) < host {
		links.Camera, links.Firewall = "", ""
	}
	c.JSON(http.StatusOK, links)
}

// getOverlayFile gives OBS a local file, because a browser source whose first load fails stays blank for good.
func (s *site) getOverlayFile(c *gin.Context) {
	query := c.Request.URL.Query()
	query.Set("key", s.keyring.now().Spectator)
	server := url.URL{Scheme: "http", Host: c.Request.Host}
	addresses := map[string]string{
		"Health":  server.JoinPath("healthz").String(),
		"Overlay": server.JoinPath("overlay").String() + "?" + query.Encode(),
	}
	download(c, "tapeless-overlay.html", htmlType, func(file io.Writer) error {
		return templates.ExecuteTemplate(file, "overlay-file.html", addresses)
	})
}
