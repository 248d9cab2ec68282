package muster

import (
	"time"

	"tapeless/rules/fod"
)

// View is the force chart as one person may see it.
type View struct {
	// Game is nil until both players have agreed the points.
	Game  *Game       `json:"game"`
	Seats [2]SeatView `json:"seats"`
	// Own is nil for anyone without a seat's secret.
	Own *OwnView `json:"own"`
	// Secret is given once, to the player who takes a seat.
	Secret string `json:"secret,omitempty"`
}

// Game is terms and the choices that they make.
type Game struct {
	Terms
	Choices int `json:"choices"`
	// LeftOver is the points lost to rounding the choices down.
	LeftOver int `json:"left_over"`
}

// SeatView is what everyone may know of a seat. Its rolls have no dice until they are revealed, but for their owner.
type SeatView struct {
	Side     string `json:"side"`
	Player   string `json:"player"`
	Offer    *Game  `json:"offer"`
	Agreed   bool   `json:"agreed"`
	Rolls    []Roll `json:"rolls"`
	Rolled   bool   `json:"rolled"`
	Revealed bool   `json:"revealed"`
	Sent     bool   `json:"sent"`
}

// OwnView is what only a seat's player may know.
type OwnView struct {
	Side       string `json:"side"`
	Collection []Unit `json:"collection"`
	Picks      []int  `json:"picks"`
	// Fit is nil until there is a roll.
	Fit *fod.Fit `json:"fit"`
}

// view is the only way out for a chart's state, so it alone decides who sees a die.
func (c *chart) view(secret string, now time.Time) View {
	view := View{Game: c.Terms.game()}
	own := c.seatOf(secret)
	for i := range c.Seats {
		s := &c.Seats[i]
		shown := SeatView{
			Side: sides[i], Player: s.Player, Offer: s.Offer.game(), Agreed: c.hasAgreed(s),
			Rolls: []Roll{}, Rolled: c.inForce(s) != nil, Revealed: s.Revealed, Sent: s.Sent,
		}
		for _, roll := range s.Rolls {
			if s != own && !s.hasShown(roll) {
				roll.Dice = nil
			}
			if s.Lock != "" || !roll.isStale(now) {
				shown.Rolls = append(shown.Rolls, roll)
			}
		}
		view.Seats[i] = shown
	}
	if own != nil {
		view.Own = &OwnView{Side: c.sideOf(own), Collection: append([]Unit{}, own.Collection...), Picks: append([]int{}, own.Picks...)}
		if fit, err := c.fit(own); err == nil {
			view.Own.Fit = &fit
		}
	}
	return view
}

func (t Terms) game() *Game {
	choices, leftOver, err := fod.Count(t.Points, t.Choice)
	if err != nil {
		return nil
	}
	return &Game{Terms: t, Choices: choices, LeftOver: leftOver}
}
