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

func seededWeek(seed uint64) Week { return NewWeek(seed, rand.New(rand.NewPCG(seed, 0))) }

// day makes each seat's planting, admitting any that are new, and brings the dawn.
func day(tb testing.TB, w Week, plantings ...Planting) Week {
	tb.Helper()
	for seat, p := range plantings {
		var err error
		if seat == w.Seats() {
			w, err = w.Admit()
		}
		if err == nil {
			w, err = w.Plant(seat, p)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return w.Dawn()
}

func in(regions ...int) (p Planting) {
	for _, region := range regions {
		p = p.With(region)
	}
	return p
}

// wholeWeek plays some days at random, with the players joining evenly over the first three.
func wholeWeek(tb testing.TB, seats, days int, seed uint64) Week {
	w, luck := seededWeek(seed), rand.New(rand.NewPCG(seed, 1))
	for d := range days {
		plantings := make([]Planting, max(1, min(seats, seats*(d+1)/3)))
		for seat := range plantings {
			plantings[seat] = in(luck.Perm(Regions)[:w.Seeds(seat)]...)
		}
		w = day(tb, w, plantings...)
	}
	return w
}

func TestSeedsKeepUpToThreeAndALatecomerHasThoseMissed(t *testing.T) {
	t.Parallel()
	w := seededWeek(1)
	for d, want := range [][3]int{{1, 1, 1}, {1, 2, 2}, {1, 3, 3}, {1, 3, 3}, {1, 2, 3}} {
		if got := [3]int{w.Seeds(0), w.Seeds(1), w.Seeds(-1)}; got != want {
			t.Errorf("on day %d the seeds are %v, want %v", d+1, got, want)
		}
		w = day(t, w, in(d), []Planting{3: in(1, 2), 4: 0}[d])
	}
	for name, bad := range map[string]Planting{"two seeds of one": in(1, 2), "a region off the map": in(Regions)} {
		if _, err := w.Plant(0, bad); err == nil {
			t.Errorf("%s is planted", name)
		}
	}
	if _, err := w.Plant(2, in(1)); err == nil {
		t.Error("a seat that nobody has can plant")
	}
	w = day(t, day(t, w))
	if _, err := w.Plant(0, in(1)); err == nil || w.Dawn().Dawns() != Days || len(w.Ranks()) != 2 {
		t.Errorf("after the last dawn: a planting gives %v, and the ranks are %v", err, w.Ranks())
	}
}

func TestNothingShowsOfAPlantingBeforeItsDawn(t *testing.T) {
	t.Parallel()
	w := day(t, seededWeek(2), in(1), in(2))
	planted, err := w.Plant(0, in(3))
	if err != nil || w.Plantings[0] != 0 {
		t.Fatal(err, w.Plantings)
	}
	if diff := cmp.Diff(w.Grow(nil), planted.Grow(nil), cmp.AllowUnexported(Land{}, shape{})); diff != "" {
		t.Error(diff)
	}
	if preview := Preview(2); !slices.Equal(preview.Grow(nil).Plots, seededWeek(2).Grow(nil).Plots) || preview.Forecasts[0] != w.Forecasts[0] {
		t.Error("the preview is not of the island that begins")
	}
}

// calm returns a week whose events never strike.
func calm(seed uint64) Week {
	w := seededWeek(seed)
	for d := range w.Rolls {
		w.Rolls[d] = 99
	}
	return w
}

func TestSeedsSplitTheRoomAndSpentGroundGivesHalf(t *testing.T) {
	t.Parallel()
	overrun := 0
	for seed := range uint64(10) {
		w := calm(seed)
		l := w.Grow(nil)
		shared, alone := l.Survey(1).Room()/2, min(Reach, l.Survey(2).Room())
		w = day(t, w, in(1), in(1), in(2))
		l = w.Grow(nil)
		if got, want := l.Reports[0].Covered[Regulars:], []int{shared, shared, alone}; !slices.Equal(got, want) {
			t.Errorf("the first seeds cover %v, want %v", got, want)
		}
		share := l.Survey(2).Room() / 2
		report := day(t, w, in(2), 0, in(2)).Grow(nil).Reports[1]
		if got, want := report.Covered[Regulars:], []int{share, 0, share - share/2}; !slices.Equal(got, want) {
			t.Errorf("the second seeds cover %v, want %v", got, want)
		}
		if report.Overrun[SpeciesOf(2)] > 0 { // otherwise the newcomer took wild plants
			overrun++
		}
	}
	if overrun < 7 {
		t.Errorf("a seed beside a rival took some of its plants on %d of 10 islands", overrun)
	}
}

func TestAnAbandonedSpeciesGoesWild(t *testing.T) {
	t.Parallel()
	w, err := day(t, calm(3), in(1), in(2)).Plant(0, in(3))
	if err != nil {
		t.Fatal(err)
	}
	had := w.Plants[SpeciesOf(0)]
	w, err = w.Abandon(0)
	l, wild := w.Dawn().Grow(nil), 0
	for _, at := range l.Regions[1] {
		if l.Plots[at] == Wild {
			wild++
		}
	}
	if err != nil || l.Plants[SpeciesOf(0)] != 0 || wild < had*3/4 || l.Reports[1].Seeds != [Regions]int{} || l.Plants[SpeciesOf(1)] == 0 {
		t.Errorf("of %d plants %d are wild; the plants are %v, and the seeds %v; %v", had, wild, l.Plants, l.Reports[1].Seeds, err)
	}
}

func TestEachEventDoesWhatItsForecastSays(t *testing.T) {
	t.Parallel()
	const region, old, fresh = 3, Species(Regulars), Species(Regulars + 1)
	for _, event := range []Event{Storm, Fire, NewGround} {
		grow := func(roll int) *Land {
			w := calm(4)
			w.Forecasts[1], w.Rolls[1] = Forecast{event, region, 40}, roll
			return day(t, day(t, w, in(region), 0), 0, in(region)).Grow(nil)
		}
		missed, struck := grow(40), grow(39)
		if missed.Reports[1].Struck || !struck.Reports[1].Struck {
			t.Fatalf("%s: a chance of 40%% must strike on the rolls 0 to 39", event)
		}
		before, after := missed.Survey(region).Plants, struck.Survey(region).Plants
		ok := map[Event]bool{
			Storm:     after[old] == 0 && after[fresh] == 0,
			Fire:      after[old] < before[old]/4 && after[fresh] > before[fresh]+missed.Windfall()/2,
			NewGround: after[old] == before[old] && after[fresh] == before[fresh]+missed.Windfall() && struck.Area() == missed.Area()+missed.Windfall(),
		}
		if !ok[event] || before[old] == 0 || before[fresh] == 0 {
			t.Errorf("%s: the region has %v without it, and %v with it", event, before, after)
		}
	}
}

func TestTheRegularsPlantOnlyBesideALonePlayer(t *testing.T) {
	t.Parallel()
	reports := day(t, day(t, calm(5), in(1)), in(2), in(3)).Grow(nil).Reports
	if slices.Contains(reports[0].Covered, 0) || slices.Max(reports[1].Covered[:Regulars]) > 0 {
		t.Errorf("alone the seeds cover %v, and with a friend %v", reports[0].Covered, reports[1].Covered)
	}
}

func TestTheIslandGrowsWithItsPlayersAndEveryPlantIsCounted(t *testing.T) {
	t.Parallel()
	area := 0
	for _, seats := range []int{1, 20, 500} {
		w := wholeWeek(t, seats, Days, uint64(seats))
		l := w.Grow(nil)
		counted, land := make([]int, Regulars+seats), 0
		for at, plot := range l.Plots {
			if x, y := at%l.Side, at/l.Side; plot != Sea && min(x, y, l.Side-1-x, l.Side-1-y) == 0 {
				t.Fatalf("%d seats: there is land on the map's edge", seats)
			}
			if plot >= 0 {
				counted[plot]++
			}
			if plot != Sea {
				land++
			}
		}
		if !slices.Equal(counted, w.Plants) || land != l.Area() || land < 2*area {
			t.Errorf("%d seats: %d plots, or %d by region, after %d; plants %v, counted %v", seats, land, l.Area(), area, w.Plants, counted)
		}
		area = land
		if stored, err := json.Marshal(w); err != nil || len(stored) > 700+16*seats {
			t.Errorf("%d seats are stored in %d bytes, %v", seats, len(stored), err)
		}
	}
	full := Week{Plantings: make([]Planting, MostSeats)}
	if _, err := full.Admit(); err == nil {
		t.Error("a full island admits another")
	}
}

func TestEveryChartHasAllItsRegions(t *testing.T) {
	t.Parallel()
	for chart := range uint64(500) {
		l, forecasts := Preview(chart).Grow(nil), seededWeek(chart).Forecasts
		if len(slices.CompactFunc(forecasts[:], func(a, b Forecast) bool { return a.Region == b.Region })) != Days {
			t.Errorf("chart %d: a region is in the forecast two days running", chart)
		}
		for region := range Regions {
			if len(l.Regions[region]) < 30 {
				t.Errorf("chart %d: region %d has %d plots", chart, region, len(l.Regions[region]))
			}
		}
	}
}

// Finished weeks are verified by replaying them, so what a secret and its plantings give must not change.
func TestAStoredWeekGrowsTheSameEverywhere(t *testing.T) {
	t.Parallel()
	h := fnv.New64a()
	for _, seats := range []int{1, 9} {
		stored, err := json.Marshal(wholeWeek(t, seats, Days, 7))
		var w Week
		if err != nil || json.Unmarshal(stored, &w) != nil {
			t.Fatal(err)
		}
		fmt.Fprint(h, string(stored), w.Grow(nil).Plots)
	}
	if got := h.Sum64(); got != 0x38bb960c883eba73 {
		t.Errorf("the weeks have the fingerprint %#x", got)
	}
}

// BenchmarkWeek times the last dawn, which regrows the whole week.
func BenchmarkWeek(b *testing.B) {
	for _, seats := range []int{5, 20, 500} {
		b.Run(fmt.Sprint(seats, " players"), func(b *testing.B) {
			w := wholeWeek(b, seats, Days-1, 1)
			for b.Loop() {
				w.Dawn()
			}
		})
	}
}
