package muster

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"tapeless/internal/game/state"
	"tapeless/internal/roster"
	"tapeless/models"
)

// Table takes a game command and returns once it is saved.
type Table func(command []byte) error

// profile is a unit as the game's add_units command takes it.
type profile struct {
	Name     string        `json:"name"`
	Size     int           `json:"size,omitempty"`
	Base     models.Base   `json:"base_mm,omitzero"`
	Shape    string        `json:"shape,omitempty"`
	Move     models.Inches `json:"mv,omitempty"`
	Ld       int           `json:"ld,omitempty"`
	Kind     models.Kind   `json:"kind,omitempty"`
	Points   float64       `json:"points,omitempty"`
	Role     string        `json:"role,omitempty"`
	Leader   string        `json:"leader_name,omitempty"`
	AttachTo int           `json:"attach_to,omitempty"`

	Hull      bool             `json:"hull,omitempty"`
	Datasheet models.Datasheet `json:"datasheet,omitzero"`
}

// Send remembers what the player has told of an imported army, and queues its units for deployment.
// They replace those of an earlier list that it corrects. name may be empty.
func (m *Muster) Send(side, name string, units []Unit, table Table) error {
	units, err := checked(units)
	if err != nil {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.remember(units); err != nil {
		return err
	}
	return deliver(side, roster.CleanName(name), units, table)
}

func deliver(side, name string, units []Unit, table Table) error {
	if len(units) == 0 {
		return errors.New("the army has no units to send")
	}
	names := tableNames(units)
	profiles := make([]profile, len(units))
	for i, unit := range units {
		profiles[i] = profile{
			Name: names[i], Size: unit.Models, Base: unit.Base, Move: unit.Move, Ld: unit.Ld, Kind: unit.Kind,
			Points: unit.Points, Role: cmp.Or(string(unit.Role), unit.Label), Leader: unit.Leader, Hull: unit.Hull, Datasheet: unit.Datasheet,
			AttachTo: 1 + slices.IndexFunc(units, func(host Unit) bool { return host.ID == unit.AttachedTo }),
		}
		if unit.Base.Shape == models.Rectangle {
			profiles[i].Base, profiles[i].Shape = models.Oval(unit.Base.Length, unit.Base.Width), "rectangle"
		}
	}
	command, err := json.Marshal(map[string]any{"type": "add_units", "side": side, "list": name, "units": profiles})
	if err != nil {
		return err
	}
	return table(command)
}

// tableNames tells units of one name apart by a letter.
func tableNames(units []Unit) []string {
	names := make([]string, len(units))
	alike, seen := map[string]int{}, map[string]int{}
	for i, unit := range units {
		names[i] = cmp.Or(unit.Nickname, unit.Name)
		alike[roster.Key(names[i])]++
	}
	for i, name := range names {
		key := roster.Key(name)
		if alike[key] == 1 {
			continue
		}
		names[i] = state.WithLetter(name, seen[key])
		seen[key]++
	}
	return names
}
