package western_test

import (
	"image/png"
	"os"
	"path/filepath"
	"slices"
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
	if slices.Sort(leads); parts["AC/DC"] != western.Doctor || !slices.Equal(leads, []western.Part{western.Hero, western.Villain}) {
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

func TestWesternOutlineIsBare(t *testing.T) {
	t.Parallel()
	got := clitest.Run(t, "", "western", "--style", "outline", "--count", "50", "--seed", "1").Stdout
	if !strings.Contains(got, "\nBad Guy robs bank.\n") || strings.ContainsAny(got, `:"`) {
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
