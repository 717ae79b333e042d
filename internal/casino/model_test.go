package casino

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/saloon/saloon/engine/fair"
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

	users  []UserID
	ghosts []purse // the bankrolls of players who have been forgotten
	breaks map[UserID]time.Time
	limits Limits
	league bool
	season int
	chips  map[purse]int64
	open   map[RoundID]*modelRound
	rounds []RoundID      // the latest tables and hands, open or not
	done   map[string]int // how often each kind of move took effect
}

func TestRandomPlayNeverMakesOrLosesAChip(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := &model{
				t: t, random: rand.New(rand.NewPCG(seed, 1)), url: banktest.URL(t), now: time.Unix(1.8e9, 0), season: 1,
				chips: map[purse]int64{}, open: map[RoundID]*modelRound{}, done: map[string]int{},
				users: []UserID{"ann", "bob", "cal", "dee", "eve"}, breaks: map[UserID]time.Time{}, limits: Limits{MinBet: 1, MaxBet: MaxAmount},
			}
			m.restart()
			moves := map[string]func(Caller) error{
				"bet": m.bet, "start": m.start, "give": m.give, "grant": m.grant, "daily": m.daily, "rules": m.rules,
				"season": m.endSeason, "open": m.openTable, "join": m.join, "leave": m.leave, "roll": m.roll,
				"deal": m.deal, "draw": m.draw, "wait": m.wait, "limits": m.setLimits, "break": m.takeBreak, "forget": m.forget,
			}
			kinds := slices.Concat(slices.Sorted(maps.Keys(moves)),
				slices.Repeat([]string{"bet", "join", "join", "join", "open", "leave", "roll", "give", "draw"}, 3))
			for m.moves = range 3000 {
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
	who := Caller{m.player(pick(m, m.users)), InteractionID(strconv.Itoa(m.moves))}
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
	audit := banktest.Audit(m.t, m.books)
	if audit.Held.Int64() != held {
		m.t.Fatalf("move %d: %v chips are held, want %d", m.moves, audit.Held, held)
	}
	purses, total := slices.Clone(m.ghosts), int64(0)
	for _, user := range m.users {
		purses = append(purses, m.checkedPurses(user)...)
	}
	for _, p := range purses {
		total += m.balance(p)
	}
	if audit.Balances.Int64() != total {
		m.t.Fatalf("move %d: bankrolls hold %v chips, want %d", m.moves, audit.Balances, total)
	}
}

// checkedPurses returns the bankrolls that a player has, having held each against the model.
func (m *model) checkedPurses(user UserID) (purses []purse) {
	for _, server := range sure(m.casino.Export(m.t.Context(), user))(m.t).Servers {
		for _, b := range server.Bankrolls {
			purses = append(purses, purse{user, b.Season})
			if want := m.balance(purse{user, b.Season}); b.Balance != want {
				m.t.Fatalf("move %d: %s has %d in season %d, want %d", m.moves, user, b.Balance, b.Season, want)
			}
		}
	}
	return purses
}

// stake takes a stake that the casino has accepted, which the rules must allow.
func (m *model) stake(user UserID, game Game, chips int64) {
	open, named := m.limits.Open[game]
	if named && !open || chips < m.limits.MinBet || chips > m.limits.MaxBet || m.now.Before(m.breaks[user]) {
		m.t.Fatalf("move %d: %s staked %d on %s, under %+v and a break until %v", m.moves, user, chips, game, m.limits, m.breaks[user])
	}
	m.add(m.purse(user), -chips)
}
