package western_test

import (
	"cmp"
	"fmt"
	"slices"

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
	return among(e.Action, actions)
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

func (p past) by(name, actions string) (n int) {
	for i := range p {
		if e := &p[i]; (e.Actor == name || slices.Contains(e.With, name)) && among(e.Action, actions) {
			n++
		}
	}
	return n
}

func (p past) to(name, actions string) (n int) {
	for i := range p {
		if e := &p[i]; e.Target == name && among(e.Action, actions) {
			n++
		}
	}
	return n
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
	if rule := l.malformed(); rule != "" {
		return rule
	}
	for i, e := range l.Events {
		before := past(l.Events[:i])
		if rule := cmp.Or(l.brokenBy(e, before, l.Events[i+1:]), l.uncaused(e, before), l.mistold(e)); rule != "" {
			return fmt.Sprintf("%s (event %d: %s)", rule, i+1, e.Text)
		}
	}
	all := past(l.Events)
	if last := all[len(all)-1]; last.Text != "The End." {
		return "the film closes with The End"
	}
	for _, c := range l.Cast {
		switch {
		case c.Role == "villain" && (!all.gone(c.Name) && !all.held(c.Name) || all.to(c.Name, "banish") > 0 && all.lootOut()):
			return "the bad guy loses"
		case all.held(c.Name) && !l.guilty(all, c.Name):
			return "the innocent go free"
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
		case l.Style == western.Outline && !before.held(name) && before.to(name, "arrest") == 0 && !slices.Contains([]string{"", e.Place}, before.where(name)):
			return "an outline shows every move"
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
