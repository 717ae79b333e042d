package draw

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/saloon/saloon/engine/poker"
)

var long = flag.Bool("long", false, "play twenty times as many hands, for the figures in the docs")

func scaled(count int) int {
	if *long {
		return 20 * count
	}
	return count
}

// A strategy plays one seat.
type strategy interface {
	Move(Sight, poker.Source) Move
	Hold(Sight, poker.Source) poker.Hold
}

// A trick is a simple way to bet. It draws as advised.
type trick func(Sight, Choices, poker.Source) Move

func (t trick) Move(s Sight, whim poker.Source) Move { return t(s, s.Choices(), whim) }

func (trick) Hold(s Sight, _ poker.Source) poker.Hold {
	hold, _ := Advise(s.Cards)
	return hold
}

// raiseOrCall raises, unless the amount is the 0 that says no raise is legal.
func raiseOrCall(to int64) Move {
	if to == 0 {
		return call
	}
	return raise(to)
}

func foldOrCheck(c Choices) Move {
	if c.Call == 0 {
		return call
	}
	return fold
}

var (
	alwaysCall  trick = func(Sight, Choices, poker.Source) Move { return call }
	alwaysAllIn trick = func(_ Sight, c Choices, _ poker.Source) Move { return raiseOrCall(c.Most) }
	alwaysLeast trick = func(_ Sight, c Choices, _ poker.Source) Move { return raiseOrCall(c.Least) }
	atRandom    trick = func(_ Sight, c Choices, whim poker.Source) Move {
		return []Move{foldOrCheck(c), call, raiseOrCall(c.Least + (c.Most-c.Least)*int64(whim.IntN(101))/100)}[whim.IntN(3)]
	}
	// tight plays a pair of nines before the draw and aces after it, and raises the pot with aces and then with three of a kind.
	tight trick = func(s Sight, c Choices, _ poker.Source) Move {
		plays, raises := strengthOf(Pair, 1<<9, 0), strengthOf(Pair, 1<<poker.Ace, 0)
		if s.Stage == LastBets {
			plays, raises = raises, strengthOf(ThreeOfAKind, 0, 0)
		}
		switch own := Rate(s.Cards); {
		case own >= raises:
			return raiseOrCall(s.PotRaise(100))
		case own >= plays:
			return call
		}
		return foldOrCheck(c)
	}
	// bully bets the pot whenever nobody else has, and is otherwise tight.
	bully trick = func(s Sight, c Choices, whim poker.Source) Move {
		if c.Call == 0 || s.Stage == FirstBets && s.HighBet() <= s.BigBlind {
			return raiseOrCall(s.PotRaise(100))
		}
		return tight(s, c, whim)
	}
)

// playOut plays a hand to its end.
func playOut(tb testing.TB, h Hand, table []strategy, habits []Habits, whim poker.Source) Hand {
	for !h.Over() {
		seat := h.Waiting()[0]
		sight := Sight{Table: h.Table, Seat: seat, Cards: h.Holdings[seat].Cards, Habits: habits}
		var err error
		if h.Stage == Drawing {
			h, err = h.Draw(seat, table[seat].Hold(sight, whim))
		} else {
			h, err = h.Act(seat, table[seat].Move(sight, whim))
		}
		if err != nil {
			tb.Fatalf("seat %d in %+v: %v", seat, h, err)
		}
	}
	return h
}

// margin returns what one player wins from a table of another kind, in big blinds a hundred hands, and its standard error.
// A sitting is eight deals, each with stacks of 25 big blinds, in which habits are remembered. It is played once from each seat.
func margin(t *testing.T, one, rest strategy, seats, sittings int) (mean, se float64) {
	const hands, big, stack = 8, 40, 1000
	luck, whim := rand.New(rand.NewPCG(1, uint64(seats))), rand.New(rand.NewPCG(2, 2))
	won := make([]float64, sittings)
	for sitting := range won {
		var deals [hands][]poker.Card
		for i := range deals {
			deals[i] = deal(seats*CardsPerSeat, luck)
		}
		for own := range seats {
			table, habits := slices.Repeat([]strategy{rest}, seats), make([]Habits, seats)
			table[own] = one
			for i, cards := range deals {
				h := NewHand(Opening{Players: slices.Repeat([]Player{{Stack: stack}}, seats), BigSeat: i % seats, Small: big / 2, Big: big, Cards: cards})
				h = playOut(t, h, table, habits, whim)
				for seat := range habits {
					habits[seat].note(h.Log, seat)
				}
				won[sitting] += 100 * float64(h.Players[own].Stack-stack) / big / float64(hands*seats)
			}
		}
	}
	mean, deviation := stat.MeanStdDev(won, nil)
	return mean, stat.StdErr(deviation, float64(sittings))
}

