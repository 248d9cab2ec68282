package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tapeless/models"
)

var (
	// countedName is Age of Sigmar 3's way to give a size: "10 Bloodreavers".
	countedName = regexp.MustCompile(`^(\d{1,3})x? +(\D.*)$`)
	sizePart    = regexp.MustCompile(`(?:^|, | and | & )(\d{1,3})x? `)
	// token matches wargear that has a profile but takes no part in coherency.
	token = regexp.MustCompile(`(?i)\b(drones?|familiars?|cherubs?|cherubim|watcher in the dark|ammo runts?)\b`)
	crew  = regexp.MustCompile(`(?i)\b(crew(m[ae]n)?|gunners?|loaders?|spotters?|operators?|servitors?)\b`)
	// loadout is what follows a model's name to say how it is armed.
	loadout = regexp.MustCompile(`(?i)\s+(w/|with |\(|\[).*`)
)

// holder is what a selection's parts need to know of it, worked out once however many they are.
type holder struct {
	name             string
	isModel, isToken bool
	// moves holds the Move of each model's profile by modelKey, and move is the first one's.
	moves map[string]models.Inches
	move  models.Inches
}

func (s selection) holder() *holder {
	name := CleanName(string(s.Name))
	h := &holder{name: name, isModel: s.Type == "model", isToken: token.MatchString(name), moves: map[string]models.Inches{}}
	for _, p := range slices.Backward(s.Profiles) {
		if p.isModel() && !laterBracket.MatchString(string(p.Name)) {
			h.move = p.move()
			h.moves[modelKey(string(p.Name))] = h.move
		}
	}
	return h
}

func (h *holder) describes(name string) bool {
	_, found := h.moves[modelKey(name)]
	return found
}

func (h *holder) moveOf(name string) models.Inches { return cmp.Or(h.moves[modelKey(name)], h.move) }

// members finds the models in a selection. Its type cannot be trusted, so profiles and names count too.
// The parent is the nearest selection above that has a model's profile, or else the unit. It is nil for the unit itself.
func (s selection) members(parent *holder) []member {
	if s.number() < 1 || slices.ContainsFunc(s.Profiles, profile.isManifestation) && parent != nil {
		return nil
	}
	own := s.holder()
	self := member{name: own.name, count: s.number(), hasProfile: len(own.moves) > 0, typed: own.isModel}
	if parent != nil && self.isTokenOf(parent) {
		return nil
	}
	nearest := parent
	if parent == nil || self.hasProfile {
		nearest = own
	}
	if self.move = nearest.moveOf(own.name); self.move == 0 && len(nearest.moves) > 0 {
		self.move = s.unhurtMove()
	}
	var inner []member
	for _, child := range s.Selections {
		inner = append(inner, child.members(nearest)...)
		self.champion = self.champion || child.Name == "Champion"
	}
	inner = withoutDoubles(inner)
	isModel := self.typed || self.hasProfile || s.Type == "unit"
	if parent != nil {
		armed := slices.ContainsFunc(s.Profiles, profile.isWeapon)
		if batch, ok := self.asBatchOf(parent, armed); ok && !anyTyped(inner) {
			return []member{batch}
		}
		// A trooper may be typed as an upgrade, with its profile on its unit. Under a model, only crew are more than a mount.
		isModel = isModel || !armed && parent.describes(own.name) && (!parent.isModel || self.isCrew())
	}
	switch {
	case !isModel:
		return inner
	case len(inner) == 0:
		return []member{self}
	case own.standsBeside(inner):
		return append([]member{self}, inner...)
	case self.typed && (headcount(inner) < self.count || self.hasProfile && !anyTyped(inner)):
		// What is under a whole model is its wargear, even with a profile, such as a bike or a suit of armour.
		self.move = cmp.Or(self.move, inner[0].move)
		return []member{self}
	}
	return inner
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
func (h *holder) standsBeside(inner []member) bool {
	if slices.ContainsFunc(inner, func(m member) bool { return related(m.name, h.name) }) {
		return false
	}
	onlyTokens := !slices.ContainsFunc(inner, func(m member) bool { return !token.MatchString(m.name) })
	if onlyTokens && !h.isToken {
		return h.isModel || len(h.moves) > 0
	}
	allDescribed := !slices.ContainsFunc(inner, func(m member) bool { return !m.hasProfile })
	// A lone upgrade with a profile may be a mount, but crew and groups stand on their own bases.
	onOwnBases := slices.ContainsFunc(inner, func(m member) bool { return m.isCrew() || m.count > 1 && !h.isModel && !m.typed })
	return h.describes(h.name) && (allDescribed && anyTyped(inner) || onOwnBases)
}

func (m member) isCrew() bool { return crew.MatchString(m.name) }

func anyTyped(members []member) bool {
	return slices.ContainsFunc(members, func(m member) bool { return m.typed })
}

// asBatchOf reads a size out of a name, and reports whether the name is that of models and not of their weapons.
func (m member) asBatchOf(parent *holder, armed bool) (member, bool) {
	match := countedName.FindStringSubmatch(m.name)
	if match == nil {
		return m, false
	}
	size := 0
	for _, part := range sizePart.FindAllStringSubmatch(m.name, -1) {
		count, _ := strconv.Atoi(part[1])
		size += count
	}
	named := related(match[2], parent.name) || strings.EqualFold(match[2], "models")
	batch := member{name: match[2], count: size * m.count, move: m.move, hasProfile: m.hasProfile, typed: true, batch: true}
	return batch, m.typed || named && !armed
}

func (m member) isTokenOf(parent *holder) bool {
	isWholeModel := m.typed && m.hasProfile
	return !parent.isToken && !isWholeModel && namesToken(m.name)
}

// namesToken is true of "Gun Drone", but not of "Shas'ui with Gun Drone".
func namesToken(name string) bool { return token.MatchString(loadout.ReplaceAllString(name, "")) }
