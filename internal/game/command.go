package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tapeless/internal/game/view"
	"tapeless/models"
)

// command holds the fields of every type of command. A pointer is nil when its field was not given.
type command struct {
	Type string `json:"type"`
	profile
	figures

	Unit        string   `json:"unit"`
	Model       string   `json:"model"`
	Models      []string `json:"models"`
	From        string   `json:"from"`
	To          string   `json:"to"`
	Transport   string   `json:"transport"`
	Call        string   `json:"call"`
	Question    string   `json:"question"`
	Choice      string   `json:"choice"`
	Objective   string   `json:"objective"`
	Zone        string   `json:"zone"`
	Suggestions []string `json:"suggestions"`

	models.Point
	AngleDeg *float64        `json:"angle_deg"`
	Outline  []models.Point  `json:"outline"`
	Floor    *int            `json:"floor"`
	Floors   []models.Inches `json:"floors_in"`
	Ranges   []models.Inches `json:"ranges_in"`
	Pinned   *bool           `json:"pinned"`

	Units     []listedUnit `json:"units"`
	Status    string       `json:"status"`
	Start     bool         `json:"start"`
	KeepUnits bool         `json:"keep_units"`
	Turn      *int         `json:"turn"`
	Phase     string       `json:"phase"`

	Chosen  *bool          `json:"chosen"`
	Pace    *string        `json:"pace"`
	Assault *bool          `json:"assault"`
	Limit   *models.Inches `json:"limit_in"`
	KeepOut *models.Inches `json:"keep_out_in"`

	Title          *string        `json:"title"`
	Ruleset        *string        `json:"ruleset"`
	LengthUnit     *string        `json:"length_unit"`
	MoveEndsAfterS *float64       `json:"move_ends_after_s"`
	CameraHeight   *models.Inches `json:"camera_height_in"`

	made string // the ID of what it made
}

// profile describes a unit.
type profile struct {
	Name       *string        `json:"name"`
	Side       *string        `json:"side"`
	Kind       *string        `json:"kind"`
	Ld         *int           `json:"ld"`
	Mv         *models.Inches `json:"mv"`
	Link       *models.Inches `json:"link_in"`
	Connected  *bool          `json:"connected"`
	LeaderRim  *models.Rim    `json:"leader_rim"`
	Tray       *bool          `json:"tray"`
	Size       *int           `json:"size"`
	BaseSize   *view.Size     `json:"base_mm"`
	Shape      string         `json:"shape"`
	LeaderName *string        `json:"leader_name"`
	Points     *float64       `json:"points"`
	Role       *string        `json:"role"`
}

type listedUnit struct {
	profile
	// AttachTo is the place, from 1, of another unit in the list.
	AttachTo int `json:"attach_to"`
}

func parseCommand(data []byte) (*command, handler, error) {
	if len(data) > maxCommand {
		return nil, handler{}, fmt.Errorf("a command may have at most %d KiB; send it in parts", maxCommand>>10)
	}
	var fields map[string]any
	if json.Unmarshal(data, &fields) != nil || fields == nil {
		return nil, handler{}, errors.New(`a command is a JSON object, such as {"type": "end_move"}`)
	}
	name, _ := fields["type"].(string)
	h, known := handlers[name]
	if !known {
		return nil, h, fmt.Errorf("there is no command %.40q; its type is one of %s", name, strings.Join(slices.Sorted(maps.Keys(handlers)), ", "))
	}
	if err := h.checkFields(name, fields); err != nil {
		return nil, h, err
	}
	var c command
	decoder := json.NewDecoder(strings.NewReader(string(data)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&c); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			field := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
			return nil, h, fmt.Errorf("%s: %s cannot be that %.40s; see docs/game-api.md", name, field, wrong.Value)
		}
		return nil, h, fmt.Errorf("%s: %.200w", name, err)
	}
	return &c, h, c.check()
}

