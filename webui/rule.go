package webui

import (
	"fmt"
	"net/http"

	"github.com/gin-gonic/gin"

	"tapeless/internal/game/state"
	"tapeless/internal/store"
	"tapeless/internal/table"
	"tapeless/rules"
)

// getRule serves the rule of coherency as a call applied it, with the figures then in force for that unit.
func getRule(c *gin.Context, record table.Record) {
	game, err := record.Store.Latest(record.ID)
	if err != nil {
		fail(c, err)
		return
	}
	call := game.Call(c.Param("call"))
	if call == nil || call.Rules == nil {
		fail(c, store.ErrNotFound)
		return
	}
	c.Header("Content-Type", htmlType)
	c.Status(http.StatusOK)
	_ = templates.ExecuteTemplate(c.Writer, "rule.html", gin.H{
		"Title": call.Rules.Title, "Call": game.Read(call.Words), "Parts": coherencyIn(&game, *call.Rules), "Unsure": len(call.Rules.Unsure) > 0,
	})
}

func coherencyIn(game *state.State, set rules.Set) (parts []string) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(set.Neighbours > 0, "Each model must be within %s of %s of its unit, from base to base.", game.Limit(set.Link), state.Count(set.Neighbours, "other model"))
	add(set.LargeFrom > 0, "In a unit of %d or more, it needs %d.", set.LargeFrom, set.LargeNeighbours)
	add(set.Vertical > 0, "Neighbours may be up to %s above or below each other.", game.Limit(set.Vertical))
	add(set.Connected, "The unit must be one group.")
	add(set.Spread > 0, "No two of its models may be more than %s apart.", game.Limit(set.Spread))
	add(set.LeaderRange > 0, "Each model must be within %s of its leader.", game.Limit(set.LeaderRange))
	add(set.CallsCoherency(rules.AfterMove), "The unit must end every move like this.")
	add(set.CallsCoherency(rules.AfterCasualty), "It is checked again after each casualty.")
	add(set.CallsCoherency(rules.AfterTurn), "A unit that ends a turn out of coherency removes models until it is not.")
	return parts
}
