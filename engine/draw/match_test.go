package draw

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/poker"
)

// must returns a function that fails a test on an error, and otherwise hands on the match.
func must(t *testing.T) func(Match, error) Match {
	return func(m Match, err error) Match {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
}

// newMatch starts a match for 1,000 each, in which seat 1 has the first big blind. Any hands given are the first deal's.
func newMatch(t *testing.T, s Setup, hands ...string) Match {
	s.BuyIn = 1000
	m := must(t)(NewMatch(s, rand.New(rand.NewPCG(1, 1))))
	for seat, hand := range hands {
		copy(m.Deals[seat*CardsPerSeat:], cardsOf(hand))
	}
	m.Number = 0
	m.open(Opening{Players: slices.Repeat([]Player{{Stack: 1000}}, s.Seats), BigSeat: 1})
	return m
}

func act(t *testing.T, m Match, moves ...Move) Match {
	t.Helper()
	for _, move := range moves {
		m = must(t)(m.Act(m.Hand.Turn, move))
	}
	return m
}

func encoded(t *testing.T, m Match) string {
	data, err := json.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func randomStep(m Match, luck *rand.Rand) (Match, error) {
	anyone := luck.IntN(len(m.Seats))
	switch roll := luck.IntN(40); {
	case roll < 3 || len(m.Waiting()) == 0:
		return m.Timeout(), nil
	case roll == 3 && !m.Broke(anyone):
		return m.Stand(anyone)
	case roll < 12 && !m.Broke(anyone):
		return m.Sit(anyone)
	}
	seat := m.Waiting()[0]
	player := []strategy{Cautious, Bold, Shrewd, atRandom, alwaysLeast, alwaysCall}[luck.IntN(6)]
	switch m.Hand.Stage {
	case Showdown:
		return m.Ready(seat)
	case Drawing:
		return m.Draw(seat, player.Hold(m.Sight(seat), luck))
	}
	return m.Act(seat, player.Move(m.Sight(seat), luck))
}

func TestRandomMatchesEndAndConserveChips(t *testing.T) {
	for seed := range uint64(scaled(100)) {
		luck := rand.New(rand.NewPCG(seed, 0))
		setup := Setup{Seats: 2 + luck.IntN(5), Hands: 1 + luck.IntN(MaxHands), BuyIn: []int64{100, 137, 1000, MaxBuyIn}[luck.IntN(4)]}
		m := must(t)(NewMatch(setup, luck))
		for moves := 0; !m.Over; moves++ {
			var before string
			if seed%10 == 0 {
				before = encoded(t, m)
			}
			next, err := randomStep(m, luck)
			if err != nil || moves > 5000 {
				t.Fatalf("seed %d, move %d: %v", seed, moves, err)
			}
			if before != "" && encoded(t, m) != before {
				t.Fatalf("seed %d, move %d changed the match that it was made on", seed, moves)
			}
			m = next
			var chips int64
			for _, p := range m.Hand.Players {
				if p.Stack < 0 || p.Paid < 0 {
					t.Fatalf("seed %d, move %d: %+v", seed, moves, p)
				}
				chips += p.Stack + p.Paid*int64(oneIf(!m.Hand.Over()))
			}
			if chips != setup.BuyIn*int64(setup.Seats) {
				t.Fatalf("seed %d, move %d: %d chips at %+v", seed, moves, chips, m.Hand.Table)
			}
		}
		if !m.Hand.Over() || len(m.Past) != m.Number || m.Number > setup.Hands || m.Ranks() == nil {
			t.Fatalf("seed %d ends in hand %d, at %s, with %d results", seed, m.Number, m.Hand.Stage, len(m.Past))
		}
	}
}

func TestBadSetupsAreRefused(t *testing.T) {
	for _, s := range [][3]int64{{1, 8, 100}, {7, 8, 100}, {2, 0, 100}, {2, 31, 100}, {2, 8, 99}, {2, 8, MaxBuyIn + 1}} {
		if _, err := NewMatch(Setup{Seats: int(s[0]), Hands: int(s[1]), BuyIn: s[2]}, rand.New(rand.NewPCG(1, 1))); err == nil {
			t.Errorf("seats, hands and buy-in of %v were taken", s)
		}
	}
}

func TestBlindsMoveOnAndDouble(t *testing.T) {
	m := newMatch(t, Setup{Seats: 3, Hands: 9})
	for hand, big := range []int64{40, 40, 40, 40, 80, 80, 80, 80, 160} {
		small := Action{Seat: hand % 3, Verb: Blind, Chips: big / 2, To: big / 2}
		if want := []Action{small, {Seat: (hand + 1) % 3, Verb: Blind, Chips: big, To: big}}; !slices.Equal(m.Hand.Log, want) {
			t.Fatalf("hand %d opens with %v, want %v", hand+1, m.Hand.Log, want)
		}
		m = act(t, m, fold, fold)
	}
	if !m.Over {
		t.Error("the match outlasts its hands")
	}
}

func TestTheAbsentCheckKeepTheirCardsAndStandUp(t *testing.T) {
	m := act(t, newMatch(t, Setup{Seats: 3, Hands: 8}), call, call)
	dealt := m.Hand.Holdings[1].Cards
	m = m.Timeout()
	m = must(t)(must(t)(m.Draw(0, 0b11)).Draw(2, 0b11)).Timeout()
	if swap, _ := m.Hand.Swapped(1); m.Hand.Holdings[1].Cards != dealt || !swap.Absent || !m.Seats[1].Leaving() {
		t.Fatalf("after two missed turns: %+v, %+v", swap, m.Seats[1])
	}
	m = act(t, m, raise(40)).Timeout()
	m = act(t, m, fold)
	if p := m.Hand.Players[1]; m.Number != 2 || !p.Out || p.Stack != 960 {
		t.Errorf("in hand %d the absent seat is %+v", m.Number, p)
	}
}

func TestAMoveBetweenMissedTurnsKeepsTheSeat(t *testing.T) {
	m := newMatch(t, Setup{Seats: 2, Hands: 8}).Timeout()
	m = act(t, m, call, raise(200), fold).Timeout()
	if m.Over || m.Seats[0].Leaving() {
		t.Errorf("seat 0 is %+v", m.Seats[0])
	}
}

func TestSittingBackInCostsABigBlind(t *testing.T) {
	m := must(t)(newMatch(t, Setup{Seats: 4, Hands: 8}).Stand(0))
	if !m.Hand.Players[0].Live() {
		t.Fatal("standing up took effect in mid-hand")
	}
	if stayed := act(t, must(t)(m.Sit(0)), fold, fold, fold); stayed.Hand.Players[0].Out || stayed.Hand.Pot() != 60 {
		t.Errorf("a seat that never sat out comes to %+v", stayed.Hand.Table)
	}
	m = must(t)(act(t, m, fold, fold, fold).Sit(0))
	m = act(t, m, fold, fold)
	if p := m.Hand.Players[0]; m.Big != 3 || p.Bet != 40 || m.Hand.Pot() != 100 || m.Hand.Turn != 0 || m.Hand.Choices().Call != 0 {
		t.Errorf("the returning seat comes to %+v", m.Hand.Table)
	}
}

func TestAMatchEndsEarly(t *testing.T) {
	stood := must(t)(newMatch(t, Setup{Seats: 2, Hands: 8}).Stand(1))
	if m := act(t, stood, fold); !m.Over || !slices.Equal(m.Stacks(), []int64{980, 1020}) || !slices.Equal(m.Ranks(), []int{2, 1}) {
		t.Errorf("with one seated: over %t, stacks %v", m.Over, m.Stacks())
	}
	stood = must(t)(newMatch(t, Setup{Seats: 3, Hands: 8, Regulars: []int{1, 2}}).Stand(0))
	if m := act(t, stood, fold, fold); !m.Over {
		t.Error("the regulars play on alone")
	}
	m := act(t, newMatch(t, Setup{Seats: 2, Hands: 8}, "Ac Ad 2c 3d 9h", "Kc Kd 2h 3s 9s"), raise(1000), call)
	m = must(t)(must(t)(m.Draw(0, poker.HoldAll)).Draw(1, poker.HoldAll))
	m = must(t)(m.Ready(1))
	if m.Over {
		t.Fatal("the showdown did not wait for both")
	}
	m = must(t)(m.Ready(0))
	if !m.Over || !m.Broke(1) {
		t.Errorf("with one holding everything: over %t, stacks %v", m.Over, m.Stacks())
	}
}

func TestABluffIsAWeakHandThatABetterOneFoldedTo(t *testing.T) {
	const junk, kings, aces = "7c 4d 2c 3d 9h", "Kc Kd 2h 3s 9s", "Ac Ad 2d 3c 9c"
	start := func(hands ...string) Match { return newMatch(t, Setup{Seats: 2, Hands: 8}, hands...) }
	for name, c := range map[string]struct {
		match Match
		want  int
	}{
		"a bluff":            {act(t, start(junk, kings), raise(120), fold), 1},
		"the better hand":    {act(t, start(kings, junk), raise(120), fold), 0},
		"a good hand":        {act(t, start(kings, aces), raise(120), fold), 0},
		"no bet":             {act(t, start(kings, junk), fold), 0},
		"a fold by the time": {act(t, start(junk, kings), raise(120)).Timeout(), 0},
	} {
		if got := c.match.BestBluff(); got != c.want || c.match.BiggestPot() != 1 {
			t.Errorf("%s: the best bluff is hand %d, want %d", name, got, c.want)
		}
	}
}

func TestOnlyTheUnseenWinnerShows(t *testing.T) {
	m := act(t, newMatch(t, Setup{Seats: 2, Hands: 8}), fold)
	if _, err := m.Show(0, 1); err == nil {
		t.Error("the loser showed")
	}
	if _, err := act(t, m, call, raise(80), fold).Show(0, 1); err == nil {
		t.Error("an old button showed a newer hand")
	}
	shown := must(t)(m.Show(1, 1))
	if _, may := shown.MayShow(); may || !shown.Past[0].Shown || shown.Step != m.Step {
		t.Errorf("after showing: %+v", shown.Past[0])
	}
}

// What a seat sees does not depend on anyone else's cards, nor on the cards to come.
func TestASightHoldsNothingHidden(t *testing.T) {
	const own = "Ac Ad 2c 3d 9h"
	sight := func(mine, rivals string, hold poker.Hold) string {
		m := act(t, newMatch(t, Setup{Seats: 2, Hands: 1}, mine, rivals), call, call)
		data, _ := json.Marshal(must(t)(m.Draw(1, hold)).Sight(0))
		return string(data)
	}
	if a, b := sight(own+" As Ah 2d", "Kc Kd 2h 3s 9s", 0b11), sight(own+" 5s 6h 7d", "Qc Jd 8h 4s 9s", poker.HoldAll); a != b {
		t.Errorf("the sights differ:\n%s\n%s", a, b)
	}
}
