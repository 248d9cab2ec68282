package capture

import (
	"errors"
	"fmt"
	"hash/maphash"
	"sync"

	"gocv.io/x/gocv"
)

// frame is a picture that has arrived. The work of making it BGR is put off until it is read, since most
// frames are overtaken first.
type frame interface {
	render(into *gocv.Mat) error
	release()
}

var fingerprintSeed = maphash.MakeSeed()

// encoded is a frame still in its file format.
type encoded struct {
	header header
	data   []byte
}

func newEncoded(data []byte) (encoded, error) {
	header, err := inspect(data)
	return encoded{header, data}, err
}

func (e encoded) render(into *gocv.Mat) error { return e.header.decode(e.data, into) }
func (encoded) release()                      {}

// fingerprint leaves out the header, where some cameras put the time.
func (e encoded) fingerprint() uint64 {
	return maphash.Bytes(fingerprintSeed, e.data[e.header.pixelsAt:])
}

// decoded is a frame in a Mat, which is handed over and not copied. The reader's old Mat goes back to be filled.
type decoded struct {
	mat    gocv.Mat
	spares *spares
}

func (d *decoded) render(into *gocv.Mat) error {
	*into, d.mat = d.mat, *into
	return nil
}

func (d *decoded) release() { d.spares.put(d.mat) }

// check refuses what is not a BGR picture of a fit size.
func (d *decoded) check() error {
	if d.mat.Type() != gocv.MatTypeCV8UC3 {
		return errors.New("its pictures are not in colour; choose another camera")
	}
	return checkSize(d.mat.Cols(), d.mat.Rows())
}

// fingerprint reads every few rows, which is enough to see a sensor's noise.
func (d *decoded) fingerprint() uint64 {
	const everyRows = 8
	pixels, err := d.mat.DataPtrUint8()
	if err != nil {
		return 0
	}
	var hash maphash.Hash
	hash.SetSeed(fingerprintSeed)
	for at, row := 0, 3*d.mat.Cols(); at+row <= len(pixels); at += everyRows * row {
		_, _ = hash.Write(pixels[at : at+row])
	}
	return hash.Sum64()
}

// spares are Mats to be filled again.
type spares struct {
	mu     sync.Mutex
	mats   []gocv.Mat
	closed bool
}

func (s *spares) get() *decoded {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.mats) == 0 {
		return &decoded{gocv.NewMat(), s}
	}
	mat := s.mats[len(s.mats)-1]
	s.mats = s.mats[:len(s.mats)-1]
	return &decoded{mat, s}
}

func (s *spares) put(mat gocv.Mat) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		_ = mat.Close()
		return
	}
	s.mats = append(s.mats, mat)
}

func (s *spares) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, mat := range s.mats {
		_ = mat.Close()
	}
	s.mats, s.closed = nil, true
}

// kept is a frame that is read many times, so each reader gets a copy.
type kept struct{ mat gocv.Mat }

func (k *kept) render(into *gocv.Mat) error { return k.mat.CopyTo(into) }
func (k *kept) release()                    { _ = k.mat.Close() }

// drawn is a frame that a function makes when it is wanted.
type drawn func() (bgr []byte, width, height int)

func (d drawn) render(into *gocv.Mat) error {
	bgr, width, height := d()
	if err := checkSize(width, height); err != nil {
		return err
	}
	if len(bgr) != 3*width*height {
		return fmt.Errorf("%d bytes are not a %d×%d BGR picture", len(bgr), width, height)
	}
	borrowed, err := gocv.NewMatFromBytes(height, width, gocv.MatTypeCV8UC3, bgr)
	if err != nil {
		return err
	}
	defer borrowed.Close()
	return borrowed.CopyTo(into)
}

func (drawn) release() {}
