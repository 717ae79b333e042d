package host_test

import (
	"encoding/json"
	"math/big"
	"slices"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// follow pays an open round of the model's, by the written rules, once the casino's has ended.
func (m *model) follow(round *casino.Round) {
	r := m.open[round.ID]
	alone := r.ante > 0 && round.State != "" && len(r.seats) == 1
	if alone || round.Status == bank.Void {
		for _, s := range r.seats {
			m.add(s.purse, s.stake)
		}
		r.seats = nil
	}
	if round.Status == bank.Settled && len(r.seats) > 0 {
		m.pay(r, []byte(round.State))
		m.done[r.game]++
	}
	if round.Status != bank.Opened {
		delete(m.open, round.ID)
	}
}

func (m *model) pay(r *modelRound, stored []byte) {
	if r.ante > 0 {
		m.payPot(r, sure(m.game(r.game).Resume(stored))(m.t).Status())
		return
	}
	var state struct {
		Rolls sevens.Game
		Games []sevens.Game
		Game  string
		Cards poker.Deal
		Held  poker.Hold
	}
	sure(0, json.Unmarshal(stored, &state))(m.t)
	for _, s := range r.seats {
		switch r.game {
		case "sevens":
			m.payTarget(s, state.Rolls)
		case "table":
			m.payTarget(s, state.Games[0])
		default:
			m.add(s.purse, s.stake*sure(poker.Lookup(state.Game))(m.t).Judge(state.Cards.Draw(state.Held)).Pay)
		}
	}
}

// payPot deals the pot out to the best of those who paid, a chip at a time, which is the rule for odd chips.
// A game that names each seat's payout has that instead.
func (m *model) payPot(r *modelRound, end match.Status) {
	if end.Payouts != nil {
		for i, s := range r.seats {
			m.add(s.purse, end.Payouts[i])
		}
		return
	}
	var winners []modelSeat
	for i, s := range r.seats {
		if end.Ranks[i] == slices.Min(end.Ranks[:len(r.seats)]) {
			winners = append(winners, s)
		}
	}
	for chip := range int(r.ante) * len(r.seats) {
		m.add(winners[chip%len(winners)].purse, 1)
	}
}

// payTarget pays a seat by the rules of the season in which it was staked.
func (m *model) payTarget(s modelSeat, game sevens.Game) {
	if game.Score() < s.target {
		return
	}
	prize := big.NewRat(2*s.stake, 1)
	if s.purse.season != 0 {
		prize.Quo(big.NewRat(s.stake, 1), sevens.ExactWinChance(s.target))
	}
	m.add(s.purse, new(big.Int).Div(prize.Num(), prize.Denom()).Int64())
}
