package western_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
)

// typedCasts are what people type, and each cast as part=name/pronouns with bars between.
var typedCasts = map[string]string{
	"Ann; Bob": "Ann|Bob", "Ann & Bob": "Ann|Bob", "Ann&Bob": "Ann|Bob", "Ann + Bob": "Ann|Bob", "Ann AND Bob": "Ann|Bob",
	"Ann，Bob": "Ann|Bob", "Ann、Bob。": "Ann|Bob", "Ann، Bob": "Ann|Bob", "Ann；Bob": "Ann|Bob", "Ann\nBob\tCy": "Ann|Bob|Cy",
	"Bob, Cass and Doc": "Bob|Cass|Doc", "Bob, Cass, and Doc.": "Bob|Cass|Doc", "Bob, Cass, & Doc,": "Bob|Cass|Doc",
	`"Ann", "Bob"`: "Ann|Bob", `“Ann” ‘Bob’ «Cy».`: "Ann|Bob|Cy", `['Ann', 'Bob']`: "Ann|Bob", `"Tom & Jerry", "Cy, Jr"`: "Tom & Jerry|Cy, Jr",
	"@Ann @Bob": "Ann|Bob", "@Ann Lee @Bob and @Cy": "Ann Lee|Bob|Cy", "- Ann\n- Bob": "Ann|Bob", "1. Ann, 2. Bob": "Ann|Bob",
	"hero:Ann, villain:Bob": "hero=Ann|villain=Bob", "Hero: @Ann  Sidekick = Bob": "hero=Ann|friend=Bob", `hero："Ann"`: "hero=Ann",
	"Ann/She": "Ann/she", "Ann (she/her), Bob [He, Him]": "Ann/she|Bob/he", "Ann / they/them": "Ann/they", "Ann she/her": "Ann/she",
	"Ann (she/they)": "Ann/she", `"Ann"/she, "hero=Bob/he"`: "Ann/she|hero=Bob/he",
	"<@1>/she <@!2> (he/him)<@3>": "<@1>/she|<@!2>/he|<@3>", "Zed<@1> and villain: <@2>.": "Zed|<@1>|villain=<@2>",
	"𝓐𝓷𝓷, Ａｎｎ": "Ann|Ann", "": "", " , and ": "",
	// These are each one name.
	"AC/DC": "AC/DC", "x=y": "x=y", "R&D": "R&D", "O'Brien": "O'Brien", "'Arry O'Neil": "'Arry O'Neil", "Sandy Andrews": "Sandy Andrews",
	"Sammy Davis Jr.": "Sammy Davis Jr.", "B.J.": "B.J.", `Smith\, Jr`: "Smith, Jr", "Ann/Shelley": "Ann/Shelley", "**@everyone**": "**@everyone**",
	`"Doc" Holliday Smith`: `"Doc" Holliday Smith`, "[TAG] Ann [AFK]": "[TAG] Ann [AFK]",
}

func printCast(cast []western.Actor) string {
	entries := make([]string, len(cast))
	for i, a := range cast {
		entries[i] = strings.TrimPrefix(string(a.Part)+"=", "=") + a.Name + strings.TrimSuffix("/"+string(a.Pronouns), "/")
	}
	return strings.Join(entries, "|")
}

func TestCastsAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	for typed, want := range typedCasts {
		if got := printCast(western.ParseCast(typed)); got != want {
			t.Errorf("%q = %q, want %q", typed, got, want)
		}
	}
}

func TestOneActorIsNeverSplit(t *testing.T) {
	t.Parallel()
	want := western.Actor{Name: "Tom, Dick & Harry", Pronouns: western.They}
	if got := western.ParseActor("Tom, Dick & Harry (they/them)"); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAnyCastReadsBackHoweverItIsPrinted(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(15, 0))
	pick := func(from ...string) string { return from[rng.IntN(len(from))] }
	for range 3000 {
		cast := make([]western.Actor, 1+rng.IntN(8))
		var typed strings.Builder
		for i := range cast {
			a := western.Actor{Name: pick("Ann", "Mary Jane", "O'Neil", "李雷", "Andy", "Heroic Sheila", "AC/DC", "<@42>")}
			entry := a.Name
			if a.Name[0] != '<' {
				entry = fmt.Sprintf(pick("%s", "@%s", `"%s"`, "“%s”"), a.Name)
			}
			if rng.IntN(2) == 0 {
				a.Part = western.Parts()[i]
				entry = string(a.Part) + pick("=", ":", ": ", " = ") + entry
			}
			if rng.IntN(2) == 0 {
				a.Pronouns = western.Pronouns(pick("he", "she", "they"))
				entry += fmt.Sprintf(pick("/%s", " (%s)", " (%s/them)", "[%s, him]"), pick(string(a.Pronouns), strings.ToUpper(string(a.Pronouns))))
			}
			cast[i] = a
			if i > 0 {
				typed.WriteString(pick(",", ", ", "; ", " & ", " and ", ", and ", "，", "、", "\n"))
			}
			typed.WriteString(entry)
		}
		typed.WriteString(pick("", ".", ","))
		if got := western.ParseCast(typed.String()); !slices.Equal(got, cast) {
			t.Fatalf("%q = %q, want %q", &typed, printCast(got), printCast(cast))
		}
	}
}

func FuzzParseCast(f *testing.F) {
	for typed := range typedCasts {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		cast := western.ParseCast(typed)
		if western.CheckCast(cast) != nil {
			return
		}
		film, err := western.Story{Seed: 1}.Write(cast, western.Screenplay)
		if err != nil {
			t.Fatal(err)
		}
		if players := slices.DeleteFunc(film.Cast, func(c western.Character) bool { return !c.Player }); len(players) != len(cast) {
			t.Errorf("%d players for the cast %q", len(players), printCast(cast))
		}
	})
}
