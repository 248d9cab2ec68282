//go:build matprofile

package rig

import (
	"fmt"
	"os"
	"testing"

	"gocv.io/x/gocv"
)

// TestMain fails if the tests have left a Mat open. gocv counts them only with -tags matprofile.
func TestMain(m *testing.M) {
	status := m.Run()
	if open := gocv.MatProfile.Count(); open > 0 {
		fmt.Printf("%d Mats were never closed\n", open)
		_ = gocv.MatProfile.WriteTo(os.Stdout, 1)
		status = 1
	}
	os.Exit(status)
}
