package table

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"tapeless/internal/game"
	"tapeless/internal/game/view"
	"tapeless/internal/list"
	"tapeless/internal/wrongcall"
)

const (
	reportsFolder = "reports"
	momentEvery   = 3 * time.Second
)

// moment is the game as it was, and the commands given from then until the next moment.
type moment struct {
	at       time.Time
	state    game.State
	calm     bool
	commands []givenCommand
}

type givenCommand struct {
	at     time.Time
	byHost bool
	json   []byte
}

// recentMoments are those that a report could begin at, oldest first.
type recentMoments []moment

// note keeps the game as it is now, if another moment is due.
func (r *recentMoments) note(playing *game.Game, now time.Time) {
	if len(*r) > 0 && now.Sub((*r)[len(*r)-1].at) < momentEvery || playing.Board.Stale() != "" {
		return
	}
	*r = slices.DeleteFunc(*r, func(m moment) bool { return now.Sub(m.at) > wrongcall.Longest-momentEvery })
	*r = append(*r, moment{at: now, state: playing.Clone(), calm: playing.Board.AtRest()})
}

func (r recentMoments) noteCommand(command givenCommand) {
	if len(r) > 0 {
		r[len(r)-1].commands = append(r[len(r)-1].commands, command)
	}
}

// forReport are the moments from the one to begin at. A replay cannot know what was in a hand, so that one is calm if it can be.
func (r recentMoments) forReport(now time.Time) recentMoments {
	first := 0
	for i, m := range r {
		if now.Sub(m.at) >= wrongcall.Shortest && (m.calm || !r[first].calm) {
			first = i
		}
	}
	return r[first:]
}

// ReportCall saves the last minute as one file in the data folder, and returns its path.
func (t *Table) ReportCall(ctx context.Context, id string) (path string, err error) {
	var report wrongcall.Report
	err = t.ask(ctx, func() (err error) {
		report, err = t.reportOf(id, time.Now())
		return err
	})
	if err != nil {
		return "", err
	}
	err = t.options.Rig.Footage(ctx, report.Began, func(footage wrongcall.Footage) (err error) {
		report.Footage = footage
		path, err = wrongcall.Save(filepath.Join(t.options.Store.Folder(), reportsFolder), report)
		return err
	})
	if err == nil {
		t.options.Log.Info("a call is reported", "file", path)
	}
	return path, err
}

func (t *Table) reportOf(id string, now time.Time) (report wrongcall.Report, err error) {
	call := list.Find(t.game.View().Calls, func(call *view.Call) bool { return call.ID == id })
	if call == nil {
		return report, errors.New("that call is no longer shown, so it cannot be reported")
	}
	moments := t.moments.forReport(now)
	if len(moments) == 0 {
		return report, wrongcall.ErrNoPictures
	}
	began := moments[0].at
	report = wrongcall.Report{Began: began, Length: now.Sub(began), Call: wrongcall.Call{Unit: call.Unit, Code: call.Code, Text: call.Text}}
	for _, m := range moments {
		for _, command := range m.commands {
			report.Commands = append(report.Commands, wrongcall.Command{At: command.at.Sub(began), ByHost: command.byHost, JSON: command.json})
		}
	}
	report.Game, err = json.Marshal(moments[0].state)
	return report, err
}
