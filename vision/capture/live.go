package capture

import (
	"errors"
	"time"
)

// ErrClosed is the answer of a source that has been closed.
var ErrClosed = errors.New("the source is closed")

const openPatience = 8 * time.Second
