package standin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// An Entry is a line of the / menu: a command or subcommand that can be run.
type Entry struct {
	Path        string // such as "sevens bet"
	Description string
	Options     []Option

	command Command
}

// Menu returns the commands that the person is offered in the place.
func (t *Seat) Menu() []Entry { return t.menu("", false) }

// menu leaves out the commands whose names do not begin as a line does.
func (t *Seat) menu(line string, withHidden bool) []Entry {
	line = strings.TrimLeft(strings.TrimSpace(line), "/ ")
	name := strings.ToLower(line[:skipWord(line, 0)])
	t.server.mu.Lock()
	commands := t.server.commands[0]
	if t.Place.Guild != 0 {
		commands = slices.Concat(t.server.commands[t.Place.Guild], commands)
	}
	ch := *t.server.channel(t.Place)
	t.server.mu.Unlock()

	var menu []Entry
	var walk func(Entry)
	walk = func(e Entry) {
		if len(e.Options) == 0 || !e.Options[0].nests() {
			menu = append(menu, e)
			return
		}
		for _, o := range e.Options {
			walk(Entry{Path: e.Path + " " + o.Name, Description: o.Description, Options: o.Options, command: e.command})
		}
	}
	for _, c := range commands {
		if c.Type == 1 && strings.HasPrefix(c.Name, name) && (withHidden || ch.offers(c, t.Person)) {
			walk(Entry{Path: c.Name, Description: c.Description, Options: c.Options, command: c})
		}
	}
	return menu
}

// A Line is a typed command taken apart, with its values not yet checked.
type Line struct {
	Entry
	Arguments []Argument // in the order typed
}

// An Argument is the text typed for an option.
type Argument struct {
	Option Option
	Text   string
	// Start is the offset in the line at which Text starts.
	Start int
	// Named is false for text that was typed without its option's name.
	Named bool
}

// Read takes apart a line such as "/poker advise hand:As Qd Jh 7c 3s game:jacks",
// finished or not. A value runs up to the next name of an option. Text before
// the first name goes to the first option that is not named. So does text after a person,
// a channel, a boolean or a choice: "/give @bob 50" and "/give player:@bob 50" fill two options.
func (t *Seat) Read(text string) (Line, error) { return readLine(t.menu(text, false), text) }

func readLine(menu []Entry, text string) (Line, error) {
	at := skipSpace(text, 0)
	if !strings.HasPrefix(text[at:], "/") {
		return Line{}, errors.New("a command starts with /")
	}
	path := ""
	for at++; ; {
		start := skipSpace(text, at)
		at = skipWord(text, start)
		longer := strings.TrimSpace(path + " " + strings.ToLower(text[start:at]))
		if i := slices.IndexFunc(menu, func(e Entry) bool { return e.Path == longer }); i >= 0 {
			return readArguments(menu[i], text, at)
		}
		if start == at || len(pathsUnder(menu, longer)) == 0 {
			if path == "" {
				return Line{}, fmt.Errorf("there is no command /%s here", longer)
			}
			return Line{}, fmt.Errorf("/%s goes on with one of: %s", path, strings.Join(pathsUnder(menu, path), ", "))
		}
		path = longer
	}
}

func pathsUnder(menu []Entry, path string) []string {
	var rests []string
	for _, e := range menu {
		if rest, ok := strings.CutPrefix(e.Path, path+" "); ok {
			rests = append(rests, rest)
		}
	}
	return rests
}

func skipSpace(text string, at int) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace))
}

func skipWord(text string, at int) int {
	if n := strings.IndexFunc(text[at:], unicode.IsSpace); n >= 0 {
		return at + n
	}
	return len(text)
}

func readArguments(entry Entry, text string, at int) (Line, error) {
	line := Line{Entry: entry}
	for at = skipSpace(text, at); at < len(text); at = skipSpace(text, at) {
		end := skipWord(text, at)
		name, _, colon := strings.Cut(text[at:end], ":")
		i := slices.IndexFunc(entry.Options, func(o Option) bool { return strings.EqualFold(o.Name, name) })
		switch {
		case colon && i >= 0 && line.Has(entry.Options[i].Name):
			return line, fmt.Errorf("the option %s is given twice", name)
		case colon && i >= 0:
			line.Arguments = append(line.Arguments, Argument{Option: entry.Options[i], Start: at + len(name) + 1, Named: true})
		case len(line.Arguments) == 0 && colon && namePattern.MatchString(name):
			return line, fmt.Errorf("/%s has no option %s%s", entry.Path, name, entry.usage())
		case len(line.Arguments) == 0:
			line.Arguments = append(line.Arguments, Argument{Start: at})
		}
		last := &line.Arguments[len(line.Arguments)-1]
		last.Start = min(skipSpace(text, last.Start), end)
		last.Text = text[last.Start:end]
		at = end
	}
	return line.placeUnnamed()
}

// placeUnnamed gives text that has no option's name to the first option that is still free.
func (l Line) placeUnnamed() (Line, error) {
	for n := 0; n < len(l.Arguments); n++ {
		a := &l.Arguments[n]
		if !a.Named {
			i := slices.IndexFunc(l.Options, func(o Option) bool { return !l.Has(o.Name) })
			if i < 0 {
				return l, fmt.Errorf("/%s has no option for %q%s", l.Path, a.Text, l.usage())
			}
			a.Option = l.Options[i]
		}
		word := skipWord(a.Text, 0)
		if word == len(a.Text) || !a.endsAt(word) {
			continue
		}
		next := skipSpace(a.Text, word)
		rest := Argument{Text: a.Text[next:], Start: a.Start + next}
		if name, _, colon := strings.Cut(rest.Text, ":"); colon && namePattern.MatchString(name) {
			return l, fmt.Errorf("/%s has no option %s%s", l.Path, name, l.usage())
		}
		a.Text = a.Text[:word]
		l.Arguments = slices.Insert(l.Arguments, n+1, rest)
	}
	return l, nil
}

// endsAt reports whether the argument's first word, which ends here, is the whole of its value.
func (a Argument) endsAt(word int) bool {
	if slices.Contains([]OptionType{UserOption, ChannelOption, BooleanOption}, a.Option.Type) {
		return true
	}
	_, first := choose(a.Option.Choices, a.Text[:word])
	beginsName := slices.ContainsFunc(a.Option.Choices, func(c Choice) bool {
		return strings.HasPrefix(strings.ToLower(c.Name), strings.ToLower(a.Text)) || strings.EqualFold(c.Text(), a.Text)
	})
	return len(a.Option.Choices) > 0 && first == nil && !beginsName
}

// Has reports whether the line gives the option with this name.
func (l Line) Has(name string) bool {
	return slices.ContainsFunc(l.Arguments, func(a Argument) bool { return a.Option.Name == name })
}

// String returns the line with every option named.
func (l Line) String() string {
	var b strings.Builder
	b.WriteString("/" + l.Path)
	for _, a := range l.Arguments {
		if a.Text != "" {
			b.WriteString(" " + a.Option.Name + ":" + a.Text)
		}
	}
	return b.String()
}

// usage is the end of a complaint about options.
func (e Entry) usage() string {
	if len(e.Options) == 0 {
		return "; it takes none"
	}
	names := make([]string, len(e.Options))
	for i, o := range e.Options {
		names[i] = o.Name
	}
	return "; it takes " + strings.Join(names, ", ")
}
