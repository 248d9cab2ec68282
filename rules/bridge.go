package rules

import "tapeless/models"

// bridge is a group that is cut off, and the shortest way from it to the rest of its unit.
type bridge struct {
	members []int
	tie
}

// bridgeFrom leads from a group that is surely cut off to the main group, and from one that may be to any other.
func (c *coherency) bridgeFrom(i int) bridge {
	state, joined := c.byModel[i].group.now, c.sure
	if state == fails {
		joined = c.possible
	}
	key := [2]int{int(state), joined.root(i)}
	if known, ok := c.bridges[key]; ok {
		return known
	}
	const otherFloor = 1e6
	var found bridge
	shortest := models.Inches(-1)
	for a := range c.members {
		if !joined.together(a, i) {
			continue
		}
		found.members = append(found.members, a)
		for b := range c.members {
			if joined.together(b, i) || !c.possible.together(b, c.anchor) {
				continue
			}
			tie := c.tie(a, b)
			length := tie.gap.Length
			if !c.linkable(a, b) {
				length += otherFloor
			}
			if shortest < 0 || length < shortest {
				found.tie, shortest = tie, length
			}
		}
	}
	if c.bridges == nil {
		c.bridges = map[[2]int]bridge{}
	}
	c.bridges[key] = found
	return found
}

func (c *coherency) explainGroup(i int) (Call, tie) {
	bridge := c.bridgeFrom(i)
	if !c.linkable(bridge.a, bridge.b) {
		call := c.explainHeight(i, bridge.tie)
		call.conclude(func() {})
		return call, bridge.tie
	}
	from, to := &c.members[bridge.a], &c.members[bridge.b]
	call := c.callOn(i, "connected", bridge.tie, c.linkFor(bridge.a, bridge.b))
	call.say("%s is in a group of %d that is %s from the rest of its unit; the limit is %s.",
		c.members[i].Label(), len(bridge.members), call.measured(), call.limit())
	call.conclude(func() {
		link := nearTo(from.Footprint, to, c.linkFor(bridge.a, bridge.b))
		best := link.edge()
		by, found := c.roomFor(bridge.members, best.Length()).place(best, []bound{link}, link.met)
		if !found {
			call.say("There is no room to move the group as it stands: move its models one by one.")
			return
		}
		call.setMend(&c.members[i], by)
		for _, j := range bridge.members {
			if j != i {
				call.Mend.Models = append(call.Mend.Models, c.members[j].ID)
			}
		}
		call.say("Move the group %s %s.", roundedUp(call.Mend.Length), heading([]bound{link}, by))
	})
	return call, bridge.tie
}
