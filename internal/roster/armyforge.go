package roster

import (
	"errors"
	"slices"
	"strings"

	"tapeless/models"
)

// forgeList is One Page Rules' Army Forge export.
type forgeList struct {
	Name       scalar      `json:"name"`
	GameSystem scalar      `json:"gameSystem"`
	ListPoints *number     `json:"listPoints"`
	Units      []forgeUnit `json:"units"`
}

type forgeUnit struct {
	ID          scalar `json:"id"`
	SelectionID scalar `json:"selectionId"`
	Name        scalar `json:"name"`
	CustomName  scalar `json:"customName"`
	Size        number `json:"size"`
	// Cost leaves out the upgrades.
	Cost       number `json:"cost"`
	Combined   bool   `json:"combined"`
	JoinToUnit scalar `json:"joinToUnit"`
	Bases      struct {
		Round  scalar `json:"round"`
		Square scalar `json:"square"`
	} `json:"bases"`
	Rules    []forgeRule `json:"rules"`
	Upgrades []struct {
		Option forgeOption `json:"option"`
	} `json:"selectedUpgrades"`
}

type forgeRule struct {
	Name scalar `json:"name"`
}

type forgeOption struct {
	Cost  number `json:"cost"`
	Costs []struct {
		UnitID scalar `json:"unitId"`
		Cost   number `json:"cost"`
	} `json:"costs"`
}

func (f forgeList) isForge() bool {
	selected := slices.ContainsFunc(f.Units, func(u forgeUnit) bool { return u.SelectionID != "" })
	return f.Units != nil && (f.GameSystem != "" || f.ListPoints != nil || selected)
}

func (f forgeList) list() (List, error) {
	list := List{Format: "Army Forge", Name: string(f.Name), Points: (*float64)(f.ListPoints)}
	places := map[scalar]int{}
	for i, entry := range f.Units {
		places[entry.SelectionID] = i + 1
	}
	for i, entry := range f.Units {
		if entry.Name == "" {
			return List{}, errors.New("it is an Army Forge save, which holds only ids: use the list's Tabletop Simulator JSON, which names its units")
		}
		unit := Unit{
			Name: string(entry.Name), Nickname: string(entry.CustomName), Models: int(entry.Size),
			Points: entry.points(), Base: entry.base(f.GameSystem),
		}
		if slices.Contains(entry.Rules, forgeRule{"Hero"}) {
			unit.Label = "Hero"
		}
		switch host := places[entry.JoinToUnit]; {
		case entry.JoinToUnit == "":
		case host == 0 || host == i+1:
			list.noticef("%s joins a unit that is not in the list, so it stands alone.", CleanName(unit.Name))
		case entry.Combined:
			unit.CombinedWith = host
		default:
			unit.AttachedTo = host
		}
		list.Units = append(list.Units, unit)
	}
	return list, nil
}

func (u forgeUnit) points() float64 {
	total := u.Cost
	for _, upgrade := range u.Upgrades {
		// An option that several units share has a price for each.
		price := upgrade.Option.Cost
		for _, cost := range upgrade.Option.Costs {
			if cost.UnitID == u.ID {
				price = cost.Cost
			}
		}
		total += price
	}
	return float64(total)
}

// base is square in Regiments and round in the other games. It is empty where the list says "none".
func (u forgeUnit) base(game scalar) models.Base {
	size := string(u.Bases.Round)
	if strings.EqualFold(string(game), "aofr") {
		size = "rect " + string(u.Bases.Square)
		if !strings.Contains(size, "x") {
			size = string(u.Bases.Square) + " square"
		}
	}
	base, err := models.ParseBase(size)
	if err != nil {
		return models.Base{}
	}
	return base
}
