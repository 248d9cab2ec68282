package table

import (
	"context"
	"fmt"
	"slices"

	"tapeless/rules"
)

const (
	rulesetKind  = "ruleset"
	mostClubSets = 100
)

// Rulesets are the built-in rule sets and then the club's.
func (t *Table) Rulesets() []rules.Set { return slices.Concat(rules.Builtin(), t.ownRulesets()) }

// ownRulesets are the rule sets that the club has added.
func (t *Table) ownRulesets() []rules.Set {
	sets, _ := t.clubSets.Get()
	return sets
}

// AddRuleset keeps a club's rule set file, in place of any of the same name.
func (t *Table) AddRuleset(ctx context.Context, file []byte) (rules.Set, error) {
	set, err := rules.ParseSet(file)
	if err != nil {
		return rules.Set{}, err
	}
	if _, err := rules.Named(set.Name); err == nil {
		return rules.Set{}, fmt.Errorf("%q is the name of a built-in rule set: give the club's another name", set.Name)
	}
	return set, t.change(ctx, func() error {
		others := slices.DeleteFunc(slices.Clone(t.ownRulesets()), func(other rules.Set) bool { return other.Name == set.Name })
		if len(others) >= mostClubSets {
			return fmt.Errorf("the limit is %d club rule sets: reuse the name of one to replace it", mostClubSets)
		}
		if err := t.options.Store.Put(rulesetKind, set.Name, file); err != nil {
			return err
		}
		t.clubSets.Set(append(others, set))
		return nil
	})
}

func (t *Table) loadRulesets() error {
	names, err := t.options.Store.Names(rulesetKind)
	if err != nil {
		return err
	}
	sets := make([]rules.Set, len(names))
	for i, name := range names {
		file, err := t.options.Store.Get(rulesetKind, name)
		if err == nil {
			sets[i], err = rules.ParseSet(file)
		}
		if err != nil {
			return fmt.Errorf("the saved rule set %q: %w", name, err)
		}
	}
	t.clubSets.Set(sets)
	return nil
}
