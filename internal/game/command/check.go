package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tapeless/internal/game/state"
	"tapeless/models"
)

// Check applies the limits that need no game, and makes each of the command's texts one trimmed line.
func Check(c Command) error {
	if err := cleanTexts(&c.Context().By); err != nil {
		return err
	}
	switch c := c.(type) {
	case *Settings:
		return cmp.Or(checkLengths(c.CameraHeight, c.Link, c.Engagement, c.ObjectiveRange), cleanTexts(c.Title))
	case *NameSide:
		return cleanTexts(&c.Side, &c.Name, c.Army)
	case *Declare:
		return checkLengths(c.Limit, c.KeepOut)
	case *SetTurn:
		return cleanTexts(&c.Side)
	case *Waive:
		return cleanTexts(&c.Why)
	case *Score:
		return cmp.Or(checkChange(c.Points), cleanTexts(&c.Side))
	case *ChangeCommandPoints:
		return cmp.Or(checkChange(&c.Change), cleanTexts(&c.Side))
	case *Wound:
		return checkChange(&c.Change)
	case *Clock:
		if c.Minutes != nil && (*c.Minutes < 0 || *c.Minutes > state.MaxMinutes) {
			return fmt.Errorf("a side has from 1 to %d minutes; 0 puts the clock away", state.MaxMinutes)
		}
	case *FieldArmy:
		return cleanTexts(&c.Army, &c.Side)
	case *AcceptSuggestions:
		return cmp.Or(checkCount(len(c.Suggestions), state.MaxUnits), cleanTexts(c.Side, c.Name))
	case *MakeUnit:
		return cmp.Or(checkPlaces(c.Outline...), c.check())
	case *EditUnit:
		return c.check()
	case *Deploy:
		return c.check()
	case *Assign:
		return checkPlaces(c.Outline...)
	case *AddUnits:
		for i := range c.Units {
			if err := c.Units[i].check(); err != nil {
				return fmt.Errorf("unit %d: %w", i+1, err)
			}
		}
		return cmp.Or(checkCount(len(c.Units), state.MaxUnits), cleanTexts(c.Side, c.List))
	case *AddModel:
		return cmp.Or(checkPlaces(models.Point(c.Point)), checkAngle(c.AngleDeg))
	case *Place:
		return cmp.Or(checkPlaces(models.Point(c.Point)), checkAngle(c.AngleDeg))
	case *SetBase:
		return checkAngle(c.AngleDeg)
	case *OutlineHull:
		return checkPlaces(c.Outline...)
	case *SetRings:
		return checkEach(c.Ranges)
	case *SetObjective:
		return cmp.Or(checkPlaces(models.Point(c.Point)), cleanTexts(c.Name))
	case *SetZone:
		return cmp.Or(checkPlaces(c.Outline...), checkEach(c.Floors), cleanTexts(c.Kind, c.Name))
	case *SetEdge:
		return checkPlaces(c.Outline...)
	}
	return nil
}

func checkCount(count, most int) error {
	if count > most {
		return state.ErrTooMany
	}
	return nil
}

func checkChange(change *int) error {
	if change != nil && (*change < -state.MaxChange || *change > state.MaxChange) {
		return fmt.Errorf("points and wounds change by at most %d at a time", state.MaxChange)
	}
	return nil
}

func checkPlaces(places ...models.Point) error {
	if len(places) > state.MaxCorners {
		return fmt.Errorf("an outline may have at most %d corners; draw it with fewer", state.MaxCorners)
	}
	if slices.ContainsFunc(places, func(p models.Point) bool { return !(p.Length() <= state.MaxCoordinate) }) {
		return errors.New("that place is far off any table; places are in inches")
	}
	return nil
}

func checkAngle(degrees *float64) error {
	if degrees != nil && (*degrees < -720 || *degrees > 720) {
		return errors.New("angle_deg is in degrees, from -720 to 720")
	}
	return nil
}

func (p *Profile) check() error {
	switch {
	case p.Ld != nil && (*p.Ld < models.MinLd || *p.Ld > models.MaxLd):
		return errors.New("the house rules' Ld runs from 1 to 6; a Leadership printed in an army list is a different number")
	case p.Size != nil && (*p.Size < 0 || *p.Size > state.MaxUnitSize):
		return fmt.Errorf("a unit has from 1 to %d models", state.MaxUnitSize)
	case p.Points != nil && (*p.Points < 0 || *p.Points > state.MaxNumber):
		return errors.New("points cannot be negative, or over a billion")
	case p.LeaderRim != nil && *p.LeaderRim != models.RimInside && *p.LeaderRim != models.RimOutside:
		return errors.New("leader_rim is inside or outside")
	}
	return cmp.Or(checkDatasheet(p.Datasheet), checkLengths(p.Mv, p.Link), cleanTexts(p.Name, p.Side, p.Kind, p.LeaderName, p.Role))
}

func checkDatasheet(sheet *models.Datasheet) (err error) {
	if sheet == nil {
		return nil
	}
	if len(sheet.Keywords) > state.MaxEntries || len(sheet.Weapons) > state.MaxEntries || len(sheet.Auras) > state.MaxEntries {
		return fmt.Errorf("a datasheet has at most %d keywords, weapons and auras each", state.MaxEntries)
	}
	for _, figure := range []*int{&sheet.Wounds, sheet.Control} {
		if figure != nil && (*figure < 0 || *figure > state.MaxChange) {
			return fmt.Errorf("wounds and Objective Control run from 0 to %d", state.MaxChange)
		}
	}
	for i := range sheet.Keywords {
		err = cmp.Or(err, cleanTexts(&sheet.Keywords[i]))
	}
	for i := range sheet.Weapons {
		err = cmp.Or(err, cleanTexts(&sheet.Weapons[i].Name), checkLengths(&sheet.Weapons[i].Range))
	}
	for i := range sheet.Auras {
		err = cmp.Or(err, cleanTexts(&sheet.Auras[i].Name), checkLengths(&sheet.Auras[i].Range))
	}
	return err
}

func checkEach(lengths []models.Inches) (err error) {
	for _, length := range lengths {
		err = cmp.Or(err, checkLengths(&length))
	}
	return err
}

func checkLengths(lengths ...*models.Inches) error {
	for _, length := range lengths {
		if length != nil && (*length < 0 || *length > state.MaxLength) {
			return fmt.Errorf("%g is no length on a table; give inches, from 0 to %d", *length, state.MaxLength)
		}
	}
	return nil
}

// Name is a name as a command would keep it. It may not be empty.
func Name(text string) (string, error) {
	if err := cleanTexts(&text); err != nil || text != "" {
		return text, err
	}
	return "", errors.New("it needs a name; type one")
}

func cleanTexts(texts ...*string) error {
	for _, text := range texts {
		if text == nil {
			continue
		}
		words := strings.FieldsFunc(*text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
		if *text = strings.Join(words, " "); utf8.RuneCountInString(*text) > state.MaxName {
			return fmt.Errorf("%.20q… is too long; a name may have at most %d letters", *text, state.MaxName)
		}
	}
	return nil
}

// Base returns the base that is given, or nil.
func (b BaseSize) Base() (*models.Base, error) {
	if b.Millimetres == nil {
		return nil, nil
	}
	if !slices.Contains([]string{"", "round", "oval", "rectangle"}, b.Shape) {
		return nil, fmt.Errorf("there is no shape %.40q; choose round, oval or rectangle, or outline a hull", b.Shape)
	}
	base, err := models.ParseBase(fmt.Sprintf("%s %gx%g", b.Shape, b.Millimetres.Length, b.Millimetres.Width))
	return &base, err
}
