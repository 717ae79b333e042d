package western

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed writing/*.txt writing/*/*.txt
var writing embed.FS

// embeddedLibrary panics on a mistake in the writing. That is compiled in, so any test finds it.
var embeddedLibrary = sync.OnceValue(func() *library {
	lib, err := load(writing)
	if err != nil {
		panic(err)
	}
	return lib
})

// Load reads the writing, which the first film would otherwise stop to do.
func Load() { embeddedLibrary() }

// A library is all of the writing.
type library struct {
	decks      map[string][]*card
	lists      map[string][]entry
	conditions []string // in the order of their bits
}

// An entry is one of a list of names: "Dusty Calhoun | Dusty | he".
type entry struct {
	full, short string
	pronouns    Pronouns
}

// unaskedList holds credits, and not names: for someone whose habit lost the vote.
const unaskedList = "unasked"

const townList = "town"

// load reads writing/names.txt, and each deck from writing/DECK*.txt.
// Its errors name the file and the line.
func load(files fs.FS) (*library, error) {
	lib := &library{decks: map[string][]*card{}, lists: map[string][]entry{}}
	if err := lib.readLists(files, "writing/names.txt"); err != nil {
		return nil, err
	}
	for _, deck := range slices.Sorted(maps.Keys(formats)) {
		names, err := fs.Glob(files, "writing/"+deck+"*.txt")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			r := cardReader{lib: lib, format: formats[deck]}
			if err := eachLine(files, name, r.read); err != nil {
				return nil, err
			}
			lib.decks[deck] = append(lib.decks[deck], r.cards...)
		}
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
		text = strings.TrimSpace(text)
		if text == "" || text[0] == '#' {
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

// declare returns the set of these conditions, and learns any that are new.
func (lib *library) declare(names []string) (conditions, error) {
	for _, name := range names {
		if !slices.Contains(lib.conditions, name) {
			lib.conditions = append(lib.conditions, name)
		}
	}
	if len(lib.conditions) > 64 {
		return 0, errors.New("the writing has more than 64 conditions")
	}
	return lib.given(names...), nil
}

// given returns the set of those of these conditions that any card mentions.
func (lib *library) given(names ...string) (set conditions) {
	for _, name := range names {
		if i := slices.Index(lib.conditions, name); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}

// check finds what no single line shows: missing lists and decks, and ill-formed cards.
func (lib *library) check() error {
	lists := []string{unaskedList, townList}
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
	for deck, format := range formats {
		if len(lib.decks[deck]) == 0 {
			errs = append(errs, fmt.Errorf("writing/%s.txt:1: the deck needs a card", deck))
		}
		first := map[string]string{}
		for _, c := range lib.decks[deck] {
			if taken, ok := first[c.name]; ok {
				errs = append(errs, fmt.Errorf("%s: the name %q is taken by %s", c.source, c.name, taken))
			}
			first[c.name] = c.source
			errs = append(errs, format.check(c), lib.checkContinuity(deck, c))
		}
	}
	return errors.Join(errs...)
}
