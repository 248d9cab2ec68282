package state

import (
	"slices"
	"time"

	"tapeless/internal/list"
	"tapeless/models"
	"tapeless/rules"
)

// CallStatus is how far a call has got. It begins open, and changes once more, or twice if a past call is waived.
type CallStatus string

// The statuses. A past call was still open when its phase ended.
const (
	CallOpen   CallStatus = "open"
	CallMended CallStatus = "mended"
	CallWaived CallStatus = "waived"
	CallPast   CallStatus = "past"
)

// Call is the referee speaking up. Its words are those of that moment; an open call is shown in words derived afresh.
type Call struct {
	ID     string     `json:"id"`
	Code   rules.Code `json:"code"`
	Unit   string     `json:"unit"`
	Turn   int        `json:"turn"`
	Phase  string     `json:"phase"`
	At     time.Time  `json:"at"`
	Status CallStatus `json:"status"`
	Words
	Faults []Fault `json:"faults"`
	// AtTurnEnd is set for coherency that is mended by removing models.
	AtTurnEnd bool `json:"at_turn_end,omitempty"`
	// Covers are the models that it answers for, so that they are not called twice. A call that is no longer open
	// loses each as it is mended, and all when the unit moves again or the turn ends.
	Covers []string `json:"covers,omitempty"`
	// Rules are those that were applied, where the house rules' page does not state them.
	Rules *rules.Set `json:"rules,omitempty"`
}

// Words are a text in both units of length. Version 1 kept only one.
type Words struct {
	Text   string `json:"text"`
	TextCM string `json:"text_cm,omitempty"`
}

// And adds a sentence that has no length in it.
func (w Words) And(sentence string) Words {
	return Words{w.Text + " " + sentence, w.TextCM + " " + sentence}
}

// Fault is one model's part in a call.
type Fault struct {
	Code    rules.Code    `json:"code"`
	Model   string        `json:"model"`
	Verdict rules.Verdict `json:"verdict"`
	Unseen  bool          `json:"unseen,omitempty"`
	Words
	// Other is the model that it was measured to.
	Other  string        `json:"other,omitempty"`
	MendTo *models.Point `json:"mend_to,omitempty"`
}

// Measured reports whether a fault comes of measuring a move against the unit's own Move, or of where it deployed.
func Measured(code rules.Code) bool {
	return slices.Contains([]rules.Code{rules.TooFar, rules.EndsEngaged, rules.ChargeShort, rules.ArrivesTooNear, rules.OutsideZone}, code)
}

// FromDeclaration reports whether a fault is against a limit that a player declared for one move.
func FromDeclaration(code rules.Code) bool {
	return code == rules.OverLimit || code == rules.InsideKeepOut
}

// Excusable reports whether a unit can be let off the call for good. Coherency has figures of its own to change.
func (c *Call) Excusable() bool { return c.Code != rules.OutOfCoherency && !FromDeclaration(c.Code) }

// Cites reports whether one of the call's faults has a code.
func (c *Call) Cites(code rules.Code) bool {
	return slices.ContainsFunc(c.Faults, func(fault Fault) bool { return fault.Code == code })
}

// Names reports whether one of the call's faults is a model's.
func (c *Call) Names(id string) bool {
	return slices.ContainsFunc(c.Faults, func(fault Fault) bool { return fault.Model == id })
}

// Holds reports whether the call still answers for a fault on the table.
func (c *Call) Holds() bool { return c.Status == CallOpen || len(c.Covers) > 0 }

// Call returns the one with an ID, or nil.
func (s *State) Call(id string) *Call {
	return list.Find(s.Calls, func(call *Call) bool { return call.ID == id })
}

// HoldingCalls are those on a unit that still answer for a fault.
func (s *State) HoldingCalls(unitID string) []*Call {
	return list.Filter(s.Calls, func(call *Call) bool { return call.Unit == unitID && call.Holds() })
}

// OpenCalls are those on a unit that have been neither mended nor waived.
func (s *State) OpenCalls(unitID string) []*Call {
	return list.Filter(s.Calls, func(call *Call) bool { return call.Status == CallOpen && call.Unit == unitID })
}

// HasOpenCall reports whether there is one.
func (s *State) HasOpenCall(unitID string) bool { return len(s.OpenCalls(unitID)) > 0 }

// Called reports whether a call on the unit already answers for a fault.
func (s *State) Called(unitID string, fault rules.Call) bool {
	return slices.ContainsFunc(s.HoldingCalls(unitID), func(call *Call) bool {
		return call.Cites(fault.Code) && (call.Status == CallOpen || slices.Contains(call.Covers, fault.Model))
	})
}

// AllowRepeatCalls lets a unit be called again for the faults that were waived or ignored.
func (s *State) AllowRepeatCalls(unitID string) {
	for _, call := range s.HoldingCalls(unitID) {
		if call.Status != CallOpen {
			call.Covers = nil
		}
	}
}
