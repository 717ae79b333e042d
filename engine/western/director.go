package western

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// A director plays the sections of a film's cards in their running order.
type director struct {
	lib     *library
	story   Story
	players map[key]Actor
	style   Style

	world  world
	camera spot
	shots  []shot
	// whereabouts are kept across fadeouts in the ritual, which shows every move.
	whereabouts map[key]spot

	plot, arc      string
	title, tagline phrase
	facts          map[string]string // those that the film has established
	fates          []*line
	recalled       phrase
	turns          []turn
	gaps           []gap
	plan, habit    thread // those that a heist chose
	err            error  // the first fault, after which nothing is played
}

// A shot is a deed that was done, and the line that tells it. Cuts and the
// moves that the ritual adds have no line.
type shot struct {
	deed
	line   *line
	camera spot
}

// posse is the three who go after the villain.
var posse = []key{"hero", "sheriff", "friend"}

// direct deals a story's cards and makes its film.
func direct(lib *library, story Story, players map[key]Actor, style Style) (*director, error) {
	d := &director{
		lib: lib, story: story, players: players, style: style, world: newWorld(players),
		whereabouts: map[key]spot{}, facts: map[string]string{},
	}
	d.tellNews()
	switch {
	case style.ritual():
		d.shootRitual()
	case style == Live:
		d.shootHeist()
	default:
		d.shootWhole(lib.arcOf(story.Seed))
	}
	if !style.ritual() {
		d.recall()
	}
	if d.err == nil {
		if err := d.do(deed{action: theEnd}, nil); err != nil {
			d.err = fmt.Errorf("%s: at the end: %w", d.arc, err)
		}
	}
	return d, d.err
}

// shootWhole plays a screenplay that is written on one card, whose name is its title.
func (d *director) shootWhole(plot string, c *card) {
	film := thread{card: c}
	d.plot, d.arc = plot, c.name
	d.play("story", film)
	d.playGuests()
	d.play("later", film)
	d.title, d.tagline = phrase{{text: c.name}}, d.fill(c.tagline, film)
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
		for _, written := range t.sections[section] {
			if d.err != nil {
				return
			}
			l := d.bind(written, t)
			if err := cmp.Or(d.err, d.playLine(l)); err != nil {
				d.err = fmt.Errorf("%s: %w", l.source, err)
			}
		}
	}
}

func (d *director) cutTo(place spot) {
	if d.err == nil {
		d.err = d.playLine(&line{scene: place, newScene: true})
	}
}

func (d *director) playLine(l *line) error {
	switch {
	case l.fateOf != "":
		return d.credit(l)
	case l.scene != spot{}:
		d.camera = l.scene
		if l.newScene && d.world.busy {
			return d.do(deed{action: fadeout}, nil)
		}
		return nil
	case d.camera == spot{}:
		return errors.New(`the film has no place yet: begin with a scene, as in "--- street"`)
	case l.gap != "":
		return d.playGap(l.gap)
	}
	next := deed{action: l.action, party: l.party, target: l.target, at: cmp.Or(l.from, d.camera), to: l.to}
	if l.from != (spot{}) {
		next.to = d.camera
	}
	if d.style.ritual() {
		return d.doInRitual(next, l)
	}
	return d.do(next, l)
}

// credit takes a line of the credits, which can only be for someone who has been seen.
func (d *director) credit(l *line) error {
	if !slices.ContainsFunc(d.shots, func(s shot) bool { return slices.Contains(s.everyone(), l.fateOf) }) {
		return fmt.Errorf("%s has not been in the film", l.fateOf)
	}
	d.fates = append(d.fates, l)
	return nil
}

func (d *director) do(next deed, l *line) error {
	if err := d.world.do(next); err != nil {
		return err
	}
	d.shots = append(d.shots, shot{next, l, d.camera})
	return nil
}
