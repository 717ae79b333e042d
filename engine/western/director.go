package western

import (
	"errors"
	"fmt"
	"slices"
)

// crowd is the number of guests that leaves no room for a subplot.
const crowd = 2

// A director fills an arc with cards from the decks. Whatever the world
// refuses is taken back, and the next card or ending is tried.
type director struct {
	lib     *library
	seed    uint64
	frame   frame
	players map[key]Actor
	take
}

// A take is everything that trying a card can change.
type take struct {
	world   world
	camera  camera
	shots   []shot
	fates   []*line
	dealt   []string // the decks, once for each card
	subplot [][]line // its scenes that are still to come
}

// A shot is a deed that was done, and the line that tells it. Cuts and the
// moves that an outline adds have no line.
type shot struct {
	deed
	line   *line
	camera camera
}

// A camera is where the audience is looking.
type camera struct {
	spot
	cutaway bool // at the subplot
}

func newDirector(lib *library, seed uint64, players map[key]Actor) *director {
	return &director{lib: lib, seed: seed, frame: lib.frame(seed), players: players, take: take{world: newWorld(players)}}
}

// shoot makes the whole film.
func (d *director) shoot() error {
	return firstThatFits(d, d.subplots(), func(scenes [][]line) error {
		d.subplot = scenes
		if err := d.play(d.frame.arc().lines); err != nil {
			return err
		}
		return firstThatFits(d, d.frame.endings(), d.finish)
	})
}

// subplots returns the choices for the cutaways. Two guests crowd the subplot
// out, and a gunfighter then takes its second scene, so that the guests do
// not all come in a row.
func (d *director) subplots() (choices [][][]line) {
	switch guests := d.castGuests(); {
	case len(guests) < crowd:
		for _, c := range d.frame.deal(d.lib.decks[subplotDeck], d.frame.film) {
			choices = append(choices, scenesOf(c.lines))
		}
	case guests[0] == Gunfighter:
		for _, c := range d.frame.deal(d.lib.decks[string(Gunfighter)], d.frame.film) {
			choices = append(choices, [][]line{nil, c.lines})
		}
	default:
		choices = append(choices, nil)
	}
	return choices
}

func (d *director) finish(ending []line) error {
	if err := d.play(ending); err != nil {
		return err
	}
	for len(d.subplot) > 0 {
		if err := d.playSubplot(); err != nil {
			return err
		}
	}
	if err := d.do(deed{action: theEnd}, nil); err != nil {
		return fmt.Errorf("%s: at the end: %w", d.frame.arc().source, err)
	}
	return nil
}

// firstThatFits plays the first choice that the world allows.
// If none does, it returns the first one's error.
func firstThatFits[T any](d *director, choices []T, play func(T) error) error {
	before := d.take
	var first error
	for _, choice := range choices {
		d.take = before
		d.world = before.world.clone()
		err := play(choice)
		if err == nil {
			return nil
		}
		if first == nil {
			first = err
		}
	}
	return first
}

func (d *director) play(lines []line) error {
	for i := range lines {
		if err := d.playLine(&lines[i]); err != nil {
			return fmt.Errorf("%s: %w", lines[i].source, err)
		}
	}
	return nil
}

func (d *director) playLine(l *line) error {
	switch {
	case l.deal != "":
		return d.playDeal(l.deal)
	case l.fateOf != "":
		d.fates = append(d.fates, l)
		return nil
	case l.scene != spot{}:
		d.camera.spot = l.scene
		if l.newScene && len(d.shots) > 0 {
			return d.do(deed{action: fadeout}, nil)
		}
		return nil
	case d.camera.spot == spot{}:
		return errors.New(`the film has no place yet: begin with a scene, as in "--- street"`)
	}
	next := deed{action: l.action, party: l.party, target: l.target, at: d.camera.spot, to: l.to}
	if l.from != (spot{}) {
		next.at, next.to = l.from, d.camera.spot
	}
	return d.do(next, l)
}

func (t *take) do(next deed, l *line) error {
	if err := t.world.do(next); err != nil {
		return err
	}
	t.shots = append(t.shots, shot{next, l, t.camera})
	return nil
}

func (d *director) playDeal(deck string) error {
	switch deck {
	case subplotDeck:
		return d.playSubplot()
	case guestsCue:
		return d.playGuests()
	}
	dealt := d.frame.dealt(deck)
	for _, earlier := range d.dealt {
		if earlier == deck {
			dealt++
		}
	}
	d.dealt = append(d.dealt, deck)
	return d.playCard(deck, dealt)
}

func (d *director) playCard(deck string, dealt uint64) error {
	return firstThatFits(d, d.frame.deal(d.lib.decks[deck], dealt), func(c *card) error { return d.play(c.lines) })
}

func (d *director) playSubplot() error {
	if len(d.subplot) == 0 {
		return nil
	}
	scene := d.subplot[0]
	d.subplot = d.subplot[1:]
	d.camera.cutaway = true
	defer func() { d.camera.cutaway = false }()
	return d.play(scene)
}

// playGuests gives a scene to each guest part that is cast. If none is, they
// take turns from film to film.
func (d *director) playGuests() error {
	guests, dealt := d.castGuests(), d.frame.film
	if len(guests) == 0 {
		turn := d.frame.film + d.frame.lap // so that an arc does not keep meeting the same guest
		guests, dealt = cutAt(guestParts(), turn)[:1], turn/uint64(len(guestParts()))
	}
	if len(guests) >= crowd && guests[0] == Gunfighter {
		guests = guests[1:] // in the subplot's place
	}
	for _, part := range guests {
		if err := d.playCard(string(part), dealt); err != nil {
			return err
		}
	}
	return nil
}

func (d *director) castGuests() []Part {
	return slices.DeleteFunc(guestParts(), func(p Part) bool { return d.players[key(p)].Name == "" })
}

func scenesOf(lines []line) [][]line {
	var scenes [][]line
	start := 0
	for i := 1; i <= len(lines); i++ {
		if i == len(lines) || lines[i].newScene {
			scenes = append(scenes, lines[start:i])
			start = i
		}
	}
	return scenes
}
