package western

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// wrap adds what is known only once the last event has been played.
func (d *director) wrap() {
	f := d.film
	f.Backdrop, f.Thing, f.Ending = d.facts["poster"], d.facts["thing"], exits[d.world.body("villain").exit].ending
	f.outcome = d.outcome()
	f.Cast, f.Places, f.Props = d.credits(), d.names.places(), []string{}
	if d.names.town != "" {
		f.Props = []string{d.names.town}
	}
	for i := range f.Events {
		f.noteMentions(&f.Events[i])
	}
}

// event puts names and words to a deed.
func (d *director) event(done deed, c cue) Event {
	n := d.names
	e := Event{Action: string(done.action), Place: n.place(done.at), To: n.place(done.to)}
	e.setting = Place{n.place(d.camera), string(d.camera.kind)}
	for i, k := range done.party {
		if i == 0 {
			e.Actor = n.person(k).full
		} else {
			e.With = append(e.With, n.person(k).full)
		}
	}
	if done.target != "" {
		e.Target = n.person(done.target).full
	}
	if c.line != nil {
		e.Label = d.say(c.label, c.thread)
	}
	switch {
	case done.action == fadeout:
		e.Text = "Fadeout. Time passes."
	case done.action == theEnd:
		e.Text = "The End."
	case c.line == nil || c.text == nil || n.plain && e.Label != "":
		e.Text = n.tellBare(done, e)
	case c.speaker == "":
		e.Text = d.sayAs(narrator, c.text, c.thread)
	default:
		speaker := c.person(c.speaker)
		who := n.person(speaker)
		n.introduced[speaker] = true
		e.speech = speech{speaker: who.full, label: who.short, aside: d.say(c.aside, c.thread), words: d.sayAs(speaker, c.text, c.thread)}
		e.Text = e.speech.text()
	}
	return e
}

func (s speech) text() string {
	if s.aside != "" {
		return s.label + " (" + s.aside + `): "` + s.words + `"`
	}
	return s.label + `: "` + s.words + `"`
}

// credits lists everyone who has been named: stock characters, then walk-ons.
func (d *director) credits() []Character {
	n := d.names
	var keys []key
	for _, s := range stockCharacters {
		if _, named := n.people[s.key]; named {
			keys = append(keys, s.key)
		}
	}
	for _, k := range slices.Sorted(maps.Keys(n.people)) {
		if !slices.Contains(keys, k) {
			keys = append(keys, k)
		}
	}
	cast := make([]Character, len(keys))
	for i, k := range keys {
		s, isStock := k.stock()
		name, b := n.people[k], d.world.body(k)
		c := Character{
			Name: name.full, Role: string(s.role), Side: string(s.side),
			Part: s.castableAs, Player: b.player, Billing: s.billing, Fate: d.fates[k],
		}
		if name.short != name.full {
			c.Aka = []string{name.short}
		}
		if isStock {
			c.Fate = cmp.Or(c.Fate, b.plainFate())
		}
		c.Unhurt = b.player && b.exit.is(fall, mishap)
		cast[i] = c
	}
	return cast
}

// exits give, by how someone has left the film, a villain's ending in a word, and the credit of anyone for whom none was written.
var exits = map[action]struct{ ending, fate string }{
	"":     {"jailed", "Alive and well."},
	kill:   {"shot", "Shot."},
	banish: {"banished", "Run out of town."},
	fall:   {"fell", "Fell into the canyon."},
	mishap: {"mishap", "Met with an accident."},
}

func (b body) plainFate() string {
	if b.held {
		return "Jailed."
	}
	return exits[b.exit].fate
}

// places lists every place that has been named. A town always has a street and a jail.
func (n *namer) places() []Place {
	n.place(theStreet)
	n.place(theJail)
	var places []Place
	for s, name := range n.spots {
		places = append(places, Place{name, string(s.kind)})
	}
	slices.SortFunc(places, func(a, b Place) int { return strings.Compare(a.Name, b.Name) })
	return places
}

// noteMentions fills in About. It searches the finished text, because a
// player's name may be an ordinary word.
func (f *Film) noteMentions(e *Event) {
	note := func(name string, aka ...string) {
		declared := slices.Contains(e.With, name) || slices.Contains([]string{e.Actor, e.Target, e.Place, e.To}, name)
		inText := func(word string) bool { return strings.Contains(e.Text, word) }
		if !declared && (inText(name) || slices.ContainsFunc(aka, inText)) {
			e.About = append(e.About, name)
		}
	}
	for _, c := range f.Cast {
		note(c.Name, c.Aka...)
	}
	for _, p := range f.Places {
		note(p.Name)
	}
}
