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
	plot    plot
	live    bool

	take
	facts          map[string]string // those that the film has established
	fates          []*line
	turns          []turn
	title, tagline phrase
	plan, habit    thread // those that were chosen
	err            error  // the first fault, after which nothing is played
}

// A take is the world and the shots that made it so.
type take struct {
	world  world
	camera spot
	shots  []shot
}

func newTake(players map[key]Actor) take {
	const usualShots = 80
	return take{world: newWorld(players), shots: make([]shot, 0, usualShots)}
}

// A shot is a deed that was done, and the line that tells it. Cuts and the
// moves that an outline adds have no line.
type shot struct {
	deed
	line   *line
	camera spot
}

// posse is the three who go after the villain.
var posse = []key{"hero", "sheriff", "friend"}

// direct deals a story's cards and makes its film.
func direct(lib *library, story Story, players map[key]Actor, live bool) (*director, error) {
	d := &director{lib: lib, story: story, players: players, live: live, take: newTake(players), facts: map[string]string{}}
	var given conditions
	if _, cast := players["villain"]; !cast {
		given = lib.given("invented")
	}
	choices := 1
	if live {
		choices = len(posse)
	}
	if d.plot, d.err = lib.deal(story.Seed, given, choices); d.err == nil {
		d.shoot()
	}
	return d, d.err
}

// shoot plays the plot from the first line to the last.
func (d *director) shoot() {
	seed := d.story.Seed
	// Whoever has the least to do in the first plan has the first habit.
	order := shuffled(seed, posse, func(k key) string { return "job of " + string(k) })
	plans, habits := threads(d.plot.plans, planAliases, order), threads(d.plot.habits, habitAliases, cutAt(order, 2))
	want, recalls, guests := thread{card: d.plot.want}, d.recalls(), d.guests()
	var firstTry, subplot thread
	if len(guests) == 0 && !d.live { // there is room for a story between the friends
		if d.plot.firstTry != nil { // whoever suffers for it thinks of the next plan
			firstTry = threads([]*card{d.plot.firstTry}, planAliases, []key{order[1], order[0], order[2]})[0]
		} else {
			subplot = thread{card: d.plot.subplot, roles: allRoles(plans[0], habits[0])}
		}
	}

	d.openWith(want, subplot, len(recalls) == 0 && firstTry.card == nil && subplot.card == nil)
	d.play("want", want)
	d.cutTo(theSaloon)
	d.play("posse", thread{card: d.lib.inTurn("posse", 0, seed, seed)})
	d.play("posse", recalls...)
	d.play("plant", habits...)
	d.play("setup", subplot)
	d.play("setup", guests...)
	d.play("obstacle", thread{card: d.plot.obstacle})
	d.title, d.tagline = d.fill(cutAt(want.titles, lot(seed, "title"))[0], want), d.fill(d.plot.obstacle.tagline, want)
	if firstTry.card != nil {
		d.play("plan", firstTry)
		d.play("retry", thread{card: d.plot.retry, roles: firstTry.roles})
	}

	chosen := d.choosePlan(plans)
	d.plan = plans[chosen]
	reversal := thread{card: d.plot.reversals[chosen], roles: d.plan.roles}
	d.play("plan", d.plan)
	d.play("revenge", thread{card: d.lib.inTurn("revenge", d.plan.gives, seed, seed), roles: d.plan.roles})
	d.play("reversal", reversal)

	chosen = d.chooseHabit(habits)
	d.habit = habits[chosen]
	d.play("crisis", subplot)
	if d.needsCue(subplot) {
		d.play("cue", thread{card: d.lib.inTurn("cue", 0, seed, seed), roles: d.habit.roles, borrowed: d.habit.facts})
	}
	d.play("payoff", d.habit)
	want.roles = allRoles(d.plan, d.habit)
	for _, guest := range guests {
		d.play("trick", thread{card: guest.card, roles: want.roles})
	}
	d.play("rival", reversal)
	d.play("grudge", recalls...)
	d.play("parting", subplot)
	d.play("ending", thread{card: d.plot.endings[chosen], roles: want.roles})
	d.play("close", want, subplot)
	if !subplot.has("close") { // one afterthought is enough
		d.play("close", recalls...)
	}
	if d.err == nil {
		if err := d.do(deed{action: theEnd}, nil); err != nil {
			d.err = fmt.Errorf("%s: at the end: %w", d.plot.endings[chosen].source, err)
		}
	}
}

