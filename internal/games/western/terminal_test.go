package western_test

import (
	"encoding/json"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/cli/clitest"
)

func TestWesternCastsByPartAndAtRandom(t *testing.T) {
	t.Parallel()
	film := clitest.JSON[western.Film](t, "western", "--cast", "Doctor = AC/DC,Ann/she,x=y")
	parts := map[string]western.Part{}
	for _, c := range film.Cast {
		if c.Player {
			parts[c.Name] = c.Part
		}
	}
	leads := []western.Part{parts["Ann"], parts["x=y"]}
	slices.Sort(leads)
	if parts["AC/DC"] != western.Doctor || !slices.Equal(leads, []western.Part{western.Hero, western.Villain}) {
		t.Errorf("parts = %v", parts)
	}
}

func TestWesternRepeatsAnyFilmOfASeriesFromItsSeed(t *testing.T) {
	t.Parallel()
	series := clitest.Run(t, "", "western", "--count", "3", "--cast", "Ann,Bob").Stdout
	seed := strings.TrimSpace(series[strings.LastIndex(series, "Seed ")+len("Seed "):])
	last := clitest.Run(t, "", "western", "--seed", seed, "--cast", "Ann,Bob").Stdout
	if strings.Count(series, "The End.") != 3 || !strings.Contains(last, "CREDITS") || !strings.HasSuffix(series, last) {
		t.Errorf("series:\n%s\nseed %s:\n%s", series, seed, last)
	}
}

func TestALiveFilmAsksAtThePromptOrTakesItsChoices(t *testing.T) {
	t.Parallel()
	args := []string{"western", "--style", "live", "--seed", "9", "--cast", "Ann & Bob"}
	given := clitest.Run(t, "", append(args, "--choices", "2,3")...).Stdout
	asked := clitest.Run(t, "what?\n4\n2\nc\n", args...).Stdout
	questions := regexp.MustCompile(`\n.*\?\n(  \d\. .*\n)+(Choose 1 to 3: )+\n`)
	if strings.Count(asked, "Choose 1 to 3") != 4 || questions.ReplaceAllString(asked, "") != given || !strings.Contains(given, "CREDITS") {
		t.Errorf("asked:\n%s\ngiven:\n%s", asked, given)
	}
	if other := clitest.Run(t, "", append(args, "--choices", "1,1")...).Stdout; other == given {
		t.Error("the choices make no difference")
	}
	if got := clitest.Run(t, "1\n", args...); got.Status == 0 || !strings.Contains(got.Stderr, "--choices") {
		t.Errorf("with one answer: %+v", got)
	}
}

func TestATownInTheTerminalRemembersTheFilmBefore(t *testing.T) {
	t.Parallel()
	args := []string{"western", "--seed", "1000", "--cast", "Ann,Bob,Cal,Dot", "--count", "2", "--json"}
	for town, recalls := range map[string]int{"--town=false": 0, "--town": 1} {
		if got := clitest.Run(t, "", append(args, town)...).Stdout; strings.Count(got, `"recalled":`) != recalls {
			t.Errorf("with %s, not %d recalls in:\n%s", town, recalls, got)
		}
	}
	// Not every way of recalling a film gives its title.
	titled := 0
	for seed := 1000; seed <= 20000; seed += 1000 {
		args[2] = strconv.Itoa(seed)
		films := json.NewDecoder(strings.NewReader(clitest.Run(t, "", append(args, "--town")...).Stdout))
		var first, second western.Film
		if err := errors.Join(films.Decode(&first), films.Decode(&second)); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(second.Recalled, first.Title) {
			titled++
		}
	}
	if titled == 0 {
		t.Error("no town's second film names its first")
	}
}

func TestWesternOutlineIsBare(t *testing.T) {
	t.Parallel()
	got := clitest.Run(t, "", "western", "--style", "outline", "--count", "50", "--seed", "1").Stdout
	if !strings.Contains(got, "\nBad Guy robs the bank.\n") || strings.ContainsAny(got, `:"`) {
		t.Errorf("outlines:\n%s", got)
	}
}

func TestWesternSavesItsPoster(t *testing.T) {
	t.Parallel()
	name := filepath.Join(t.TempDir(), "poster.png")
	clitest.Run(t, "", "western", "--image", name)
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if size, err := png.DecodeConfig(file); err != nil || size.Height <= size.Width {
		t.Errorf("poster = %+v, %v", size, err)
	}
}

func TestWesternRefusesBadFlags(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"--count 0":                         "1 or more",
		"--choices 1,1,1":                   "2 turning points",
		"--choices 4,1":                     "no choice 4",
		"--choices left":                    "as in 2,1",
		"--choices 1 --style outline":       "--style live",
		"--style sonnet":                    "outline",
		"--cast a,b,c,d,e,f,g,h,i":          "8 parts",
		"--cast hero=a,hero=b":              "only one person",
		"--cast hero=":                      "needs a name",
		"--cast " + strings.Repeat("a", 33): "32 characters",
	} {
		got := clitest.Run(t, "", strings.Fields("western "+flags)...)
		if got.Status == 0 || got.Stdout != "" || !strings.Contains(got.Stderr, want) {
			t.Errorf("%s = %+v", flags, got)
		}
	}
}
