package locate

import (
	"testing"

	"gocv.io/x/gocv"
)

// BenchmarkNetworks times each network's usual input on OpenCV's own back end and on OpenVINO, which the
// conda-forge build has. The first run of each is reported apart, since a command pays for it every time.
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
		for name, backend := range map[string]gocv.NetBackendType{"opencv": gocv.NetBackendOpenCV, "openvino": gocv.NetBackendOpenVINO} {
			b.Run(input.name+"/"+name, func(b *testing.B) {
				n, err := loadNetwork(input.weights)
				if err != nil {
					b.Fatal(err)
				}
				defer n.close()
				_ = n.net.SetPreferableBackend(backend)
				clear(n.input(input.shape...))
				if _, err := n.run(); err != nil {
					b.Skip("this OpenCV lacks the back end")
				}
				first := b.Elapsed()
				for b.Loop() {
					if _, err := n.run(); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(first.Milliseconds()), "first-ms")
			})
		}
	}
}
