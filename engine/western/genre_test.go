package western_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
)

// A log is a finished film, questioned by looking back through its events.
// It shares nothing with the engine's preconditions, and keeps no state.
type log struct{ *western.Film }

func (l log) person(name string) western.Character {
	return l.Cast[slices.IndexFunc(l.Cast, func(c western.Character) bool { return c.Name == name })]
}

func (l log) kind(place string) string {
	return l.Places[slices.IndexFunc(l.Places, func(p western.Place) bool { return p.Name == place })].Kind
}

func is(e western.Event, actions string) bool {
	return slices.Contains(strings.Fields(actions), e.Action)
}

func party(e western.Event) []string {
	return slices.DeleteFunc(append([]string{e.Actor}, e.With...), func(n string) bool { return n == "" })
}

func everyone(e western.Event) []string {
	return slices.DeleteFunc(append(party(e), e.Target), func(n string) bool { return n == "" })
}

// past is some events, the oldest first.
type past []western.Event

func (p past) count(test func(western.Event) bool) (n int) {
	for _, e := range p {
		if test(e) {
			n++
		}
	}
	return n
}

func (p past) by(name, actions string) int {
	return p.count(func(e western.Event) bool { return is(e, actions) && slices.Contains(party(e), name) })
}

func (p past) to(name, actions string) int {
	return p.count(func(e western.Event) bool { return is(e, actions) && e.Target == name })
}

// scene returns the events since the last fadeout.
func (p past) scene() past {
	for i, e := range slices.Backward(p) {
		if e.Action == "fadeout" {
			return p[i+1:]
		}
	}
	return p
}

func (p past) where(name string) string {
	for _, e := range slices.Backward(p) {
		if slices.Contains(everyone(e), name) {
			if e.To != "" {
				return e.To
			}
			return e.Place
		}
	}
	return ""
}

func (p past) dead(name string) bool { return p.to(name, "kill")+p.by(name, "fall mishap") > 0 }
func (p past) gone(name string) bool { return p.dead(name) || p.to(name, "banish") > 0 }
func (p past) held(name string) bool {
	return !p.gone(name) && p.to(name, "arrest") > p.to(name, "release")+p.by(name, "escape")
}

func (l log) side(p past, name string) string {
	side := l.person(name).Side
	if p.by(name, "defect")%2 == 1 {
		return map[string]string{"good": "bad", "bad": "good"}[side]
	}
	return side
}

// broken returns the first rule that a film breaks, or "".
func (l log) broken() string {
	for i, e := range l.Events {
		if rule := l.brokenBy(e, l.Events[:i], l.Events[i+1:]); rule != "" {
			return fmt.Sprintf("%s (event %d: %s)", rule, i+1, e.Text)
		}
	}
	all := past(l.Events)
	if last := all[len(all)-1]; last.Text != "The End." {
		return "the film closes with The End"
	}
	for _, c := range l.Cast {
		switch {
		case c.Role == "villain" && !all.gone(c.Name) && !all.held(c.Name):
			return "the bad guy loses"
		case c.Player && (all.to(c.Name, "kill") > 0 || c.Role != "villain" && all.gone(c.Name)):
			return "players are treated kindly"
		}
	}
	return ""
}

func (l log) brokenBy(e western.Event, before, after past) string {
	scene := before.scene()
	if is(e, "fadeout end") {
		if len(scene) == 0 || (e.Action == "end") != (len(after) == 0) || e.Action == "fadeout" && e.Text != "Fadeout. Time passes." {
			return "scenes part with a fadeout"
		}
		return ""
	}
	for _, name := range everyone(e) {
		switch at := scene.where(name); {
		case before.gone(name):
			return "the dead do nothing"
		case at != "" && at != e.Place:
			return "everyone is in one place"
		case at == "" && name == e.Target && before.where(name) != e.Place && (!before.held(name) || l.kind(e.Place) != "jail"):
			return "nobody acts on someone absent"
		case name == e.Actor && before.held(name) && !is(e, "flavour escape get_up"):
			return "prisoners stay put"
		}
	}
	const attacks = "hit knock_down shoot"
	here := l.kind(e.Place)
	switch {
	case is(e, "hit knock_down drink") && here != "saloon":
		return "fistfights and drinks are in a saloon"
	case is(e, "shoot wound kill") && here != "street":
		return "gunfights are in the street"
	case is(e, "fall") && here != "canyon":
		return "falls are at the canyon"
	case is(e, attacks) && l.person(e.Actor).Role == "hero" && scene.count(func(o western.Event) bool {
		return is(o, attacks) && o.Place == e.Place && l.side(before, o.Actor) != "good" && (e.Target == "" || e.Target == o.Actor)
	}) == 0:
		return "the good guy never starts it"
	case is(e, "knock_down wound kill") && scene.by(e.Actor, "drink") >= 3:
		return "a drunk is harmless"
	case is(e, "arrest") && before.count(func(o western.Event) bool {
		return is(o, "rob_bank steal_cattle crime escape") || is(o, "wound kill") && l.person(o.Actor).Side == "bad"
	}) == 0:
		return "no arrest before a crime"
	case is(e, "knock_down wound") && !l.aided(e, before, after):
		return "friends turn up"
	}
	return ""
}

