package western

import (
	"slices"
	"strings"
	"testing"
)

func TestWritingThatCouldContradictItsFilmIsRefused(t *testing.T) {
	t.Parallel()
	const (
		plan     = "plan|$ruse: the lamp trick|$state: dressed as a lamp|"
		reversal = "reversal|needs: caught|$threat: skunk|"
	)
	// A card is its deck, and then its lines.
	for text, want := range map[string]string{
		plan + "{stooge} is a lamp.|fate stooge: Wants another $thing.": "",
		plan + "{stooge} is $state.":                                    "",
		plan + "{stooge} is a lamp.|fate stooge: Lost the $thing.":      "does not decide the film",
		plan + "{stooge} stands still.|fate stooge: Was a lamp.":        "no line shows the $state",
		plan + "$ruse: the lamp|{stooge} is a lamp.":                    "must name an event",
		plan + "{sheriff} makes {stooge} a lamp.":                       "may be the same person",
		plan + "{posse} agree that {stooge} is a lamp.":                 "",

		reversal + "After $ruse, {villain} has a skunk.":  "",
		reversal + "{villain} has a skunk.":               "follows from $ruse",
		reversal + "After $ruse, {villain} is cross.":     "no line shows the $threat",
		reversal + "After $ruse, {henchman} has a skunk.": "bring {villain} on stage",

		"ending|[mishap villain: is struck] Lightning gets {villain}.":            "a scene of its own",
		"ending|--- street|[mishap villain: is struck] Lightning gets {villain}.": "",
		"want|= close|hero: Where does {villain} live?":                           "may be dead",
		"subplot|needs: jailed|= close|hero: Where does {villain} live?":          "",
	} {
		lines := strings.Split(text, "|")
		deck := lines[0]
		lines[0] = "== new"
		r := cardReader{lib: &library{}, format: formats[deck]}
		for _, l := range lines {
			if err := r.read(l, "here"); err != nil {
				t.Fatalf("%s: %v", text, err)
			}
		}
		err := r.lib.checkContinuity(deck, r.cards[0])
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestFilmsComeInSeveralShapes(t *testing.T) {
	t.Parallel()
	lib, shapes := testLibrary(t), map[string]int{}
	for seed := range uint64(40) {
		d, err := direct(lib, Story{Seed: seed}, threeFriends, false)
		if err != nil {
			t.Fatal(err)
		}
		// shotOf returns the first shot of a card's section, or -1.
		shotOf := func(c *card, section string) int {
			return slices.IndexFunc(d.shots, func(s shot) bool {
				return s.line != nil && slices.ContainsFunc(c.sections[section], func(l line) bool { return l.source == s.line.source })
			})
		}
		switch {
		case d.plot.firstTry != nil:
			shapes["two plans"]++
			if first := d.shots[shotOf(d.plot.firstTry, "plan")]; first.party[0] != d.plan.roles["stooge"] {
				t.Errorf("seed %d: %s has the first plan, and does not suffer for the second", seed, first.party[0])
			}
		case shotOf(d.plot.subplot, "prologue") == 0:
			shapes["prologue"]++
		case shotOf(d.plot.subplot, "setup") > 0:
			shapes["subplot"]++
		default:
			t.Errorf("seed %d has nothing between the friends", seed)
		}
		if won := d.plan.gives&lib.given("won") != 0; won != slices.ContainsFunc(lib.decks["revenge"], func(c *card) bool { return shotOf(c, "revenge") >= 0 }) {
			t.Errorf("seed %d: the villain should want revenge only after a plan that worked", seed)
		}
	}
	for _, shape := range []string{"two plans", "prologue", "subplot"} {
		if shapes[shape] < 4 {
			t.Errorf("of 40 films: %v", shapes)
		}
	}
}

func TestAReturnIsGreetedInTheNextFilmAndNoLater(t *testing.T) {
	t.Parallel()
	lib := testLibrary(t)
	for seed := range uint64(20) {
		for _, ending := range []string{"fell", "mishap"} {
			for ago := 1; ago <= 2; ago++ {
				town := Town{Films: 5, Told: map[string]int{}, Facts: []Fact{
					{Kind: caughtFact, Who: "ann", Whom: "bob", Thing: "kazoo", Detail: ending, Film: 5 - ago},
					{Kind: starFact, Who: "bob", Thing: "kazoo", Film: 5 - ago},
				}}
				recalls := town.recall(lib, seed, map[string]Part{"ann": Friend, "bob": Hero})
				greeted := slices.ContainsFunc(lib.decks["recall"], func(c *card) bool {
					return c.name == recalls[0].Card && c.needs&lib.given(lastFilm) != 0
				})
				if greeted != (ago == 1) {
					t.Errorf("seed %d, %s %d films ago: %+v", seed, ending, ago, recalls)
				}
			}
		}
	}
}
