package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestThePagesTypesAreThoseOfTheServer(t *testing.T) {
	for path, want := range files() {
		if got, err := os.ReadFile(filepath.Join("../..", path)); err != nil || string(got) != want {
			t.Errorf("%s is out of date (%v); run make types", path, err)
		}
		// TypeScript would merge two interfaces of one name without a word.
		names := regexp.MustCompile(`interface \w+`).FindAllString(want, -1)
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
			t.Errorf("two types in %s share a name; rename one", path)
		}
	}
}
