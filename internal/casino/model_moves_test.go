package casino

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/engine/sevens"
)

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

func (m *model) bet(who Caller) error {
	stake := m.amount(who.User)
	bet, err := m.casino.BetSevens(m.t.Context(), who, Exactly(stake), 0)
	if err != nil {
		return err
	}
	m.stake(who.User, Sevens, stake)
	m.payTarget(modelSeat{m.purse(who.User), stake, bet.Target}, bet.Game)
	if _, err := m.casino.BetSevens(m.t.Context(), who, Exactly(1), 0); err == nil {
		return errors.New("one interaction bet twice")
	}
	return nil
}

func (m *model) start(who Caller) error {
	money := m.random.Int64N(3000)
	_, err := m.casino.StartSitting(m.t.Context(), who, 1+m.random.IntN(60), new(Exactly(money)))
	if err == nil {
		m.chips[purse{who.User, 0}] = money - 1000
	}
	return err
}

func (m *model) give(who Caller) error {
	to, chips := pick(m, m.users), m.amount(who.User)
	_, err := m.casino.Give(m.t.Context(), who, m.player(to), Exactly(chips))
	if err == nil {
		m.add(m.purse(who.User), -chips)
		m.add(m.purse(to), chips)
	}
	return err
}

func (m *model) grant(who Caller) error {
	to := pick(m, m.users)
	_, err := m.casino.Grant(m.t.Context(), who, m.player(to), 777)
	m.add(m.purse(to), 777)
	return err
}

func (m *model) daily(who Caller) error {
	claim, err := m.casino.Daily(m.t.Context(), who)
	if err == nil {
		p := m.purse(who.User)
		m.add(p, max(100+10*int64(min(claim.Streak-1, 10)), m.limits.MinBet-m.balance(p)))
	}
	return err
}

func (m *model) rules(who Caller) error {
	m.league = !m.league
	_, err := m.casino.SetLeague(m.t.Context(), who, m.league)
	return err
}

func (m *model) endSeason(who Caller) error {
	_, err := m.casino.EndSeason(m.t.Context(), who, m.season)
	if err == nil {
		m.season++
	}
	return err
}

func (m *model) setLimits(who Caller) error {
	limits := Limits{MinBet: pick(m, []int64{1, 1, 150}), MaxBet: pick(m, []int64{400, MaxAmount, MaxAmount}), Open: map[Game]bool{}}
	for _, game := range Games() {
		limits.Open[game] = m.random.IntN(8) > 0
	}
	_, err := m.casino.SetLimits(m.t.Context(), who, limits)
	if err == nil {
		m.limits = limits
	}
	return err
}

func (m *model) takeBreak(who Caller) error {
	length := pick(m, []time.Duration{time.Second, 30 * time.Second})
	if until := m.now.Add(length); until.After(m.breaks[who.User]) {
		m.breaks[who.User] = until
	}
	_, err := m.casino.TakeBreak(m.t.Context(), who, length)
	return err
}

// forget leaves a player's chips and seats to nobody, and brings in a newcomer.
func (m *model) forget(who Caller) error {
	m.ghosts = append(m.ghosts, m.checkedPurses(who.User)...)
	sure(0, m.casino.Forget(m.t.Context(), who))(m.t)
	m.users[slices.Index(m.users, who.User)] = UserID(fmt.Sprint("newcomer", m.moves))
	for id, r := range m.open {
		if r.game == Poker && r.host == who.User {
			// Only a settled round can be verified. Its cards were never shown to the model.
			m.add(r.seats[0].purse, sure(m.casino.VerifyAny(m.t.Context(), id))(m.t).Stakes[0].Payout)
			delete(m.open, id)
		}
	}
	return nil
}

func (m *model) opened(id RoundID, r *modelRound) {
	m.open[id], m.rounds = r, append(m.rounds[max(len(m.rounds)-2, 0):], id)
}

func (m *model) sit(id RoundID, user UserID, stake int64, target int) {
	r := m.open[id]
	if r == nil || r.season != m.book() {
		m.t.Fatalf("move %d: %s was seated at round %d, which is closed or under other rules", m.moves, user, id)
	}
	r.seats = append(r.seats, modelSeat{m.purse(user), stake, target})
	m.stake(user, r.game, stake)
}

