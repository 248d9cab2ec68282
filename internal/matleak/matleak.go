// Package matleak fails tests that leave an OpenCV Mat open. gocv counts Mats only with -tags matprofile,
// which make leaks gives.
package matleak

import (
	"fmt"
	"os"
	"runtime/pprof"
)

// Exit ends the process with status, or with 1 and where each was made if any Mat is open.
func Exit(status int) {
	if open := pprof.Lookup("gocv.io/x/gocv.Mat"); open != nil {
		fmt.Fprintf(os.Stderr, "%d Mats are open\n", open.Count())
		if open.Count() > 0 {
			_ = open.WriteTo(os.Stderr, 1)
			status = 1
		}
	}
	os.Exit(status)
}
