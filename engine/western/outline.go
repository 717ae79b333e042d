package western

import (
	"cmp"
	"slices"
	"strings"
)

// An outliner does a film's deeds again without its talk. Where a screenplay
// lets a fadeout skip the travel, an outline shows every door that matters.
type outliner struct {
	take
	whereabouts map[key]spot
}

func outline(shots []shot, players map[key]Actor) ([]shot, error) {
	o := &outliner{newTake(players), map[key]spot{}}
	for len(shots) > 0 {
		end := slices.IndexFunc(shots, func(s shot) bool { return s.action.is(fadeout, theEnd) })
		scene := slices.DeleteFunc(slices.Clone(shots[:end]), shot.onlyTalk)
		for _, s := range scene {
			if err := o.redo(s, scene); err != nil {
				return nil, err
			}
		}
		if err := o.cut(shots[end].action); err != nil {
			return nil, err
		}
		shots = shots[end+1:]
	}
	return o.shots, nil
}

func (s shot) onlyTalk() bool { return s.action == flavour && s.line.label == nil }

// doers returns those who do a deed or have it done to them.
func (s shot) doers() []key { return deed{party: s.party[:s.line.doers], target: s.target}.everyone() }

// redo does a deed of a scene, after bringing its people and any allies whom the scene will need.
func (o *outliner) redo(s shot, scene []shot) error {
	if s.action.is(ride, walk) {
		return o.bring(s.party, s.to)
	}
	people := s.doers()
	for _, k := range people {
		if _, seen := o.whereabouts[k]; !seen && k != s.target && k != "villain" && k != "henchman" {
			o.whereabouts[k] = s.at // they were there all along
		}
	}
	for _, later := range scene {
		for _, k := range later.doers() {
			ally := func(p key) bool {
				return o.whereabouts[k] == o.whereabouts[p] && o.world.body(k).side == o.world.body(p).side
			}
			if b := o.world.body(k); later.at == s.at && b.exit == "" && !b.held && !slices.Contains(people, k) && slices.ContainsFunc(people, ally) {
				people = append(slices.Clip(people), k)
			}
		}
	}
	if err := o.bring(people, s.at); err != nil {
		return err
	}
	if s.target != "" { // one who has not moved is still where the last scene left them
		if err := o.world.do(deed{action: flavour, party: []key{s.target}, at: s.at}); err != nil {
			return err
		}
	}
	s.party = s.party[:s.line.doers]
	if err := o.do(s.deed, s.line); err != nil {
		return err
	}
	return o.fetchFriend(s.target)
}

// note adds a line of the outline's own.
func (o *outliner) note(who key, at spot, label ...piece) error {
	return o.do(deed{action: flavour, party: []key{who}, at: at}, &line{label: label})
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
	return o.note(friends[0], at, piece{text: "runs to "}, piece{who: lead})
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
			if from != theStreet && (!from.kind.outdoors() || !to.kind.outdoors()) {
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
	who := e.Actor
	if last := len(e.With) - 1; last >= 0 {
		who = strings.Join(append([]string{who}, e.With[:last]...), ", ") + " and " + e.With[last]
		verb, _, _ := strings.Cut(told, " ")
		told = plural(verb) + told[len(verb):]
	}
	e.Text = who + " " + told + "."
}

// plural returns the form of a verb that goes with several people.
func plural(verb string) string {
	if irregular, ok := map[string]string{"has": "have", "is": "are"}[verb]; ok {
		return irregular
	}
	for _, end := range [][2]string{{"dies", "dy"}, {"ries", "ry"}, {"ches", "ch"}, {"shes", "sh"}, {"sses", "ss"}, {"xes", "x"}, {"oes", "o"}} {
		if stem, ok := strings.CutSuffix(verb, end[0]); ok {
			return stem + end[1]
		}
	}
	return strings.TrimSuffix(verb, "s")
}
