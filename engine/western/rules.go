package western

import (
	"errors"
	"fmt"
	"slices"
)

// tooMany is the number of drinks that makes a drunk.
const tooMany = 3

// checkPeople says why those in a deed cannot be in it.
func (w world) checkPeople(d deed) error {
	everyone := d.everyone()
	for i, k := range everyone {
		b := w.body(k)
		acting := k != d.target
		switch {
		case slices.Index(everyone, k) != i:
			return fmt.Errorf("%s is in it twice", k)
		case b.exit != "":
			return fmt.Errorf("%s is gone for good", k)
		case b.at != d.at && b.at != spot{}:
			return fmt.Errorf("%s is at the %s, not the %s", k, b.at.word, d.at.word)
		case b.at != d.at && !acting:
			return fmt.Errorf("%s has not been seen in this scene", k)
		case b.down && (acting && !d.action.is(getUp, flavour) || d.action.is(hit, knockDown)):
			return fmt.Errorf("%s is on the floor", k)
		case b.held && (acting && !d.action.is(escape, getUp, flavour) || d.action == arrest):
			return fmt.Errorf("%s is under arrest", k)
		case b.player && (!acting && d.action == kill || b.role != villain && d.action.is(fall, mishap)):
			return fmt.Errorf("%s is played by a real person", k)
		}
	}
	return nil
}

// checkPlace says why a deed cannot be done where it is.
func checkPlace(d deed) error {
	here, there := d.at.kind, d.to.kind
	fits := here != ""
	switch d.action {
	case ride:
		fits = here.outdoors() && there.outdoors() && d.at != d.to
	case walk:
		fits = here == street && !there.outdoors() || there == street && !here.outdoors()
	case drink, hit, knockDown:
		fits = here == saloon
	case shoot, wound, kill:
		fits = here == street
	case robBank:
		fits = here == street || here == bank
	case stealCattle:
		fits = here == out
	case fall:
		fits = here == canyon
	}
	if !fits {
		return fmt.Errorf("it cannot be done at the %s", d.at.word)
	}
	return nil
}

// checkMotive says why the actor would not or could not do a deed.
func (w world) checkMotive(d deed) error {
	if d.action == flavour {
		return nil
	}
	actor, target := w.body(d.party[0]), w.body(d.target)
	inParty := func(test func(body) bool) bool {
		return slices.ContainsFunc(d.party, func(k key) bool { return test(w.body(k)) })
	}
	afterShot := w.last.action == shoot && w.last.party[0] == d.party[0] && (w.last.target == "" || w.last.target == d.target)
	provoked := target.attacked == d.at ||
		d.target == "" && w.anyone(func(b body) bool { return b.side != good && b.attacked == d.at })

	switch a := d.action; {
	case a.is(hit, knockDown, shoot, wound, kill) && actor.role == hero && !provoked:
		return errors.New("a hero never strikes or shoots first")
	case a.is(knockDown, wound, kill) && actor.drinks >= tooMany:
		return errors.New("a drunk can neither knock anyone down nor shoot straight")
	case a.is(wound, kill) && !afterShot:
		return errors.New("the shot must come first")
	case a.is(arrest, release) && actor.role != sheriff:
		return errors.New("that is the sheriff's job")
	case a == arrest && !w.anyone(func(b body) bool { return b.guilty }):
		return errors.New("there has been no crime")
	case a == release && !target.held, a == escape && inParty(func(b body) bool { return !b.held }):
		return errors.New("only a prisoner can be freed")
	case a.is(robBank, stealCattle) && inParty(func(b body) bool { return b.side != bad }):
		return errors.New("only the bad side steals")
	case a == crime && inParty(func(b body) bool { return b.role == hero }):
		return errors.New("a hero keeps the law")
	case a.is(recoverLoot, banish) && actor.side != good:
		return errors.New("only the good side does that")
	case a == recoverLoot && !w.loot:
		return errors.New("nothing is missing")
	case a == banish && !target.beaten:
		return errors.New("nobody leaves before being knocked down, wounded or arrested")
	case a == defect && (actor.role == hero || actor.role == villain || actor.side == neutral):
		return errors.New("leads and bystanders never change sides")
	case a == getUp && !actor.down:
		return errors.New("only someone on the floor can get up")
	case a == takeCover && !w.anyone(func(b body) bool { return b.attacked == d.at }):
		return errors.New("there is no fight here")
	}
	return nil
}

func (w world) anyone(test func(body) bool) bool {
	for _, b := range w.people {
		if test(b) {
			return true
		}
	}
	return false
}
