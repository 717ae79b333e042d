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

func seededRush(seats int, seed uint64) Rush { return NewRush(seats, rand.New(rand.NewPCG(seed, 0))) }

func pick(t *testing.T, r Rush, sites ...int) Rush {
	t.Helper()
	for seat, site := range sites {
		var err error
		if r, err = r.Move(seat, site); err != nil {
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
	for _, bad := range [][2]int{{-1, 0}, {3, 0}, {0, -1}, {0, siteCount(3)}} {
		if _, err := r.Move(bad[0], bad[1]); err == nil {
			t.Errorf("seat %d may pick site %d", bad[0], bad[1])
		}
	}
	r = r.Timeout()
	if _, err := r.Move(0, 0); err == nil || r.Waiting() != nil || r.Timeout().Step() != Plantings || len(r.Ranks()) != 3 {
		t.Errorf("after the end: a move gives %v, waiting %v, ranks %v", err, r.Waiting(), r.Ranks())
	}
}

func TestSmallSitesSproutFirstAndSharedOnesChoke(t *testing.T) {
	t.Parallel()
	robberies := 0
	for seed := range uint64(20) {
		r := seededRush(2, seed)
		sites := r.Grow(nil).Sites
		whole := len(sites[0].Ground)
		if won := pick(t, r, 0, 0).Grow(nil).Seasons[0].Won; won[0]+won[1] != whole/2 || max(won[0], won[1])-min(won[0], won[1]) > 1 {
			t.Errorf("two seeds on a site of %d won %v", whole, won)
		}
		shared := sites[0].Shared[1]
		robberies += min(shared, 1)
		season := pick(t, r, 0, 1).Grow(nil).Seasons[0]
		if want := []int{whole - shared, len(sites[1].Ground)}; !slices.Equal(season.Won, want) || slices.Contains(season.Robbers[0], 1) != (shared > 0) || season.Robbers[1] != nil {
			t.Errorf("neighbours won %v, want %v; robbers %v", season.Won, want, season.Robbers)
		}
	}
	if robberies < 5 || robberies > 17 {
		t.Errorf("the two largest sites overlap on %d of 20 islands; it should vary", robberies)
	}
}

func TestEveryPlantingHasSitesAndEveryPlantIsCounted(t *testing.T) {
	t.Parallel()
	for seats := 2; seats <= maxSites; seats++ {
		r := seededRush(seats, uint64(seats))
		for range Plantings {
			f := r.Grow(nil)
			if len(f.Sites) != siteCount(seats) || len(f.Sites[0].Ground) <= len(f.Sites[len(f.Sites)-1].Ground) {
				t.Fatalf("%d seats have %d sites, or all are alike", seats, len(f.Sites))
			}
			markers := map[int]bool{}
			for _, site := range f.Sites {
				if markers[site.Ground[0]] || slices.ContainsFunc(site.Ground, func(at int) bool { return f.Plots[at] != Bare }) {
					t.Errorf("%d seats: a site is marked twice, or has ground that is not bare", seats)
				}
				markers[site.Ground[0]] = true
			}
			picks := make([]int, seats)
			for seat := range picks {
				picks[seat] = seat // which leaves the least bare ground
			}
			r = pick(t, r, picks...)
		}
		f := r.Grow(nil)
		for seat, plants := range f.Plants {
			if counted := f.count(Plot(seat)); counted != plants {
				t.Errorf("%d seats: seat %d has %d plants on the map and %d in the count", seats, seat, counted, plants)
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
		t.Errorf("the field has the fingerprint %#x", got)
	}
}

// BenchmarkRush times the regrowing of a finished rush, which is the most that a move needs.
func BenchmarkRush(b *testing.B) {
	for _, seats := range []int{4, maxSites} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			r := seededRush(seats, 1).Timeout().Timeout().Timeout()
			for b.Loop() {
				r.Grow(nil)
			}
		})
	}
}
