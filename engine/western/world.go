package western

import (
	"errors"
	"fmt"
	"slices"
)

type (
	role   string
	side   string
	kind   string
	action string
)

const (
	hero      role = "hero"
	villain   role = "villain"
	friend    role = "friend"
	sheriff   role = "sheriff"
	bystander role = "bystander"
	other     role = "other"

	good    side = "good"
	bad     side = "bad"
	neutral side = "neutral"

	street   kind = "street"
	out      kind = "out"
	canyon   kind = "canyon"
	saloon   kind = "saloon"
	jail     kind = "jail"
	bank     kind = "bank"
	building kind = "building"

	ride        action = "ride"
	walk        action = "walk"
	drink       action = "drink"
	takeCover   action = "take_cover"
	robBank     action = "rob_bank"
	stealCattle action = "steal_cattle"
	crime       action = "crime"
	recoverLoot action = "recover"
	hit         action = "hit"
	knockDown   action = "knock_down"
	shoot       action = "shoot"
	wound       action = "wound"
	kill        action = "kill"
	arrest      action = "arrest"
	release     action = "release"
	banish      action = "banish"
	escape      action = "escape"
	getUp       action = "get_up"
	defect      action = "defect"
	fall        action = "fall"
	mishap      action = "mishap"
	flavour     action = "flavour"
	fadeout     action = "fadeout"
	theEnd      action = "end"
)

func (k kind) outdoors() bool { return k == street || k == out || k == canyon }

func (a action) is(actions ...action) bool { return slices.Contains(actions, a) }

// A spot is a place as the writing knows it. The zero spot is nowhere.
type spot struct {
	word string // a stock place's word, or the name that the writer gave
	kind kind
}

var (
	theStreet = spot{"street", street}
	theJail   = spot{"jail", jail}
	theRange  = spot{"range", out}
	theSaloon = spot{"saloon", saloon}

	stockSpots = []spot{
		theStreet, theJail, theRange, theSaloon,
		{"saloon2", saloon}, {"bank", bank}, {"lair", building}, {"canyon", canyon},
	}
)

// A deed is a change to the world.
type deed struct {
	action action
	party  []key // the actor first
	target key
	at, to spot
}

// everyone returns the party and the target.
func (d deed) everyone() []key {
	if d.target == "" {
		return d.party
	}
	return append(slices.Clip(d.party), d.target)
}

// A body is the state of one character.
type body struct {
	role                 role
	side                 side
	player               bool
	exit                 action // kill, banish, fall or mishap, once gone
	held, guilty, beaten bool
	inScene
}

// inScene is what a fadeout forgets.
type inScene struct {
	at       spot // nowhere until seen
	attacked spot // where they last struck or fired
	needsAid spot // where they, a lead, were hurt with no friend by
	drinks   int
	down     bool
}

// A world is the state of a film. Only [world.do] changes it.
type world struct {
	people map[key]body
	loot   bool
	last   deed // the last deed of this scene that was more than flavour
	busy   bool // something has happened in this scene
}

func newWorld(players map[key]Actor) world {
	w := world{people: map[key]body{}}
	for _, k := range []key{"hero", "villain", "friend", "henchman"} {
		w.people[k] = w.body(k)
	}
	for k := range players {
		b := w.body(k)
		b.player = true
		w.people[k] = b
	}
	return w
}

// body returns the state of a character, who need not have appeared yet.
func (w world) body(k key) body {
	if b, ok := w.people[k]; ok {
		return b
	}
	s, _ := k.stock()
	return body{role: s.role, side: s.side}
}

// friendsOf returns those who could come to a lead's aid.
func (w world) friendsOf(lead key) []key {
	var friends []key
	for _, k := range []key{"friend", "henchman"} {
		if b := w.people[k]; b.side == w.people[lead].side && b.exit == "" && !b.held {
			friends = append(friends, k)
		}
	}
	return friends
}

// do makes a change if the rules of the genre allow it, and otherwise says why not.
func (w *world) do(d deed) error {
	if d.action.is(fadeout, theEnd) {
		return w.cut(d.action)
	}
	if err := errors.Join(w.checkPeople(d), checkPlace(d), w.checkMotive(d)); err != nil {
		return fmt.Errorf("%s: %w", d.action, err)
	}
	for _, k := range d.party {
		w.people[k] = w.body(k).after(d)
	}
	if d.target != "" {
		w.people[d.target] = w.body(d.target).suffer(d)
	}
	if d.action != flavour {
		w.last = d
		w.loot = d.action.is(robBank, stealCattle) || w.loot && d.action != recoverLoot
	}
	for k, b := range w.people {
		if b.needsAid != (spot{}) && slices.ContainsFunc(w.friendsOf(k), func(f key) bool { return w.people[f].at == b.needsAid }) {
			b.needsAid = spot{}
			w.people[k] = b
		}
	}
	w.busy = true
	return nil
}

// after returns the state of one who has done the deed.
func (b body) after(d deed) body {
	b.at = d.at
	switch d.action {
	case ride, walk:
		b.at = d.to
	case drink:
		b.drinks++
	case robBank, stealCattle, crime:
		b.guilty = true
	case escape:
		b.guilty, b.held = true, false
	case hit, knockDown, shoot:
		b.attacked = d.at
	case wound, kill:
		b.guilty = b.guilty || b.side != good
	case getUp:
		b.down = false
	case fall, mishap:
		b.exit, b.held = d.action, false
	case defect:
		b.side = map[side]side{good: bad, bad: good}[b.side]
	}
	return b
}

// suffer returns the state of the deed's target.
func (b body) suffer(d deed) body {
	switch d.action {
	case knockDown, wound:
		b.beaten, b.down = true, b.down || d.action == knockDown
		if b.role == hero || b.role == villain {
			b.needsAid = d.at
		}
	case arrest:
		b.beaten, b.held = true, true
	case release:
		b.held = false
	case kill, banish:
		b.exit, b.held = d.action, false
	}
	return b
}

func (w *world) cut(a action) error {
	if !w.busy {
		return errors.New("the scene is empty")
	}
	for k, b := range w.people {
		switch {
		case b.needsAid != spot{} && len(w.friendsOf(k)) > 0:
			return fmt.Errorf("no friend came when %s was hurt", k)
		case a == theEnd && b.held && !b.guilty:
			return fmt.Errorf("%s is left in jail without a crime", k)
		case a == theEnd && b.role == villain && !b.held && (b.exit == "" || b.exit == banish && w.loot):
			return fmt.Errorf("%s gets away with it", k)
		}
	}
	if a == theEnd {
		return nil
	}
	for k, b := range w.people {
		b.inScene = inScene{}
		if b.held {
			b.at = theJail
		}
		w.people[k] = b
	}
	w.last, w.busy = deed{}, false
	return nil
}