func (h handler) checkFields(name string, fields map[string]any) error {
	required, optional := strings.Fields(h.required), strings.Fields(h.optional)
	for _, field := range required {
		if fields[field] == nil {
			return fmt.Errorf("%s needs %s; add it", name, field)
		}
	}
	allowed := slices.Concat([]string{"type"}, required, optional)
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(allowed, field) {
			return fmt.Errorf("%s has no field %.40q; it takes %s", name, field, strings.Join(allowed, ", "))
		}
	}
	return nil
}

// check applies the limits that hold in every command, and tidies the texts.
func (c *command) check() error {
	if len(c.Models) > maxModels || len(c.Suggestions) > maxUnits || len(c.Units) > maxUnits {
		return errTooMany
	}
	if len(c.Outline) > maxCorners {
		return fmt.Errorf("an outline may have at most %d corners; draw it with fewer", maxCorners)
	}
	for _, p := range with(c.Outline, c.Point) {
		if !(p.Length() <= maxCoordinate) {
			return errors.New("that place is far off any table; places are in inches")
		}
	}
	if c.AngleDeg != nil && (*c.AngleDeg < -720 || *c.AngleDeg > 720) {
		return errors.New("angle_deg is in degrees, from -720 to 720")
	}
	lengths := []*models.Inches{c.Limit, c.KeepOut, c.CameraHeight, c.Engagement, c.ObjectiveRange}
	for _, length := range slices.Concat(c.Floors, c.Ranges) {
		lengths = append(lengths, &length)
	}
	if err := cmp.Or(checkLengths(lengths...), cleanTexts(c.Title), c.profile.check()); err != nil {
		return err
	}
	for i := range c.Units {
		if err := c.Units[i].check(); err != nil {
			return fmt.Errorf("unit %d: %w", i+1, err)
		}
	}
	return nil
}

func (p *profile) check() error {
	switch {
	case p.Ld != nil && (*p.Ld < models.MinLd || *p.Ld > models.MaxLd):
		return errors.New("the house rules' Ld runs from 1 to 6; a Leadership printed in an army list is a different number")
	case p.Size != nil && (*p.Size < 0 || *p.Size > maxUnitSize):
		return fmt.Errorf("a unit has from 1 to %d models", maxUnitSize)
	case p.Points != nil && (*p.Points < 0 || *p.Points > maxNumber):
		return errors.New("points cannot be negative, or over a billion")
	case p.LeaderRim != nil && *p.LeaderRim != models.RimInside && *p.LeaderRim != models.RimOutside:
		return errors.New("leader_rim is inside or outside")
	}
	return cmp.Or(checkLengths(p.Mv, p.Link), cleanTexts(p.Name, p.Side, p.Kind, p.LeaderName, p.Role))
}

func checkLengths(lengths ...*models.Inches) error {
	for _, length := range lengths {
		if length != nil && (*length < 0 || *length > maxLength) {
			return fmt.Errorf("%g is no length on a table; give inches, from 0 to %d", *length, maxLength)
		}
	}
	return nil
}

// cleanTexts makes each text one trimmed line.
func cleanTexts(texts ...*string) error {
	for _, text := range texts {
		if text == nil {
			continue
		}
		words := strings.FieldsFunc(*text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
		if *text = strings.Join(words, " "); utf8.RuneCountInString(*text) > maxName {
			return fmt.Errorf("%.20q… is too long; a name may have at most %d letters", *text, maxName)
		}
	}
	return nil
}

// base returns the base that the profile gives, or nil.
func (p *profile) base() (*models.Base, error) {
	if p.BaseSize == nil {
		return nil, nil
	}
	if !slices.Contains([]string{"", "round", "oval", "rectangle"}, p.Shape) {
		return nil, fmt.Errorf("there is no shape %.40q; choose round, oval or rectangle, or outline a hull", p.Shape)
	}
	base, err := models.ParseBase(fmt.Sprintf("%s %gx%g", p.Shape, p.BaseSize.Length, p.BaseSize.Width))
	return &base, err
}

// assign sets a field if the command gave it.
func assign[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}
