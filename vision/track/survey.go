package track

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tapeless/internal/board"
	"tapeless/internal/list"
	"tapeless/internal/sight"
	"tapeless/models"
)

// mixupMargin is the log of the odds from which a choice between look-alikes is trusted.
const mixupMargin = 3

// number is a piece's ID as a sighting has it.
func number(id string) int {
	n, _ := strconv.Atoi(strings.TrimPrefix(id, "m")) // The board made it so.
	return n
}

func (t *Tracker) survey(scene sight.Scene) models.Survey {
	survey := models.Survey{Mixups: t.newMixups(), Busy: scene.Busy, Trouble: scene.Trouble, Eye: scene.Eye}
	pieces := list.Filter(t.board.Pieces, func(p *board.Piece) bool { return p.OnTable() && !t.board.IsScenery(p) })
	slices.SortStableFunc(pieces, func(a, b *board.Piece) int { return cmp.Compare(a.LandingOrder(), b.LandingOrder()) })
	for _, p := range pieces {
		sighting := models.Sighting{ID: number(p.ID), Footprint: p.FootprintAt(p.At), Pixel: t.Camera().ToPixel(p.At.Point, 0), Paint: p.Paint}
		sighting.Unseen = sighting.Unseen || scene.Trouble != ""
		survey.Sightings = append(survey.Sightings, sighting)
	}
	return survey
}

// newMixups groups the doubts that have not been reported, joining those that share a model.
func (t *Tracker) newMixups() (groups [][]int) {
	reported := t.reported
	t.reported = map[[2]string]bool{}
	for _, doubt := range t.board.Doubts() {
		pair := [2]string{doubt.A, doubt.B}
		if t.reported[pair] = reported[pair] || doubt.Margin < mixupMargin; reported[pair] || !t.reported[pair] {
			continue
		}
		group := []int{number(doubt.A), number(doubt.B)}
		groups = slices.DeleteFunc(groups, func(other []int) bool {
			shares := slices.ContainsFunc(other, func(id int) bool { return slices.Contains(group, id) })
			if shares {
				group = append(group, other...)
			}
			return shares
		})
		slices.Sort(group)
		groups = append(groups, slices.Compact(group))
	}
	return groups
}
