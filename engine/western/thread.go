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

// A cue is a line as one film plays it. Cuts, and the moves that the ritual adds, have the zero cue.
type cue struct {
	*line
	thread
}

// say puts words to a phrase that is neither narration nor anyone's speech.
func (d *director) say(p phrase, t thread) string { return d.sayAs("", p, t) }

// narrator is the speaker of narration.
const narrator key = "narrator"

// sayAs fills a phrase's slots. Narration gives a full name the first time that it shows someone.
func (d *director) sayAs(speaker key, p phrase, t thread) string {
	words := make([]string, 0, 16)
	for i := 0; i < len(p); i++ {
		slot := p[i]
		slot.who = t.person(slot.who)
		switch {
		case slot.text != "":
			words = append(words, slot.text)
		case slot.fact != "":
			words = append(words, d.fact(slot.fact, t))
		case slices.Contains(aliases, slot.who):
			d.err = cmp.Or(d.err, fmt.Errorf("the %s has not been chosen yet", slot.who))
		case slot.who != "" && slot.who == speaker && strings.HasPrefix(p[i+1].text, "'s"):
			// An alias has made speakers give their own name as an owner.
			i++
			words = append(words, "my"+strings.TrimPrefix(p[i].text, "'s"))
		default:
			words = append(words, d.names.say(slot, speaker == narrator))
		}
	}
	return strings.Join(words, "")
}

// fact returns a fact's words, in title case if it is written with a capital. Nothing can be spoken of before the film has established it.
func (d *director) fact(written string, t thread) string {
	name := strings.ToLower(written)
	words := cmp.Or(t.borrowed[name], t.facts[name], d.facts[name])
	if words == "" {
		d.err = cmp.Or(d.err, fmt.Errorf("$%s has not been established", name))
	}
	if name != written {
		return cases.Title(language.English, cases.NoLower).String(words)
	}
	return words
}
