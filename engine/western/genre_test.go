package western_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
)

// films cuts a number of films down under the race detector, where nothing here runs side by side.
func films(n int) int {
	if racing {
		return n / 20
	}
	return n
}

// awkwardNames collide with invented people, places, props and ordinary words.
var awkwardNames = []string{
	"Ann", "Ann", "ann", "Ann II", "Clay", "Clay Harmon", "Grimm", "Good Guy", "Bad Guy's friend", "Sheriff", "Undertaker", "Mother",
	"Main Street", "Front Street", "Town Jail", "Drowned Goose", "Surgery", "Tarnation", "the", "I", "The End", "{hero}", "**x**", "\"", "李雷",
	strings.Repeat("W", western.MaxName),
}

func randomCast(rng *rand.Rand) []western.Actor {
	parts := western.Parts()
	rng.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	cast := make([]western.Actor, rng.IntN(len(parts)+1))
	for i := range cast {
		cast[i].Name = awkwardNames[rng.IntN(len(awkwardNames))]
		cast[i].Pronouns = []western.Pronouns{"", western.They, western.He, western.She}[rng.IntN(4)]
		if rng.IntN(2) == 0 {
			cast[i].Part = parts[i]
		}
	}
	return cast
}

func write(t *testing.T, seed uint64, cast []western.Actor, style western.Style) *western.Film {
	t.Helper()
	film, err := western.Story{Seed: seed}.Write(cast, style)
	if err != nil {
		t.Fatalf("seed %d, cast %v: %v", seed, cast, err)
	}
	return film
}

func TestFilmsKeepTheRulesOfTheGenre(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1873, 0))
	for range films(1000) {
		seed, cast := rng.Uint64()>>rng.IntN(64), randomCast(rng)
		for _, style := range []western.Style{western.Screenplay, western.Classic, western.Outline} {
			film := write(t, seed, cast, style)
			if rule := (log{film}).broken(); rule != "" {
				t.Fatalf("seed %d, cast %v, %s: %s", seed, cast, style, rule)
			}
			names, players := slices.Clone(film.Props), 0
			for _, c := range film.Cast {
				names = append(append(names, c.Name), c.Aka...)
				if c.Player {
					players++
				}
			}
			for _, p := range film.Places {
				names = append(names, p.Name)
			}
			slices.Sort(names)
			if len(slices.Compact(slices.Clone(names))) != len(names) || players != len(cast) {
				t.Fatalf("seed %d, cast %v: %d players among the names %q", seed, cast, players, names)
			}
		}
	}
}

// Each rule is broken on purpose, so that none of the checks above is idle.
func TestTheRulesCatchATamperedFilm(t *testing.T) {
	t.Parallel()
	tampered := map[string]string{ // an event is "action actor target place to text"
		"the dead do nothing":                   "shoot B G street, kill B G street, flavour G - street",
		"everyone is in one place":              "flavour G - bar",
		"nobody acts on someone absent":         "shoot B S street",
		"prisoners stay put":                    "crime B - street, arrest S B street, shoot B G street",
		"fistfights and drinks are in a saloon": "hit B G street",
		"gunfights are in the street":           "fadeout, flavour G - bar, shoot B G bar",
		"falls are at the canyon":               "fall B - street",
		"the good guy never starts it":          "shoot G B street",
		"a drunk is harmless":                   "fadeout, drink B - bar, drink B - bar, drink B - bar, flavour S - bar, knock_down B S bar",
		"no arrest before a crime":              "arrest S B street",
		"friends turn up":                       "shoot B G street, wound B G street",
		"scenes part with a fadeout":            "fadeout, fadeout",
		"the bad guy loses":                     "crime B - street",
		"the innocent go free":                  "crime B - street, flavour S - street, arrest S B street, arrest S G street",
		"the log is well formed":                "dance B - street",
		"nobody is in a deed twice":             "shoot B B street",
		"thefts are where the loot is":          "steal_cattle B - street",
		"the fallen stay down":                  "fadeout, flavour S - bar, knock_down B S bar, drink S - bar",
		"everyone keeps to their role":          "crime G - street",
		"nothing happens without its cause":     "flavour S - street, kill B S street",
		"journeys join neighbours":              "ride G - street bar",
		"an outline shows every move":           "fadeout, flavour G - bar",
		"the text says who":                     "mishap B - street - Somebody",
		"players are treated kindly":            "mishap B - street, mishap G - street",
	}
	for rule, events := range tampered {
		film := &western.Film{
			Cast: []western.Character{
				{Name: "G", Role: "hero", Side: "good", Player: true}, {Name: "B", Role: "villain", Side: "bad"},
				{Name: "S", Role: "sheriff", Side: "good"}, {Name: "F", Role: "friend", Side: "good"},
			},
			Places: []western.Place{{Name: "street", Kind: "street"}, {Name: "bar", Kind: "saloon"}, {Name: "jail", Kind: "jail"}},
		}
		if strings.Contains(rule, "outline") {
			film.Style = western.Outline
		}
		for event := range strings.SplitSeq("flavour G - street, flavour B - street, "+events+", end", ", ") {
			w := append(strings.Split(strings.ReplaceAll(event, "-", ""), " "), "", "", "", "", "")
			text := cmp.Or(w[5], map[string]string{"fadeout": "Fadeout. Time passes.", "end": "The End."}[w[0]], w[1]+" does it to "+w[2])
			film.Events = append(film.Events, western.Event{Action: w[0], Actor: w[1], Target: w[2], Place: w[3], To: w[4], Text: text})
		}
		if got := (log{film}).broken(); !strings.HasPrefix(got, rule) {
			t.Errorf("%s: got %q, want %q", events, got, rule)
		}
	}
}

