package western_test

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/saloon/saloon/engine/western"
)

const (
	outdoors   = "street out canyon"
	everyKind  = outdoors + " saloon jail bank building"
	aimed      = "hit knock_down wound kill arrest release banish"
	doneAsMany = "ride walk drink take_cover rob_bank steal_cattle crime recover escape flavour"
)

var sidesOfRoles = map[string]string{
	"hero": "good", "villain": "bad", "friend": "good bad", "bystander": "neutral", "sheriff": "good bad neutral", "other": "good bad neutral",
}

// among reports whether a word is one of some that have spaces between them.
func among(word, words string) bool {
	for w := range strings.SplitSeq(words, " ") {
		if w == word {
			return word != ""
		}
	}
	return false
}

// malformed checks that the log declares everything that it uses.
func (l log) malformed() string {
	people, kinds := map[string]bool{}, map[string]string{}
	towns := 0
	for _, c := range l.Cast {
		people[c.Name] = true
		if !among(c.Side, sidesOfRoles[c.Role]) {
			return "the log is well formed: the role of " + c.Name
		}
	}
	for _, p := range l.Places {
		kinds[p.Name] = p.Kind
		if among(p.Kind, "street jail") {
			towns++
		}
	}
	for _, e := range l.Events {
		cut := is(e, "fadeout end")
		switch {
		case towns != 2, e.Text == "", cut == among(kinds[e.Place], everyKind), is(e, "ride walk") != among(kinds[e.To], everyKind),
			!cut && !is(e, aimed+" "+doneAsMany+" shoot get_up defect fall mishap"),
			e.Actor == "" && !cut && !is(e, "flavour"), len(e.With) > 0 && !is(e, doneAsMany),
			e.Target == "" && is(e, aimed), e.Target != "" && !is(e, aimed+" shoot flavour"),
			slices.ContainsFunc(everyone(e), func(name string) bool { return !people[name] }):
			return "the log is well formed: " + e.Text
		}
	}
	return ""
}

func (p past) lootOut() bool {
	for _, e := range slices.Backward(p) {
		if is(e, "recover rob_bank steal_cattle") {
			return e.Action != "recover"
		}
	}
	return false
}

func (l log) guilty(p past, name string) bool {
	return p.by(name, "rob_bank steal_cattle crime escape") > 0 || l.side(p, name) != "good" && p.by(name, "wound kill") > 0
}

func (p past) down(name string) bool {
	return p.scene().to(name, "knock_down") > p.scene().by(name, "get_up")
}

// justShot reports whether the last thing done in the scene was a shot by the actor that could have hit the target.
func (p past) justShot(e western.Event) bool {
	for _, o := range slices.Backward(p.scene()) {
		if o.Action != "flavour" {
			return o.Action == "shoot" && o.Actor == e.Actor && (o.Target == "" || o.Target == e.Target)
		}
	}
	return false
}

// uncaused checks that a deed has the place, the person and the cause that it needs.
func (l log) uncaused(e western.Event, before past) string {
	if people := everyone(e); len(people) != len(slices.Compact(slices.Sorted(slices.Values(people)))) {
		return "nobody is in a deed twice"
	}
	if is(e, "fadeout end flavour") {
		return ""
	}
	here, role, side := l.kind(e.Place), l.person(e.Actor).Role, l.side(before, e.Actor)
	anyOfParty := func(test func(string) bool) bool { return slices.ContainsFunc(party(e), test) }
	switch {
	case is(e, "ride") && (e.To == e.Place || !among(here, outdoors) || !among(l.kind(e.To), outdoors)),
		is(e, "walk") && (here == "street" == (l.kind(e.To) == "street") || among(here, outdoors) == among(l.kind(e.To), outdoors)):
		return "journeys join neighbours"
	case is(e, "rob_bank") && !among(here, "street bank"), is(e, "steal_cattle") && here != "out":
		return "thefts are where the loot is"
	case !is(e, "get_up") && anyOfParty(before.down), is(e, "hit knock_down") && before.down(e.Target):
		return "the fallen stay down"
	case is(e, "arrest release") && role != "sheriff", is(e, "recover banish") && side != "good",
		is(e, "defect") && (among(role, "hero villain") || side == "neutral"),
		is(e, "crime") && anyOfParty(func(n string) bool { return l.person(n).Role == "hero" }),
		is(e, "rob_bank steal_cattle") && anyOfParty(func(n string) bool { return l.side(before, n) != "bad" }):
		return "everyone keeps to their role"
	case is(e, "get_up") && !before.down(e.Actor), is(e, "escape") && !before.held(e.Actor), is(e, "recover") && !before.lootOut(),
		is(e, "release") && !before.held(e.Target), is(e, "arrest") && before.held(e.Target),
		is(e, "banish") && before.to(e.Target, "knock_down wound arrest") == 0, is(e, "wound kill") && !before.justShot(e),
		is(e, "take_cover") && before.scene().count(func(o western.Event) bool { return is(o, "hit knock_down shoot") && o.Place == e.Place }) == 0:
		return "nothing happens without its cause"
	}
	return ""
}

// mentions reports whether text has a name as a whole word.
func mentions(text, name string) bool {
	for from := 0; ; from++ {
		i := strings.Index(text[from:], name)
		if i < 0 {
			return false
		}
		from += i
		before, _ := utf8.DecodeLastRuneInString(text[:from])
		after, _ := utf8.DecodeRuneInString(text[from+len(name):])
		if !unicode.IsLetter(before) && !unicode.IsLetter(after) {
			return true
		}
	}
}

var coreVerb = regexp.MustCompile(`^ (kills|shoots|punches|arrests|robs|drinks|dies|(rides|walks) (into|out))\b`)

// mistold checks an event's text against its fields.
func (l log) mistold(e western.Event) string {
	declared := func(name string) bool {
		return name == e.Place || name == e.To || slices.Contains(everyone(e), name) || slices.Contains(e.About, name)
	}
	narration, _, _ := strings.Cut(e.Text, `: "`)
	for _, c := range l.Cast {
		named := false
		for _, name := range append([]string{c.Name}, c.Aka...) {
			named = named || mentions(e.Text, name)
			if _, after, found := strings.Cut(narration, name); found && e.Action == "flavour" && len(name) > 3 && coreVerb.MatchString(after) {
				return "flavour changes nothing"
			}
		}
		victim := is(e, "fall mishap") && c.Name == e.Actor || is(e, "wound kill arrest release banish") && c.Name == e.Target
		if named && !declared(c.Name) || victim && !named {
			return "the text says who"
		}
	}
	for _, p := range l.Places {
		if mentions(e.Text, p.Name) && !declared(p.Name) {
			return "the text says who"
		}
	}
	return ""
}
