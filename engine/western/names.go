package western

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A namer gives each person and place of one film a name of its own.
// Players come first, and whatever is invented gives way to them.
type namer struct {
	lib   *library
	seed  uint64
	plain bool // an outline's Good Guy and Bad Guy

	taken      map[string]bool // in lower case
	reserved   map[string]bool // each word of the players' names, in lower case
	regulars   map[string]string
	people     map[key]entry
	spots      map[spot]string
	town       string
	introduced map[key]bool
}

func newNamer(lib *library, story Story, players map[key]Actor, plain bool) *namer {
	n := &namer{
		lib: lib, seed: story.Seed, plain: plain, regulars: story.Regulars, reserved: map[string]bool{},
		taken: map[string]bool{}, people: map[key]entry{},
		spots: map[spot]string{}, introduced: map[key]bool{},
	}
	for _, s := range stockCharacters {
		if a, ok := players[s.key]; ok {
			n.people[s.key] = n.claim(entry{a.Name, a.Name, cmp.Or(a.Pronouns, They)})
			for _, word := range wordsOf(a.Name) {
				n.reserved[word] = true
			}
		}
	}
	return n
}

func (n *namer) free(e entry) bool {
	return !n.taken[strings.ToLower(e.full)] && !n.taken[strings.ToLower(e.short)]
}

// claim takes a name, and numbers it if it is not free.
func (n *namer) claim(e entry) entry {
	numerals := []string{"II", "III", "IV", "V", "VI", "VII", "VIII"}
	for i, base := 0, e.full; !n.free(e); i++ {
		e.full = fmt.Sprint(base, " ", i+2)
		if i < len(numerals) {
			e.full = base + " " + numerals[i]
		}
		e.short = e.full
	}
	n.taken[strings.ToLower(e.full)], n.taken[strings.ToLower(e.short)] = true, true
	return e
}

func (n *namer) claimName(name string) entry { return n.claim(entry{name, name, They}) }

// list returns a list of names, starting one further along with each seed,
// unless the town has a name of its own to put first.
func (n *namer) list(name string) []entry {
	order := cutAt(shuffled(n.seed/seriesLength, n.lib.lists[name], func(e entry) string { return e.full }), n.seed)
	return cutAt(order, uint64(max(0, slices.IndexFunc(order, func(e entry) bool { return e.full == n.regulars[name] }))))
}

// invent takes the first free name of a list, and if it can one that shares no word with a player's.
func (n *namer) invent(list string) entry {
	all := n.list(list)
	at := slices.IndexFunc(all, func(e entry) bool {
		return n.free(e) && !slices.ContainsFunc(wordsOf(e.full), func(word string) bool { return n.reserved[word] })
	})
	if at < 0 {
		at = max(0, slices.IndexFunc(all, n.free))
	}
	return n.claim(all[at])
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
}

func (n *namer) person(k key) entry {
	e, ok := n.people[k]
	if ok {
		return e
	}
	switch s, isStock := k.stock(); {
	case n.plain && k == "friend":
		e = n.claimName(n.person("hero").full + "'s friend")
	case n.plain && k == "henchman":
		e = n.claimName(n.person("villain").full + "'s friend")
	case n.plain && k == "rival" && n.person("villain").full != badGuy:
		e = n.claimName(n.person("villain").full + "'s rival")
	case n.plain || !isStock:
		e = n.claimName(s.plainName)
	default:
		e = n.invent(string(k))
	}
	n.people[k] = e
	return e
}

func (n *namer) place(s spot) string {
	if _, ok := n.spots[s]; !ok && s != (spot{}) {
		if slices.Contains(stockSpots, s) {
			n.spots[s] = n.invent(s.word).full
		} else {
			n.spots[s] = n.claimName(s.word).full
		}
	}
	return n.spots[s]
}

// say returns a piece's words. Narration gives a full name the first time that it shows someone.
func (n *namer) say(p piece, narrated bool) string {
	switch {
	case p.forms != nil:
		return p.forms[n.person(p.who).pronouns]
	case p.who != "" && narrated && !p.offstage && !n.introduced[p.who]:
		n.introduced[p.who] = true
		return n.person(p.who).full
	case p.who != "":
		return n.person(p.who).short
	case p.town:
		if n.town == "" {
			n.town = n.invent(townList).full
		}
		return n.town
	}
	return p.text + n.place(p.spot)
}
