package western

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:embed writing
var writing embed.FS

var embeddedLibrary = sync.OnceValues(func() (*library, error) { return load(writing) })

// A library is all of the writing.
type library struct {
	arcs  []*card
	decks map[string][]*card
	lists map[string][]entry
}

// A card is a run of lines that belong together. An arc is a card with
// titles and a choice of endings.
type card struct {
	name, source string
	lines        []line

	titles, taglines []phrase
	backdrop         string
	endings          [][]line
	deals            map[string]int // how many cards of each deck its lines take
}

// An entry is one of a list of names: "Dusty Calhoun | Dusty | he".
type entry struct {
	full, short string
	pronouns    Pronouns
}

// Two words after "+" are not decks but cues for the director.
const (
	subplotDeck = "subplot" // the subplot's next scene
	guestsCue   = "guests"  // a scene for each guest part
	curtainList = "curtain" // credits for a player who came to a bad end
)

var backdrops = []string{"street", "canyon", "desert", "cattle", "railroad", "night"}

// load reads writing/names.txt, writing/arcs/*.txt and writing/decks/*.txt.
// Its errors name the file and the line.
func load(files fs.FS) (*library, error) {
	lib := &library{decks: map[string][]*card{}, lists: map[string][]entry{}}
	if err := lib.readLists(files, "writing/names.txt"); err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, "writing/*/*.txt")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		cards, err := readCards(files, name)
		if err != nil {
			return nil, err
		}
		if path.Dir(name) == "writing/arcs" {
			lib.arcs = append(lib.arcs, cards...)
			continue
		}
		// subplot.txt and subplot-romance.txt are one deck.
		deck, _, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ".txt"), "-")
		lib.decks[deck] = append(lib.decks[deck], cards...)
	}
	return lib, lib.check()
}

// eachLine calls read for every line that is not blank or a comment.
func eachLine(files fs.FS, name string, read func(text, source string) error) error {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	for i, text := range strings.Split(string(data), "\n") {
		if text = strings.TrimSpace(text); text == "" || text[0] == '#' {
			continue
		}
		source := fmt.Sprintf("%s:%d", name, i+1)
		if err := read(text, source); err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
	}
	return nil
}

func (lib *library) readLists(files fs.FS, name string) error {
	list := ""
	return eachLine(files, name, func(text, _ string) error {
		if heading, ok := strings.CutPrefix(text, "== "); ok {
			list = heading
			return nil
		}
		e := entry{text, text, They}
		if fields := strings.Split(text, " | "); len(fields) == 3 {
			e = entry{fields[0], fields[1], Pronouns(fields[2])}
		}
		if list == "" || strings.Contains(e.full, "|") || !slices.Contains([]Pronouns{They, He, She}, e.pronouns) {
			return errors.New(`under a heading such as "== hero", write a name, or "Full Name | Short | she"`)
		}
		lib.lists[list] = append(lib.lists[list], e)
		return nil
	})
}

func readCards(files fs.FS, name string) ([]*card, error) {
	var cards []*card
	err := eachLine(files, name, func(text, source string) error {
		if heading, ok := strings.CutPrefix(text, "== "); ok {
			cards = append(cards, &card{name: heading, source: source, deals: map[string]int{}})
			return nil
		}
		if len(cards) == 0 {
			return errors.New(`a card begins with "== its name"`)
		}
		return cards[len(cards)-1].read(text, source)
	})
	return cards, err
}

func (c *card) read(text, source string) error {
	switch word, value, _ := strings.Cut(text, ": "); word {
	case "title":
		p, err := parsePhrase(value)
		c.titles = append(c.titles, p)
		return err
	case "tagline":
		p, err := parsePhrase(value)
		c.taglines = append(c.taglines, p)
		return err
	case "poster":
		if c.backdrop = value; !slices.Contains(backdrops, value) {
			return fmt.Errorf("the posters are %s", strings.Join(backdrops, ", "))
		}
		return nil
	case "= ending":
		c.endings = append(c.endings, nil)
		return nil
	}
	l, err := parseLine(text)
	l.source = source
	if l.deal != "" {
		c.deals[l.deal]++
	}
	if n := len(c.endings); n > 0 {
		c.endings[n-1] = append(c.endings[n-1], l)
	} else {
		c.lines = append(c.lines, l)
	}
	return err
}

// check finds what no single line shows: missing lists and decks, and ill-formed cards.
func (lib *library) check() error {
	lists := append([]string{curtainList}, propWords...)
	for _, s := range stockCharacters {
		lists = append(lists, string(s.key))
	}
	for _, s := range stockSpots {
		lists = append(lists, s.word)
	}
	var errs []error
	for _, list := range lists {
		if len(lib.lists[list]) == 0 {
			errs = append(errs, fmt.Errorf("writing/names.txt:1: there is no list %q", list))
		}
	}
	for _, deck := range []string{subplotDeck, string(Gunfighter), string(Doctor), string(Programmer)} {
		if len(lib.decks[deck]) == 0 {
			errs = append(errs, fmt.Errorf("writing/decks/%s.txt:1: the deck needs a card", deck))
		}
	}
	if len(lib.arcs) == 0 {
		errs = append(errs, errors.New("writing/arcs: there is no arc"))
	}
	errs = append(errs, checkCards(lib.arcs, lib.checkArc))
	for _, deck := range lib.decks {
		errs = append(errs, checkCards(deck, checkDeckCard))
	}
	return errors.Join(errs...)
}

func checkCards(cards []*card, check func(*card) error) error {
	for i, c := range cards {
		if first := slices.IndexFunc(cards, func(o *card) bool { return o.name == c.name }); first != i {
			return fmt.Errorf("%s: the name %q is taken by %s", c.source, c.name, cards[first].source)
		}
		if err := check(c); err != nil {
			return err
		}
	}
	return nil
}

func checkDeckCard(c *card) error {
	if len(c.lines) == 0 || len(c.deals)+len(c.endings)+len(c.titles)+len(c.taglines) > 0 {
		return fmt.Errorf("%s: a deck's card has lines, but no title, ending or deal", c.source)
	}
	return nil
}

func (lib *library) checkArc(arc *card) error {
	if len(arc.titles) == 0 || len(arc.taglines) == 0 || arc.backdrop == "" || len(arc.endings) == 0 {
		return fmt.Errorf("%s: an arc needs a title, a tagline, a poster and an ending", arc.source)
	}
	if arc.deals[guestsCue] != 1 || arc.deals[subplotDeck] != 2 {
		return fmt.Errorf(`%s: an arc has "+ guests" once and "+ subplot" twice`, arc.source)
	}
	for _, l := range slices.Concat(arc.lines, slices.Concat(arc.endings...)) {
		if l.deal != "" && l.deal != guestsCue && len(lib.decks[l.deal]) == 0 {
			return fmt.Errorf("%s: there is no deck %q", l.source, l.deal)
		}
	}
	return nil
}
