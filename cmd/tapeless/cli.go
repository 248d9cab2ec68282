package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"
)

const (
	exitDone     = 0
	exitBroken   = 1
	exitBadInput = 2
)

// errRuleBroken ends a command that has printed its result with exitBroken and no message.
var errRuleBroken = errors.New("a rule is broken")

// version is set by the Makefile.
var version = "development"

// commands makes each subcommand afresh; a command's file adds its own with register.
var commands []func() kong.Option

// register adds a subcommand. T holds its flags and has a Run method, which may ask for a context and a console.
func register[T any](name, help, group string) {
	commands = append(commands, func() kong.Option { return kong.DynamicCommand(name, help, group, new(T)) })
}

// console is where a command writes: results to out, everything else to messages.
type console struct {
	out, messages io.Writer
}

func (c console) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format, args...) }

func (c console) notef(format string, args ...any) {
	_, _ = fmt.Fprintf(c.messages, format+"\n", args...)
}

func (c console) printJSON(value any) error { return json.NewEncoder(c.out).Encode(value) }

func run(ctx context.Context, args []string, term console) int {
	var root struct {
		Version kong.VersionFlag `help:"Print the version."`
	}
	helped := false
	options := []kong.Option{
		kong.Name("tapeless"),
		kong.Description("A camera referee for miniature wargames. To see it work: tapeless serve --source demo --open"),
		kong.Vars{"version": "tapeless " + version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		// A mat's first corner may lie left of the picture: --corners -4,12,…
		kong.WithHyphenPrefixedParameters(true),
		kong.Writers(term.out, term.messages),
		kong.Exit(func(int) { helped = true }),
		kong.Bind(term),
		kong.BindTo(ctx, (*context.Context)(nil)),
	}
	for _, command := range commands {
		options = append(options, command())
	}
	if len(args) == 0 {
		args = []string{"--help"}
	}
	parsed, err := kong.Must(&root, options...).Parse(args)
	if helped {
		return exitDone
	}
	if err != nil {
		term.notef("tapeless: %v\nAdd --help to see what it takes.", err)
		return exitBadInput
	}
	switch err := parsed.Run(); {
	case err == nil:
		return exitDone
	case errors.Is(err, errRuleBroken):
		return exitBroken
	default:
		term.notef("tapeless: %v", err)
		return exitBadInput
	}
}
