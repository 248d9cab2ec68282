package yamlfile

import "tapeless/models"

// MaxNeighbours is the most neighbours that a rule may ask of a model.
const MaxNeighbours = 6

// WithOverrideKeys adds the keys that Overrides reads to a mapping's own.
func WithOverrideKeys(own ...string) []string {
	return append(own, "link", "neighbours", "connected", "spread", "leader_range", "vertical", "engagement", "leader_rim")
}

// Overrides reads the figures that a rule set, a game and a unit may each state.
func (n Node) Overrides() models.Overrides {
	rim := func(n Node) models.Rim {
		return models.Rim(n.Choice(string(models.RimInside), string(models.RimOutside)))
	}
	return models.Overrides{
		Link:        Optional(n.Get("link"), Node.Length),
		Neighbours:  Optional(n.Get("neighbours"), func(n Node) int { return n.Int(0, MaxNeighbours) }),
		Connected:   Optional(n.Get("connected"), Node.Bool),
		Spread:      Optional(n.Get("spread"), Node.Length),
		LeaderRange: Optional(n.Get("leader_range"), Node.Length),
		Vertical:    Optional(n.Get("vertical"), Node.Length),
		Engagement:  Optional(n.Get("engagement"), Node.Length),
		LeaderRim:   Optional(n.Get("leader_rim"), rim),
	}
}
