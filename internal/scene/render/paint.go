package render

import (
	"math"
	"math/rand/v2"
)

// Paint is how a surface looks.
type Paint struct {
	// Colour is mottled with Second, at Grain blotches an inch.
	Colour, Second Vec
	Grain          float64
	// Bump roughens the surface as sculpted detail does, and Gloss gives it highlights. Both run from 0 to about 1.
	Bump, Gloss float64
	// Decal, if set, may change the colour at a place in the solid's own frame.
	Decal func(local, colour Vec) Vec
}

// Plain is a paint of one colour.
func Plain(colour Vec) *Paint { return &Paint{Colour: colour, Second: colour, Grain: 1} }

const noiseSide = 256

var noiseTable = func() (table [noiseSide * noiseSide]float32) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range table {
		table[i] = random.Float32()
	}
	return table
}()

// Hash is a repeatable number from 0 to 1 for each cell of a grid.
func Hash(x, y int) float64 {
	return float64(noiseTable[(y&(noiseSide-1))*noiseSide+x&(noiseSide-1)])
}

// Noise varies smoothly from 0 to 1, about once for each unit of x or y.
func Noise(x, y float64) float64 {
	fx, fy := math.Floor(x), math.Floor(y)
	i, j := int(fx), int(fy)
	u, v := x-fx, y-fy
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	a, b, c, d := Hash(i, j), Hash(i+1, j), Hash(i, j+1), Hash(i+1, j+1)
	return a + (b-a)*u + (c-a+(a-b-c+d)*u)*v
}

// Clouds is Noise with finer octaves, each roughness times as strong as the last. It is centred on 0.
func Clouds(x, y float64, octaves int, roughness float64) float64 {
	sum, weight := 0.0, 1.0
	for range octaves {
		sum += weight * (Noise(x, y) - 0.5)
		x, y, weight = 1.7*x+1.2*y+17, 1.7*y-1.2*x+5, weight*roughness
	}
	return sum
}

// surface returns the colour and the roughened normal at a place. The texture is fixed to the solid,
// so that a model looks the same after it has moved.
func (s *Solid) surface(local, normal Vec) (colour, bumped Vec) {
	paint := s.Paint
	x, y, z := local.X*s.Frame.X.Length(), local.Y*s.Frame.Y.Length(), local.Z*s.Frame.Z.Length()
	u, v := (x+0.6*z+0.3*y)*paint.Grain+paint.Colour.X*97, (y-0.7*z)*paint.Grain+paint.Colour.Y*89
	colour = paint.Colour.Mix(paint.Second, Clamp(0.4+1.6*Clouds(u, v, 2, 0.6)))
	if paint.Decal != nil {
		colour = paint.Decal(local, colour)
	}
	if paint.Bump > 0 {
		normal = normal.Add(V(Noise(u+31, v)-0.5, Noise(u, v+57)-0.5, 0).Scale(2.5 * paint.Bump)).Unit()
	}
	return colour, normal
}
