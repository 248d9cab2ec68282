package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"regexp"
	"runtime/debug"

	"gopkg.in/natefinch/lumberjack.v2"

	"tapeless/internal/desktop"
	"tapeless/internal/gamefile"
	"tapeless/internal/rig"
	"tapeless/internal/rig/rigstate"
	"tapeless/internal/serve"
	"tapeless/internal/store"
	"tapeless/rules"
	"tapeless/webui"
)

func init() {
	register[serveCommand]("serve", "Referee a live table, and show it in browsers and OBS.", "Camera")
}

type serveCommand struct {
	Source    string   `placeholder:"SOURCE" help:"A camera's index, device or camera:NAME, an RTSP or MJPEG address, a video, a picture, browser, phone, photo or demo. Without it, the one last used, or the one that you choose in the page."`
	Game      string   `placeholder:"GAME" help:"Start from a game file. Without it, the saved game resumes."`
	Addr      string   `placeholder:"HOST:PORT" default:":8080" help:"Where to listen. The default, :8080, lets phones join; 127.0.0.1:8080 is this machine only."`
	Data      dataFlag `embed:""`
	AllowHost []string `placeholder:"NAME" help:"Another name or address by which browsers reach this machine. The first is put in the QR code."`
	Open      bool     `help:"Open the table in a browser."`

	Sizes       basesFlag        `embed:""`
	Calibration calibrationFlags `embed:""`
}

func (c serveCommand) Run(ctx context.Context, term console) error {
	return c.serve(ctx, term, func() (net.Listener, error) { return webui.Listen(ctx, c.Addr) })
}

func (c serveCommand) serve(ctx context.Context, term console, listen func() (net.Listener, error)) error {
	debug.SetGCPercent(50) // Most garbage is frames, which are cheap to collect.
	options, err := c.options(term)
	if err != nil {
		return err
	}
	listener, err := listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	folder, err := c.Data.folder()
	if err != nil {
		return err
	}
	if options.Rig.Store, err = store.Open(folder); err != nil {
		return err
	}
	defer options.Rig.Store.Close()

	logFile := &lumberjack.Logger{Filename: filepath.Join(folder, "tapeless.log"), MaxSize: 1, MaxBackups: 1}
	defer logFile.Close()
	options.Log = slog.New(slog.NewTextHandler(logFile, &slog.HandlerOptions{ReplaceAttr: withoutSecrets}))
	options.Log.Info("started", "version", version, "address", listener.Addr().String())

	messages := cameraMessages{term: term}
	options.CameraChanged = messages.changed
	options.Ready = func(links webui.Links) {
		printLinks(term, links, folder)
		messages.begin()
		if c.Open {
			openBrowser(term, links.Local)
		}
	}
	if c.Source == string(rigstate.Demo) {
		term.notef("Painting the demo's table...")
	}
	desktop.StayAwake(ctx)
	err = serve.Run(ctx, listener, options)
	options.Log.Info("stopped", "cause", err)
	return err
}

// secrets are a table's keys, a password in an address, and an address's query, which often holds a token.
var secrets = regexp.MustCompile(`\b[A-Z2-7]{26}\b|[^/\s]+:[^/\s]+@|\?\S+=[^\s"]*`)

func withoutSecrets(_ []string, attribute slog.Attr) slog.Attr {
	if kind := attribute.Value.Kind(); kind == slog.KindString || kind == slog.KindAny {
		attribute.Value = slog.StringValue(secrets.ReplaceAllString(attribute.Value.String(), "…"))
	}
	return attribute
}

func (c serveCommand) options(term console) (options serve.Options, err error) {
	options = serve.Options{Source: c.Source, Version: version, HostNames: c.AllowHost}
	if name, _, err := net.SplitHostPort(c.Addr); err == nil && name != "" && name != "localhost" && net.ParseIP(name) == nil {
		options.HostNames = append(options.HostNames, name)
	}
	if c.Calibration.given() {
		if c.Source == string(rigstate.Demo) {
			return options, errors.New("the demo has its own markers: leave the calibration out, or give another --source")
		}
		options.Calibrate = c.Calibration.calibration
	}
	if c.Game != "" {
		options.Game = func(clubSets []rules.Set) (gamefile.Game, error) { return readGameFile(term, c.Game, clubSets) }
	}
	options.Rig, err = rigOptions(c.Calibration, c.Sizes)
	return options, err
}

func rigOptions(calibration calibrationFlags, bases basesFlag) (options rig.Options, err error) {
	if options.Sizes, err = bases.sizes(); err != nil {
		return options, err
	}
	if options.Markers, err = calibration.spec(); err != nil {
		return options, err
	}
	options.Height, err = calibration.height()
	return options, err
}

type dataFlag struct {
	Data string `placeholder:"DIR" env:"TAPELESS_DATA" help:"Where games, calibrations and armies are kept. The default is tapeless in your user's data folder."`
}

func (f dataFlag) folder() (string, error) {
	if f.Data != "" {
		return f.Data, nil
	}
	folder, err := desktop.DataFolder()
	if err != nil {
		return "", fmt.Errorf("there is no home folder to keep games in (%w): give --data a folder", err)
	}
	return folder, nil
}