func (m *model) anyRound() RoundID { return pick(m, append([]RoundID{-1}, m.rounds...)) }

func (m *model) openTable(who Caller) error {
	if m.random.IntN(2) == 0 {
		t, err := m.casino.OpenTable(m.t.Context(), who, Message{})
		if err == nil {
			m.opened(t.Round, &modelRound{game: Tables, host: who.User, season: m.book()})
		}
		return err
	}
	ante := m.amount(who.User) / 10
	t, err := m.casino.OpenShowdown(m.t.Context(), who, Exactly(ante), Message{})
	if err == nil {
		m.opened(t.Round, &modelRound{game: Showdown, host: who.User, season: m.book(), ante: ante})
		m.sit(t.Round, who.User, ante, 0)
	}
	return err
}

func (m *model) join(who Caller) error {
	id, stake, target := m.anyRound(), m.amount(who.User)/4, m.random.IntN(80)
	t, err := m.casino.JoinTable(m.t.Context(), who, id, Exactly(stake), target, Message{})
	if err != nil {
		return err
	}
	if t.Game == Showdown {
		stake = m.open[id].ante
	}
	m.sit(id, who.User, stake, target)
	return nil
}

func (m *model) leave(who Caller) error {
	id := m.anyRound()
	if _, err := m.casino.LeaveTable(m.t.Context(), who, id, Message{}); err != nil {
		return err
	}
	r := m.open[id]
	i := slices.IndexFunc(r.seats, func(s modelSeat) bool { return s.purse.user == who.User })
	m.add(r.seats[i].purse, r.seats[i].stake)
	r.seats = slices.Delete(r.seats, i, i+1)
	return nil
}

func (m *model) roll(who Caller) error {
	id := m.anyRound()
	if r := m.open[id]; r != nil {
		who.Player = m.player(r.host)
	}
	t, err := m.casino.RollTable(m.t.Context(), who, id, Message{})
	if err == nil {
		m.finished(t)
	}
	return err
}

func (m *model) wait(Caller) error {
	m.now = m.now.Add(pick(m, []time.Duration{time.Second, 40 * time.Second, 9 * time.Hour}))
	tables, err := m.casino.WakeTables(m.t.Context())
	for _, t := range tables {
		if !t.Open && m.open[t.Round] != nil {
			m.finished(t)
		}
	}
	return err
}

// finished pays a table from its dice alone.
func (m *model) finished(t Table) {
	r := m.open[t.Round]
	delete(m.open, t.Round)
	var winners []modelSeat
	best := -1
	for i, s := range r.seats {
		switch {
		case r.game == Tables:
			m.payTarget(s, t.Seats[i].Game)
		case len(r.seats) == 1:
			m.add(s.purse, s.stake)
		case t.Seats[i].Game.Score() > best:
			best, winners = t.Seats[i].Game.Score(), []modelSeat{s}
		case t.Seats[i].Game.Score() == best:
			winners = append(winners, s)
		}
	}
	// Dealing the pot out a chip at a time is the rule for odd chips.
	for chip := 0; len(winners) > 0 && chip < int(r.ante)*len(r.seats); chip++ {
		m.add(winners[chip%len(winners)].purse, 1)
	}
}

func (m *model) deal(who Caller) error {
	stake := m.amount(who.User) / 4
	hand, err := m.casino.DealPoker(m.t.Context(), who, pick(m, poker.Games()[:2]), new(Exactly(stake)))
	if err == nil && !hand.Resumed {
		m.open[hand.Round] = &modelRound{game: Poker, host: who.User, season: m.book()}
		m.sit(hand.Round, who.User, stake, 0)
	}
	return err
}

func (m *model) draw(who Caller) error {
	id := m.anyRound()
	for open, r := range m.open {
		if r.game == Poker && r.host == who.User {
			id = open
		}
	}
	hand, err := m.casino.DrawPoker(m.t.Context(), who, id, 0)
	if err == nil {
		s := m.open[id].seats[0]
		m.add(s.purse, s.stake*hand.Game.Judge(hand.Final).Pay)
		delete(m.open, id)
	}
	return err
}
