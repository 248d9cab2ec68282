package broadcast

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg" // a format of logos
	"image/png"
	"regexp"

	"golang.org/x/image/draw"

	"tapeless/internal/game/view"
)

// Colour is written as in CSS: #rrggbb.
type Colour string

// The product's colours, which the pages' style sheet has too.
const (
	Dark    Colour = "#0e1116"
	Surface Colour = "#171c24"
	Light   Colour = "#eef1f6"
	Gold    Colour = "#f0c674"
	Alarm   Colour = "#ff3d55"
	Muted   Colour = "#a3aebf"
)

var colourPattern = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

// RGB is the colour for drawing with.
func (c Colour) RGB() color.RGBA {
	rgb := color.RGBA{A: 255}
	_, _ = fmt.Sscanf(string(c), "#%02x%02x%02x", &rgb.R, &rgb.G, &rgb.B) // Style.Check has refused any other form.
	return rgb
}

// Ink is the colour of words that can be read on c.
func (c Colour) Ink() Colour {
	const midGrey = 135
	if c.grey() > midGrey {
		return Dark
	}
	return Light
}

// Plate is the ground on which words of the colour c can be read.
func (c Colour) Plate() Colour {
	const darkest = 90
	if c.grey() < darkest {
		return Light
	}
	return Dark
}

func (c Colour) grey() uint8 { return color.GrayModel.Convert(c.RGB()).(color.Gray).Y }

// Style is a club's colours.
type Style struct {
	// Ground is the scoreboard's, and Accent that of the round and of what the commentator draws.
	Ground Colour `json:"ground"`
	Accent Colour `json:"accent"`
	// Sides are by view.Side's Look.
	Sides [view.Looks]Colour `json:"sides"`
}

// DefaultStyle matches the table's page.
var DefaultStyle = Style{Ground: Surface, Accent: Gold, Sides: [view.Looks]Colour{"#ffab8a", "#7fd0ff", "#c9a6ff", "#b8e86b"}}

// Check refuses what is not a colour.
func (s Style) Check() error {
	for _, colour := range append(s.Sides[:], s.Ground, s.Accent) {
		if !colourPattern.MatchString(string(colour)) {
			return fmt.Errorf("%.20q is not a colour; write one as #f0c674", colour)
		}
	}
	return nil
}

// Of is a side's colour.
func (s Style) Of(game *view.Game, side string) Colour { return s.Sides[game.Side(side).Look] }

const (
	// MaxLogoBytes and maxLogoSide bound what is taken, and logoSide what is kept.
	MaxLogoBytes          = 4 << 20
	maxLogoSide, logoSide = 4096, 256
)

// ReadLogo shrinks a PNG or a JPEG.
func ReadLogo(file []byte) (*Logo, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, errors.New("that logo is not a PNG or a JPEG; save it as one")
	}
	longest := max(size.Width, size.Height)
	if longest > maxLogoSide || min(size.Width, size.Height) < 1 {
		return nil, fmt.Errorf("that logo is %d×%d, and may be up to %d pixels a side; shrink it", size.Width, size.Height, maxLogoSide)
	}
	whole, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("that logo is damaged (%w); save it again", err)
	}
	kept := min(longest, logoSide)
	small := image.NewNRGBA(image.Rect(0, 0, max(1, size.Width*kept/longest), max(1, size.Height*kept/longest)))
	draw.CatmullRom.Scale(small, small.Rect, whole, whole.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, small); err != nil {
		return nil, err
	}
	return &Logo{Tag: fmt.Sprintf("%.6x", sha256.Sum256(encoded.Bytes())), Picture: small, PNG: encoded.Bytes()}, nil
}
