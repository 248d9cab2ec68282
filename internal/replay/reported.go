package replay

import (
	"slices"

	"tapeless/internal/game"
	"tapeless/internal/game/command"
	"tapeless/internal/game/timeline"
	"tapeless/internal/game/view"
	"tapeless/internal/step"
	"tapeless/internal/wrongcall"
)

// Reported takes up the game in a wrong call's report, at the time when it was played. journal may be nil.
func Reported(source Source, report wrongcall.Report, journal timeline.Journal) (*Replay, error) {
	state, err := game.DecodeState(report.Game)
	if err != nil {
		return nil, err
	}
	r := &Replay{source: source, began: report.Began, commands: report.Commands, Game: game.Resume(state, game.Options{Journal: journal})}
	r.wishes = step.Take(r.Game, nil, r.began)
	return r, nil
}

// giveCommands carries out those that players had given by now. One that no longer fits the game is passed over.
func (r *Replay) giveCommands() (given bool) {
	for ; len(r.commands) > 0 && r.commands[0].At <= r.Take.At; r.commands = r.commands[1:] {
		if c, err := command.Parse(r.commands[0].JSON); err == nil {
			_, err = r.Game.Apply(c, r.commands[0].ByHost, r.Now())
			given = given || err == nil
		}
	}
	return given
}

// Shows reports whether the game now has a call like the one that was reported.
func (r *Replay) Shows(reported wrongcall.Call) bool {
	return slices.ContainsFunc(r.Game.View().Calls, func(call view.Call) bool { return call.Unit == reported.Unit && call.Code == reported.Code })
}
