package sevens_test

import (
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/cli/clitest"
)

func TestSevensPlayWithGivenDice(t *testing.T) {
	t.Parallel()
	got := clitest.Run(t, "", "sevens", "play", "--dice", "5,5,4,1,6,1")
	if want := "5, 5 This roll = 20 Score = 20\n4, 1 This roll = 5 Score = 25\n6, 1\nYour final score was 25\n"; got.Stdout != want {
		t.Errorf("got %+v, want %q", got, want)
	}
	got = clitest.Run(t, "", "sevens", "play", "--dice", "2,1,6,1", "--json")
	if want := `{"rolls":[[2,1],[6,1]],"score":3}` + "\n"; got.Stdout != want {
		t.Errorf("got %+v, want %q", got, want)
	}
}

func TestSevensSeedsRepeat(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"play", "simulate"} {
		run := func(seed string) clitest.Outcome { return clitest.Run(t, "", "sevens", command, "--seed", seed) }
		if first := run("3"); first != run("3") || first == run("4") || first.Status != 0 {
			t.Errorf("%s does not follow its seed: %+v", command, first)
		}
	}
}

func TestSevensOddsAndSimulation(t *testing.T) {
	t.Parallel()
	odds := clitest.JSON[struct {
		WinChance float64 `json:"win_chance"`
		Mean      float64 `json:"mean"`
		Fairest   int     `json:"fairest_target"`
		Banked    float64 `json:"mean_banked"`
	}](t, "sevens", "odds", "--target", "42")
	if math.Abs(odds.WinChance-0.369824705960922) > 1e-14 || odds.Mean != 42 || odds.Fairest != 28 || math.Abs(odds.Banked-17.352443368) > 1e-9 {
		t.Errorf("odds = %+v", odds)
	}
	sample := clitest.JSON[struct{ Games, Mean float64 }](t, "sevens", "simulate", "--games", "500000", "--seed", "1")
	if sample.Games != 500000 || math.Abs(sample.Mean-42) > 0.2 {
		t.Errorf("sample = %+v", sample)
	}
}

func TestTheTerminalUsesTheChatsWordsWithoutMarkup(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"sevens odds --target 42":              "A game reaches 42 with chance 36.9825%.\nThe fairest target is 28, though the mean score is 42.",
		"sevens simulate --games 500 --seed 1": " over 500 games of Sevens Out.\nThe exact mean is 42. This run is ",
		"sevens simulate --games 1 --seed 7":   "seed 7\n",
	} {
		if got := clitest.Run(t, "", strings.Fields(line)...); !strings.Contains(got.Stdout, want) || strings.Contains(got.Stdout, "*") {
			t.Errorf("saloon %s = %+v, want %q", line, got, want)
		}
	}
}

func TestSevensImages(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"play", "odds", "simulate"} {
		path := filepath.Join(t.TempDir(), "picture.png")
		clitest.Run(t, "", "sevens", command, "--image", path)
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := png.Decode(strings.NewReader(string(data))); err != nil {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestSevensRefusesBadInput(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"sevens play --dice 2,1":                "before a seven",
		"sevens play --dice 9,1":                "1 to 6",
		"sevens odds --target 0":                "1 to 500",
		"sevens odds --target 501":              "1 to 500",
		"sevens simulate --games 0":             "from 1 to",
		"sevens simulate --games 1000000000000": "10,000,000,000",
	} {
		if got := clitest.Run(t, "", strings.Fields(line)...); got.Status == 0 || got.Stdout != "" || !strings.Contains(got.Stderr, want) {
			t.Errorf("saloon %s = %+v, want a failure with %q", line, got, want)
		}
	}
}
