package sevens

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A strategy reports whether a seat banks.
type strategy struct {
	name  string
	banks func(s Standoff, seat int, whim Source) bool
}

func bankAt(score int) strategy {
	return strategy{fmt.Sprint("at ", score), func(s Standoff, _ int, _ Source) bool { return s.Score() >= score }}
}

func houseStrategy(name string, t Temperament) strategy {
	return strategy{name, func(s Standoff, seat int, whim Source) bool { return s.HouseMove(seat, t, whim) == Bank }}
}

var (
	coinToss   = strategy{"random", func(_ Standoff, _ int, whim Source) bool { return whim.IntN(2) == 0 }}
	outlast    = strategy{"outlast", func(s Standoff, _ int, _ Source) bool { return len(s.In()) == 1 }}
	thoughtful = houseStrategy("shrewd", Shrewd)
	tricks     = []strategy{
		bankAt(1), bankAt(15), bankAt(28), bankAt(42), bankAt(70), outlast,
		houseStrategy("cautious", Cautious), houseStrategy("bold", Bold),
	}
	answers = []strategy{thoughtful, bankAt(15), bankAt(10), bankAt(28)}
)

// shares plays matches and returns each seat's part of the wins, as a multiple of an even part.
func shares(table []strategy, matches int) []float64 {
	dice, whim := rand.New(rand.NewPCG(1, 1)), rand.New(rand.NewPCG(2, 2))
	won := make([]float64, len(table))
	for range matches {
		s := NewStandoff(len(table), dice)
		for !s.Over() {
			for _, seat := range s.Waiting() {
				s.Choices[seat] = RollOn
				if table[seat].banks(s, seat, whim) {
					s.Choices[seat] = Bank
				}
			}
			s = s.Timeout()
		}
		ranks := s.Ranks()
		winners := len(slices.DeleteFunc(slices.Clone(ranks), func(rank int) bool { return rank > 1 }))
		for seat, rank := range ranks {
			if rank == 1 {
				won[seat] += float64(len(table)) / float64(winners*matches)
			}
		}
	}
	return won
}

// alone returns the share of one player against a table that all play another way.
func alone(one, rest strategy, seats, matches int) float64 {
	return shares(append([]strategy{one}, slices.Repeat([]strategy{rest}, seats-1)...), matches)[0]
}

// tournament runs a check at each size of table.
func tournament(t *testing.T, check func(t *testing.T, seats int)) {
	t.Helper()
	t.Parallel()
	for _, seats := range []int{2, 4, 8} {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) { check(t, seats) })
	}
}

// margin returns three standard errors of a share near 1.
func margin(seats, matches int) float64 { return 3 * math.Sqrt(float64(seats-1)/float64(matches)) }

func TestNoSeatIsFavoured(t *testing.T) {
	tournament(t, func(t *testing.T, seats int) {
		const matches = 2000
		for _, all := range []strategy{coinToss, thoughtful} {
			for seat, share := range shares(slices.Repeat([]strategy{all}, seats), matches) {
				if math.Abs(share-1) > margin(seats, matches) {
					t.Errorf("when all play %s, seat %d wins %.2f of an even share", all.name, seat, share)
				}
			}
		}
	})
}

func TestThoughtBeatsChance(t *testing.T) {
	tournament(t, func(t *testing.T, seats int) {
		ahead, behind := alone(thoughtful, coinToss, seats, 2000), alone(coinToss, thoughtful, seats, 2000)
		t.Logf("shrewd among random %.2f, random among shrewd %.2f", ahead, behind)
		if ahead < 1.3 || behind > 0.9 {
			t.Errorf("shrewd wins %.2f of an even share among random players, and random %.2f among shrewd ones", ahead, behind)
		}
	})
}

// A table that all play one trick must be open to another.
func TestEveryTrickCanBeBeaten(t *testing.T) {
	tournament(t, func(t *testing.T, seats int) {
		const matches = 1500
		for _, trick := range tricks {
			answer := slices.IndexFunc(answers, func(one strategy) bool {
				return alone(one, trick, seats, matches) > 1+margin(seats, matches)
			})
			if answer < 0 {
				t.Errorf("nothing beats a table that plays %s", trick.name)
			}
		}
	})
}

// The double is there to make waiting for the others to bank a poor plan.
func TestOutlastingLoses(t *testing.T) {
	tournament(t, func(t *testing.T, seats int) {
		if share := alone(outlast, thoughtful, seats, 2000); share > 0.85 {
			t.Errorf("outlasting wins %.2f of an even share", share)
		}
	})
}
