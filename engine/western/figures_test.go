package western_test

import (
	"cmp"
	"maps"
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
		names = append(append(names, c.Name), c.Aka...)
		if credits {
			lines = append(lines, c.Fate)
		}
	}
	if credits {
		lines = append(lines, f.Recalled)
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
		all = append(all, write(t, channel.Next(first), cast, style))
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
				words += n
				if seen[s] {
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
		t.Logf("%s: %.1f%% read before", c.name, share)
		if share > 40 {
			t.Errorf("%s: over 40%%", c.name)
		}
	}
}

// The names have twins, markup, the greatest length, and words that the films use themselves.
var seriesCast = western.ParseCast(`Ann/she, Bob/he, Ann, **@everyone**, Main Street, the, Undertaker, Wolfeschlegelsteinhausenberger X`)

// endingOf returns the set of the fates of a film's villains, from its events.
func endingOf(f *western.Film) string {
	var fates []string
	for _, c := range f.Cast {
		for _, e := range slices.Backward(f.Events) {
			if c.Role == "villain" && (is(e, "arrest banish kill") && e.Target == c.Name || is(e, "fall mishap") && e.Actor == c.Name) {
				fates = append(fates, e.Action)
				break
			}
		}
	}
	slices.Sort(fates)
	return strings.Join(slices.Compact(fates), " and ")
}

// kindsWithShare returns how many of the counts are at least a percentage of the whole.
func kindsWithShare(counts map[string]int, whole int, least float64) (kinds int) {
	for _, n := range counts {
		if percent(n, whole) >= least {
			kinds++
		}
	}
	return kinds
}

func TestASeriesIsVariedForEverySizeOfCast(t *testing.T) {
	t.Parallel()
	for size := range len(seriesCast) + 1 {
		if racing && size != 4 {
			continue
		}
		all := series(t, uint64(size)*1e6, 225, seriesCast[:size], western.Screenplay)
		lastIn, endings, leadsEnds := map[string]int{}, map[string]int{}, map[string]int{}
		var lengths []int
		stale, sentences := 0, 0
		for i, f := range all {
			if rule := (log{f}).broken(); rule != "" {
				t.Fatalf("cast of %d, seed %d: %s", size, f.Seed, rule)
			}
			told := templates(f, false)
			for _, s := range told {
				if film, seen := lastIn[s]; i >= 19 {
					sentences++
					if seen && i-film < 20 {
						stale++
					}
				}
			}
			for _, s := range told {
				lastIn[s] = i
			}
			endings[endingOf(f)]++
			leadsEnds[f.Ending]++
			lengths = append(lengths, utf8.RuneCountInString(strings.Join(texts(f.Events), "\n")))
		}
		slices.Sort(lengths)
		common, commonest := kindsWithShare(endings, len(all), 5), percent(slices.Max(slices.Collect(maps.Values(leadsEnds))), len(all))
		if kindsWithShare(leadsEnds, len(all), 10) < 4 {
			t.Errorf("cast of %d: the lead villain's ends are %v", size, leadsEnds)
		}
		quantile := func(q int) int { return lengths[q*(len(all)-1)/100] }
		t.Logf("cast of %d: %d templates, %.1f%% in the last 19 films, %d endings at 5%% (commonest %.1f%%), %d to %d characters",
			size, len(lastIn), percent(stale, sentences), common, commonest, quantile(5), quantile(95))
		// Each guest past the first has a scene on top of a film's usual length.
		longest := 2500 + 250*max(0, size-5)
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
		t.Logf("cast of %d: %.1f%% rides and walks", size, percent(moves, lines))
		if percent(moves, lines) > 35 {
			t.Errorf("cast of %d: over 35%%", size)
		}
	}
}

