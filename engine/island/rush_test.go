package island

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func seededRush(seats int, seed uint64) Rush {
	return NewRush(SplitRules, seats, rand.New(rand.NewPCG(seed, 0)))
}

func pick(t *testing.T, r Rush, sites ...int) Rush {
	t.Helper()
	for seat, site := range sites {
		var err error
		r, err = r.Move(seat, site)
		if err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func TestAPlantingEndsWhenAllHavePickedOrTimeIsUp(t *testing.T) {
	t.Parallel()
	start := seededRush(3, 1)
	r := pick(t, pick(t, start, 4, 1), 2) // the first seat thinks again
	if r.Step() != 0 || !slices.Equal(r.Waiting(), []int{2}) || len(start.Waiting()) != 3 {
		t.Fatalf("step %d waits for %v, and the first state for %v", r.Step(), r.Waiting(), start.Waiting())
	}
	if diff := cmp.Diff(start.Grow(nil), r.Grow(nil)); diff != "" {
		t.Errorf("a secret pick shows on the field:\n%s", diff)
	}
	r = pick(t, r.Timeout(), 0, 1, 2)
	if want := [][]int{{2, 1, r.Absent[0][2]}, {0, 1, 2}}; !cmp.Equal(r.Planted, want) || !cmp.Equal(r.Missed, [][]int{{2}, nil}) || r.Ranks() != nil {
		t.Errorf("planted %v, want %v; ranks %v", r.Planted, want, r.Ranks())
	}
	for _, bad := range [][2]int{{-1, 0}, {3, 0}, {0, -1}, {0, r.siteCount()}} {
		if _, err := r.Move(bad[0], bad[1]); err == nil {
			t.Errorf("seat %d may pick site %d", bad[0], bad[1])
		}
	}
	r = r.Timeout()
	if _, err := r.Move(0, 0); err == nil || r.Waiting() != nil || r.Timeout().Step() != Plantings || len(r.Ranks()) != 3 {
		t.Errorf("after the end: a move gives %v, waiting %v, ranks %v", err, r.Waiting(), r.Ranks())
	}
}

func TestSeedsSplitASiteAndTheSmallestPickedDoubles(t *testing.T) {
	t.Parallel()
	sizes := []int{101, 85, 70, 55, 40}
	for _, c := range []struct{ picks, won []int }{
		{[]int{0, 1}, []int{101, 170}},
		{[]int{0, 4}, []int{101, 80}},
		{[]int{0, 0}, []int{101, 101}},
		{[]int{0, 0, 2}, []int{50, 50, 140}},
		{[]int{3, 1, 3, 3}, []int{36, 85, 36, 36}},
	} {
		if got := newSeason(sizes, c.picks).Won; !slices.Equal(got, c.won) {
			t.Errorf("the picks %v win %v, want %v", c.picks, got, c.won)
		}
	}
}

func TestTheMapOfARushBearsOutItsTally(t *testing.T) {
	t.Parallel()
	for seats := 2; seats <= 25; seats++ {
		// Spreading out leaves the least bare ground, and all on the smallest site win the least.
		for name, site := range map[string]func(seat, sites int) int{
			"spread out": func(seat, sites int) int { return seat % sites },
			"together":   func(_, sites int) int { return sites - 1 },
		} {
			r := seededRush(seats, uint64(seats))
			for planting := range Plantings {
				f := r.Grow(nil)
				free, last := f.bare(), len(f.Sizes)-1
				for i, plots := range f.Sites[planting] {
					if len(plots) != f.Sizes[i] || i > 0 && f.Sizes[i] >= f.Sizes[i-1] || slices.ContainsFunc(plots, func(at int) bool { return !free[at] }) {
						t.Errorf("%d seats %s: site %d of %v has %d plots, or some are taken", seats, name, i, f.Sizes, len(plots))
					}
					free.remove(plots)
				}
				if last >= MostSites || 2*f.Sizes[last] >= f.Sizes[0] {
					t.Errorf("%d seats %s have the sites %v", seats, name, f.Sizes)
				}
				picks := make([]int, seats)
				for seat := range picks {
					picks[seat] = site(seat, len(f.Sizes))
				}
				r = pick(t, r, picks...)
			}
			f := r.Grow(nil)
			for seat, plants := range r.Tally().Plants {
				if counted := f.count(Plot(seat)); counted != plants || f.Plants[seat] != plants || plants < Plantings {
					t.Errorf("%d seats %s: seat %d has %d plants on the map and %d in the tally", seats, name, seat, counted, plants)
				}
			}
		}
	}
}

// Finished matches are verified by replaying them, so what a seed and its picks give must not change.
func TestAStoredRushGrowsTheSameEverywhere(t *testing.T) {
	t.Parallel()
	var r Rush
	stored := `{"seed":"18364758544493064720","absent":[[0,1,2],[3,4,5],[6,0,1]],"planted":[[0,0,3],[1,2,0]],"missed":[null,[1]],"picks":[-1,4,-1]}`
	if err := json.Unmarshal([]byte(stored), &r); err != nil {
		t.Fatal(err)
	}
	if again, err := json.Marshal(r); err != nil || string(again) != stored {
		t.Errorf("stored again as %s, %v", again, err)
	}
	h := fnv.New64a()
	fmt.Fprint(h, r.Timeout().Grow(func(*Field) {}).Plots)
	if got := h.Sum64(); got != 0x1cbedcebe9856808 {
		t.Errorf("by the first rules, the field has the fingerprint %#x", got)
	}
	r.Rules, r.Absent[2][0] = SplitRules, 5
	if got := fmt.Sprint(r.Timeout().Tally()); got != "{[325 378 468] [] [{[127 110 94 83 63 47] [0 0 3] [63 63 166] 3} {[149 134 111 96 79 58] [1 2 0] [134 222 149] 2} {[176 153 132 110 93 64] [5 4 1] [128 93 153] 5}]}" {
		t.Errorf("the tally is %s", got)
	}
}

// BenchmarkRush times the map of a finished rush, which only its pictures need.
func BenchmarkRush(b *testing.B) {
	for _, seats := range []int{4, 25} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			r := seededRush(seats, 1).Timeout().Timeout().Timeout()
			for b.Loop() {
				r.Grow(nil)
			}
		})
	}
}

func (f *Field) count(kind Plot) (n int) {
	for _, plot := range &f.Plots {
		if plot == kind {
			n++
		}
	}
	return n
}