func TestShrewdBeatsSimplePlay(t *testing.T) {
	for _, rival := range []struct {
		name     string
		plays    strategy
		sittings int
	}{
		{"always calling", alwaysCall, 30},
		{"always all in", alwaysAllIn, 100},
		{"always the least raise", alwaysLeast, 15},
		{"random", atRandom, 30},
		{"tight", tight, 400},
		{"betting the pot unopposed", bully, 500},
	} {
		for _, seats := range []int{2, 4} {
			t.Run(fmt.Sprint(rival.name, ", ", seats, " seats"), func(t *testing.T) {
				t.Parallel()
				mean, se := margin(t, Shrewd, rival.plays, seats, scaled(rival.sittings))
				t.Logf("%+.0f ± %.0f big blinds a hundred hands, over %d hands", mean, se, 8*seats*scaled(rival.sittings))
				if mean < 3*se {
					t.Error("that is under three standard errors")
				}
			})
		}
	}
}

// An attentive player can tell the regulars apart, and each of them bluffs.
func TestTemperamentsDiffer(t *testing.T) {
	luck := rand.New(rand.NewPCG(4, 4))
	table := []strategy{Cautious, Shrewd, Bold}
	var habits [3]Habits
	var bluffs [3]int
	hands := scaled(1500)
	for i := range hands {
		h := NewHand(Opening{Players: slices.Repeat([]Player{{Stack: 1000}}, 3), BigSeat: i % 3, Small: 20, Big: 40, Cards: deal(3*CardsPerSeat, luck)})
		h = playOut(t, h, table, make([]Habits, 3), luck)
		for seat := range habits {
			habits[seat].note(h.Log, seat)
		}
		bluffs[h.Pots[0].Winners[0]] += min(len(h.fooled()), 1)
	}
	t.Logf("in %d hands the cautious, shrewd and bold had habits %+v, and bluffed out %v pots", hands, habits, bluffs)
	for seat := range 2 {
		calm, wild := habits[seat], habits[seat+1]
		if bluffs[seat] == 0 || 3*bluffs[seat] > 2*bluffs[seat+1] || calm.Opens.rate(0) >= wild.Opens.rate(0) {
			t.Errorf("seat %d should bluff, but bluff and open less than the next", seat)
		}
	}
	if cautious, bold := habits[0], habits[2]; bold.Folds.rate(0) > 0.8*cautious.Folds.rate(0) || bold.Pats.rate(0) < 2*cautious.Pats.rate(0) {
		t.Error("the bold should fold far less than the cautious, and stand pat far more")
	}
}

func BenchmarkDecision(b *testing.B) {
	for _, seats := range []int{2, MaxSeats} {
		luck := rand.New(rand.NewPCG(5, 5))
		var sights []Sight
		watch := trick(func(s Sight, _ Choices, whim poker.Source) Move {
			sights = append(sights, s)
			return Shrewd.Move(s, whim)
		})
		for range 100 {
			h := openHand(slices.Repeat([]int64{1000}, seats), 20, 40, deal(seats*CardsPerSeat, luck))
			playOut(b, h, slices.Repeat([]strategy{watch}, seats), make([]Habits, seats), luck)
		}
		for name, player := range map[string]strategy{"shrewd": Shrewd, "tight": tight} {
			b.Run(fmt.Sprint(name, "/", seats, " seats"), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					player.Move(sights[i%len(sights)], luck)
				}
			})
		}
	}
}
