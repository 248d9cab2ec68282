// Command tapeless is a camera referee for miniature wargames.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"tapeless/internal/desktop"
)

func main() {
	args, term := os.Args[1:], console{out: os.Stdout, messages: os.Stderr}
	doubleClicked := len(args) == 0 && desktop.ClaimWindow()
	if doubleClicked {
		args = []string{"start"}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, args, term)
	stop()
	if doubleClicked && status != exitDone {
		term.notef("Press Enter to close this window.")
		_, _ = fmt.Scanln()
	}
	os.Exit(status)
}
