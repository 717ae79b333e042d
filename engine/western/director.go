package western

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// A director plays the sections of a film's cards in their running order, and writes down what happens.
type director struct {
	lib     *library
	story   Story
	players map[key]Actor
	names   *namer
	film    *Film

	world  world
	camera spot
	// whereabouts are where everyone who has been seen was last. Unlike the world's, they outlast a fadeout.
	whereabouts map[key]spot

	facts  map[string]string // those that the film has established
	fates  map[key]string
	played []string // the source of each line, by which the tests find any that is never played or comes too often
	err    error    // the first fault, after which nothing is played
}

// posse is the three who go after the villain.
var posse = []key{"hero", "sheriff", "friend"}

// direct deals a story's cards and makes its film.
func direct(lib *library, story Story, players map[key]Actor, style Style) (*director, error) {
	d := &director{
		lib: lib, story: story, players: players, names: newNamer(lib, story, players, style == Outline),
		film:  &Film{Seed: story.Seed, Style: style, unrepeatable: len(story.Regulars) > 0},
		world: newWorld(players), whereabouts: map[key]spot{}, facts: map[string]string{}, fates: map[key]string{},
	}
	const usualLength = 64
	d.film.Events, d.played = make([]Event, 0, usualLength), make([]string, 0, usualLength)
	d.tellNews()
	switch {
	case style.ritual():
		d.shootRitual()
	case style == Live:
		d.shootHeist()
	default:
		d.shootWhole(lib.arcOf(story.Seed))
	}
	if d.err != nil {
		return d, d.err
	}
	if err := d.do(deed{action: theEnd}, cue{}); err != nil {
		return d, fmt.Errorf("%s: at the end: %w", d.film.Arc, err)
	}
	if !style.ritual() {
		d.recall()
	}
	d.wrap()
	return d, d.err
}

// shootWhole plays a screenplay that is written on one card, whose name is its title.
func (d *director) shootWhole(plot string, c *card) {
	whole := thread{card: c}
	d.film.Plot, d.film.Arc, d.film.Title = plot, c.name, c.name
	d.play("story", whole)
	d.playGuests()
	d.play("later", whole)
	d.film.Tagline = d.say(c.tagline, whole)
}

// entitle gives the film one of the titles of the card that it starts from, and another card's tagline.
func (d *director) entitle(first thread, tagline phrase) {
	d.film.Arc = first.name
	d.film.Title, d.film.Tagline = d.say(cutAt(first.titles, lot(d.story.Seed, "title"))[0], first), d.say(tagline, first)
}

// cast reports whether a player has a part.
func (d *director) cast(part Part) bool {
	_, cast := d.players[key(part)]
	return cast
}

// guests returns the guest parts that are cast.
func (d *director) guests() []Part {
	return slices.DeleteFunc([]Part{Gunfighter, Doctor, Programmer}, func(p Part) bool { return !d.cast(p) })
}

// firstGiven returns the conditions that hold before any card is dealt.
func (d *director) firstGiven() conditions {
	if d.cast(Villain) {
		return 0
	}
	return d.lib.given("invented")
}

// playGuests gives the guests a scene, in which each spoils one of the villain's tricks.
func (d *director) playGuests() {
	for i, part := range d.guests() {
		if i == 0 {
			d.cutTo(theStreet)
		}
		d.play("scene", thread{card: d.lib.inTurn("guest", d.lib.given(string(part)), d.story.Seed, d.story.Seed)})
	}
}

// play plays one section of each thread.
func (d *director) play(section string, threads ...thread) {
	for _, t := range threads {
		maps.Copy(d.facts, t.facts)
		d.playLines(t.sections[section], t)
	}
}

func (d *director) playLines(lines []line, t thread) {
	for i := 0; i < len(lines) && d.err == nil; i++ {
		d.played = append(d.played, lines[i].source)
		err := d.playLine(cue{&lines[i], t})
		if err := cmp.Or(d.err, err); err != nil {
			d.err = fmt.Errorf("%s: %w", lines[i].source, err)
		}
	}
}

func (d *director) cutTo(place spot) {
	if d.err == nil {
		d.err = d.playLine(cue{line: &line{scene: place, newScene: true}})
	}
}

func (d *director) playLine(c cue) error {
	switch {
	case c.fateOf != "":
		return d.credit(c.person(c.fateOf), d.say(c.text, c.thread))
	case c.scene != spot{}:
		d.camera = c.scene
		if c.newScene && d.world.busy {
			return d.do(deed{action: fadeout}, cue{})
		}
		return nil
	case d.camera == spot{}:
		return errors.New(`the film has no place yet: begin with a scene, as in "--- street"`)
	case c.gap != "":
		return d.playGap(c.gap)
	}
	next := deed{action: c.action, target: c.person(c.target), at: cmp.Or(c.from, d.camera), to: c.to}
	for _, k := range c.party {
		if !slices.Contains(next.party, c.person(k)) {
			next.party = append(next.party, c.person(k))
		}
	}
	if c.from != (spot{}) {
		next.to = d.camera
	}
	if d.film.Style.ritual() {
		return d.doInRitual(next, c)
	}
	return d.do(next, c)
}

// credit takes a line of the credits, which can only be for someone who has been seen.
func (d *director) credit(k key, fate string) error {
	if _, seen := d.whereabouts[k]; !seen {
		return fmt.Errorf("%s has not been in the film", k)
	}
	d.fates[k] = fate
	return nil
}

// do changes the world, and adds the event that tells of it.
func (d *director) do(next deed, c cue) error {
	if err := d.world.do(next); err != nil {
		return err
	}
	for _, k := range next.everyone() {
		d.whereabouts[k] = cmp.Or(next.to, next.at)
	}
	d.film.Events = append(d.film.Events, d.event(next, c))
	return nil
}
