package lab

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
)

// Each table gives what some spellings are read as, or part of their refusal.
var (
	rateSpelled = map[string][]string{
		"0.001": {
			"0.001", ".001", "1e-3", "1E−3", "0.1%", "0.1 %", "1/1000", "0,001", ",001", "0,1%", "1/1,000", "1 / 1 000", "1/1k", "1 in 1000", "1 in 1,000",
			"one in a thousand", "1 per thousand", "10^-3", "10⁻³", "10**-3", "1×10⁻³", "1 x 10^-3", "0.1 percent", "1‰", "０．００１", "`0.001`", "**0.001**", "0.001.", "\u200e0.001",
		},
		"0.0015": {"1,5e-3", "1.5 × 10^-3", "0,15%", "1,500/1,000,000"}, "1e-6": {"1/1,000,000", "one in a million"}, "0.5": {"0,5", "½"}, "0": {"0", "none"},
		"write 1/1 or 1/1000": {"1/1.000"}, "is a chance": {"2", "150%", "-0.1", "1e-13"}, "cannot read": {"often", "NaN", "1/0", "0.1,0.2", "0,0,1", "0x1p-3"},
	}
	ratesSpelled = map[string][]string{
		"[0.001]": {"0,001", "0,001;", "1/1,000", "1/1 000"},
		"[0.001 0.01]": {
			"0.001,0.01", "0,001 0,01", "0,001;0,01", "0,001, 0,01", "0,001,0,01", "1e-3,1e-2", "1/1,000,1/100", "0.1 %  1 / 100", "[0.001, 0.01]", "0.01 and 0.001", "0.001、0.01", "10^-3,10^-2",
		},
		"[0 0.001]": {"0,0.001", "0,1e-3", "0, 0,001", "0,0,001", "0,1/1000"}, "[0 1]": {"0;1", "0, 1", "0 1", "1,0"}, "[0.25 0.5]": {"0,5 0,25", "0,25,0,5"},
		"[0 0.5 1]": {"0,1,0.5"}, "[0.00025]": {"2,5e-4"},
		"write 0; 1 or 0.1": {"0,1"}, "write 0; 1% or 0.001": {"0,1%"}, "write 1; 5e-3 or 0.0015": {"1,5e-3"}, "cannot read": {"0.001-0.01", "0.1,lots"},
	}
	sizesSpelled = map[string][]string{
		"[8 16 1024]": {"8,16,1,024", "8, 16, 1,024", "8 16 1 024", "8,16,1.024", "8;16;1'024", "8,16,2^10", "2³,2⁴,2¹⁰", "8x8, 16 × 16, 1024x1024", "8, 16, and 1024.", "(1024 16 8 8)", "８，１６，１０２４"},
		"[1024 2048]": {"1,024,2,048"}, "[4 128 256]": {"4,128,256", "256,128,4"}, "[64 128]": {"64,128"}, "[1 100 500]": {"1,100,500", "1, 500, 100"}, "[1000]": {"1,000", "1e3"}, "[32]": {"32.0", " 32,"},
		"write 1; 500 or 1500": {"1,500", "8,16,1,500"}, "1000 or 1024": {"1k"}, "or doubling ones": {"8-64", "8..64", "8 to 64"}, "cannot read": {"8,big", "1.5", "16x32"},
	}
)

func checkSpellings[T int | float64 | []int | []float64](t *testing.T, table map[string][]string, read func(r *reader, name, typed string) T) {
	t.Helper()
	for want, spellings := range table {
		for _, typed := range spellings {
			var r reader
			got := strings.Replace(fmt.Sprint(read(&r, "x", typed)), "e-0", "e-", 1)
			if r.err == nil && got != want || r.err != nil && (!strings.Contains(want, " ") || !strings.Contains(r.err.Error(), want)) {
				t.Errorf("%q is read as %s, %v; want %s", typed, got, r.err, want)
			}
		}
	}
}