func TestFlavourThatTellsADeedIsCaught(t *testing.T) {
	t.Parallel()
	film := &western.Film{Cast: []western.Character{{Name: "Grimm"}}}
	if got := (log{film}).mistold(western.Event{Action: "flavour", Actor: "Grimm", Text: "Grimm robs the bank."}); got != "flavour changes nothing" {
		t.Errorf("got %q", got)
	}
}

// changesSomething reports whether a character does a deed in these events.
func changesSomething(events []western.Event, name string) bool {
	return slices.ContainsFunc(events, func(e western.Event) bool {
		return slices.Contains(party(e), name) && (e.Label != "" || !is(e, "flavour ride walk drink take_cover get_up"))
	})
}

// screenplays is how many there are.
const screenplays = 112

func TestEveryoneCastSpeaksAndChangesWhatHappens(t *testing.T) {
	t.Parallel()
	var cast []western.Actor
	for _, part := range western.Parts() {
		cast = append(cast, western.Actor{Name: strings.ToUpper(string(part)), Part: part})
	}
	for seed := range uint64(films(300)) {
		cast := slices.Delete(slices.Clone(cast), 1, 1+int(seed/screenplays%2)) // an invented villain has more endings
		for _, style := range western.Styles() {
			film := write(t, seed, cast, style)
			lines := film.Lines(0, len(film.Events))
			for _, c := range film.Cast {
				speaks := slices.ContainsFunc(lines, func(l western.Line) bool { return l.Speaker == c.Name })
				acts := changesSomething(film.Events, c.Name)
				if style == western.Live && among(string(c.Part), "hero sheriff friend henchman") { // the guests' scene comes before the votes
					acts = changesSomething(film.Events[film.Turns[0].After:], c.Name)
				}
				credited := slices.ContainsFunc(film.Credits(), func(o western.Character) bool { return o.Name == c.Name && o.Fate != "Alive and well." })
				if c.Player && (!speaks && style != western.Outline || !acts || !credited && film.Plot != "ritual") {
					t.Errorf("%s %q, %s: speaks %t, acts %t, fate %q", style, film.Arc, c.Part, speaks, acts, c.Fate)
				}
			}
		}
	}
}

func TestNobodyInventedSharesAWordWithAPlayer(t *testing.T) {
	t.Parallel()
	cast := []western.Actor{{Name: "Doc"}, {Name: "Big Jo"}}
	for seed := range uint64(60) {
		for _, c := range write(t, seed, cast, western.Screenplay).Cast {
			if !c.Player && (mentions(c.Name, "Doc") || mentions(c.Name, "Jo")) {
				t.Errorf("seed %d has %s", seed, c.Name)
			}
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	var eight []western.Actor
	for _, part := range western.Parts() {
		eight = append(eight, western.Actor{Name: string(part)})
	}
	for _, bench := range []struct {
		name  string
		cast  []western.Actor
		style western.Style
	}{{"screenplay", nil, western.Screenplay}, {"cast of eight", eight, western.Screenplay}, {"outline", nil, western.Outline}, {"live", eight, western.Live}} {
		b.Run(bench.name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := (western.Story{Seed: seed}).Write(bench.cast, bench.style); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
