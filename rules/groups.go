package rules

// groups is a union-find over a unit's models.
type groups []int

func newGroups(size int) groups {
	g := make(groups, size)
	for i := range g {
		g[i] = i
	}
	return g
}

func (g groups) root(i int) int {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

func (g groups) together(i, j int) bool { return g.root(i) == g.root(j) }

// join reports whether the two were apart before.
func (g groups) join(i, j int) bool {
	i, j = g.root(i), g.root(j)
	g[i] = j
	return i != j
}
