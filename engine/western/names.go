package western

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A namer gives each person, place and prop of one film a name of its own.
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
	props      map[string]string
	introduced map[key]bool
}

func newNamer(lib *library, story Story, players map[key]Actor, plain bool) *namer {
	n := &namer{
		lib: lib, seed: story.Seed, plain: plain, regulars: story.Regulars, reserved: map[string]bool{},
		taken: map[string]bool{}, people: map[key]entry{},
		spots: map[spot]string{}, props: map[string]string{}, introduced: map[key]bool{},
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

// claim takes the first of the choices that is free, or else numbers the first.
func (n *namer) claim(choices ...entry) entry {
	free := func(e entry) bool { return !n.taken[strings.ToLower(e.full)] && !n.taken[strings.ToLower(e.short)] }
	e := choices[max(0, slices.IndexFunc(choices, free))]
	numerals := []string{"II", "III", "IV", "V", "VI", "VII", "VIII"}
	for i, base := 0, e.full; !free(e); i++ {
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

// invent takes the first name of a list that shares no word with a player's.
func (n *namer) invent(list string) entry {
	all := n.list(list)
	distinct := slices.DeleteFunc(slices.Clone(all), func(e entry) bool {
		return slices.ContainsFunc(wordsOf(e.full), func(word string) bool { return n.reserved[word] })
	})
	return n.claim(append(distinct, all...)...)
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

func (n *namer) prop(word string) string {
	if _, ok := n.props[word]; !ok {
		n.props[word] = n.invent(word).full
	}
	return n.props[word]
}

// say fills a phrase's slots. Narration gives a full name the first time that it shows someone.
func (n *namer) say(p phrase, narrated bool) string {
	var b strings.Builder
	for _, piece := range p {
		switch {
		case piece.forms != nil:
			b.WriteString(piece.forms[n.person(piece.who).pronouns])
		case piece.who != "" && narrated && !piece.offstage && !n.introduced[piece.who]:
			n.introduced[piece.who] = true
			b.WriteString(n.person(piece.who).full)
		case piece.who != "":
			b.WriteString(n.person(piece.who).short)
		case piece.prop != "":
			b.WriteString(n.prop(piece.prop))
		default:
			b.WriteString(piece.text + n.place(piece.spot))
		}
	}
	return b.String()
}
