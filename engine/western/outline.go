package western

import (
	"cmp"
	"slices"
	"strings"
)

// An outliner does a film's deeds again without its talk. Where a screenplay
// lets a fadeout skip the travel, an outline shows every door.
type outliner struct {
	take
	whereabouts map[key]spot
}

func outline(shots []shot, players map[key]Actor) ([]shot, error) {
	o := &outliner{take{world: newWorld(players)}, map[key]spot{"sheriff": theJail}}
	for _, s := range shots {
		if err := o.redo(s); err != nil {
			return nil, err
		}
	}
	return o.shots, nil
}

func (o *outliner) redo(s shot) error {
	switch {
	case s.action == flavour && s.line.label == nil:
		return nil
	case s.action.is(fadeout, theEnd):
		return o.cut(s.action)
	case s.action.is(ride, walk):
		return o.bring(s.party, s.to)
	case s.action == flavour:
		s.party = s.party[:1]
	}
	for _, k := range s.everyone() {
		if _, seen := o.whereabouts[k]; !seen && k != s.target && o.world.body(k).side == neutral {
			o.whereabouts[k] = s.at // a bystander was there all along
		}
	}
	if err := o.bring(s.everyone(), s.at); err != nil {
		return err
	}
	if s.target != "" { // one who has not moved is still where the last scene left them
		if err := o.world.do(deed{action: flavour, party: []key{s.target}, at: s.at}); err != nil {
			return err
		}
	}
	if err := o.do(s.deed, s.line); err != nil {
		return err
	}
	return o.fetchFriend(s.target)
}

// fetchFriend brings help to a lead who has been hurt. A friend who is there
// already is shown to be.
func (o *outliner) fetchFriend(lead key) error {
	at, friends := o.world.body(lead).needsAid, o.world.friendsOf(lead)
	if at == (spot{}) || len(friends) == 0 {
		return nil
	}
	if o.whereabouts[friends[0]] != at {
		return o.bring(friends[:1], at)
	}
	return o.do(deed{action: flavour, party: friends[:1], at: at}, &line{label: phrase{{text: "runs to "}, {who: lead}}})
}

func (o *outliner) cut(a action) error {
	for k, b := range o.world.people {
		if b.held {
			o.whereabouts[k] = theJail
		}
	}
	if !o.world.busy {
		if a == fadeout {
			return nil
		}
		o.shots, o.world.busy = o.shots[:len(o.shots)-1], true // the last scene was all talk
	}
	return o.do(deed{action: a}, nil)
}

// bring moves people to a place by way of the street. Allies travel together.
func (o *outliner) bring(people []key, to spot) error {
	where := func(k key) spot { return cmp.Or(o.whereabouts[k], theRange) }
	for _, leader := range people {
		party := slices.DeleteFunc(slices.Clone(people), func(k key) bool {
			b := o.world.body(k)
			return where(k) != where(leader) || b.side != o.world.body(leader).side && !b.held
		})
		for from := where(leader); from != to; from = where(leader) {
			move := deed{action: walk, party: party, at: from, to: to}
			if from != theStreet && !(from.kind.outdoors() && to.kind.outdoors()) {
				move.to = theStreet
			}
			if from.kind.outdoors() && move.to.kind.outdoors() {
				move.action = ride
			}
			if err := o.do(move, nil); err != nil {
				return err
			}
			for _, k := range party {
				o.whereabouts[k] = move.to
			}
		}
		o.whereabouts[leader] = to
	}
	return nil
}

var barePhrases = map[action]string{
	drink: "has a drink", takeCover: "runs for cover", robBank: "robs bank", stealCattle: "steals cattle",
	recoverLoot: "recovers loot", hit: "hits", knockDown: "knocks down", shoot: "shoots", wound: "wounds",
	kill: "kills", arrest: "arrests", release: "releases", banish: "banishes", escape: "escapes",
	getUp: "gets up", defect: "changes sides", fall: "falls into canyon",
}

// tellBare gives an event the barest text, such as "Bad Guy robs bank."
func (n *namer) tellBare(s shot, e *Event) {
	told := barePhrases[s.action]
	switch {
	case e.Label != "" && s.target == "":
		told = e.Label
	case s.action == ride && s.to == theStreet:
		told = "rides into town"
	case s.action == ride && s.at == theStreet && s.to == theRange:
		told = "rides out of town"
	case s.action == ride:
		told = "rides to " + e.To
	case s.action == walk && s.to == theStreet:
		told = "walks out of " + e.Place
	case s.action == walk:
		told = "walks into " + e.To
	case s.action == shoot && s.target != "":
		told += " at " + e.Target
	case s.target != "":
		told += " " + e.Target
	}
	if len(e.With) > 0 {
		told += " with " + strings.Join(e.With, " and ")
	}
	e.Text = e.Actor + " " + told + "."
}
