package western_test

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/saloon/saloon/engine/western"
)

var (
	sentenceEnd = regexp.MustCompile(`[.!?]+"?\s*`)
	pronouns    = "he she they him her them his hers their theirs himself herself themself"
)

// templates returns a film's sentences in lower case, with names, pronouns and numbers masked.
func templates(f *western.Film, credits bool) (all []string) {
	names := slices.Clone(f.Props)
	lines := texts(slices.DeleteFunc(slices.Clone(f.Events), func(e western.Event) bool { return is(e, "fadeout end") }))
	for _, c := range f.Cast {
		if names = append(append(names, c.Name), c.Aka...); credits {
			lines = append(lines, c.Fate)
		}
	}
	for _, p := range f.Places {
		names = append(names, p.Name)
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var masks []string
	for _, name := range names {
		masks = append(masks, name, "@")
	}
	mask := strings.NewReplacer(masks...)
	for _, line := range lines {
		for _, sentence := range sentenceEnd.Split(strings.ToLower(mask.Replace(line)), -1) {
			words := strings.Fields(sentence)
			for i, word := range words {
				if among(word, pronouns) || strings.Trim(word, "0123456789") == "" {
					words[i] = "~"
				}
			}
			if len(words) > 0 {
				all = append(all, strings.Join(words, " "))
			}
		}
	}
	return all
}

// series returns a channel's films.
func series(t *testing.T, first uint64, count int, cast []western.Actor, style western.Style) (all []*western.Film) {
	t.Helper()
	var channel western.Memory
	for range count {
		seed, err := channel.Next(first)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, write(t, seed, cast, style))
	}
	return all
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }

// readBefore is the share of the words of films 51 to 100 that are in sentences of earlier films.
func readBefore(hundred []*western.Film) float64 {
	seen, old, words := map[string]bool{}, 0, 0
	for i, f := range hundred {
		sentences := templates(f, true)
		for _, s := range sentences {
			if n := len(strings.Fields(s)); i >= 50 {
				if words += n; seen[s] {
					old += n
				}
			}
		}
		for _, s := range sentences {
			seen[s] = true
		}
	}
	return percent(old, words)
}

func TestAHundredFilmsStayFresh(t *testing.T) {
	t.Parallel()
	var town []*western.Film
	for _, s := range inTown(t, 0, 100, always(friends)) {
		town = append(town, s.Film)
	}
	for _, c := range []struct {
		name  string
		films []*western.Film
	}{
		{"four friends in a town", town},
		{"four friends", series(t, 0, 100, friends, western.Screenplay)},
		{"nobody", series(t, 0, 100, nil, western.Screenplay)},
		{"eight", series(t, 0, 100, castOf(strings.Fields("Q1 Q2 Q3 Q4 Q5 Q6 Q7 Q8")...), western.Screenplay)},
	} {
		share := readBefore(c.films)
		if t.Logf("%s: %.1f%% read before", c.name, share); share > 40 {
			t.Errorf("%s: over 40%%", c.name)
		}
	}
}

// The names have twins, markup, the greatest length, and words that the films use themselves.
var seriesCast = western.ParseCast(`Ann/she, Bob/he, Ann, **@everyone**, Main Street, the, Undertaker, Wolfeschlegelsteinhausenberger X`)

func TestASeriesIsVariedForEverySizeOfCast(t *testing.T) {
	t.Parallel()
	for size := range len(seriesCast) + 1 {
		if racing && size != 4 {
			continue
		}
		all := series(t, uint64(size)*1e6, 225, seriesCast[:size], western.Screenplay)
		lastIn, endings := map[string]int{}, map[string]int{}
		var lengths []int
		stale, sentences := 0, 0
		for i, f := range all {
			if rule := (log{f}).broken(); rule != "" {
				t.Fatalf("cast of %d, seed %d: %s", size, f.Seed, rule)
			}
			told := templates(f, false)
			for _, s := range told {
				if film, seen := lastIn[s]; i >= 19 {
					if sentences++; seen && i-film < 20 {
						stale++
					}
				}
			}
			for _, s := range told {
				lastIn[s] = i
			}
			ending := f.Ending
			if f.Cast[2].Role == "villain" && ending != "jailed" { // a rival is always jailed
				ending += " and jailed"
			}
			endings[ending]++
			lengths = append(lengths, utf8.RuneCountInString(strings.Join(texts(f.Events), "\n")))
		}
		slices.Sort(lengths)
		common, commonest := 0, 0.0
		for _, n := range endings {
			if commonest = max(commonest, percent(n, len(all))); percent(n, len(all)) >= 5 {
				common++
			}
		}
		quantile := func(q int) int { return lengths[q*(len(all)-1)/100] }
		t.Logf("cast of %d: %d templates, %.1f%% in the last 19 films, %d endings at 5%% (commonest %.1f%%), %d to %d characters",
			size, len(lastIn), percent(stale, sentences), common, commonest, quantile(5), quantile(95))
		// Each guest past the first has a scene on top of a film's usual length.
		longest := 3500 + 600*max(0, size-5)
		if len(lastIn) < 1500 || percent(stale, sentences) > 15 || common < 6 || commonest > 35 || quantile(25) < 1500 || quantile(75) > longest {
			t.Errorf("cast of %d: a figure is out of bounds", size)
		}
	}
}

func TestOutlinesAreMostlyDeeds(t *testing.T) {
	t.Parallel()
	for size := range len(seriesCast) + 1 {
		moves, lines := 0, 0
		for _, f := range series(t, uint64(size)*1e6, films(225), seriesCast[:size], western.Outline) {
			if rule := (log{f}).broken(); rule != "" {
				t.Fatalf("cast of %d, seed %d: %s", size, f.Seed, rule)
			}
			for _, e := range f.Events {
				if strings.HasSuffix(e.Text, " helps.") || size >= 2 && strings.Contains(e.Text, " Guy") {
					t.Errorf("cast of %d, seed %d: %s", size, f.Seed, e.Text)
				}
			}
			moves += past(f.Events).count(func(e western.Event) bool { return is(e, "ride walk") })
			lines += len(f.Events)
		}
		if t.Logf("cast of %d: %.1f%% rides and walks", size, percent(moves, lines)); percent(moves, lines) > 35 {
			t.Errorf("cast of %d: over 35%%", size)
		}
	}
}
