//go:build !windows

package desktop

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strconv"
)

// OpenBrowser shows a link without waiting for the browser to close.
func OpenBrowser(link string) error {
	openers := []string{"wslview", "xdg-open"}
	if runtime.GOOS == "darwin" {
		openers = []string{"open"}
	}
	for _, opener := range openers {
		if start(exec.Command(opener, link)) == nil {
			return nil
		}
	}
	return errors.New("xdg-open is not installed")
}

// StayAwake keeps a Mac from sleeping until ctx ends. On Linux the open page does so.
func StayAwake(ctx context.Context) {
	if runtime.GOOS == "darwin" {
		// With -w it ends even if this program is killed.
		_ = start(exec.CommandContext(ctx, "caffeinate", "-di", "-w", strconv.Itoa(os.Getpid())))
	}
}

// ClaimWindow is false here: a double click in Finder or a Linux file manager runs a script that names the command.
func ClaimWindow() bool { return false }

func start(command *exec.Cmd) error {
	err := command.Start()
	if err == nil {
		go func() { _ = command.Wait() }()
	}
	return err
}
