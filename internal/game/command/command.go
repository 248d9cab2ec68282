// Package command is what players can tell a game: one small type for each command, and their JSON.
// docs/reference/game-api.md describes them. A pointer is nil when its field was not given.
package command

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"tapeless/internal/game/state"
)

// Command is a pointer to one of this package's types. A field tagged need must be given.
type Command interface{ Context() *Common }

// Common is what any command may have.
type Common struct {
	// By is the sender's own name for itself, so that it can tell its changes from others'.
	By   string `json:"by"`
	Seen Seen   `json:"seen"`
}

// Seen is the game as the sender saw it. The command is refused if any that is given is no longer so.
type Seen struct {
	Game     *string `json:"game"`
	Turn     *int    `json:"turn"`
	Phase    *string `json:"phase"`
	UndoStep *int    `json:"undo_step"`
}

// Context returns the part that all commands share.
func (c *Common) Context() *Common { return c }

var types = map[string]any{
	"new_game": NewGame{}, "settings": Settings{}, "name_side": NameSide{}, "next_phase": NextPhase{}, "set_turn": SetTurn{}, "undo": Undo{},
	"end_game": EndGame{}, "carry_on": CarryOn{}, "next_turn": NextTurn{},

	"score": Score{}, "command_points": ChangeCommandPoints{}, "wound": Wound{}, "clock": Clock{},

	"accept_suggestions": AcceptSuggestions{}, "make_unit": MakeUnit{}, "edit_unit": EditUnit{}, "delete_unit": DeleteUnit{},
	"assign": Assign{}, "set_leader": SetLeader{}, "attach": Attach{}, "add_units": AddUnits{}, "deploy": Deploy{},
	"finish_deploy": FinishDeploy{}, "set_status": SetStatus{}, "answer": Answer{}, "field_army": FieldArmy{},

	"choose": Choose{}, "declare": Declare{}, "end_move": EndMove{}, "waive": Waive{}, "agree": Agree{},
	"forget_excuses": ForgetExcuses{}, "put_back": PutBack{}, "finish_put_back": FinishPutBack{},

	"add_model": AddModel{}, "dismiss": Dismiss{}, "place": Place{}, "pin": Pin{}, "set_base": SetBase{},
	"outline_hull": OutlineHull{}, "swap": Swap{}, "remove": Remove{}, "restore": Restore{}, "set_floor": SetFloor{},

	"measure": Measure{}, "set_rings": SetRings{}, "set_objective": SetObjective{}, "delete_objective": DeleteObjective{},
	"set_zone": SetZone{}, "delete_zone": DeleteZone{}, "set_edge": SetEdge{}, "set_mission": SetMission{},
}

// Names lists every command's type.
func Names() []string { return slices.Sorted(maps.Keys(types)) }

// TypeOf is the type of the command with a name.
func TypeOf(name string) reflect.Type { return reflect.TypeOf(types[name]) }

// Fields lists the JSON fields of the command with a name, but for those of Common.
func Fields(name string) (required, optional []string) {
	for _, field := range reflect.VisibleFields(TypeOf(name)) {
		if _, needed := field.Tag.Lookup("need"); needed {
			required = append(required, field.Tag.Get("json"))
		} else if !field.Anonymous && field.Index[0] > 0 { // Common comes first.
			optional = append(optional, field.Tag.Get("json"))
		}
	}
	return required, optional
}

// Parse reads a command, such as {"type": "end_move"}.
func Parse(data []byte) (Command, error) {
	if len(data) > state.MaxCommand {
		return nil, fmt.Errorf("a command may have at most %d KiB; send it in parts", state.MaxCommand>>10)
	}
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil || fields == nil {
		return nil, errors.New(`a command is a JSON object, such as {"type": "end_move"}`)
	}
	var name string
	if json.Unmarshal(fields["type"], &name) != nil || types[name] == nil {
		return nil, fmt.Errorf("there is no command %.40q; its type is one of %s", name, strings.Join(Names(), ", "))
	}
	if err := checkFields(name, fields); err != nil {
		return nil, err
	}
	delete(fields, "type")
	data, _ = json.Marshal(fields) // They were JSON a moment ago.
	c := reflect.New(TypeOf(name)).Interface().(Command)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(c); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
			return nil, fmt.Errorf("%s: %s cannot be that %.40s; see docs/reference/game-api.md", name, field, wrong.Value)
		}
		return nil, fmt.Errorf("%s: %.200w", name, err)
	}
	return c, nil
}

func checkFields(name string, fields map[string]json.RawMessage) error {
	required, optional := Fields(name)
	for _, field := range required {
		if fields[field] == nil || string(fields[field]) == "null" {
			return fmt.Errorf("%s needs %s; add it", name, field)
		}
	}
	allowed := slices.Concat([]string{"type"}, required, optional, []string{"by", "seen"})
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(allowed, field) {
			return fmt.Errorf("%s has no field %.40q; it takes %s", name, field, strings.Join(allowed, ", "))
		}
	}
	return nil
}
