package sevens

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// loadedDice shows the digits of a text in turn.
type loadedDice string

func (d *loadedDice) IntN(int) int {
	text := strings.TrimSpace(string(*d))
	*d = loadedDice(text[1:])
	return int(text[0] - '1')
}

// playStandoff plays threeLegs. It takes a word for each step, with a letter for each seat: r rolls
// on, b banks, and a dot does nothing. The timer ends any step that is left open.
func playStandoff(t *testing.T, steps string) Standoff {
	t.Helper()
	words, dice := strings.Fields(steps), loadedDice(threeLegs)
	s := NewStandoff(len(words[0]), &dice)
	for _, word := range words {
		step := s.Steps
		for seat, letter := range word {
			if letter == '.' {
				continue
			}
			var err error
			s, err = s.Move(seat, map[rune]Choice{'r': RollOn, 'b': Bank}[letter])
			if err != nil {
				t.Fatalf("%s, seat %d: %v", word, seat, err)
			}
		}
		if s.Steps == step {
			s = s.Timeout()
		}
	}
	return s
}

// The legs score 10, 30, 35; then 5; then 8, 32.
const threeLegs = "46 55 23 61  14 34  26 66 25"

func TestBanking(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, steps string
		want        []int
	}{
		{"alone is double", "brr", []int{20, 0, 0}},
		{"together is single", "bbr", []int{10, 10, 0}},
		{"the last one in is single", "bbr ..b", []int{10, 10, 30}},
		{"alone among those left is double", "brr .br ..b", []int{20, 60, 35}},
		{"the absent never double", ".rr", []int{10, 0, 0}},
		{"the absent count as banking", "b.r", []int{10, 10, 0}},
		{"a seven wipes the leg only", "rbb b.. ... rrb", []int{30, 10, 20}},
		{"a double stands though the seven follows", "rrr rrr brr", []int{70, 0, 0}},
	} {
		if got := playStandoff(t, c.steps).Totals(); !slices.Equal(got, c.want) {
			t.Errorf("%s: totals %v, want %v", c.name, got, c.want)
		}
	}
}

func TestALegNeverOpensWithASeven(t *testing.T) {
	t.Parallel()
	dice := loadedDice("34 61 " + threeLegs)
	if got := NewStandoff(2, &dice).Rolls(); !slices.Equal(got, Game{{4, 6}}) {
		t.Errorf("first rolls %v", got)
	}
}

func TestMovesThatAreRefused(t *testing.T) {
	t.Parallel()
	for want, steps := range map[string]string{"have banked": "br", "is over": "bb"} {
		if _, err := playStandoff(t, steps).Move(0, Bank); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("after %s: %v, want %q", steps, err, want)
		}
	}
	if _, err := playStandoff(t, "rr").Move(0, "fold"); err == nil {
		t.Error("an unknown choice was taken")
	}
}

func TestStoryOfAStandoff(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, steps string
		ranks       []int
		left, turn  Moment
	}{
		{"a late double", "brr .bb ... bbb ... rrr brr", []int{1, 2, 2}, Moment{0, 0, 15}, Moment{0, 2, 64}},
		{"led from the first leg", "rr rb r. .. bb .. bb", []int{2, 1}, Moment{0, 2, 24}, Moment{1, 0, 60}},
		{"level, then ahead for good", "bb .. br .. bb", []int{1, 2}, Moment{0, 0, 25}, Moment{0, 1, 10}},
		{"one roll too many", "bb .. bb .. br .r", []int{1, 2}, Moment{0, 0, 25}, Moment{1, 2, 32}},
		{"nobody scored", "rr rr rr .. rr .. rr rr", []int{1, 1}, Moment{}, Moment{}},
	} {
		s := playStandoff(t, c.steps)
		left, _ := s.LeftMost()
		turn, _ := s.TurningPoint()
		if !slices.Equal(s.Ranks(), c.ranks) || left != c.left || turn != c.turn {
			t.Errorf("%s: ranks %v, left most %v, turning point %v", c.name, s.Ranks(), left, turn)
		}
	}
	if s := playStandoff(t, "brr .br"); s.Needs(0) != 41 || s.Needs(1) != 0 || s.Needs(2) != 61 || s.Ranks() != nil {
		t.Errorf("needs %d, %d and %d; ranks %v", s.Needs(0), s.Needs(1), s.Needs(2), s.Ranks())
	}
}

// Each move is made on a state read back from JSON, must leave that state as it
// was, and is what the house would choose with other hidden dice and choices.
func TestStandoffIsAValueAndTheHouseIsBlind(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 3))
	for range 25 {
		for s := NewStandoff(1+random.IntN(6), random); !s.Over(); {
			data, err := json.Marshal(s)
			var stored Standoff
			if err != nil || json.Unmarshal(data, &stored) != nil {
				t.Fatal(err, string(data))
			}
			next := stored.Timeout()
			if waiting := s.Waiting(); len(waiting) > 0 && random.IntN(10) > 0 {
				seat, temperament, seed := waiting[0], Temperament(random.IntN(3)), random.Uint64()
				other := s
				other.Choices = make([]Choice, len(s.Choices))
				for leg := s.Leg; leg < Legs; leg++ {
					other.Dice[leg] = nil
				}
				other.Dice[s.Leg] = append(s.Rolls(), Play(random)...)
				choice := s.HouseMove(seat, temperament, rand.New(rand.NewPCG(seed, 0)))
				if other.HouseMove(seat, temperament, rand.New(rand.NewPCG(seed, 0))) != choice {
					t.Fatalf("temperament %d saw what is hidden in %s", temperament, data)
				}
				next, err = stored.Move(seat, choice)
				if err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(s, stored); diff != "" {
				t.Fatalf("the state changed:\n%s", diff)
			}
			s = next
		}
	}
}

func TestMeanBankedMatchesTheReference(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("testdata/standoff.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		var target int
		var chance, want float64
		if _, err := fmt.Sscan(row, &target, &chance, &want); err != nil {
			t.Fatal(err)
		}
		if got := MeanBanked(target); math.Abs(got-want) > 5e-10 {
			t.Errorf("MeanBanked(%d) = %v, want %v", target, got, want)
		}
	}
	for target := range MaxTarget + 1 {
		if got, best := MeanBanked(target), MeanBanked(bestBank); got > best || (got == best) != (target == 42 || target == 43) {
			t.Errorf("MeanBanked(%d) = %v, beside the best, %v", target, got, best)
		}
	}
}

// Rounds that were stored with no pauses replay to the same bytes.
func TestOnlyAStandoffWithRegularsPauses(t *testing.T) {
	plain := playStandoff(t, "br")
	if stored, _ := json.Marshal(plain); len(plain.Waiting()) != 1 || strings.Contains(string(stored), "regulars") || strings.Contains(string(stored), "paused") {
		t.Errorf("with no regulars: %s", stored)
	}
	dice := loadedDice(threeLegs)
	s := NewStandoff(2, &dice)
	s.Regulars, s.Choices[1] = []int{1}, RollOn
	s, _ = s.Move(0, Bank)
	if _, err := s.Move(1, Bank); err == nil || s.Waiting() != nil {
		t.Errorf("once the person has banked: %+v", s)
	}
	if next := s.Timeout(); !slices.Equal(next.Waiting(), []int{1}) || next.Score() != 30 || next.Steps == s.Steps {
		t.Errorf("after the pause: %+v", next)
	}
}
