package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// countedName is Age of Sigmar 3's way to give a size: "10 Bloodreavers".
	countedName = regexp.MustCompile(`^(\d{1,3})x? +(\D.*)$`)
	sizePart    = regexp.MustCompile(`(?:^|, | and | & )(\d{1,3})x? `)
	// token matches wargear that has a profile but takes no part in coherency.
	token = regexp.MustCompile(`(?i)\b(drones?|familiars?|cherubs?|cherubim|watcher in the dark|ammo runts?)\b`)
	// loadout is what follows a model's name to say how it is armed.
	loadout = regexp.MustCompile(`(?i)\s+(w/|with |\(|\[).*`)
)

// members finds the models in a selection. Its type cannot be trusted, so profiles and names have their say.
// The parent is the nearest selection above that has a model's profile, or else the unit.
func (s selection) members(parent *selection) []member {
	if s.number() < 1 || slices.ContainsFunc(s.Profiles, profile.isManifestation) && parent != nil {
		return nil
	}
	own := s.modelProfiles()
	self := member{name: string(s.Name), count: s.number(), move: s.move(parent), hasProfile: len(own) > 0, typed: s.Type == "model"}
	self.champion = slices.ContainsFunc(s.Selections, func(child selection) bool { return child.Name == "Champion" })
	if parent != nil && s.isToken(*parent) {
		return nil
	}
	inner := s.innerMembers(parent)
	if parent != nil && !anyTyped(inner) {
		if size, name, ok := s.sizeInName(*parent); ok {
			self.name, self.count, self.typed, self.batch = name, size*self.count, true, true
			return []member{self}
		}
	}
	isModel := self.typed || self.hasProfile || s.Type == "unit" || parent != nil && s.namesAProfileOf(*parent)
	switch {
	case !isModel:
		return inner
	case len(inner) == 0:
		return []member{self}
	case s.standsBeside(inner, own):
		return append([]member{self}, inner...)
	case self.typed && (headcount(inner) < self.count || self.hasProfile && !anyTyped(inner)):
		// What is under a whole model is its wargear, even with a profile, such as a bike or a suit of armour.
		self.move = cmp.Or(self.move, inner[0].move)
		return []member{self}
	}
	return inner
}

func (s selection) innerMembers(parent *selection) []member {
	if parent == nil || len(s.modelProfiles()) > 0 {
		parent = &s
	}
	var inner []member
	for _, child := range s.Selections {
		inner = append(inner, child.members(parent)...)
	}
	return withoutDoubles(inner)
}

// withoutDoubles keeps a size in a name from being added to the models that it counts.
func withoutDoubles(members []member) []member {
	batches := slices.DeleteFunc(slices.Clone(members), func(m member) bool { return !m.batch })
	if len(batches) == 0 {
		return members
	}
	listed := slices.DeleteFunc(members, func(m member) bool { return m.batch || !m.typed })
	if headcount(listed) >= headcount(batches) {
		return listed
	}
	return append(listed, batches...)
}

// standsBeside tells a model with companions, such as a priest and his disciples, from a wrapper round its models.
func (s selection) standsBeside(inner []member, own []profile) bool {
	name := string(s.Name)
	if slices.ContainsFunc(inner, func(m member) bool { return related(m.name, name) }) {
		return false
	}
	if !slices.ContainsFunc(inner, func(m member) bool { return !token.MatchString(m.name) }) && !token.MatchString(name) {
		return s.Type == "model" || len(own) > 0
	}
	namesItself := slices.ContainsFunc(own, func(p profile) bool { return sameModel(string(p.Name), name) })
	allDescribed := !slices.ContainsFunc(inner, func(m member) bool { return !m.hasProfile })
	return namesItself && allDescribed && anyTyped(inner)
}

func anyTyped(members []member) bool {
	return slices.ContainsFunc(members, func(m member) bool { return m.typed })
}

func (s selection) sizeInName(parent selection) (size int, name string, ok bool) {
	match := countedName.FindStringSubmatch(string(s.Name))
	if match == nil {
		return 0, "", false
	}
	name = match[2]
	for _, part := range sizePart.FindAllStringSubmatch(string(s.Name), -1) {
		count, _ := strconv.Atoi(part[1])
		size += count
	}
	armed := slices.ContainsFunc(s.Profiles, profile.isWeapon)
	named := related(name, string(parent.Name)) || strings.EqualFold(name, "models")
	return size, name, s.Type == "model" || named && !armed
}

func (s selection) isToken(parent selection) bool {
	if !token.MatchString(loadout.ReplaceAllString(string(s.Name), "")) || token.MatchString(string(parent.Name)) {
		return false
	}
	return s.Type != "model" || len(s.modelProfiles()) == 0
}

// namesAProfileOf finds a trooper that is typed as an upgrade and whose profile stands on its unit.
func (s selection) namesAProfileOf(parent selection) bool {
	return parent.Type != "model" && !slices.ContainsFunc(s.Profiles, profile.isWeapon) &&
		slices.ContainsFunc(parent.modelProfiles(), func(p profile) bool { return sameModel(string(p.Name), string(s.Name)) })
}
