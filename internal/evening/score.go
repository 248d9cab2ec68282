package evening

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"tapeless/internal/game/command"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/match"
	"tapeless/internal/replay"
	"tapeless/models"
)

// A call counts for a fault if it comes no earlier and no later than these outside it.
const earlyCall, lateCall = 1500 * time.Millisecond, 3 * time.Second

var sides = []string{"red", "blue"}

// Score adds up how games were refereed. docs/reference/accuracy.md defines the figures.
type Score struct {
	Faults, MissedCalls, FalseCalls, WrongVerdicts, Questions int
	SetupMissed, SetupPhantoms, SetupUnitsWrong, Units        int
	// Whole is out of UnitRests, and Answered out of those in which the unit was in view.
	UnitRests, Whole, InView, Answered int
	// RightTurns is out of Pauses, which leaves out the deployment.
	Pauses, RightTurns int
	// Mistakes tells each as it happened.
	Mistakes []string
}

// WholeShare is the percentage of units, over all pauses, that held exactly their living models.
func (s *Score) WholeShare() float64 { return 100 * float64(s.Whole) / float64(s.UnitRests) }

// AnsweredShare is the percentage of units in view, over all pauses, that had the right verdict.
func (s *Score) AnsweredShare() float64 { return 100 * float64(s.Answered) / float64(s.InView) }

func (s *Score) String() string {
	return fmt.Sprintf("whole %.1f%%, answered %.1f%%, missed calls %d of %d, false calls %d, wrong verdicts %d, questions %d, turn right at %d of %d pauses; "+
		"set-up: missed %d, phantoms %d, units wrong %d of %d", s.WholeShare(), s.AnsweredShare(), s.MissedCalls, s.Faults, s.FalseCalls,
		s.WrongVerdicts, s.Questions, s.RightTurns, s.Pauses, s.SetupMissed, s.SetupPhantoms, s.SetupUnitsWrong, s.Units)
}

// scorer follows one game.
type scorer struct {
	*Score
	*replay.Replay
	truth Truth
	// began is when the armies were first shown, and onTable turns the truth's places into the camera's.
	began   time.Duration
	onTable func(models.Point) models.Point
	units   map[string]string
	told    map[string]bool
	caught  map[int]bool
}

// Add referees a game with nobody touching a screen, once a host has made the true units at the first pause.
// The source shows the armies from began on, and onTable gives a true place in its coordinates.
func (s *Score) Add(truth Truth, source replay.Source, began time.Duration, onTable func(models.Point) models.Point) error {
	played, err := replay.New(source, nil, nil)
	if err != nil {
		return err
	}
	m := &scorer{s, played, truth, began, onTable, map[string]string{}, map[string]bool{}, map[int]bool{}}
	next := 0
	err = played.Play(context.Background(), func() error {
		atRest := next < len(truth.Rests) && m.clock() >= truth.Rests[next].Until
		if atRest && next == 0 {
			if err := m.setUp(); err != nil {
				return err
			}
		}
		if len(played.Game.NewCalls()) > 0 || atRest || played.Take.Frame%30 == 0 {
			shown := played.View()
			if m.listen(shown); atRest {
				m.markRest(shown, truth.Rests[next], truth.Rests[max(0, next-1)])
				m.markTurn(shown.Turn, truth.Rests[next].Turn)
				next++
			}
		}
		return nil
	})
	for i, fault := range truth.Faults {
		if rest := list.Find(truth.Rests, func(r *Rest) bool { return r.Until > fault.From }); inView(rest.of(fault.Unit)) {
			if s.Faults++; !m.caught[i] {
				s.MissedCalls++
				s.Mistakes = append(s.Mistakes, fmt.Sprintf("%.1f s: missed the fault of %s", fault.From.Seconds(), fault.Unit))
			}
		}
	}
	return err
}

func (m *scorer) clock() time.Duration { return m.Take.At - m.began }

func (m *scorer) say(format string, args ...any) {
	m.Mistakes = append(m.Mistakes, fmt.Sprintf("%.1f s: ", m.clock().Seconds())+fmt.Sprintf(format, args...))
}

func (r *Rest) of(unit string) []Model {
	return list.Without(r.Models, func(m Model) bool { return m.Unit != unit })
}

func inView(unit []Model) bool {
	return !slices.ContainsFunc(unit, func(m Model) bool { return m.Hidden })
}

// pair gives each true model the base that is on it, if any.
func (m *scorer) pair(truths []Model, bases []view.Base) []int {
	return match.Nearest(len(truths), len(bases), func(i, j int) float64 {
		if apart := m.onTable(truths[i].At).Distance(bases[j].Centre()); apart <= 0.35*truths[i].Base.Width.Inches() {
			return float64(apart)
		}
		return match.Never
	})
}