func TestRatesAndSizesAsTyped(t *testing.T) {
	t.Parallel()
	checkSpellings(t, rateSpelled, rateKind.one)
	checkSpellings(t, ratesSpelled, rateKind.list)
	checkSpellings(t, sizesSpelled, sizeKind.list)
	checkSpellings(t, map[string][]string{"1024": {"1,024", "1 024", "1.024", "1024×1024"}, "1500": {"1,500"}, "cannot read": {"8,16"}}, sizeKind.one)
	checkSpellings(t, map[string][]string{"2.5": {"2,5", "2.5"}, "1000": {"1,000", "1e3"}, "write 1 or 1000": {"1.000"}, "above 0": {"0", "-1", "rich", "inf"}},
		func(r *reader, name, typed string) float64 {
			return readOne(r, name, typed, readDiversity, diversityText)
		})
}

func TestOnlyUnusualSpellingsAreRemarkedOn(t *testing.T) {
	t.Parallel()
	var usual, unusual reader
	usual.study("8, 16;32", "1e-3,0.1%,1/50", " .1", "2.5")
	unusual.study("8,1,024", "0,001", "1 in 10", "1,000")
	want := []string{"Read the sizes as 8, 1024.", "Read immigration 1 in 10 as 0.1.", "Read mainland 1,000 as 1000.", "Read the mutations as 0.001."}
	if usual.notes != nil || !slices.Equal(unusual.notes, want) {
		t.Errorf("notes: %q and %q", usual.notes, unusual.notes)
	}
}

// readsBack checks that a list, as it is printed, is read as the same list.
func readsBack[T int | float64](t *testing.T, k kind[T], values []T) {
	t.Helper()
	var r reader
	if again := k.list(&r, "x", k.text(values)); r.err != nil || !slices.Equal(again, values) {
		t.Errorf("%v is printed %q, which is read as %v, %v", values, k.text(values), again, r.err)
	}
}

func TestWhatIsPrintedReadsBackTheSame(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var rates []float64
		var sizes, grouped []int
		for range 1 + random.IntN(4) {
			rate, _ := island.ParseMutation([]string{
				strconv.Itoa(random.IntN(2)), fmt.Sprint("1/", 1+random.IntN(1e6)), fmt.Sprintf("%de-%d", 1+random.IntN(9), 1+random.IntN(11)), fmt.Sprint(random.Float64()),
			}[random.IntN(4)])
			rates, sizes, grouped = append(rates, rate), append(sizes, []int{1 + random.IntN(8), 100 * (1 + random.IntN(9)), 1 + random.IntN(island.MaxSize)}[random.IntN(3)]), append(grouped, 1+random.IntN(island.MaxSize))
		}
		readsBack(t, rateKind, slices.Compact(slices.Sorted(slices.Values(rates))))
		readsBack(t, sizeKind, slices.Compact(slices.Sorted(slices.Values(sizes))))

		// With a decimal comma or marked thousands, a list is read rightly or refused, and never misread.
		var r reader
		typed := strings.ReplaceAll(rateKind.joined(rates, "; "), ".", ",")
		if got := rateKind.list(&r, "x", typed); r.err == nil && !slices.Equal(got, slices.Compact(slices.Sorted(slices.Values(rates)))) {
			t.Errorf("%q is read as %v", typed, got)
		}
		r, typed = reader{}, kind[int]{write: func(n int) string { return humanize.Comma(int64(n)) }}.joined(append(grouped, 8), ", ")
		if got := sizeKind.list(&r, "x", typed); r.err == nil && !slices.Equal(got, slices.Compact(slices.Sorted(slices.Values(append(grouped, 8))))) {
			t.Errorf("%q is read as %v", typed, got)
		}
	}
}

func addSeeds(f *testing.F, tables ...map[string][]string) {
	for _, table := range tables {
		for _, spellings := range table {
			for _, typed := range spellings {
				f.Add(typed)
			}
		}
	}
}

func FuzzRates(f *testing.F) {
	addSeeds(f, rateSpelled, ratesSpelled)
	f.Fuzz(func(t *testing.T, typed string) {
		var one, list reader
		if rate := rateKind.one(&one, "x", typed); one.err == nil {
			readsBack(t, rateKind, []float64{rate})
		}
		if rates := rateKind.list(&list, "x", typed); list.err == nil {
			readsBack(t, rateKind, rates)
		}
	})
}

func FuzzSizes(f *testing.F) {
	addSeeds(f, sizesSpelled)
	f.Fuzz(func(t *testing.T, typed string) {
		var r reader
		if sizes := sizeKind.list(&r, "x", typed); r.err == nil {
			readsBack(t, sizeKind, sizes)
		}
	})
}
