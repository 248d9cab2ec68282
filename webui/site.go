// Package webui serves a table to browsers: the routes, the websockets and the embedded pages.
// docs/reference/api.md describes them. It needs no OpenCV.
package webui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/gin-gonic/gin"

	"tapeless/internal/rig/rigstate"
	"tapeless/internal/store"
	"tapeless/internal/table"
	"tapeless/internal/videos"
)

const shutdownGrace = 2 * time.Second

// Config is what a site serves. Its table, rig and store are of types that only this module can make.
type Config struct {
	Table *table.Table
	Rig   rigstate.Controls
	Store *store.Store
	// Videos may be nil, for a site that makes none.
	Videos *videos.Studio
	// Markers writes the printable sheets.
	Markers func(io.Writer) error
	Version string
	// HostNames are accepted beside the machine's own. The first is put in the links for phones.
	HostNames []string
	// Log may be nil.
	Log *slog.Logger
	// Ready, if set, is given the links before the first request is answered.
	Ready func(Links)
}

type site struct {
	table   *table.Table
	rig     rigstate.Controls
	store   *store.Store
	videos  *videos.Studio
	markers func(io.Writer) error
	version string
	log     *slog.Logger

	keyring    keyring
	address    netip.AddrPort
	hostNames  []string
	publicName string

	rates addressRates
	// Each role has places of its own, so that spectators cannot keep the players out.
	viewers                   map[role]chan struct{}
	heavy, heavyForSpectators chan struct{}
	revisions                 revisions
}

// Serve answers HTTP and HTTPS on listener until ctx ends, and then closes every connection.
//
// Deprecated: outside this module no Config can be filled in. Run the command "tapeless serve", and use its routes.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	s, err := newSite(config, listener.Addr())
	if err != nil {
		return err
	}
	certificate, err := s.loadCertificate()
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:           s.routes(),
		ReadHeaderTimeout: stalledAfter,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      requestTimeout,
		IdleTimeout:       requestTimeout,
		MaxHeaderBytes:    64 * kibibyte,
		// Shutdown does not reach websockets and streams, so they watch this context.
		BaseContext: func(net.Listener) context.Context { return ctx },
		ErrorLog:    slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	if config.Ready != nil {
		config.Ready(s.linksAt(""))
	}
	failed := make(chan error, 1)
	go func() { failed <- serveBoth(server, listener, certificate) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		_ = server.Close()
	}
	return nil
}

func newSite(config Config, address net.Addr) (*site, error) {
	s := &site{
		table: config.Table, rig: config.Rig, store: config.Store, videos: config.Videos, markers: config.Markers, version: config.Version,
		hostNames: ownNames(config.HostNames),
		log:       cmp.Or(config.Log, slog.New(slog.DiscardHandler)),
		viewers: map[role]chan struct{}{
			spectator: make(chan struct{}, maxViewers), player: make(chan struct{}, maxViewers), host: make(chan struct{}, maxViewers),
		},
		heavyForSpectators: make(chan struct{}, 1),
		heavy:              make(chan struct{}, maxHeavyRequests),
	}
	if len(config.HostNames) > 0 {
		s.publicName = withoutPort(config.HostNames[0])
	}
	var err error
	if s.address, err = netip.ParseAddrPort(address.String()); err != nil {
		return nil, fmt.Errorf("cannot serve on %s: %w", address, err)
	}
	return s, s.keyring.load(config.Store)
}

func init() { gin.SetMode(gin.ReleaseMode) }

func (s *site) routes() http.Handler {
	engine := gin.New()
	engine.ForwardedByClientIP = false
	engine.Use(s.logFailures, secureHeaders, s.checkHostName)
	engine.NoRoute(notFound)
	// Anyone may ask, so that OBS's local file can tell when the server is up.
	engine.Match([]string{http.MethodGet, http.MethodHead}, "/healthz", func(c *gin.Context) {
		c.Header("Server", "Tapeless")
		c.JSON(http.StatusOK, gin.H{"ok": true})
	})
	engine.GET("/static/*name", getStatic)
	s.routePhoneCamera(engine)

	watching := engine.Group("/", s.identify, s.allow(spectator))
	watching.GET("/", page("index.html"))
	watching.GET("/overlay", page("overlay.html"))
	watching.GET("/desk", page("desk.html"))
	watching.GET("/armies", page("armies.html"))
	watching.GET("/rules", s.getRules)
	watching.GET("/overlay-file.html", s.getOverlayFile)
	watching.GET("/api/me", func(c *gin.Context) {
		c.JSON(http.StatusOK, gin.H{"role": roleOf(c).String(), "version": s.version})
	})
	watching.GET("/api/links", s.getLinks)
	watching.POST("/api/keys", s.allow(host), s.limitRate, s.postKeys)
	watching.GET("/api/qr.svg", s.limitRate, s.getQR)
	watching.GET("/api/state", s.getState)
	watching.GET("/ws", s.countViewer, s.watchState)
	watching.POST("/api/command", s.allow(player), s.limitRate, s.postCommand)
	s.routeCamera(watching)
	limited := watching.Group("/", s.limitRate)
	s.routeGames(limited)
	s.routeBroadcast(limited)
	s.routeReports(limited)
	if s.videos != nil {
		s.routeRecaps(limited)
	}
	s.routeChoices(limited)
	s.routeArmies(limited)
	return engine
}
