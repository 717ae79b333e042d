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
}

// conditions is a set of named conditions on a film, one to a bit.
type conditions uint64

func (c *card) fits(given conditions) bool { return c.needs&^given == 0 }

// A format says what the cards of one deck hold.
type format struct {
	sections []string // which every card has
	optional []string
	facts    []string // which every card sets
	aliases  []key
}

// all returns every section. The first needs no heading.
func (f format) all() []string { return slices.Concat(f.sections, f.optional) }

var guestFormat = format{sections: []string{"setup", "trick"}, aliases: jobAliases}

var formats = map[string]format{
	"opening":  {sections: []string{"opening"}},
	"want":     {sections: []string{"want", "close"}, facts: []string{"thing", "deadline", "sound", "gloat", "charge"}, aliases: jobAliases},
	"posse":    {sections: []string{"posse"}},
	"obstacle": {sections: []string{"obstacle"}},
	"plan":     {sections: []string{"plan"}, facts: []string{"ruse", "state"}, aliases: planAliases},
	"retry":    {sections: []string{"retry"}, aliases: planAliases},
	"revenge":  {sections: []string{"revenge"}, aliases: planAliases},
	"reversal": {sections: []string{"reversal"}, optional: []string{"rival"}, facts: []string{"poster"}, aliases: planAliases},
	"habit":    {sections: []string{"plant", "payoff"}, facts: []string{"habit"}, aliases: habitAliases},
	"cue":      {sections: []string{"cue"}, aliases: habitAliases},
	"ending":   {sections: []string{"ending"}, aliases: jobAliases},
	"subplot":  {optional: []string{"setup", "prologue", "crisis", "parting", "close"}, aliases: jobAliases},
	"recall":   {optional: []string{"posse", "grudge", "close"}, aliases: recallAliases},
	"news":     {sections: []string{"news"}, aliases: recallAliases[:1]},

	string(Gunfighter): guestFormat, string(Doctor): guestFormat, string(Programmer): guestFormat,
}

// An alias is a word for whoever has a certain job in a card. The first two
// sets are each shared out among the hero, the sheriff and the sidekick.
var (
	planAliases   = []key{"planner", "stooge", "third"}
	habitAliases  = []key{"owner", "mate", "other"}
	recallAliases = []key{"who", "whom", "mate"}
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
		r.section = r.format.all()[0]
		return nil
	}
	if len(r.cards) == 0 {
		return errors.New(`a card begins with "== its name"`)
	}
	c := r.cards[len(r.cards)-1]
	if section, ok := strings.CutPrefix(text, "= "); ok {
		if r.section = section; !slices.Contains(r.format.all(), section) {
			return fmt.Errorf("this deck's sections are %v", r.format.all())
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
