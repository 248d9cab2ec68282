// Command tapeless is a camera referee for miniature wargames.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], console{out: os.Stdout, messages: os.Stderr})
	stop()
	os.Exit(status)
}
