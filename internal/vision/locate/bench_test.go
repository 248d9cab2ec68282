package locate

import "testing"

// BenchmarkNetworks times each network's usual input.
func BenchmarkNetworks(b *testing.B) {
	inputs := []struct {
		name    string
		weights []byte
		shape   []int
	}{
		{"finder/small", finderWeights, []int{1, finderPlanes, smallTile, smallTile}},
		{"finder/large", finderWeights, []int{1, finderPlanes, largeTile, largeTile}},
		{"gauge/one", gaugeWeights, []int{1, closeUpPlanes, closeUpSide, closeUpSide}},
		{"gauge/eight", gaugeWeights, []int{8, closeUpPlanes, closeUpSide, closeUpSide}},
	}
	for _, input := range inputs {
		b.Run(input.name, func(b *testing.B) {
			n, err := loadNetwork(input.weights)
			if err != nil {
				b.Fatal(err)
			}
			defer n.close()
			clear(n.input(input.shape...))
			for b.Loop() {
				if _, err := n.run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