// openWith plays what comes before the want: the news, a subplot's prologue, or
// else a word about the town, for a film that has room for it and opens in its street.
func (d *director) openWith(want, subplot thread, room bool) {
	seed := d.story.Seed
	if len(d.story.News) > 0 {
		d.cutTo(theStreet)
		d.play("news", d.news()...)
	}
	switch {
	case subplot.has("prologue"):
		// A prologue is set after the story, and so is the first to tell of its thing and its plan.
		subplot.borrowed = maps.Clone(d.plot.plans[0].facts)
		subplot.borrowed["thing"] = want.facts["thing"]
		d.play("prologue", subplot)
	case room && len(d.story.News) == 0 && want.sections["want"][0].scene == theStreet:
		d.cutTo(theStreet)
		d.play("opening", thread{card: d.lib.inTurn("opening", 0, seed, seed)})
		d.shots[len(d.shots)-1].line.opening = true
	}
}

// needsCue reports whether a line must remind the reader of the habit. A live film's tells how the
// vote went. Otherwise a subplot may have named the habit already, or the pay-off may open by calling for it.
func (d *director) needsCue(subplot thread) bool {
	named := subplot.has("crisis") && tells(subplot.sections["crisis"], func(p piece) bool { return p.fact == "habit" })
	return d.live || !named && d.habit.sections["payoff"][0].speaker != "mate"
}

// guests returns a card for each guest part that is cast. Where there are too
// few players to fill a film, the guests take turns.
func (d *director) guests() (guests []thread) {
	const company = 3
	seed, parts := d.story.Seed, guestParts()
	for _, part := range parts {
		if _, cast := d.players[key(part)]; cast {
			guests = append(guests, thread{card: d.lib.inTurn(string(part), 0, seed, seed)})
		}
	}
	if len(guests) == 0 && len(d.players) < company && !d.live {
		part := cutAt(parts, seed)[0]
		guests = append(guests, thread{card: d.lib.inTurn(string(part), 0, seed, seed/uint64(len(parts)))})
	}
	return guests
}

// play plays one section of each thread, if it has one.
func (d *director) play(section string, threads ...thread) {
	for _, t := range threads {
		if !t.has(section) {
			continue
		}
		maps.Copy(d.facts, t.facts)
		for i, written := range t.sections[section] {
			if d.err != nil {
				return
			}
			l := d.bind(written, t)
			if i == 0 && d.goesOnTalking(l) {
				l.aside = phrase{{text: cmp.Or(pauses[section], "after a pause")}}
			}
			if err := cmp.Or(d.err, d.playLine(l)); err != nil {
				d.err = fmt.Errorf("%s: %w", l.source, err)
			}
		}
	}
}

// pauses are the asides that part two speeches by one person from different cards.
var pauses = map[string]string{"plan": "struck by an idea", "posse": "on another matter", "plant": "changing the subject", "grudge": "remembering something", "trick": "rallying", "parting": "quietly", "ending": "turning around"}

func (d *director) goesOnTalking(l *line) bool {
	if l.speaker == "" || len(l.aside) > 1 || l.aside[0].text != "" || !d.world.busy {
		return false
	}
	return d.shots[len(d.shots)-1].line.speaker == l.speaker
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
		if l.newScene && d.world.busy && !d.shots[len(d.shots)-1].line.opening {
			return d.do(deed{action: fadeout}, nil)
		}
		return nil
	case d.camera == spot{}:
		return errors.New(`the film has no place yet: begin with a scene, as in "--- street"`)
	}
	next := deed{action: l.action, party: l.party, target: l.target, at: cmp.Or(l.from, d.camera), to: l.to}
	if l.from != (spot{}) {
		next.to = d.camera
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

func (t *take) do(next deed, l *line) error {
	if err := t.world.do(next); err != nil {
		return err
	}
	t.shots = append(t.shots, shot{next, l, t.camera})
	return nil
}
