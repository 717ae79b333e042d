package western

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A card is one thread of a film: lines that belong together, in sections
// that are played at different points of it.
type card struct {
	name, source string
	sections     map[string][]line

	// A card fits a film in which everything that it needs has been given.
	needs, gives conditions
	// Facts are words that later lines may use, such as the thing at stake.
	facts map[string]string

	titles  []phrase
	tagline phrase
	// villainsEnd is the last of the card's actions that would finish the villain.
	villainsEnd action
}

// conditions is a set of named conditions on a film, one to a bit.
type conditions uint64

func (c *card) fits(given conditions) bool { return c.needs&^given == 0 }

// A format says what the cards of one deck hold.
type format struct {
	sections []string // The first needs no heading.
	facts    []string // which every card sets
	aliases  []key
}

// plots are the decks whose cards are each a whole screenplay. The heist is put together from several decks.
var plots = []string{"bank", "drive", "duel", "feud", "jailbreak", "siege", "stranger", "traitor"}

// formats are by the name of the deck, whose cards are in the files writing/NAME*.txt.
var formats = func() map[string]format {
	all := map[string]format{
		"heist/want":     {sections: []string{"want", "close"}, facts: []string{"thing", "sound", "gloat", "charge"}, aliases: jobAliases},
		"heist/obstacle": {sections: []string{"obstacle"}},
		"heist/plan":     {sections: []string{"plan"}, facts: []string{"ruse", "state"}, aliases: planAliases},
		"heist/reversal": {sections: []string{"reversal"}, facts: []string{"poster"}, aliases: planAliases},
		"heist/habit":    {sections: []string{"plant", "payoff"}, facts: []string{"habit"}, aliases: habitAliases},
		"heist/ending":   {sections: []string{"ending"}, aliases: jobAliases},

		"ritual/crime":    {sections: []string{"scene"}, facts: []string{"thing", "poster"}},
		"ritual/twist":    {sections: []string{"scene"}},
		"ritual/brawl":    {sections: []string{"scene"}},
		"ritual/showdown": {sections: []string{"scene"}},
		"ritual/cameo":    {sections: []string{"scene"}},
		"ritual/gap":      {sections: []string{"setup", "lines"}},

		"guest":  {sections: []string{"scene"}},
		"recall": {sections: []string{"recall"}, aliases: recallAliases},
		"news":   {sections: []string{"news"}, aliases: recallAliases[:1]},
	}
	for _, plot := range plots {
		all["plots/"+plot] = format{sections: []string{"story", "later"}, facts: []string{"thing", "poster"}}
	}
	return all
}()

// An alias is a word for whoever has a certain job in a card. The first two
// sets are each shared out among the hero, the sheriff and the sidekick.
var (
	planAliases   = []key{"planner", "stooge", "third"}
	habitAliases  = []key{"owner", "mate", "other"}
	recallAliases = []key{"who", "whom"}
	jobAliases    = slices.Concat(planAliases, habitAliases)
	aliases       = slices.Concat(jobAliases, recallAliases)

	headerPattern = regexp.MustCompile(`^(needs|gives|title|tagline|\$[a-z]+): (.+)$`)
)

// A cardReader reads the cards of one file.
type cardReader struct {
	lib     *library
	format  format
	cards   []*card
	section string
}

func (r *cardReader) read(text, source string) error {
	if name, ok := strings.CutPrefix(text, "== "); ok {
		r.cards = append(r.cards, &card{name: name, source: source, sections: map[string][]line{}, facts: map[string]string{}})
		r.section = r.format.sections[0]
		return nil
	}
	if len(r.cards) == 0 {
		return errors.New(`a card begins with "== its name"`)
	}
	c := r.cards[len(r.cards)-1]
	section, ok := strings.CutPrefix(text, "= ")
	if ok {
		r.section = section
		if !slices.Contains(r.format.sections, section) {
			return fmt.Errorf("this deck's sections are %v", r.format.sections)
		}
		return nil
	}
	if m := headerPattern.FindStringSubmatch(text); m != nil {
		return r.readHeader(c, m[1], m[2])
	}
	l, err := parseLine(text)
	if err != nil {
		return err
	}
	for _, k := range l.people() {
		if slices.Contains(aliases, k) && !slices.Contains(r.format.aliases, k) {
			return fmt.Errorf("there is no %s in this deck", k)
		}
	}
	if l.action.is(arrest, banish, kill) && l.target == "villain" || l.action.is(fall, mishap) && l.party[0] == "villain" {
		c.villainsEnd = l.action
	}
	l.source = source
	c.sections[r.section] = append(c.sections[r.section], l)
	return nil
}

func (r *cardReader) readHeader(c *card, word, value string) (err error) {
	switch word {
	case "needs":
		c.needs, err = r.lib.declare(strings.Fields(value))
	case "gives":
		c.gives, err = r.lib.declare(strings.Fields(value))
	case "tagline":
		c.tagline, err = parsePhrase(value)
	case "title":
		c.titles = append(c.titles, nil)
		c.titles[len(c.titles)-1], err = parsePhrase(value)
	default:
		// A town keeps facts after their film, so they can name nobody.
		p, err := parsePhrase(value)
		if err != nil || len(p) > 1 {
			return errors.Join(err, errors.New("a fact is plain words"))
		}
		c.facts[word[1:]] = value
	}
	return err
}

// check finds what a card lacks.
func (f format) check(c *card) error {
	for _, section := range f.sections {
		if len(c.sections[section]) == 0 {
			return fmt.Errorf("%s: the card has no %s", c.source, section)
		}
	}
	for _, fact := range f.facts {
		if c.facts[fact] == "" {
			return fmt.Errorf("%s: the card does not set $%s", c.source, fact)
		}
	}
	return nil
}
