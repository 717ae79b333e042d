package casino

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
)

// A purse names one bankroll in the model.
type purse struct {
	user   UserID
	season int
}

type modelSeat struct {
	purse  purse
	stake  int64
	target int
}

// A modelRound is an open table or poker hand.
type modelRound struct {
	game   Game
	host   UserID
	season int
	ante   int64
	seats  []modelSeat
}

// A model keeps its own books by the written rules, beside a casino that is given random moves.
type model struct {
	t      *testing.T
	random *rand.Rand
	url    string
	books  *bank.Bank
	casino *Casino
	now    time.Time
	moves  int

	league bool
	season int
	chips  map[purse]int64
	open   map[RoundID]*modelRound
	rounds []RoundID      // the latest tables and hands, open or not
	done   map[string]int // how often each kind of move took effect
}

var modelUsers = []UserID{"ann", "bob", "cal", "dee", "eve"}

func TestRandomPlayNeverMakesOrLosesAChip(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := &model{
				t: t, random: rand.New(rand.NewPCG(seed, 1)), url: banktest.URL(t), now: time.Unix(1.8e9, 0), season: 1,
				chips: map[purse]int64{}, open: map[RoundID]*modelRound{}, done: map[string]int{},
			}
			m.restart()
			moves := map[string]func(Caller) error{
				"bet": m.bet, "start": m.start, "give": m.give, "grant": m.grant, "daily": m.daily, "rules": m.rules,
				"season": m.endSeason, "open": m.openTable, "join": m.join, "leave": m.leave, "roll": m.roll,
				"deal": m.deal, "draw": m.draw, "wait": m.wait,
			}
			kinds := slices.Concat(slices.Sorted(maps.Keys(moves)),
				slices.Repeat([]string{"bet", "join", "join", "join", "open", "leave", "roll", "give", "draw"}, 3))
			for m.moves = range 2500 {
				kind := pick(m, kinds)
				m.try(kind, moves[kind])
				if m.moves%100 == 99 {
					m.restart()
					m.compare()
				}
			}
			for kind := range moves {
				if m.done[kind] < 5 {
					t.Errorf("only %d moves of kind %s took effect", m.done[kind], kind)
				}
			}
		})
	}
}

func pick[T any](m *model, from []T) T { return from[m.random.IntN(len(from))] }

func (m *model) try(kind string, move func(Caller) error) {
	who := Caller{m.player(pick(m, modelUsers)), InteractionID(strconv.Itoa(m.moves))}
	switch err := move(who); {
	case err == nil:
		m.done[kind]++
	case !errors.As(err, new(Refusal)):
		m.t.Fatalf("move %d, %s: %v", m.moves, kind, err)
	}
}

func (m *model) player(user UserID) Player { return Player{Guild: "g", User: user, Name: string(user)} }

func (m *model) restart() {
	if m.books != nil {
		if err := m.books.Close(); err != nil {
			m.t.Fatal(err)
		}
	}
	m.books = banktest.Open(m.t, m.url)
	m.casino = New(m.books, Options{
		Now:    func() time.Time { return m.now },
		Source: func(fair.Secret, string) Source { return m.random },
	})
}

func (m *model) book() int {
	if m.league {
		return m.season
	}
	return 0
}

func (m *model) purse(user UserID) purse { return purse{user, m.book()} }

// balance counts the starting stake, which every bankroll gets on first use.
func (m *model) balance(p purse) int64 { return 1000 + m.chips[p] }

func (m *model) add(p purse, chips int64) {
	if m.chips[p] += chips; m.balance(p) < 0 {
		m.t.Fatalf("move %d: %v was allowed to go to %d", m.moves, p, m.balance(p))
	}
}

// amount is sometimes nothing, and sometimes more than the player has.
func (m *model) amount(user UserID) int64 {
	return m.random.Int64N(m.balance(m.purse(user))*6/5+2) % 5000
}

// compare checks every bankroll of every season, and what is held, against the model.
func (m *model) compare() {
	held := int64(0)
	for _, r := range m.open {
		for _, s := range r.seats {
			held += s.stake
		}
	}
	if audit := banktest.Audit(m.t, m.books); audit.Held.Int64() != held {
		m.t.Fatalf("move %d: %v chips are held, want %d", m.moves, audit.Held, held)
	}
	for _, user := range modelUsers {
		export, err := m.casino.Export(m.t.Context(), user)
		if err != nil {
			m.t.Fatal(err)
		}
		for _, b := range export.Servers[0].Bankrolls {
			if want := m.balance(purse{user, b.Season}); b.Balance != want {
				m.t.Fatalf("move %d: %s has %d in season %d, want %d", m.moves, user, b.Balance, b.Season, want)
			}
		}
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

func (m *model) bet(who Caller) error {
	stake := m.amount(who.User)
	bet, err := m.casino.BetSevens(m.t.Context(), who, Exactly(stake), 0)
	if err != nil {
		return err
	}
	m.add(m.purse(who.User), -stake)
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
	to, chips := pick(m, modelUsers), m.amount(who.User)
	_, err := m.casino.Give(m.t.Context(), who, m.player(to), Exactly(chips))
	if err == nil {
		m.add(m.purse(who.User), -chips)
		m.add(m.purse(to), chips)
	}
	return err
}

func (m *model) grant(who Caller) error {
	to := pick(m, modelUsers)
	_, err := m.casino.Grant(m.t.Context(), who, m.player(to), 777)
	m.add(m.purse(to), 777)
	return err
}

func (m *model) daily(who Caller) error {
	claim, err := m.casino.Daily(m.t.Context(), who)
	if err == nil {
		m.add(m.purse(who.User), 100+10*int64(min(claim.Streak-1, 10)))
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

func (m *model) opened(id RoundID, r *modelRound) {
	m.open[id], m.rounds = r, append(m.rounds[max(len(m.rounds)-2, 0):], id)
}

func (m *model) sit(id RoundID, user UserID, stake int64, target int) {
	r := m.open[id]
	if r == nil || r.season != m.book() {
		m.t.Fatalf("move %d: %s was seated at round %d, which is closed or under other rules", m.moves, user, id)
	}
	r.seats = append(r.seats, modelSeat{m.purse(user), stake, target})
	m.add(m.purse(user), -stake)
}

func (m *model) anyRound() RoundID { return pick(m, append([]RoundID{-1}, m.rounds...)) }

func (m *model) openTable(who Caller) error {
	if m.random.IntN(2) == 0 {
		t, err := m.casino.OpenTable(m.t.Context(), who, Message{})
		m.opened(t.Round, &modelRound{game: Tables, host: who.User, season: m.book()})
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
