package show

import (
	"fmt"
	"strings"

	"tapeless/internal/board"
	"tapeless/internal/game/view"
	"tapeless/rules"
)

func (s builder) objectiveViews(reports []rules.ObjectiveReport) []view.Objective {
	views := []view.Objective{}
	for i, report := range reports {
		marker := s.Objectives[i]
		drawn := view.Objective{
			ID: marker.ID, Name: marker.Name, X: marker.X, Y: marker.Y, Radius: board.Rounded(report.Ring.Base.Radius()),
			Area: areaOf(report.Ring), Within: []string{}, Close: []string{}, Sides: map[string]int{},
		}
		drawn.Holder, drawn.Doubtful = report.HeldBy, report.Unseen || len(report.MayBeHeldBy) > 0
		if report.Terrain != nil {
			drawn.Area = areaWithin(report.Terrain)
		}
		for _, holder := range report.Models {
			if holder.InRange == rules.Yes {
				drawn.Within = append(drawn.Within, holder.ID)
				drawn.Sides[holder.Side]++
			} else {
				drawn.Close = append(drawn.Close, holder.ID)
			}
		}
		drawn.Text = s.holdersText(drawn)
		views = append(views, drawn)
	}
	return views
}

func (s builder) holdersText(marker view.Objective) string {
	var parts []string
	for _, side := range s.Sides {
		if holders := marker.Sides[side.ID]; holders > 0 {
			parts = append(parts, fmt.Sprintf("%s %d", side.Name, holders))
		}
	}
	if len(marker.Close) > 0 {
		parts = append(parts, fmt.Sprintf("%d too close to call", len(marker.Close)))
	}
	if len(parts) == 0 && marker.Holder != "" {
		return "Still held by " + s.SideName(marker.Holder)
	}
	if len(parts) == 0 {
		return "Nobody in range"
	}
	return strings.Join(parts, ", ")
}