func TestFilmsAreWesterns(t *testing.T) {
	t.Parallel()
	rituals := []string{"rob_bank steal_cattle", "drink", "hit knock_down", "shoot"}
	for _, c := range []struct {
		style           western.Style
		each, twoOrMore float64 // the least shares of films
	}{{western.Outline, 60, 100}, {western.Classic, 60, 100}, {western.Screenplay, 30, 80}} {
		all := series(t, 0, 400, friends, c.style)
		with, several := make([]int, len(rituals)), 0
		for _, f := range all {
			kinds := 0
			for i, actions := range rituals {
				n := min(1, past(f.Events).count(func(e western.Event) bool { return is(e, actions) }))
				with[i] += n
				kinds += n
			}
			several += min(1, kinds/2)
		}
		for i, actions := range rituals {
			share := percent(with[i], len(all))
			t.Logf("%s: %s in %.0f%%", c.style, actions, share)
			if share < c.each {
				t.Errorf("%s: under %.0f%%", c.style, c.each)
			}
		}
		share := percent(several, len(all))
		t.Logf("%s: two or more in %.0f%%", c.style, share)
		if share < c.twoOrMore {
			t.Errorf("%s: under %.0f%%", c.style, c.twoOrMore)
		}
	}
}

func TestScreenplaysAreShortAndTakeTurnsAtThePlots(t *testing.T) {
	t.Parallel()
	all := series(t, 0, 400, friends, western.Screenplay)
	plots, words := map[string]int{}, 0
	for _, f := range all {
		plots[f.Plot]++
		words += len(strings.Fields(f.Script()))
	}
	t.Logf("%d words a film; plots %v", words/len(all), plots)
	if words/len(all) > 475 {
		t.Error("the films are padded")
	}
	for plot, n := range plots {
		if n > len(all)/4 {
			t.Errorf("%s has over a quarter of the films", plot)
		}
	}
}

func TestAClassicFilmIsShortAndHasItsGaps(t *testing.T) {
	t.Parallel()
	most := 0
	for seed := range uint64(films(1500)) {
		cast := castOf(strings.Fields("Q1 Q2 Q3 Q4 Q5 Q6 Q7 Q8")[:seed%9]...)
		f := write(t, seed*337, cast, western.Classic)
		most = max(most, len(strings.Fields(f.Script())))
		if len(f.Gaps) != western.Gaps {
			t.Fatalf("seed %d has %d gaps", f.Seed, len(f.Gaps))
		}
		for i, gap := range f.Gaps {
			if !strings.Contains(f.Events[gap.Event].Text, gap.House[0]) || gap.SetUp != f.Events[gap.Event-1].Text || !mentions(gap.SetUp, gap.Speaker) {
				t.Fatalf("seed %d: gap %+v", f.Seed, gap)
			}
			f.Fill(i, "Howdy, "+f.Cast[0].Name+".")
		}
		if rule := (log{f}).broken(); rule != "" || strings.Count(f.Script(), "Howdy") != western.Gaps || f.Repeatable() {
			t.Fatalf("seed %d, filled: %s\n%s", f.Seed, rule, f.Script())
		}
	}
	t.Logf("at most %d words", most)
	if most >= 300 {
		t.Error("a classic film is under 300 words")
	}
}

func TestALiveFilmSeldomNamesItsThing(t *testing.T) {
	t.Parallel()
	const count = 50
	named := 0
	for _, f := range series(t, 0, count, friends, western.Live) {
		named += strings.Count(strings.Join(texts(f.Events), " "), f.Thing)
	}
	if named > 8*count {
		t.Errorf("%d times in %d films", named, count)
	}
}

func TestAChannelsScreenplaysAreAllNewUntilTheyRunOutAndSeldomEndLikeTheLast(t *testing.T) {
	t.Parallel()
	for first := range uint64(3) {
		all, titles, same := series(t, first*1000, screenplays, friends, western.Screenplay), map[string]bool{}, 0
		for i, f := range all {
			titles[f.Title] = true
			if i > 0 && i < 50 && f.Ending == all[i-1].Ending {
				same++
			}
		}
		if len(titles) != len(all) || same > 2 {
			t.Errorf("series %d: %d titles, and %d of the first 50 end like the one before", first, len(titles), same)
		}
	}
}
