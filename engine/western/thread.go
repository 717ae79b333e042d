package western

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// A thread is a card as one film uses it.
type thread struct {
	*card
	roles    map[key]key       // who has each of its aliases
	borrowed map[string]string // facts from an earlier film
}

// threads shares out the aliases of each card, moving everyone along by one from card to card.
func threads(cards []*card, aliases, people []key) []thread {
	all := make([]thread, len(cards))
	for i, c := range cards {
		all[i] = thread{card: c, roles: map[key]key{}}
		for j, k := range cutAt(people, uint64(i)) {
			all[i].roles[aliases[j]] = k
		}
	}
	return all
}

func (t thread) person(k key) key { return cmp.Or(t.roles[k], k) }

// bind returns a written line with its aliases and facts filled in.
func (d *director) bind(l line, t thread) *line {
	written := l.party
	l.party = nil
	for _, k := range written {
		if !slices.Contains(l.party, t.person(k)) {
			l.party = append(l.party, t.person(k))
		}
	}
	l.target, l.speaker, l.fateOf = t.person(l.target), t.person(l.speaker), t.person(l.fateOf)
	l.label, l.aside, l.text = d.fill(l.label, t), d.fill(l.aside, t), d.fill(l.text, t)
	if l.speaker != "" {
		l.text = l.text.saidBy(l.speaker)
	}
	return &l
}

// saidBy puts "my" where an alias has made speakers give their own name as an owner.
func (p phrase) saidBy(speaker key) phrase {
	for i := range len(p) - 1 {
		if rest, owns := strings.CutPrefix(p[i+1].text, "'s"); owns && p[i].who == speaker {
			p[i], p[i+1].text = piece{text: "my"}, rest
		}
	}
	return p
}

// fill does the same for a phrase. Nothing can be spoken of before the film has established it.
func (d *director) fill(p phrase, t thread) phrase {
	if len(p) <= 1 { // it has no slots
		return p
	}
	p = slices.Clone(p)
	for i, slot := range p {
		p[i].who = t.person(slot.who)
		if slices.Contains(aliases, p[i].who) {
			d.err = cmp.Or(d.err, fmt.Errorf("the %s has not been chosen yet", slot.who))
		}
		if slot.fact == "" {
			continue
		}
		name := strings.ToLower(slot.fact)
		switch words := cmp.Or(t.borrowed[name], t.facts[name], d.facts[name]); {
		case words == "":
			d.err = cmp.Or(d.err, fmt.Errorf("$%s has not been established", name))
		case name != slot.fact:
			p[i] = piece{text: cases.Title(language.English, cases.NoLower).String(words)}
		default:
			p[i] = piece{text: words}
		}
	}
	return p
}
