package sight

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
)

// A look is sampled on rings round the figure, in three channels: brightness, red against green, and yellow against blue.
// The first rings give its colours, from its base's rim to its head. The rest give the pattern that it makes from above.
const (
	Rings    = colourRings + patternRings
	Spokes   = 32
	Channels = 3

	baseRings, colourRings, patternRings = 2, 5, 5
	perChannel                           = Rings * Spokes
	colourLevels, patternLevels          = colourRings * Spokes, patternRings * Spokes
	// stepsPerUnit keeps a sample, which is a logarithm between -3 and 3, in one byte.
	stepsPerUnit = 40
)

// Samples are a figure's colours: by channel, then ring, then spoke.
type Samples [Channels * perChannel]float32

// Look is how a figure appeared once. It never changes, so it may be shared.
type Look struct {
	samples Samples
	// sorted forgets where on the base, or on the figure, each colour is.
	sorted [Channels * colourLevels]float32
	// pattern has no mean and a length of 1.
	pattern [Channels * patternLevels]float32
}

// NewLook rounds the samples as a recording would, so that a replay decides the same.
func NewLook(samples Samples) *Look {
	l := &Look{}
	for i, sample := range samples {
		l.samples[i] = float32(math.Round(float64(min(max(sample, -3), 3))*stepsPerUnit)) / stepsPerUnit
	}
	var energy float32
	for channel := range Channels {
		levels, sorted := l.samples[channel*perChannel:][:perChannel], l.sorted[channel*colourLevels:][:colourLevels]
		copy(sorted, levels)
		slices.Sort(sorted[:baseRings*Spokes])
		slices.Sort(sorted[baseRings*Spokes:])
		var mean float32
		for _, level := range levels[colourLevels:] {
			mean += level / patternLevels
		}
		for i, level := range levels[colourLevels:] {
			l.pattern[channel*patternLevels+i] = level - mean
			energy += (level - mean) * (level - mean)
		}
	}
	for i := range l.pattern {
		l.pattern[i] /= float32(math.Sqrt(float64(energy) + 1e-9))
	}
	return l
}

// Differences are the measures in which two looks differ. Each is a logarithm, and rises with the difference.
type Differences struct {
	// Base and Figure compare how much of each colour there is, and Pattern the shapes at the turn that fits best.
	Base, Figure, Pattern float64
}

// Colours is Differences without the pattern, which costs thirty times as much.
func (l *Look) Colours(other *Look) Differences {
	var base, figure float32
	for i, level := range l.sorted {
		step := max(level-other.sorted[i], other.sorted[i]-level)
		if i%colourLevels < baseRings*Spokes {
			base += step / (baseRings * Spokes)
		} else {
			figure += step / ((colourRings - baseRings) * Spokes)
		}
	}
	const noise = 0.05
	return Differences{Base: math.Log(float64(base) + noise), Figure: math.Log(float64(figure) + noise)}
}

// Compare measures how two looks differ.
func (l *Look) Compare(other *Look) Differences {
	var matches [Spokes]float32
	for ring := 0; ring < len(l.pattern); ring += Spokes {
		var twice [2 * Spokes]float32
		copy(twice[copy(twice[:], other.pattern[ring:ring+Spokes]):], other.pattern[ring:ring+Spokes])
		for spoke, level := range l.pattern[ring : ring+Spokes] {
			for turn, theirs := range twice[spoke : spoke+Spokes] {
				matches[turn] += level * theirs
			}
		}
	}
	const noise = 0.1
	differences := l.Colours(other)
	differences.Pattern = math.Log(1 - float64(slices.Max(matches[:])) + noise)
	return differences
}

// Weights turn Differences into the log of how much likelier they are if the answer to a question is yes.
type Weights struct {
	Even, Base, Figure, Pattern float64
}

// Of is the evidence in d.
func (w Weights) Of(d Differences) float64 {
	return w.Even + w.Base*d.Base + w.Figure*d.Figure + w.Pattern*d.Pattern
}

// SameModel is the evidence that two looks are of one model, and not of any two on a table.
func (l *Look) SameModel(other *Look) float64 { return sameModel.Of(l.Compare(other)) }

// SameKind is the evidence that two looks are of one kind of model in one army, and not of any two on a table.
func (l *Look) SameKind(other *Look) float64 { return sameKind.Of(l.Colours(other)) }

// MarshalJSON writes a byte for each sample.
func (l *Look) MarshalJSON() ([]byte, error) {
	packed := make([]byte, len(l.samples))
	for i, sample := range l.samples {
		packed[i] = byte(int8(math.Round(float64(sample) * stepsPerUnit)))
	}
	return json.Marshal(packed)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (l *Look) UnmarshalJSON(data []byte) error {
	var packed []byte
	var samples Samples
	if json.Unmarshal(data, &packed) != nil || len(packed) != len(samples) {
		return errors.New("a base's look is cut off")
	}
	for i, sample := range packed {
		samples[i] = float32(int8(sample)) / stepsPerUnit
	}
	*l = *NewLook(samples)
	return nil
}
