package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// soloLabel is a heading whose units are one model unless they list more, and squadLabel one whose units are seldom one.
	soloLabel  = regexp.MustCompile(`(?i)character|hero|^hq|leader|command|lord|primarch|vehicle|monster|behemoth|transport|flyer|fortification|operative`)
	squadLabel = regexp.MustCompile(`(?i)troop|battleline|infantry|cavalry|mounted|swarm|core`)
	squadName  = regexp.MustCompile(`(?i)([^siu]s|z|men|squad|squadron|team|mob|pack|unit)$`)
	// armedName is a model named for its wargear: "Trooper w/ flamer".
	armedName = regexp.MustCompile(`(?i)\S w/`)
	// filler is a word of a wargear set's name that names no item.
	filler = regexp.MustCompile(`^(\d+x?|and|two|with|w)$`)
)

// modelFinder tells one unit's models from its wargear.
type modelFinder struct {
	entry
	layout layout
	// unitWords are the stems of the unit's name, and profileKeys the keys of the models whose statistics stand under it.
	unitWords, profileKeys map[string]bool
	// models are the parts that surely are models. The candidates have wargear, but no name or count that settles it.
	models, candidates []*part
}

// modelsIn finds the models among an entry's parts, and reports whether the count is sure.
func modelsIn(e entry, l layout) (found []member, sure bool) {
	f := modelFinder{entry: e, layout: l, unitWords: setOf(stems(e.name)), profileKeys: map[string]bool{}}
	for _, name := range e.profiles {
		f.profileKeys[modelKey(name)] = true
	}
	unit := e.parts()
	f.search(unit.contents())
	f.takeAlikeArmed()
	if len(f.models) == 0 {
		return f.withoutModels(unit)
	}
	f.takeLeaders(unit)
	if l != selections {
		// Outside BattleScribe, only a model or a set that is named for its items has anything under it.
		return membersOf(slices.Concat(f.models, f.candidates)), true
	}
	found = membersOf(f.models)
	// The best guess for a lone candidate is that it leads a squad which is one short.
	if size := headcount(found); len(f.candidates) == 1 && !f.hasLeader() && size > 1 && isUsualSize(size+1) {
		found = append(found, f.candidates[0].member())
	}
	return found, len(f.candidates) == 0 && f.seemsWhole(unit)
}

func (f *modelFinder) search(parts []*part) {
	for _, p := range parts {
		if f.isListedModel(p) {
			f.models = append(f.models, p)
			continue
		}
		if f.isToken(p) || f.searchGroup(p) || f.isWargearSet(p) {
			continue
		}
		switch batch := f.asBatch(p); {
		case batch != nil:
			f.models = append(f.models, batch)
		case f.isNamedAsModel(p):
			f.models = append(f.models, p)
		case p.inline:
		case f.layout == selections, f.layout == modelBullets && p.isArmed(), len(p.parts) > 0 && len(p.items) == 0:
			f.candidates = append(f.candidates, p)
		}
	}
}

// searchGroup takes the models under a part that only groups them, and reports whether the part is such a group.
func (f *modelFinder) searchGroup(p *part) bool {
	models, candidates, named := len(f.models), len(f.candidates), f.isNamedAsModel(p)
	f.search(p.parts)
	if len(f.models) == models && !named && f.layout == selections {
		f.search(p.items)
	}
	if len(f.models) > models && (!named || f.isRelated(f.models[models].name) || related(f.models[models].name, p.name)) {
		return true
	}
	f.models, f.candidates = f.models[:models], f.candidates[:candidates]
	return false
}

// isListedModel reports whether the layout alone makes the part a model.
func (f *modelFinder) isListedModel(p *part) bool {
	return p.numbered && !p.inline && (f.layout == modelBullets || f.layout != selections && p.isArmed())
}

func (f *modelFinder) isToken(p *part) bool {
	return namesToken(p.name) && !token.MatchString(f.name)
}

// isWargearSet is true of a part that is named for its items, such as "2 cannons and claws".
func (f *modelFinder) isWargearSet(p *part) bool {
	var itemWords []string
	for _, item := range p.contents() {
		itemWords = append(itemWords, stems(item.name)...)
	}
	isSet := allIn(slices.DeleteFunc(stems(p.name), filler.MatchString), setOf(itemWords))
	return isSet && !p.described && !f.endsLikeUnit(p) && !p.isTitled() && !armedName.MatchString(p.name)
}

func (f *modelFinder) isNamedAsModel(p *part) bool {
	hasOwnLine := f.layout == selections && !p.inline
	switch {
	case !p.numbered && p.inline && soloLabel.MatchString(f.label):
		// A character may list its own name as an option.
		return false
	case p.described, f.profileKeys[modelKey(p.name)], sameModel(p.name, f.name):
		return true
	case f.isRelated(p.name):
		return p.numbered || p.isArmed() || hasOwnLine
	case hasOwnLine && (p.count > 1 || armedName.MatchString(p.name)):
		return true
	}
	return p.isArmed() && (p.isTitled() || f.endsLikeUnit(p) && (hasOwnLine || len(p.parts) > 0))
}

