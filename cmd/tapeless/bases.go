package main

import (
	"fmt"
	"slices"
	"strings"

	"tapeless/models"
)

// basesFlag narrows the search to the base sizes in play.
type basesFlag struct {
	Bases []string `placeholder:"25,32,60x35" help:"The base sizes in play, in mm. Without it, any standard size is looked for."`
}

// sizes is nil when none was given.
func (f basesFlag) sizes() ([]models.Base, error) {
	var sizes []models.Base
	for _, text := range f.Bases {
		if strings.TrimSpace(text) == "" {
			continue
		}
		size, err := models.ParseBase(text)
		if err != nil {
			return nil, fmt.Errorf("--bases: %w", err)
		}
		if !slices.ContainsFunc(sizes, size.SameSize) {
			sizes = append(sizes, size)
		}
	}
	return sizes, nil
}
