package western

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// ritualPlot is the plot of every outline and classic film.
const ritualPlot = "ritual"

// shootRitual plays a crime, a brawl and a showdown. A twist comes before or after the brawl,
// unless a classic film needs the room for its guests.
func (d *director) shootRitual() {
	seed, given := d.story.Seed, d.firstGiven()
	deal := func(deck string) thread {
		c := d.lib.inTurn("ritual/"+deck, given, seed, seed)
		given |= c.gives
		return thread{card: c}
	}
	crime := deal("crime")
	d.film.Plot = ritualPlot
	d.play("scene", crime)

	var twist []thread
	if len(d.guests()) == 0 || d.film.Style == Outline {
		twist = append(twist, deal("twist"))
	}
	if given&d.lib.given("early") != 0 {
		d.play("scene", twist...)
		twist = nil
	}
	d.play("scene", deal("brawl"))
	for _, part := range append([]Part{Henchman}, d.guests()...) {
		if d.cast(part) && (part != Henchman || d.film.Style == Classic) {
			d.play("scene", thread{card: d.lib.inTurn("ritual/cameo", d.lib.given(string(part)), seed, seed)})
		}
	}
	d.play("scene", twist...)

	showdown := deal("showdown")
	d.play("scene", showdown)
	d.entitle(crime, showdown.tagline)
}

// doInRitual does a deed after bringing its people to it. A written move only says who goes where.
func (d *director) doInRitual(next deed, c cue) error {
	if next.action.is(ride, walk) {
		return d.bring(next.party, next.to)
	}
	for _, k := range next.party {
		if _, seen := d.whereabouts[k]; !seen {
			d.whereabouts[k] = next.at // they were there all along
		}
	}
	if err := d.bring(append(slices.Clone(next.everyone()), c.shown()...), next.at); err != nil {
		return err
	}
	if next.target != "" { // one who has not moved is still where the last scene left them
		if err := d.world.do(deed{action: flavour, party: []key{next.target}, at: next.at}); err != nil {
			return err
		}
	}
	return d.do(next, c)
}

// bring moves people to a place by way of the street. Whoever has not been seen yet comes from next door.
func (d *director) bring(people []key, to spot) error {
	nextDoor := theRange
	if to != theStreet {
		nextDoor = theStreet
	}
	var everyone, byStreet []key
	for _, k := range people {
		if slices.Contains(everyone, k) {
			continue
		}
		from := cmp.Or(d.whereabouts[k], nextDoor)
		if b := d.world.body(k); b.held {
			from = b.at
		}
		d.whereabouts[k], everyone = from, append(everyone, k)
		if from != to && (!from.kind.outdoors() || !to.kind.outdoors()) {
			byStreet = append(byStreet, k)
		}
	}
	if err := d.move(byStreet, theStreet); err != nil {
		return err
	}
	return d.move(everyone, to)
}

// move takes people to a neighbouring place. Allies who start together travel together.
func (d *director) move(people []key, to spot) error {
	for _, leader := range people {
		from := d.whereabouts[leader]
		if from == to {
			continue
		}
		next := deed{action: walk, at: from, to: to, party: slices.DeleteFunc(slices.Clone(people), func(k key) bool {
			return d.whereabouts[k] != from || d.world.body(k).side != d.world.body(leader).side
		})}
		if from.kind.outdoors() && to.kind.outdoors() {
			next.action = ride
		}
		if err := d.do(next, cue{}); err != nil {
			return err
		}
	}
	return nil
}

// bareVerbs tell an action of one person, and of several.
var bareVerbs = map[action][2]string{
	drink: {"has a drink", "have a drink"}, takeCover: {"runs for cover", "run for cover"},
	robBank: {"robs the bank", "rob the bank"}, stealCattle: {"steals the cattle", "steal the cattle"},
	recoverLoot: {"recovers the loot", "recover the loot"}, escape: {"breaks out of jail", "break out of jail"},
	ride: {"rides", "ride"}, walk: {"walks", "walk"},
	hit: {"hits"}, knockDown: {"knocks down"}, shoot: {"shoots"}, wound: {"wounds"}, kill: {"kills"},
	arrest: {"arrests"}, release: {"releases"}, banish: {"banishes"},
	getUp: {"gets up"}, defect: {"changes sides"}, fall: {"falls into the canyon"},
}

// tellBare tells an event in the fewest words, such as "Bad Guy robs the bank." A label is the deed of one person.
func (n *namer) tellBare(s deed, e Event) string {
	var names []string
	for _, k := range s.everyone() {
		names = append(names, n.say(piece{who: k}, true))
	}
	party, target := names[:len(s.party)], strings.Join(names[len(s.party):], "")
	who, verb := party[0], cmp.Or(e.Label, bareVerbs[s.action][0])
	if len(party) > 1 && e.Label == "" {
		who, verb = english.WordSeries(party, "and"), bareVerbs[s.action][1]
	}
	var rest string
	switch {
	case s.action == ride && s.to == theStreet:
		rest = "into town"
	case s.action == ride && s.at == theStreet && s.to == theRange:
		rest = "out of town"
	case s.action == ride:
		rest = "to " + s.to.withArticle(e.To)
	case s.action == walk && s.to == theStreet:
		rest = "out of " + s.at.withArticle(e.Place)
	case s.action == walk:
		rest = "into " + s.to.withArticle(e.To)
	case s.action == shoot && s.target != "":
		rest = "at " + target
	default:
		rest = target
	}
	return strings.TrimSpace(who+" "+verb+" "+rest) + "."
}

// withArticle gives "the Bent Spur", but "Echo Canyon".
func (s spot) withArticle(name string) string {
	if s.kind == canyon {
		return name
	}
	return "the " + name
}
