package story

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

// Timestamp is a place in a video, as players show it.
func Timestamp(at time.Duration) string {
	seconds := int(at.Seconds())
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

var timestamp = regexp.MustCompile(`^(?:(?:(\d{1,2}):)?(\d{1,3}):)?(\d{1,5}(?:[.,]\d{1,3})?)$`)

// ParseTimestamp reads 1:02:03, 2:03 or a number of seconds.
func ParseTimestamp(typed string) (time.Duration, error) {
	parts := timestamp.FindStringSubmatch(strings.TrimSpace(typed))
	if parts == nil {
		return 0, fmt.Errorf("%.20q is not a time in a video; write one as 2:35 or 1:02:35", typed)
	}
	return time.ParseDuration("0" + parts[1] + "h0" + parts[2] + "m" + strings.Replace(parts[3], ",", ".", 1) + "s")
}
