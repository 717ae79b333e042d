package night

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/matchtest"
)

// finished returns a night whose games ended in these ranks.
func finished(ranks ...[]int) night {
	n := night{Over: true, Seats: len(ranks[len(ranks)-1]), Lineup: lineup{Games: []gameName{rush, draw, standoff, duel}[:len(ranks)]}}
	for _, r := range ranks {
		game := &match.Game[int]{Status: func(int) match.Status { return match.Status{} }}
		state, _ := game.Resume([]byte("0"))
		n.Played = append(n.Played, played{Ranks: r, state: state})
	}
	return n
}

func idling(n night, game, seat int) night {
	n.Played[game].Idle = []int{seat}
	return n
}

func TestPointsAndFeats(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		night  night
		points scoreboard
		feats  []string // of the first seat
	}{
		"a sweep":                  {finished([]int{1, 2, 3}, []int{1, 3, 2}, []int{1, 2, 3}), scoreboard{20, 7, 3}, []string{"clean-sweep"}},
		"the timer scores nothing": {idling(finished([]int{1, 2, 3}, []int{1, 3, 2}, []int{1, 2, 3}), 1, 0), scoreboard{14, 10, 6}, []string{"comeback"}},
		"two games":                {finished([]int{1, 2, 3}, []int{1, 3, 2}), scoreboard{10, 2, 3}, nil},
		"no sweep for two":         {finished([]int{1, 2}, []int{1, 2}, []int{1, 2}), scoreboard{10, 0}, nil},
		"no sweep if tied":         {finished([]int{1, 2, 3}, []int{1, 1, 1}, []int{1, 2, 3}), scoreboard{14, 7, 0}, nil},
		"a comeback":               {finished([]int{3, 1, 2}, []int{3, 2, 1}, []int{1, 2, 2}), scoreboard{10, 7, 8}, []string{"comeback"}},
		"last, and not won":        {finished([]int{3, 1, 2}, []int{3, 2, 1}, []int{1, 2, 3}), scoreboard{10, 12, 8}, nil},
		"level, not last":          {finished([]int{1, 1, 1}, []int{1, 1, 1}, []int{1, 2, 3}), scoreboard{10, 5, 0}, nil},
		"a latecomer":              {finished([]int{2, 1}, []int{2, 1, 3}, []int{3, 2, 1}), scoreboard{3, 13, 10}, nil},
	} {
		if got := c.night.scoreboard(); !slices.Equal(got, c.points) {
			t.Errorf("%s: the points are %v, want %v", name, got, c.points)
		}
		feats := matchtest.Earned(trophies, c.night, match.Result{Rank: match.Ranks(c.night.scoreboard())[0]}, nil)
		if diff := cmp.Diff(c.feats, feats); diff != "" {
			t.Errorf("%s: the feats differ:\n%s", name, diff)
		}
	}
}

// Whoever wins the last game outright, while the others tie, finishes top.
func TestNobodyIsOutOfItBeforeTheLastGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seats := 2; seats <= 25; seats++ {
		ranks := func() []int {
			order := random.Perm(seats)
			for i := range order {
				order[i]++
			}
			return order
		}
		earlier := [][]int{ranks(), ranks(), ranks()}[:1+seats%3]
		for seat := range seats {
			last := slices.Repeat([]int{2}, seats)
			last[seat] = 1
			if got := match.Ranks(finished(append(slices.Clone(earlier), last)...).scoreboard()); got[seat] != 1 {
				t.Errorf("after %v, seat %d wins the last game and is placed %d", earlier, seat, got[seat])
			}
		}
	}
}

func TestScoreboardIsLegible(t *testing.T) {
	for _, seats := range []int{2, 7, 25} {
		all := tally{headline: strings.Repeat("W", 32) + " wins", games: []string{"standoff", "standoff", "standoff", "standoff"}}
		for seat := range seats {
			left := seats - 1 - seat
			all.rows = append(all.rows, tallyRow{name: strings.Repeat("W", 32), total: 18 * left, points: []int{2 * left, 3 * left, 4 * left, 9 * left}})
		}
		canvastest.Legible(t)(drawScoreboard(all))
	}
}