// isRelated is true of "Intercessor" in an Intercessor Squad, but not of "Intercessor rifle".
func (f *modelFinder) isRelated(name string) bool { return allIn(stems(name), f.unitWords) }

// endsLikeUnit is true of "Gore Hound" among Flesh Hounds, but not of "Icon of Khorne" among Khorne Berzerkers.
func (f *modelFinder) endsLikeUnit(p *part) bool {
	words := stems(p.name)
	return len(words) > 0 && f.unitWords[words[len(words)-1]] && !slices.Contains(words, "of") && !countedName.MatchString(p.name)
}

// asBatch reads a size out of a name such as "10 Reavers", and is nil for any other.
func (f *modelFinder) asBatch(p *part) *part {
	match := countedName.FindStringSubmatch(p.name)
	if match == nil || !f.isRelated(match[2]) && !strings.EqualFold(match[2], "models") {
		return nil
	}
	size, _ := strconv.Atoi(match[1])
	return &part{name: match[2], count: size * p.count}
}

// takeAlikeArmed takes the candidates that share wargear with the rest of the unit.
func (f *modelFinder) takeAlikeArmed() {
	bearers := map[string]int{}
	for _, p := range slices.Concat(f.models, f.candidates) {
		for item := range p.itemKeys() {
			bearers[item]++
		}
	}
	// One shared item shows a leader, but beside a known leader it may be a mount with the riders' gun.
	needed := 1
	if f.hasLeader() {
		needed = 2
	}
	f.takeCandidates(func(p *part) bool {
		shared := 0
		for item := range p.itemKeys() {
			if bearers[item] > 1 {
				shared++
			}
		}
		return shared >= needed
	})
}

func (f *modelFinder) takeCandidates(isModel func(*part) bool) {
	var rest []*part
	for _, p := range f.candidates {
		if isModel(p) {
			f.models = append(f.models, p)
		} else {
			rest = append(rest, p)
		}
	}
	f.candidates = rest
}

// takeLeaders adds a sergeant who is listed with no wargear. "Champion" after a colon only upgrades a model that is counted.
func (f *modelFinder) takeLeaders(unit *part) {
	f.takeCandidates((*part).isTitled)
	if f.hasLeader() {
		return
	}
	for _, p := range unit.contents() {
		words := stems(p.name)
		if len(words) > 0 && leaderTitle.MatchString(words[len(words)-1]) && (len(words) == 1 && p.numbered || f.unitWords[words[0]]) {
			f.models = append(f.models, p)
		}
	}
}

// withoutModels settles a unit in which no part is surely a model: it is one model, or its size is not given.
func (f *modelFinder) withoutModels(unit *part) (found []member, sure bool) {
	const manyItems = 3
	contents := unit.contents()
	many := slices.DeleteFunc(unit.contents(), func(p *part) bool { return p.count < manyItems })
	isSolo := soloLabel.MatchString(f.label)
	switch {
	case f.isReinforced():
		return nil, true
	case isSolo && f.layout != nested:
	case len(f.candidates) > 1 && !isSolo, f.layout == selections && len(many) > 0:
		return nil, false
	case f.layout == selections && (squadLabel.MatchString(f.label) || squadName.MatchString(f.name)), len(contents) == 0 && f.layout == modelBullets:
		return nil, true
	case len(many) > 1 && len(many) == len(contents):
		// "4x Rifle, 4x Knife" is more likely four models' wargear than one's.
		return nil, false
	}
	return f.alone(), true
}

// seemsWhole looks for signs of a missing model: BattleScribe leaves out one that has no options, and another may pass for wargear.
func (f *modelFinder) seemsWhole(unit *part) bool {
	isListed := slices.ContainsFunc(f.models, func(p *part) bool { return related(p.name, f.name) || p.inline })
	if soloLabel.MatchString(f.label) && len(unit.items) > 0 && !isListed {
		return false
	}
	return isUsualSize(headcount(membersOf(f.models))) || f.hasLeader() || slices.ContainsFunc(f.models, func(p *part) bool { return p.described })
}

func (f *modelFinder) hasLeader() bool { return slices.ContainsFunc(f.models, (*part).isTitled) }

func isUsualSize(size int) bool { return size <= 3 || size%5 == 0 || size%6 == 0 }

func setOf(words []string) map[string]bool {
	set := map[string]bool{}
	for _, word := range words {
		set[word] = true
	}
	return set
}

func allIn(words []string, set map[string]bool) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !set[word] })
}