// setUp makes the true units and leaders, adds the models that were missed, and starts the game.
func (m *scorer) setUp() (err error) {
	do := func(c command.Command) string {
		result, failure := m.Game.Apply(c, true, m.Now())
		err = cmp.Or(err, failure)
		return result.ID
	}
	do(&command.Settings{Ruleset: &m.truth.Ruleset})
	shown, deployed := m.View(), m.truth.Rests[0].Models
	ids := map[string]string{}
	for i, j := range m.pair(deployed, shown.Bases) {
		if j != match.None {
			ids[deployed[i].Name] = shown.Bases[j].ID
		}
	}
	if m.SetupPhantoms += len(shown.Bases) - len(ids); len(shown.Bases) > len(ids) {
		m.say("%d phantoms", len(shown.Bases)-len(ids))
	}
	for _, u := range m.truth.Units {
		own, profile := m.truth.Rests[0].of(u.Name), command.Profile{Name: &u.Name, Side: new(sides[u.Side])}
		profile.Mv = new(models.DefaultMv) // Stated, so that every move is measured.
		found := list.Without(list.Map(own, func(model Model) string { return ids[model.Name] }), func(id string) bool { return id == "" })
		if len(found) == 0 {
			profile.Size, profile.Millimetres = &u.Size, new(view.SizeOf(u.Base))
			do(&command.AddUnits{Units: []command.ListedUnit{{Profile: profile}}})
			m.units[u.Name] = m.Game.Units[len(m.Game.Units)-1].ID
		} else {
			m.markSuggestion(u.Name, found, shown.Suggestions)
			m.units[u.Name] = do(&command.MakeUnit{Selection: command.Selection{Models: found}, Profile: profile})
		}
		for _, model := range own {
			if ids[model.Name] == "" {
				size := command.BaseSize{Millimetres: new(view.SizeOf(model.Base))}
				ids[model.Name] = do(&command.AddModel{Point: command.Point(m.onTable(model.At)), BaseSize: size, Unit: m.units[u.Name]})
				m.SetupMissed += count(!model.Hidden)
			}
			if model.Leader && m.Game.UsesLeaders() {
				do(&command.SetLeader{Model: ids[model.Name]})
			}
		}
	}
	do(&command.NextPhase{})
	return err
}

func (m *scorer) markSuggestion(unit string, found []string, suggestions []view.Suggestion) {
	m.Units++
	if !slices.ContainsFunc(suggestions, func(s view.Suggestion) bool {
		return slices.Equal(slices.Sorted(slices.Values(s.Models)), slices.Sorted(slices.Values(found)))
	}) {
		m.SetupUnitsWrong++
		m.say("%s was not suggested whole", unit)
	}
}

func count(fact bool) int {
	if fact {
		return 1
	}
	return 0
}

// listen counts the new questions and calls.
func (m *scorer) listen(shown view.Game) {
	for _, question := range list.Without(shown.Questions, func(q view.Question) bool { return m.told[q.ID] }) {
		m.told[question.ID] = true
		m.Questions++
		m.say("asks: %s", question.Text)
	}
	for _, call := range list.Without(shown.Calls, func(c view.Call) bool { return m.told[c.ID] }) {
		m.told[call.ID] = true
		i := slices.IndexFunc(m.truth.Faults, func(f Fault) bool {
			return m.units[f.Unit] == call.Unit && m.clock() >= f.From-earlyCall && m.clock() <= f.To+lateCall
		})
		if i < 0 || m.caught[i] {
			m.FalseCalls++
			m.say("false call: %s", call.Text)
		}
		m.caught[i] = true
	}
}

func (m *scorer) markTurn(shown view.Turn, turn int) {
	if turn == 0 {
		return
	}
	right := shown.Number == turn && shown.Side == sides[(turn-1)%2]
	if m.Pauses, m.RightTurns = m.Pauses+1, m.RightTurns+count(right); !right {
		m.say("turn %d is taken for %d, %s's", turn, shown.Number, shown.Side)
	}
}

func (m *scorer) markRest(shown view.Game, rest, before Rest) {
	for _, u := range m.truth.Units {
		own, card := rest.of(u.Name), list.Find(shown.Units, func(card *view.Unit) bool { return card.ID == m.units[u.Name] })
		held := list.Without(shown.Bases, func(b view.Base) bool { return b.Unit != card.ID || b.OutOfPlay })
		partners := m.pair(own, held)
		// A model that is hidden, or has just fallen, may still be remembered as unseen.
		excuses, misled := max(0, len(before.of(u.Name))-len(own)), false
		var lacks, extra []string
		for i, j := range partners {
			if j != match.None {
				misled = misled || own[i].Leader && m.Game.UsesLeaders() && !held[j].Leader
			} else if excuses += count(own[i].Hidden); !own[i].Hidden {
				lacks = append(lacks, own[i].Name)
			}
		}
		for j, base := range held {
			if !slices.Contains(partners, j) {
				if excuses -= count(base.Unseen); !base.Unseen || excuses < 0 {
					extra = append(extra, base.ID)
				}
			}
		}
		right, wrong := view.OK, view.Broken
		if slices.ContainsFunc(m.truth.Faults, func(f Fault) bool { return f.Unit == u.Name && f.From <= rest.Until && rest.Until <= f.To }) {
			right, wrong = wrong, right
		}
		answer, whole := card.Coherency, len(lacks)+len(extra) == 0 && !misled
		if card.Unseen || !shown.Live {
			answer = "unseen"
		}
		m.UnitRests, m.Whole, m.WrongVerdicts = m.UnitRests+1, m.Whole+count(whole), m.WrongVerdicts+count(answer == wrong)
		m.InView, m.Answered = m.InView+count(inView(own)), m.Answered+count(inView(own) && answer == right)
		if !whole || answer == wrong || inView(own) && answer != right {
			m.say("%s reads %s; lacks %q; has too many: %q; wrong leader: %t", u.Name, answer, lacks, extra, misled)
		}
	}
}
