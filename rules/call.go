package rules

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tapeless/models"
)

// Code names the rule that a call is about.
type Code string

// The faults of the movement sequence, in its order, then the two that any rule set's move can have.
const (
	LeaderDead           Code = "leader_dead"
	TooFewInCommand      Code = "too_few_in_command"
	LeaderTooFar         Code = "leader_too_far"
	TooNearEnemy         Code = "too_near_enemy"
	DoubleNearEnemy      Code = "double_near_enemy"
	AssaultShort         Code = "assault_short"
	LeftCommand          Code = "left_command"
	OutOfCoherency       Code = "out_of_coherency"
	StragglerNotStraight Code = "straggler_not_straight"
	StragglerShort       Code = "straggler_short"
	StragglerAdrift      Code = "straggler_adrift"
	StragglerTooFar      Code = "straggler_too_far"
	OverLimit            Code = "over_limit"
	InsideKeepOut        Code = "inside_keep_out"
)

// The faults of a game with Movement, and the one of deployment.
const (
	TooFar         Code = "too_far"
	EndsEngaged    Code = "ends_engaged"
	ChargeShort    Code = "charge_short"
	ArrivesTooNear Code = "arrives_too_near"
	OutsideZone    Code = "outside_zone"
)

// Codes lists every fault.
func Codes() []Code {
	return []Code{
		LeaderDead, TooFewInCommand, LeaderTooFar, TooNearEnemy, DoubleNearEnemy, AssaultShort, LeftCommand, OutOfCoherency,
		StragglerNotStraight, StragglerShort, StragglerAdrift, StragglerTooFar, OverLimit, InsideKeepOut,
		TooFar, EndsEngaged, ChargeShort, ArrivesTooNear, OutsideZone,
	}
}

// Call is a fault, or a doubt, that explains itself.
type Call struct {
	Code  Code   `json:"code"`
	Model string `json:"model"`
	// Verdict is Broken or Close.
	Verdict Verdict `json:"verdict"`
	// Unseen is set when the call depends on a model that is out of sight.
	Unseen bool `json:"unseen,omitempty"`
	// Part is the rule-set key behind an OutOfCoherency: neighbours, vertical, connected, spread or leader_range.
	Part string `json:"part,omitempty"`
	// Other is the model that it was measured to, if any.
	Other string `json:"other,omitempty"`
	// Measured, Error and Limit are inches; but degrees for StragglerNotStraight, and models for TooFewInCommand.
	Measured float64 `json:"measured"`
	Error    float64 `json:"error"`
	Limit    float64 `json:"limit"`
	// Mend is nil for a close call, and where no one move puts it right.
	Mend *Mend `json:"mend,omitempty"`
	// Text says all this in inches, and TextCM in centimetres.
	Text   string `json:"text"`
	TextCM string `json:"text_cm"`
}

// Mend is the smallest move that puts a call beyond doubt.
type Mend struct {
	// Models all move By the same step. There are several only when a group is cut off from its unit.
	Models []string      `json:"models"`
	By     models.Point  `json:"by"`
	Length models.Inches `json:"length_in"`
	// To is where the first of the Models then stands.
	To models.Point `json:"to"`
}

// Alarm reports whether the rule is surely broken, whatever any unseen model has done.
func (c Call) Alarm() bool { return c.Verdict == Broken && !c.Unseen }

func newCall(code Code, model *models.Model, obeyed truth, measured Distance, limit models.Inches) Call {
	return Call{
		Code: code, Model: model.ID, Verdict: obeyed.verdict(), Unseen: obeyed.unseen(),
		Measured: float64(measured.Length), Error: float64(measured.Error), Limit: float64(limit),
	}
}

// ruler writes lengths in one unit.
type ruler struct {
	perInch float64
	symbol  string
}

// phrase is a part of a sentence that depends on the unit of length.
type phrase func(ruler) string

// say adds a sentence in both units.
func (c *Call) say(format string, args ...any) {
	write := func(text *string, r ruler) {
		words := slices.Clone(args)
		for i, arg := range args {
			if part, ok := arg.(phrase); ok {
				words[i] = part(r)
			}
		}
		*text = strings.TrimSpace(*text + " " + fmt.Sprintf(format, words...))
	}
	write(&c.Text, ruler{1, "in"})
	write(&c.TextCM, ruler{2.54, "cm"})
}

func decimal(value float64, places int) string {
	scale := math.Pow10(places)
	return strconv.FormatFloat(math.Round(value*scale)/scale, 'f', -1, 64)
}

// distinctFrom writes a value with enough places that it does not look equal to a limit which it misses.
func distinctFrom(value, limit float64) string {
	places := 1
	for places < 4 && math.Abs(value-limit) < math.Pow10(-places)*0.999 {
		places++
	}
	return decimal(value, places)
}

func (c *Call) measured() phrase {
	return func(r ruler) string {
		if c.Verdict == Close {
			return decimal(c.Measured*r.perInch, 2) + " " + r.symbol
		}
		return distinctFrom(c.Measured*r.perInch, c.Limit*r.perInch) + " " + r.symbol
	}
}

func (c *Call) limit() phrase {
	return func(r ruler) string { return decimal(c.Limit*r.perInch, 2) }
}

func length(value models.Inches) phrase {
	return func(r ruler) string { return decimal(float64(value)*r.perInch, 2) + " " + r.symbol }
}

// roundedUp keeps a mend that is followed to the letter from falling short.
func roundedUp(value models.Inches) phrase {
	return func(r ruler) string {
		tenths := math.Ceil(float64(value-tolerance) * r.perInch * 10)
		return decimal(max(1, tenths)/10, 1) + " " + r.symbol
	}
}

// conclude ends the call with what to do about it. The mend is sought only for a broken rule.
func (c *Call) conclude(mend func()) {
	if c.Verdict == Close {
		c.say("Too close to call: use a tape.")
	} else {
		mend()
	}
	if c.Unseen {
		c.say("This depends on a model that is out of sight.")
	}
}

func (c *Call) setMend(model *models.Model, by models.Point) {
	c.Mend = &Mend{Models: []string{model.ID}, By: by, Length: by.Length(), To: model.Centre.Add(by)}
}

func (c *Call) putBack(model *models.Model, start models.Point) {
	c.setMend(model, start.Sub(model.Centre))
	c.say("Put it back where it started.")
}
