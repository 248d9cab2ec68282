package locate

import "testing"

// BenchmarkNetworks times each network's usual input.
func BenchmarkNetworks(b *testing.B) {
	inputs := []struct {
		name    string
		weights []byte
		shape   []int
	}{
		{"finder/small", finderONNX, []int{1, finderPlanes, smallTile, smallTile}},
		{"finder/large", finderONNX, []int{1, finderPlanes, largeTile, largeTile}},
		{"gauge/one", gaugeONNX, []int{1, closeUpPlanes, closeUpSide, closeUpSide}},
		{"gauge/eight", gaugeONNX, []int{8, closeUpPlanes, closeUpSide, closeUpSide}},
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
