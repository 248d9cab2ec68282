package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"

	"time"

	"tapeless/webui"
)

func init() {
	register[startCommand]("start", "Serve the table and open its page, or only open the page if it is running. A double click does this.", "Camera")
}

type startCommand struct {
	Port int      `default:"8080" help:"The first of ten ports to try."`
	Data dataFlag `embed:""`
}

const portsTried = 10

func (c startCommand) Run(ctx context.Context, term console) error {
	var failure error
	for port := c.Port; port < c.Port+portsTried; port++ {
		listener, running, err := takePort(ctx, port)
		if running {
			link := fmt.Sprintf("http://localhost:%d/", port)
			term.printf("Tapeless is already running at %s\n", link)
			openBrowser(term, link)
			return nil
		}
		if err == nil {
			return serveCommand{Open: true, Data: c.Data}.serve(ctx, term, func() (net.Listener, error) { return listener, nil })
		}
		failure = cmp.Or(failure, err)
	}
	return fmt.Errorf("none of the ports from %d to %d can be used, so give --port another: %w", c.Port, c.Port+portsTried-1, failure)
}

// takePort listens, unless Tapeless already does so there.
func takePort(ctx context.Context, port int) (listener net.Listener, running bool, err error) {
	// Windows lets two programs share a port if only one of them names an address, so asking comes first.
	answered, running := askPort(ctx, port)
	if answered {
		return nil, running, fmt.Errorf("port %d is in use", port)
	}
	if listener, err = webui.Listen(ctx, fmt.Sprint(":", port)); err != nil {
		_, running = askPort(ctx, port) // Two clicks may come at once.
	}
	return listener, running, err
}

// askPort is patient, since a Tapeless that has its port answers only once its camera is open.
func askPort(ctx context.Context, port int) (answered, isTapeless bool) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, fmt.Sprintf("http://127.0.0.1:%d/healthz", port), nil)
	if err != nil {
		return false, false
	}
	response, err := new(http.Transport).RoundTrip(request)
	if err != nil {
		failure, is := errors.AsType[*net.OpError](err)
		return !is || failure.Op != "dial", false
	}
	defer response.Body.Close()
	return true, response.Header.Get("Server") == "Tapeless"
}
