package locate

import (
	_ "embed" // the weights
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"gocv.io/x/gocv"
)

var (
	//go:embed weights/finder.onnx
	finderONNX []byte
	//go:embed weights/gauge.onnx
	gaugeONNX []byte
	//go:embed weights/judge.onnx
	judgeONNX []byte
	//go:embed weights/outliner.onnx
	outlinerONNX []byte
)

// network is a model in OpenCV's DNN module, with its input. Changing the input's shape is slow, so callers keep to few.
type network struct {
	net   gocv.Net
	shape []int
	blob  gocv.Mat
}

func loadNetwork(weights []byte) (*network, error) {
	net, err := gocv.ReadNetFromONNXBytes(weights)
	if err != nil {
		return nil, fmt.Errorf("loading the detector: %w", err)
	}
	return &network{net: net, blob: gocv.NewMat()}, nil
}

// input returns the space to fill before run: count, channels, height, width.
func (n *network) input(shape ...int) []float32 {
	if !slices.Equal(shape, n.shape) {
		_ = n.blob.Close()
		n.shape, n.blob = shape, gocv.NewMatWithSizes(shape, gocv.MatTypeCV32F)
	}
	values, _ := n.blob.DataPtrFloat32() // a new Mat is continuous
	return values
}

func (n *network) run() ([]float32, error) {
	n.net.SetInput(n.blob, "")
	output := n.net.Forward("")
	if output.Ptr() == nil || output.Empty() {
		return nil, errors.New("the detector could not run; the machine may be out of memory")
	}
	defer output.Close()
	values, err := output.DataPtrFloat32()
	return slices.Clone(values), err
}

func (n *network) close() {
	_ = n.blob.Close()
	_ = n.net.Close()
}

// mostCopies bounds the memory that a machine with many cores spends on copies of a network.
const mostCopies = 4

// pool is copies of one network, made as they are needed, so that each core can run its own.
type pool struct {
	weights []byte
	// leastEach is how many jobs are worth another core. It is 0 for a network that is never worth a second copy's memory.
	leastEach int
	copies    []*network
}

// each calls job for every number below count, on several cores if there are enough.
func (p *pool) each(count int, job func(n *network, i int) error) error {
	workers := min(count, 1)
	if p.leastEach > 0 {
		workers = max(workers, min(count/p.leastEach, runtime.GOMAXPROCS(0), mostCopies))
	}
	for len(p.copies) < workers {
		n, err := loadNetwork(p.weights)
		if err != nil {
			return err
		}
		p.copies = append(p.copies, n)
	}
	var next atomic.Int64
	var running sync.WaitGroup
	failures := make([]error, workers)
	for w, n := range p.copies[:workers] {
		running.Go(func() {
			for i := int(next.Add(1)) - 1; i < count && failures[w] == nil; i = int(next.Add(1)) - 1 {
				failures[w] = job(n, i)
			}
		})
	}
	running.Wait()
	return errors.Join(failures...)
}

func (p *pool) close() {
	for _, n := range p.copies {
		n.close()
	}
	p.copies = nil
}
