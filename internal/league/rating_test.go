package league

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// A server is some players whose matches are rated. A player's number is their place in it.
type server []*bank.Member

func newServer(players int) (s server) {
	for id := range players {
		s = append(s, &bank.Member{ID: casino.MemberID(id + 1), Records: casino.Records{}})
	}
	return s
}

// play enters a match that finished in this order.
func (s server) play(order ...int) {
	var field []Finish
	var placings []placing
	for i, player := range order {
		field, placings = append(field, Finish{Member: s[player], Rank: i + 1}), append(placings, placing{s[player].ID, i + 1})
	}
	rate(1, field)
	for _, f := range field {
		noteRivals(f.Member.Records, f.Rank, placings)
	}
}

func (s server) rating(player int) int64 {
	rating, _ := RatingIn(s[player].Records, 1)
	return rating
}

// friends is how many play honestly. Each beats the next one down four times in seven, and the last is the best.
const friends, best = 8, 7

// playFairly plays a match among some of these friends, from two up.
func (s server) playFairly(random *rand.Rand, among []int) {
	random.Shuffle(len(among), func(i, j int) { among[i], among[j] = among[j], among[i] })
	table := slices.Clone(among[:2+random.IntN(len(among)-1)])
	var finish [friends]float64
	for _, player := range table {
		finish[player] = random.ExpFloat64() / math.Pow(4.0/3, float64(player))
	}
	slices.SortFunc(table, func(a, b int) int { return cmp.Compare(finish[a], finish[b]) })
	s.play(table...)
}

var simulatedSeasons = flag.Int("seasons", 40, "how many seasons each simulation plays")

// Run with -v for the figures.
func TestTheBestOfEightUsuallyTopsASeasonAndFeedersCarryNobody(t *testing.T) {
	t.Parallel()
	const matches, cheat = 40, 3
	seasons := *simulatedSeasons
	feeders := []int{8, 9, 10, 11, 12}
	everyone, others := []int{0, 1, 2, 3, 4, 5, 6, 7}, []int{0, 1, 2, 4, 5, 6, 7}
	oneByOne := func(s server) {
		for _, feeder := range feeders {
			s.play(cheat, feeder)
		}
	}
	twoInThree := func(s server) {
		for _, feeder := range feeders {
			s.play(feeder, cheat)
			s.play(cheat, feeder)
			s.play(cheat, feeder)
		}
	}
	// A cheat who shuns their friends loses nothing to them.
	for name, c := range map[string]struct {
		honest []int
		feed   func(server)
		// oneIn bounds the seasons that the cheat tops.
		oneIn int
	}{
		"no feeders":                   {everyone, func(server) {}, 20},
		"feeders who always lose":      {others, oneByOne, 20},
		"feeders who win one in three": {others, twoInThree, 20},
		"feeders who beat each other": {others, func(s server) {
			s.play(cheat, 8, 9, 10, 11, 12)
			s.play(12, 11, 10, 9, 8)
		}, 20},
		"feeders who do both": {others, func(s server) {
			twoInThree(s)
			s.play(12, 11, 10, 9, 8)
			s.play(8, 9, 10, 11, 12)
		}, 8},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			honest, random := slices.Clone(c.honest), rand.New(rand.NewPCG(30, 8))
			var tops [friends + 5]int
			for range seasons {
				s := newServer(len(tops))
				for range matches {
					s.playFairly(random, honest)
					c.feed(s)
				}
				top := 0
				for player := range s {
					if s.rating(player) > s.rating(top) {
						top = player
					}
				}
				tops[top]++
			}
			t.Logf("%s: of %d seasons, the best player tops %d, the second best %d and the fourth worst %d", name, seasons, tops[best], tops[best-1], tops[cheat])
			if tops[best] <= seasons/2 || tops[cheat] > seasons/c.oneIn {
				t.Errorf("the players top %v seasons", tops)
			}
		})
	}
}

func TestBeatingOnePlayerGainsLessAndLess(t *testing.T) {
	t.Parallel()
	s := newServer(2)
	var ratings []int64
	for range 1000 {
		s.play(0, 1)
		ratings = append(ratings, s.rating(0))
	}
	if got := slices.Concat(ratings[:3], ratings[999:]); !slices.Equal(got, []int64{1003, 1004, 1004, 1005}) || s.rating(1) != 995 {
		t.Errorf("after 1, 2, 3 and 1,000 wins the rating is %v, and the loser ends on %d", got, s.rating(1))
	}
	s.play(1, 0)
	if s.rating(1) != 998 {
		t.Errorf("a first win at last brings the loser to %d", s.rating(1))
	}
}

func TestOnlyTwoSeasonsOfRatingsAreKept(t *testing.T) {
	t.Parallel()
	s := newServer(2)
	for _, season := range []int{0, 1, 2, 3} {
		rate(season, []Finish{{Member: s[0], Rank: 1}, {Member: s[1], Rank: 2}})
	}
	for season, want := range []int64{1, 0, 1, 1} {
		if _, matches := RatingIn(s[0].Records, season); matches != want {
			t.Errorf("season %d has %d matches, want %d", season, matches, want)
		}
	}
}
