package western

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// print turns what was shot into a film with names in it.
func (d *director) print() *Film {
	n := newNamer(d.lib, d.story, d.players, d.style == Outline)
	f := &Film{
		Seed: d.story.Seed, Style: d.style, Plot: d.plot, Arc: d.arc, Backdrop: d.facts["poster"],
		Title: n.say(d.title, false), Tagline: n.say(d.tagline, false),
		Thing: d.facts["thing"], Ending: d.ending(),
		inTown: len(d.story.Regulars) > 0,
	}
	f.outcome = d.outcome(f.Title)
	for _, s := range d.shots {
		f.Events = append(f.Events, n.event(s))
	}
	for _, t := range d.turns {
		f.Turns = append(f.Turns, n.turn(t))
	}
	for _, g := range d.gaps {
		f.Gaps = append(f.Gaps, n.gap(g, f.Events))
	}
	f.Recalled = n.say(d.recalled, false)
	f.Cast, f.Places = d.credits(n), n.places()
	f.Props = append([]string{}, slices.Sorted(maps.Values(n.props))...)
	for i := range f.Events {
		f.noteMentions(&f.Events[i])
	}
	return f
}

// event puts names and words to a shot.
func (n *namer) event(s shot) Event {
	e := Event{Action: string(s.action), Place: n.place(s.at), To: n.place(s.to)}
	e.setting = Place{n.place(s.camera), string(s.camera.kind)}
	for i, k := range s.party {
		if i == 0 {
			e.Actor = n.person(k).full
		} else {
			e.With = append(e.With, n.person(k).full)
		}
	}
	if s.target != "" {
		e.Target = n.person(s.target).full
	}
	if s.line != nil {
		e.Label = n.say(s.line.label, false)
	}
	switch l := s.line; {
	case s.action == fadeout:
		e.Text = "Fadeout. Time passes."
	case s.action == theEnd:
		e.Text = "The End."
	case l == nil || l.text == nil || n.plain && e.Label != "":
		e.Text = n.tellBare(s, e)
	case l.speaker == "":
		e.Text = n.say(l.text, true)
	default:
		who := n.person(l.speaker)
		n.introduced[l.speaker] = true
		e.speech = speech{speaker: who.full, label: who.short, aside: n.say(l.aside, false), words: n.say(l.text, false)}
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
func (d *director) credits(n *namer) []Character {
	fates := map[key]string{}
	for _, l := range d.fates {
		fates[l.fateOf] = n.say(l.text, false)
	}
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
			Part: s.castableAs, Player: b.player, Billing: s.billing, Fate: fates[k],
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

func (d *director) ending() string { return exits[d.world.body("villain").exit].ending }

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
