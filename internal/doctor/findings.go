package doctor

import (
	"fmt"
	"math"
	"strings"

	"tapeless/internal/vision/sharpness"
)

// Finding is the result of one check.
type Finding struct {
	// Check is "camera", "frame rate", "light", "focus" or "scale".
	Check string `json:"check"`
	// Value is the figure measured: pixels across, frames a second, brightness out of 255, blur in pixels,
	// or pixels an inch. It is 0 when it could not be measured.
	Value   float64 `json:"value"`
	Summary string  `json:"summary"`
	// Advice is what to change; empty when all is well.
	Advice []string `json:"advice,omitempty"`
}

func (f *Finding) adviseIf(faulty bool, advice string) {
	if faulty {
		f.Advice = append(f.Advice, advice)
	}
}

func (m measures) findings() []Finding {
	return []Finding{m.picture(), m.rate(), m.light(), m.focus(), m.scale()}
}

func (m measures) picture() Finding {
	f := Finding{Check: "camera", Value: float64(m.width), Summary: strings.TrimSpace(fmt.Sprintf("%s, %d×%d %s", m.name, m.width, m.height, m.format))}
	f.adviseIf(min(m.width, m.height) < 720, "Use a camera of 1280×720 or more. A full-size table needs 1920×1080.")
	return f
}

func (m measures) rate() Finding {
	const leastFPS = 9.5
	if m.still {
		return Finding{Check: "frame rate", Summary: "a still picture"}
	}
	f := Finding{Check: "frame rate", Value: m.fps, Summary: fmt.Sprintf("%.0f frames a second", m.fps)}
	slow, uncompressed := m.fps < leastFPS, m.format != "" && m.format != "MJPG"
	f.adviseIf(slow && uncompressed, "The camera would not send MJPG, and its cable cannot carry more. Use a USB 3 socket, without a hub.")
	f.adviseIf(slow && !uncompressed, "Calls will lag below 10 frames a second. Add light, since cameras slow down in the dark; "+
		"close other programs; and bring a network camera nearer its router.")
	return f
}

func (m measures) light() Finding {
	f := Finding{Check: "light", Value: m.brightness, Summary: fmt.Sprintf("brightness %.0f of 255, with %.1f%% burnt out", m.brightness, 100*m.glare)}
	f.adviseIf(m.brightness < 45, "The picture is dark, so dark bases will be missed. Add a lamp, high up and to one side.")
	f.adviseIf(m.glare > 0.03, "Part of the picture is burnt out. Lower the camera's exposure, or move the lamp that reflects in the mat.")
	f.adviseIf(m.flicker > 10, "The brightness keeps changing. Keep hands away during the check; set the camera's anti-flicker "+
		"to your mains (50 or 60 Hz), and turn off automatic exposure.")
	return f
}

func (m measures) focus() Finding {
	if math.IsNaN(m.blur) {
		return Finding{Check: "focus", Summary: "nothing sharp is in view", Advice: []string{"Uncover the lens, lay a marker on the table and check again."}}
	}
	f := Finding{Check: "focus", Value: m.blur, Summary: fmt.Sprintf("edges are blurred by %.1f pixels", m.blur)}
	f.adviseIf(m.blur > sharpness.MostBlur, "The picture is soft. Clean the lens, and focus it on the mat if it does not focus by itself.")
	return f
}

func (m measures) scale() Finding {
	if m.uncalibrated != nil {
		why := m.uncalibrated.Error()
		return Finding{Check: "scale", Summary: "not measured", Advice: []string{strings.ToUpper(why[:1]) + why[1:] + "."}}
	}
	quality := m.camera.Quality()
	return Finding{Check: "scale", Value: quality.PixelsPerInch, Summary: quality.String(), Advice: quality.Advice}
}
