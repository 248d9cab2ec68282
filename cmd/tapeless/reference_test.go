package main

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheReferenceHasEveryCommandAndFlag(t *testing.T) {
	reference, err := os.ReadFile("../../docs/reference/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	help := func(command string) string {
		var out bytes.Buffer
		run(t.Context(), append(strings.Fields(command), "--help"), console{&out, &out})
		return out.String()
	}
	listed := regexp.MustCompile(`(?m)^  ([a-z]+(?: [a-z]+)?)  `).FindAllStringSubmatch(help(""), -1)
	if len(listed) < len(commands) {
		t.Fatalf("--help lists only %v", listed)
	}
	for _, command := range listed {
		flags := regexp.MustCompile(`--[a-z][a-z-]+`).FindAllString(help(command[1]), -1)
		for _, word := range append(flags, "tapeless "+command[1]) {
			if !bytes.Contains(reference, []byte(word)) {
				t.Errorf("docs/reference/commands.md lacks %q, of %s", word, command[1])
			}
		}
	}
}
