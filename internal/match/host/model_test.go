package host_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/typed"
)

// A purse names one bankroll in the model.
type purse struct {
	user   casino.UserID
	season int
}

type modelSeat struct {
	purse  purse
	stake  int64
	target int
}

// A modelRound is an open round.
type modelRound struct {
	game   string
	host   casino.UserID
	season int
	ante   int64
	// seats are those with a stake.
	seats []modelSeat
	// token names its message.
	token string
}

// A model keeps its own books by the written rules, beside a casino that is given random moves.
type model struct {
	*process
	random *rand.Rand
	step   int

	users  []casino.UserID
	ghosts []purse // the bankrolls of players who have been forgotten
	breaks map[casino.UserID]time.Time
	limits casino.Limits
	house  casino.House
	chips  map[purse]int64
	open   map[casino.RoundID]*modelRound
	rounds []casino.RoundID // the latest lobbies, open or not
	focus  casino.RoundID   // the lobby that gather is filling
	done   map[string]int   // how often each kind of move took effect, and each game was paid for
}

func TestRandomPlayNeverMakesOrLosesAChip(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := &model{
				random: rand.New(rand.NewPCG(seed, 1)),
				chips:  map[purse]int64{}, open: map[casino.RoundID]*modelRound{}, done: map[string]int{},
				users: []casino.UserID{"ann", "bob", "cal", "dee", "eve"}, breaks: map[casino.UserID]time.Time{}, limits: casino.Limits{MinBet: 1, MaxBet: typed.MaxAmount},
			}
			f := newFloor(t)
			f.source = func(fair.Secret, string) casino.Source { return m.random }
			m.process = f.start()
			moves := map[string]func(casino.Caller) error{
				"bet": m.bet, "start": m.sitDown, "give": m.give, "grant": m.grant, "daily": m.daily, "rules": m.rules,
				"season": m.endSeason, "open": m.openTable, "join": m.join, "leave": m.leave, "roll": m.roll,
				"gather": m.gather, "choose": m.choose, "deal": m.deal, "draw": m.draw, "wait": m.wait, "limits": m.setLimits, "break": m.takeBreak, "forget": m.forget,
			}
			kinds := slices.Concat(slices.Sorted(maps.Keys(moves)),
				slices.Repeat([]string{"bet", "join", "join", "join", "open", "leave", "roll", "give", "draw", "choose", "choose"}, 3))
			for m.step = 0; m.step < 1500 || m.step < 6000 && m.untried(moves) != nil; m.step++ {
				kind := pick(m, kinds)
				m.try(kind, moves[kind])
				if m.step%100 == 99 {
					m.restart()
					m.compare()
				}
			}
			m.compare()
			if m.untried(moves) != nil {
				t.Errorf("too little of %q in %v", m.untried(moves), m.done)
			}
			t.Logf("%d moves: %v", m.step, m.done)
		})
	}
}

func pick[T any](m *model, from []T) T { return from[m.random.IntN(len(from))] }

func (m *model) try(kind string, move func(casino.Caller) error) {
	m.house = sure(m.casino.House(m.t.Context(), "g"))(m.t).House
	switch err := move(m.caller(string(pick(m, m.users)))); {
	case err == nil:
		m.done[kind]++
	case !refused(err):
		m.t.Fatalf("move %d, %s: %v", m.step, kind, err)
	}
	for _, round := range sure(m.casino.Rounds(m.t.Context(), slices.Collect(maps.Keys(m.open))...))(m.t) {
		m.follow(round)
	}
}

func (m *model) player(user casino.UserID) casino.Player {
	return casino.Player{Guild: "g", User: user, Name: string(user)}
}

func (m *model) restart() {
	sure(0, m.books.Close())(m.t)
	m.process = m.start()
}

// anteGames names every game that is played for a pot.
func (m *model) anteGames() (names []string) {
	for g := range m.kit.Games() {
		if about := g.(match.Playable).Info(); about.Stakes == match.Pot {
			names = append(names, about.Name)
		}
	}
	return names
}

// untried lists what has yet to happen often enough: each kind of move, each game's pot, and choices in the games of choice.
func (m *model) untried(moves map[string]func(casino.Caller) error) (lacking []string) {
	want := map[string]int{"press in standoff": 5, "press in duel": 5, "press in rush": 5}
	for kind := range moves {
		want[kind] = 5
	}
	for _, game := range m.anteGames() {
		want[game] = 1
	}
	for what, times := range want {
		if m.done[what] < times {
			lacking = append(lacking, what)
		}
	}
	return lacking
}

func (m *model) leastPaidGame() string {
	return slices.MinFunc(m.anteGames(), func(a, b string) int { return m.done[a] - m.done[b] })
}

func (m *model) purse(user casino.UserID) purse { return purse{user, m.house.Book()} }

// balance counts the starting stake, which every bankroll gets on first use.
func (m *model) balance(p purse) int64 { return 1000 + m.chips[p] }

func (m *model) add(p purse, chips int64) {
	m.chips[p] += chips
	if m.balance(p) < 0 {
		m.t.Fatalf("move %d: %v was allowed to go to %d", m.step, p, m.balance(p))
	}
}

// amount is sometimes nothing, and sometimes more than the player has.
func (m *model) amount(user casino.UserID) int64 {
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
		m.t.Fatalf("move %d: %v chips are held, want %d", m.step, audit.Held, held)
	}
	purses, total := slices.Clone(m.ghosts), int64(0)
	for _, user := range m.users {
		purses = append(purses, m.checkedPurses(user)...)
	}
	for _, p := range purses {
		total += m.balance(p)
	}
	if audit.Balances.Int64() != total {
		m.t.Fatalf("move %d: bankrolls hold %v chips, want %d", m.step, audit.Balances, total)
	}
}

// checkedPurses returns the bankrolls that a player has, having held each against the model.
func (m *model) checkedPurses(user casino.UserID) (purses []purse) {
	for _, server := range sure(m.casino.Stored(m.t.Context(), user))(m.t).Servers {
		for _, b := range server.Accounts {
			purses = append(purses, purse{user, b.Season})
			if want := m.balance(purse{user, b.Season}); b.Balance != want {
				m.t.Fatalf("move %d: %s has %d in season %d, want %d", m.step, user, b.Balance, b.Season, want)
			}
		}
	}
	return purses
}

// stake takes a stake that the casino has accepted, which the rules must allow.
func (m *model) stake(user casino.UserID, game string, chips int64) {
	open, named := m.limits.Open[game]
	if named && !open || chips < m.limits.MinBet || chips > m.limits.MaxBet || m.now().Before(m.breaks[user]) {
		m.t.Fatalf("move %d: %s staked %d on %s, under %+v and a break until %v", m.step, user, chips, game, m.limits, m.breaks[user])
	}
	m.add(m.purse(user), -chips)
}
