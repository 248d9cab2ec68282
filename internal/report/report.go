// Package report writes a game's story as a battle report: one HTML file that needs nothing else, or Markdown with pictures.
package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tapeless/internal/album"
	"tapeless/internal/broadcast"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/store"
	"tapeless/internal/story"
)

// maxEvidenceBytes keeps the appendix small enough to open and send.
const maxEvidenceBytes = 24 << 20

// Options say what a report has.
type Options struct {
	Style broadcast.Style
	// Logo may be nil.
	Logo *broadcast.Logo
	// Calls adds the referee's calls as an appendix.
	Calls bool
	// Editing adds the fields and the script with which players change the report. Only the server can show that page.
	Editing bool
}

// battle is what both forms of the report say.
type battle struct {
	*story.Story
	Options     Options
	Date, Rules string
	// Result is empty until the game has ended.
	Result   string
	Logo     *picture
	Armies   []army
	Scored   bool
	Graph    *graph
	Sections []section
	Appendix []call
}

// picture is a file of the report.
type picture struct {
	Name string
	File []byte
}

type army struct {
	broadcast.Standing
	Won    bool
	Rounds []int
	Units  []view.Unit
}

type section struct {
	story.Turn
	Picture picture
	// Score is how the game stood after the turn.
	Score    string
	Holders  []story.Deed
	CloseUps []closeUp
}

type closeUp struct {
	ID, Text string
	Picture  picture
}

type call struct {
	view.Call
	When    string
	Picture *picture
}

func read(saved *store.Store, id string, options Options) (*battle, error) {
	told, err := story.Read(saved, id, options.Style)
	if err != nil {
		return nil, err
	}
	final := &told.Final
	b := &battle{
		Story: told, Options: options, Date: final.Started.Local().Format("2 January 2006"), Rules: final.Settings.RulesetName,
		Armies: armiesOf(final, options.Style),
	}
	b.Graph = scoreGraph(b.Armies)
	if b.Scored = b.Graph != nil; !b.Scored {
		b.Graph = strengthGraph(told)
	}
	if final.Score.Result != nil {
		b.Result = final.Score.Result.Text
	}
	if options.Logo != nil {
		b.Logo = &picture{"logo.png", options.Logo.PNG}
	}
	for _, turn := range told.Turns {
		jpeg, err := turn.Picture(options.Style)
		if err != nil {
			return nil, fmt.Errorf("%w: the photograph of turn %d cannot be read (%w)", store.ErrDamaged, turn.Number, err)
		}
		b.Sections = append(b.Sections, b.sectionOf(turn, jpeg))
	}
	if options.Calls {
		err = b.addCalls(saved)
	}
	return b, err
}

func armiesOf(final *view.Game, style broadcast.Style) (armies []army) {
	result := final.Score.Result
	for _, score := range final.Score.Sides {
		armies = append(armies, army{
			Standing: broadcast.StandingOf(final, score, style), Won: result != nil && result.Winner == score.Side, Rounds: score.Rounds,
			Units: list.Without(final.Units, func(u view.Unit) bool { return u.Side != score.Side }),
		})
	}
	return armies
}

func (b *battle) sectionOf(turn story.Turn, jpeg []byte) section {
	s := section{Turn: turn, Picture: picture{fmt.Sprintf("turn-%02d.jpg", turn.Number), jpeg}}
	if b.Scored && turn.Number > 0 {
		s.Score = strings.Join(list.Map(turn.End.Score.Sides, func(side view.SideScore) string { return fmt.Sprint(side.Points) }), "–")
	}
	for _, objective := range turn.Table.Objectives {
		if objective.Holder != "" && !objective.Doubtful {
			held := story.Deed{Text: objective.Name + ": " + b.Final.Side(objective.Holder).Name, Colour: b.Style.Of(&b.Final, objective.Holder)}
			s.Holders = append(s.Holders, held)
		}
	}
	for i, entry := range turn.CloseUps {
		s.CloseUps = append(s.CloseUps, closeUp{entry.ID, entry.Text, picture{fmt.Sprintf("turn-%02d-close-up-%d.jpg", turn.Number, i+1), entry.Picture}})
	}
	return s
}

func (b *battle) addCalls(saved *store.Store) error {
	room := maxEvidenceBytes
	for i, made := range b.Calls {
		listed := call{Call: made}
		if turn := slices.IndexFunc(b.Turns, func(turn story.Turn) bool { return turn.Number == made.Turn }); turn >= 0 {
			listed.When = b.Turns[turn].Heading()
		}
		jpeg, err := saved.Evidence(b.ID, made.ID)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		if room -= len(jpeg); err == nil && room >= 0 {
			listed.Picture = &picture{fmt.Sprintf("call-%d.jpg", i+1), jpeg}
		}
		b.Appendix = append(b.Appendix, listed)
	}
	return nil
}

// WholeGame and MaxCaption are for the editor's fields.
func (*battle) WholeGame() int  { return album.WholeGame }
func (*battle) MaxCaption() int { return album.MaxCaption }
