package capture

import (
	"context"
	"errors"
	"fmt"
	"net/url"
)

const networkCure = "check that it is on and on this network"

func openAddress(ctx context.Context, source string) (*Live, error) {
	address, err := url.Parse(source)
	if err != nil || address.Hostname() == "" {
		// The parser's own message would repeat the password.
		return nil, errors.New("the source is not a valid address; write it as rtsp://HOST:PORT/PATH or http://HOST:PORT/PATH, " +
			"with any @, /, # or % in a password written as %40, %2F, %23 or %25")
	}
	// Some cameras take their password in the query.
	name := (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()
	switch address.Scheme {
	case "http", "https":
		return connect(ctx, name, networkCure, openPatience, mjpegStream{name: name, address: address, client: cameraClient}.connection)
	case "rtsp", "rtsps":
		return connect(ctx, name, networkCure, openPatience, rtspStream{name: name, address: address}.connection)
	default:
		return nil, fmt.Errorf("%s:// addresses cannot be read; use the camera's rtsp:// address, or its http:// address for MJPEG", address.Scheme)
	}
}
