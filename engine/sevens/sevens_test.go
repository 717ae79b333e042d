package sevens

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestListing(t *testing.T) {
	t.Parallel()
	g, err := Replay([]int{2, 1, 3, 2, 3, 2, 5, 5, 4, 1, 6, 4, 2, 2, 4, 1, 4, 4, 2, 6, 1, 1, 5, 3, 3, 1, 2, 2, 1, 3, 6, 1})
	if err != nil {
		t.Fatal(err)
	}
	lines := g.Lines()
	got := []string{lines[3], lines[15], lines[16]}
	want := []string{"5, 5 This roll = 20 Score = 33", "6, 1", "Your final score was 113"}
	if diff := cmp.Diff(want, got); diff != "" || g.Score() != 113 || len(lines) != 17 {
		t.Errorf("score %d, %d lines (-want +got):\n%s", g.Score(), len(lines), diff)
	}
}

func TestReplayRefusesWhatIsNoGame(t *testing.T) {
	t.Parallel()
	for want, faces := range map[string][]int{
		"not 7":          {7, 0},
		"in pairs":       {6, 1, 2},
		"more dice":      {6, 1, 3, 4},
		"before a seven": {2, 2},
	} {
		if _, err := Replay(faces); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Replay(%v) = %v, want an error with %q", faces, err, want)
		}
	}
}

func TestOddsMatchTheReference(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/odds.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		var target int
		var want float64
		if _, err := fmt.Sscan(row, &target, &want); err != nil {
			t.Fatal(err)
		}
		if got := WinChance(target); math.Abs(got/want-1) > 1e-12 {
			t.Errorf("WinChance(%d) = %v, want %v", target, got, want)
		}
	}
	if got := ExactWinChance(4); got.Cmp(big.NewRat(89, 108)) != 0 {
		t.Errorf("ExactWinChance(4) = %v, want 89/108", got)
	}
	if Mean() != 42 || Variance() != 2226 || FairestTarget() != 28 {
		t.Errorf("mean %v, variance %v, fairest target %d", Mean(), Variance(), FairestTarget())
	}
}

// byteDice deals, one die at a time, the rolls that Simulate reads from a seed.
type byteDice struct {
	random *rand.PCG
	faces  []int
}

func (d *byteDice) IntN(int) int {
	for len(d.faces) == 0 {
		word := d.random.Uint64()
		for i := range 8 {
			if b := int(uint8(word >> (8 * i))); b < 252 {
				d.faces = append(d.faces, b%36/6, b%6)
			}
		}
	}
	face := d.faces[0]
	d.faces = d.faces[1:]
	return face
}

func plainSimulate(games int, dice Source) Sample {
	var sample Sample
	for range games {
		score := Play(dice).Score()
		for len(sample) <= score {
			sample = append(sample, 0)
		}
		sample[score]++
	}
	return sample
}

func TestSimulateEqualsPlayingEachGame(t *testing.T) {
	t.Parallel()
	for _, games := range []int{1, 2, 7, 20_000} {
		got, err := Simulate(t.Context(), int64(games), 9, nil)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(plainSimulate(games, &byteDice{random: rand.NewPCG(9, 0)}), got); diff != "" {
			t.Errorf("%d games (-plain +fast):\n%s", games, diff)
		}
	}
}

func TestSimulateAgreesWithTheExactMoments(t *testing.T) {
	t.Parallel()
	const games = 2_000_000
	var reported int64
	s, err := Simulate(t.Context(), games, 1, func(played int64) { reported = played })
	if err != nil {
		t.Fatal(err)
	}
	exactError := math.Sqrt(Variance() / games)
	if s.Games() != games || math.Abs(s.Mean()-42) > 3*exactError || math.Abs(s.StandardError()/exactError-1) > 0.01 {
		t.Errorf("%d games, mean %v ± %v", s.Games(), s.Mean(), s.StandardError())
	}
	if reported == 0 {
		t.Error("no progress was reported")
	}
}

func TestSimulateStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Simulate(ctx, math.MaxInt64, 1, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v", err)
	}
}

func BenchmarkSimulate(b *testing.B) {
	const games = 1_000_000
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			plainSimulate(games, rand.New(rand.NewPCG(1, 0)))
		}
	})
	b.Run("fast", func(b *testing.B) {
		for b.Loop() {
			if _, err := Simulate(b.Context(), games, 1, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
}
