package poker_test

import (
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/engine/poker"
)

func handOf(t *testing.T, text string) poker.Hand {
	t.Helper()
	hand, err := poker.Games()[0].ParseHand(text)
	if err != nil {
		t.Fatal(err)
	}
	return poker.Hand(hand)
}

// A pair of fours or four hearts, and a pile that fills either: three fours pay 3, the flush 5.
const (
	pairHold  poker.Hold = 0b00011
	flushHold poker.Hold = 0b11110
)

func riggedDuel(t *testing.T, seats int) poker.Duel {
	t.Helper()
	d := poker.NewDuel(poker.Games()[0], seats, rand.New(rand.NewPCG(1, 1)))
	hand, pile := handOf(t, "4s 4h 7h 9h Kh"), handOf(t, "2h 4c Qd 8s 6c")
	for i := range d.Deals {
		d.Deals[i] = poker.Deal(append(hand[:], pile[:]...))
	}
	return d
}

func move(t *testing.T, d poker.Duel, seat int, m poker.DuelMove) poker.Duel {
	t.Helper()
	d, err := d.Move(seat, m)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// The rule is restated here from the docs, and applied to the same stream.
func TestDuelSkipsDealsByTheStatedRule(t *testing.T) {
	t.Parallel()
	for _, g := range poker.Games() {
		for seed := range uint64(2) {
			d, again := poker.NewDuel(g, 2, rand.New(rand.NewPCG(seed, 0))), rand.New(rand.NewPCG(seed, 0))
			var want []poker.Deal
			sizes, skipped := map[int]int{}, 0
			for dealt := 1; len(want) < 5; dealt++ {
				if dealt > 1000 {
					t.Fatalf("%s has too few deals that are not obvious", g.Name())
				}
				deal := g.Deal(again)
				a := g.Advise(deal.Hand())
				best, size := a.Best(), len(deal.Hand().Kept(a.Best()))
				near := new(big.Rat).Mul(a.Value(best), big.NewRat(3, 5))
				if a.Value(best).Cmp(big.NewRat(27, 50)) >= 0 && (sizes[size] < 2 || dealt > 500) && slices.ContainsFunc(a.Ranked(), func(h poker.Hold) bool {
					return h|best != best && h|best != h && !a.IsBest(h) && a.Value(h).Cmp(near) >= 0
				}) {
					if d.Skipped[len(want)] != skipped {
						t.Errorf("%s, seed %d: skipped %v, want %d before hand %d", g.Name(), seed, d.Skipped, skipped, len(want))
					}
					want, skipped = append(want, deal), -1
					sizes[size]++
				}
				skipped++
			}
			if !slices.Equal(d.Deals[:], want) {
				t.Errorf("%s, seed %d: deals %v, want %v", g.Name(), seed, d.Deals, want)
			}
		}
	}
}

func TestDuelHoldsAreDraftsUntilDrawn(t *testing.T) {
	t.Parallel()
	start := riggedDuel(t, 2)
	d := move(t, start, 0, poker.DuelMove{Keep: poker.HoldAll})
	d = move(t, d, 0, poker.DuelMove{Release: 1, Draw: true})
	d = move(t, d, 1, poker.DuelMove{Keep: pairHold})
	if _, err := d.Move(0, poker.DuelMove{Keep: 1}); err == nil {
		t.Error("a hold changed after its draw")
	}
	if _, err := d.Move(1, poker.DuelMove{Keep: 32}); err == nil {
		t.Error("a sixth card was held")
	}
	if d.Step() != 0 || !slices.Equal(d.Waiting(), []int{1}) || d.Scores()[0].Won != 0 {
		t.Errorf("step %d, waiting for %v, scores %v", d.Step(), d.Waiting(), d.Scores())
	}
	d = d.Timeout()
	if d.Step() != 1 || d.Result(0, 0).Pay != 5 || d.Result(0, 1).Pay != 3 {
		t.Errorf("step %d, results %v and %v", d.Step(), d.Result(0, 0), d.Result(0, 1))
	}
	if _, err := d.Move(1, poker.DuelMove{Draw: true}); err == nil {
		t.Error("a shown hand was played")
	}
	if diff := cmp.Diff(riggedDuel(t, 2), start); diff != "" {
		t.Errorf("moves changed the first state:\n%s", diff)
	}
	data, err := json.Marshal(d)
	var stored poker.Duel
	if err != nil || json.Unmarshal(data, &stored) != nil || !cmp.Equal(d, stored) {
		t.Errorf("%s does not read back: %v", data, err)
	}
}

func TestDuelIsRankedByPayThenValue(t *testing.T) {
	t.Parallel()
	// Seats 0 and 1 play alike. Seat 2 wins as much by luck: it keeps three
	// hearts in hand 2, and draws two more. Seat 3 takes the pair in hand 4.
	d := riggedDuel(t, 4)
	d.Deals[1][6] = handOf(t, "3h 2c 2d 2s 3c")[0]
	for hand := range poker.DuelHands {
		holds := []poker.Hold{flushHold, flushHold, flushHold, flushHold}
		switch hand {
		case 1:
			holds[2] = 0b11100
		case 3:
			holds[3] = pairHold
		}
		if d.Ranks() != nil {
			t.Fatal("ranked before the end")
		}
		for seat, hold := range holds {
			d = move(t, d, seat, poker.DuelMove{Keep: hold, Draw: true})
		}
		d = d.Timeout()
	}
	if !slices.Equal(d.Ranks(), []int{1, 1, 3, 4}) {
		t.Errorf("ranks %v", d.Ranks())
	}
	// The flush draw is worth 48/47: nine hearts pay 5 and three kings pay 1.
	if s := d.Scores()[0]; s.Won != 25 || s.Best != 5 || s.GivenAway.Sign() != 0 || s.Luck.Cmp(big.NewRat(25*47-5*48, 47)) != 0 {
		t.Errorf("seat 0 scored %+v", s)
	}
	if s, best := d.Scores()[2], d.Scores()[0]; s.Best != 4 || new(big.Rat).Sub(s.Luck, s.GivenAway).Cmp(best.Luck) != 0 {
		t.Errorf("seat 2 scored %+v", s)
	}
	if winner, loser, hand, ok := d.TurningPoint(); winner != 0 || loser != 2 || hand != 1 || !ok {
		t.Errorf("turning point: seats %d and %d in hand %d, %v", winner, loser, hand, ok)
	}
}

func TestAdviceOnTheLiveHand(t *testing.T) {
	t.Parallel()
	d := riggedDuel(t, 2)
	for text, want := range map[string]bool{"Kh 9h 7h 4h 4s": true, "4d 9c Kc 7c 4c": true, "4d 9s Kc 7h 4c": true, "4s 4h 7h 9h Qh": false} {
		if d.Live(handOf(t, text)) != want {
			t.Errorf("Live(%s) is not %v", text, want)
		}
	}
	d = move(t, move(t, d, 0, poker.DuelMove{Advised: true}), 0, poker.DuelMove{Draw: true}).Timeout()
	if scores := d.Scores(); scores[0].Advised != 1 || scores[1].Advised != 0 || d.Live(d.Deals[0].Hand()) {
		t.Errorf("scores %+v, live %v", scores, d.Live(d.Deals[0].Hand()))
	}
}

func TestTheHouseIsBlindVariedAndBeatable(t *testing.T) {
	t.Parallel()
	g, random := poker.Games()[0], rand.New(rand.NewPCG(2, 2))
	var wins [4]int
	for range 200 {
		d := poker.NewDuel(g, 4, random)
		for ; !d.Over(); d = d.Timeout() {
			hand := d.Deals[d.Hand].Hand()
			d = move(t, d, 3, poker.DuelMove{Keep: g.Advise(hand).Best(), Draw: true})
			blind := poker.Duel{GameName: d.GameName}
			copy(blind.Deals[0][:], hand[:])
			for seat, temperament := range []poker.Temperament{poker.Cautious, poker.Bold, poker.Shrewd} {
				seed := random.Uint64()
				m := d.HouseMove(temperament, rand.New(rand.NewPCG(seed, 0)))
				if m != blind.HouseMove(temperament, rand.New(rand.NewPCG(seed, 0))) {
					t.Fatalf("temperament %d saw what is hidden in %v", temperament, d)
				}
				d = move(t, d, seat, m)
			}
		}
		for seat, rank := range d.Ranks() {
			if rank == 1 {
				wins[seat]++
			}
		}
	}
	if house := wins[:3]; slices.Min(house) < 30 || wins[3] < slices.Max(house)*5/4 {
		t.Errorf("of 200 duels the house won %v, and best play %d", house, wins[3])
	}
}

func TestAGradedDuelScoresHoldsAndWaitsOnlyForThoseWhoDrew(t *testing.T) {
	t.Parallel()
	const house, absent = 3, 4
	d := riggedDuel(t, 5).WithGrades([]int{house})
	d = move(t, d, 0, poker.DuelMove{Keep: flushHold, Draw: true})
	d = move(t, d, 0, poker.DuelMove{Advised: true})
	d = move(t, d, 1, poker.DuelMove{Keep: pairHold, Draw: true})
	d = move(t, move(t, d, 2, poker.DuelMove{Advised: true}), 2, poker.DuelMove{Keep: flushHold, Draw: true})
	d = move(t, d, house, poker.DuelMove{Keep: flushHold, Draw: true})
	if _, err := d.Ready(0); err == nil {
		t.Error("a hand was skipped before it was shown")
	}
	d = d.Timeout()
	for seat, want := range []int64{10 + 5, 3 + 3, 5, 10 + 5, absent: 0} {
		if got := d.Scores()[seat].Points; got != want || d.Points(0, seat) != want {
			t.Errorf("seat %d has %d points, want %d", seat, got, want)
		}
	}
	for seat := range 3 {
		if d.Hand != 0 {
			t.Fatalf("seat %d was not waited for", seat)
		}
		d, _ = d.Ready(seat)
	}
	if d.Hand != 1 || d.Shown {
		t.Fatalf("all are ready, at step %d", d.Step())
	}
	for d.Played() < poker.DuelHands {
		d = d.Timeout()
	}
	if end := d.Timeout(); d.Over() || !end.Over() || end.Step() <= d.Step() {
		t.Errorf("the last hand is not shown before the end: steps %d and %d", d.Step(), end.Step())
	}
}

// Shrewd holds best but for one hand in three, so it is a good player to tell from a perfect one.
func TestBetterHoldsUsuallyWinAGradedDuel(t *testing.T) {
	t.Parallel()
	g, random := poker.Games()[0], rand.New(rand.NewPCG(30, 1))
	for _, temperament := range []poker.Temperament{poker.Cautious, poker.Bold, poker.Shrewd} {
		var won, lost [2]int // by pays alone, and graded
		for range 200 {
			d := poker.NewDuel(g, 2, random)
			for ; !d.Over(); d = d.Timeout() {
				d = move(t, d, 0, poker.DuelMove{Keep: g.Advise(d.Deals[d.Hand].Hand()).Best(), Draw: true})
				d = move(t, d, 1, d.HouseMove(temperament, random))
			}
			for rules, played := range []poker.Duel{d, d.WithGrades(nil)} {
				places := played.Standings()
				won[rules] += places[1] - 1
				lost[rules] += places[0] - 1
			}
		}
		t.Logf("best play against temperament %d: won %v and lost %v, by pays alone and graded", temperament, won, lost)
		if won[1] < 9*lost[1] {
			t.Fail()
		}
	}
}

func TestDailyHandsRiseFromEasyToSubtle(t *testing.T) {
	t.Parallel()
	g, seen := poker.Games()[0], map[poker.Hand]bool{}
	for day := range uint64(30) {
		hands := poker.DailyHands(rand.New(rand.NewPCG(day, 0)))
		if hands != poker.DailyHands(rand.New(rand.NewPCG(day, 0))) {
			t.Fatal("one seed gave two days")
		}
		var gaps []float64
		kinds := map[poker.Kind]bool{}
		for _, hand := range hands {
			a := g.Advise(hand)
			holds := slices.DeleteFunc(a.Ranked(), a.IsBest)
			_, kind := g.Describe(hand, a.Best())
			gaps, kinds[kind], seen[hand] = append(gaps, -a.Cost(holds[0])), true, true
		}
		if !slices.IsSorted(gaps) || gaps[0] > -0.1 || gaps[4] <= -0.015 || len(kinds) != 5 {
			t.Errorf("day %d: %v has gaps %v and kinds %v", day, hands, gaps, kinds)
		}
	}
	if len(seen) != 150 {
		t.Errorf("30 days had %d different hands", len(seen))
	}
}