// aided reports whether a lead who is hurt has a friend by, or none who could come.
func (l log) aided(e western.Event, before, after past) bool {
	if role := l.person(e.Target).Role; role != "hero" && role != "villain" {
		return true
	}
	rest := after[:max(0, slices.IndexFunc(after, func(o western.Event) bool { return is(o, "fadeout end") }))]
	wanted := false
	for _, c := range l.Cast {
		if c.Role != "friend" || l.side(before, c.Name) != l.person(e.Target).Side || before.gone(c.Name) || before.held(c.Name) {
			continue
		}
		wanted = true
		if before.scene().where(c.Name) == e.Place || rest.where(c.Name) == e.Place {
			return true
		}
	}
	return !wanted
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
	film, err := western.Write(seed, cast, style)
	if err != nil {
		t.Fatalf("seed %d, cast %v: %v", seed, cast, err)
	}
	return film
}

func TestFilmsKeepTheRulesOfTheGenre(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1873, 0))
	for range 1000 {
		seed, cast := rng.Uint64()>>rng.IntN(64), randomCast(rng)
		for _, style := range []western.Style{western.Screenplay, western.Outline} {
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
			if slices.Sort(names); len(slices.Compact(slices.Clone(names))) != len(names) || players != len(cast) {
				t.Fatalf("seed %d, cast %v: %d players among the names %q", seed, cast, players, names)
			}
		}
	}
}

// Each rule is broken on purpose, so that none of the checks above is idle.
func TestTheRulesCatchATamperedFilm(t *testing.T) {
	t.Parallel()
	tampered := map[string]string{ // an event is "action actor target place"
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
		"players are treated kindly":            "mishap B - street, mishap G - street",
	}
	for rule, events := range tampered {
		film := &western.Film{
			Cast: []western.Character{
				{Name: "G", Role: "hero", Side: "good", Player: true}, {Name: "B", Role: "villain", Side: "bad"},
				{Name: "S", Role: "sheriff", Side: "good"}, {Name: "F", Role: "friend", Side: "good"},
			},
			Places: []western.Place{{Name: "street", Kind: "street"}, {Name: "bar", Kind: "saloon"}},
		}
		for event := range strings.SplitSeq("flavour G - street, flavour B - street, "+events+", end", ", ") {
			w := append(strings.Split(strings.ReplaceAll(event, "-", ""), " "), "", "", "")
			text := map[string]string{"fadeout": "Fadeout. Time passes.", "end": "The End."}[w[0]]
			film.Events = append(film.Events, western.Event{Action: w[0], Actor: w[1], Target: w[2], Place: w[3], Text: text})
		}
		if got := (log{film}).broken(); !strings.HasPrefix(got, rule) {
			t.Errorf("%s: got %q, want %q", events, got, rule)
		}
	}
}

func TestEveryoneCastSpeaksAndDoesSomething(t *testing.T) {
	t.Parallel()
	var cast []western.Actor
	for _, part := range western.Parts() {
		cast = append(cast, western.Actor{Name: strings.ToUpper(string(part)), Part: part})
	}
	faults := map[string]bool{}
	for seed := range uint64(300) {
		cast := slices.Delete(slices.Clone(cast), 1, 1+int(seed/150)) // an invented villain has more endings
		film, outline := write(t, seed, cast, western.Screenplay), write(t, seed, cast, western.Outline)
		lines := slices.Concat(film.Scenes()...)
		for _, c := range film.Cast {
			speaks := slices.ContainsFunc(lines, func(l western.Line) bool { return l.Speaker == c.Name })
			acts := slices.ContainsFunc(outline.Events, func(e western.Event) bool {
				return slices.Contains(party(e), c.Name) && (e.Label != "" || !is(e, "flavour ride walk drink take_cover get_up"))
			})
			if c.Player && (!speaks || !acts || c.Fate == "") {
				faults[fmt.Sprintf("%s, %s: speaks %t, acts %t, fate %q", film.Arc, c.Part, speaks, acts, c.Fate)] = true
			}
		}
	}
	for fault := range faults {
		t.Error(fault)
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
	}{{"screenplay", nil, western.Screenplay}, {"cast of eight", eight, western.Screenplay}, {"outline", nil, western.Outline}} {
		b.Run(bench.name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := western.Write(seed, bench.cast, bench.style); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
