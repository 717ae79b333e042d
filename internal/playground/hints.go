package playground

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/saloon/saloon/internal/standin"
)

// hints are the help shown above an unfinished line.
type hints struct {
	// Command is the one being typed, once it is known, and About describes
	// it or the option being typed.
	Command string       `json:"command,omitempty"`
	Options []optionView `json:"options,omitempty"`
	About   string       `json:"about,omitempty"`

	Title string `json:"title,omitempty"`
	Items []hint `json:"items,omitempty"`
	// Needed says that the line cannot run as it is, so Enter takes the first item.
	Needed bool `json:"needed,omitempty"`
}

// A hint is one way to go on.
type hint struct {
	Label   string       `json:"label"`
	About   string       `json:"about,omitempty"`
	Options []optionView `json:"options,omitempty"`
	Line    string       `json:"line"` // the whole line, once this is taken
}

type optionView struct {
	Name     string `json:"name"`
	Required bool   `json:"required,omitempty"`
	Given    bool   `json:"given,omitempty"`
	Active   bool   `json:"active,omitempty"`
}

func hintsFor(ctx context.Context, seat *standin.Seat, req typed) (hints, error) {
	text := strings.TrimLeftFunc(req.Line, unicode.IsSpace)
	if !strings.HasPrefix(text, "/") {
		return hints{}, nil
	}
	line, unreadable := seat.Read(text)
	if line.Path == "" {
		return commandHints(seat.Menu(), text[1:]), nil
	}
	h := hints{Command: "/" + line.Path, About: line.Description, Options: optionViews(line)}
	if unreadable == nil {
		h.goOn(ctx, seat, line, text)
	}
	return h, nil
}

func optionViews(line standin.Line) []optionView {
	var views []optionView
	for _, o := range line.Options {
		views = append(views, optionView{Name: o.Name, Required: o.Required, Given: line.Has(o.Name)})
	}
	return views
}

// commandHints lists the commands that start with what is typed, and then
// those that have every typed word somewhere.
func commandHints(menu []standin.Entry, typed string) hints {
	words := strings.Fields(strings.ToLower(typed))
	var first, rest []hint
	for _, e := range menu {
		item := hint{Label: "/" + e.Path, About: e.Description, Options: optionViews(standin.Line{Entry: e}), Line: "/" + e.Path + " "}
		if len(e.Options) > 0 && e.Options[0].Required {
			item.Line += e.Options[0].Name + ":"
		}
		if strings.HasPrefix(e.Path, strings.Join(words, " ")) {
			first = append(first, item)
		} else if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(e.Path, word) }) {
			rest = append(rest, item)
		}
	}
	return hints{Title: "Commands", Items: append(first, rest...), Needed: true}
}

// goOn offers values for the option being typed, or else more options.
func (h *hints) goOn(ctx context.Context, seat *standin.Seat, line standin.Line, text string) {
	word := text[len(strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsSpace(r) })):]
	stem := strings.TrimSuffix(text, word)
	if len(line.Arguments) == 0 {
		h.offerOptions(line, strings.TrimSpace(text)+" ", "")
		return
	}
	last := line.Arguments[len(line.Arguments)-1]
	if word == "" && last.Text != "" {
		h.offerOptions(line, text, "")
		return
	}
	if !last.Named && last.Text == word {
		// A word with no name may be the start of an option's name, even of the one that it now fills.
		h.offerOptions(standin.Line{Entry: line.Entry, Arguments: line.Arguments[:len(line.Arguments)-1]}, stem, word)
	} else if len(stem) > last.Start {
		h.offerOptions(line, stem, word)
	}
	if len(h.Items) > 0 {
		h.Needed = false
		return
	}

	h.About, h.Title = last.Option.Description, last.Option.Name
	for i := range h.Options {
		h.Options[i].Active = h.Options[i].Name == last.Option.Name
	}
	if at := strings.LastIndex(word, "@"); at >= 0 && last.Option.Type == standin.StringOption {
		h.offerValues(text[:len(stem)+at], word[at:], people())
		return
	}
	if last.Option.Autocomplete {
		for _, v := range suggestions(ctx, seat, text) {
			h.Items = append(h.Items, hint{Label: v.label, Line: text[:last.Start] + v.text + " "})
		}
		h.Needed = last.Text == ""
		return
	}
	h.offerValues(text[:last.Start], last.Text, fixedValues(last.Option))
}

// offerOptions lists the options not yet given whose names start with a word.
func (h *hints) offerOptions(line standin.Line, stem, word string) {
	h.Title = "Options"
	for _, o := range line.Options {
		if !line.Has(o.Name) && strings.HasPrefix(o.Name, strings.ToLower(word)) {
			h.Items = append(h.Items, hint{Label: o.Name, About: o.Description, Line: stem + o.Name + ":"})
			h.Needed = h.Needed || o.Required
		}
	}
}

// A value is something that an option can be, as shown and as typed.
type value struct{ label, text string }

// offerValues lists the values that have what is typed, unless it is one of them already.
func (h *hints) offerValues(stem, typed string, values []value) {
	typed = strings.ToLower(typed)
	h.Needed = true
	for _, v := range values {
		label, text := strings.ToLower(v.label), strings.ToLower(v.text)
		if typed == label || typed == text {
			h.Needed = false
		}
		if strings.Contains(label, typed) || strings.Contains(text, typed) {
			h.Items = append(h.Items, hint{Label: v.label, Line: stem + v.text + " "})
		}
	}
}

func fixedValues(o standin.Option) []value {
	switch o.Type {
	case standin.BooleanOption:
		return []value{{"True", "true"}, {"False", "false"}}
	case standin.UserOption:
		return people()
	case standin.ChannelOption:
		var values []value
		for _, name := range channels {
			values = append(values, value{"#" + name, "#" + name})
		}
		return values
	default:
		return valuesOf(o.Choices)
	}
}

func people() []value {
	var values []value
	for _, p := range append(slices.Clip(players), standin.BotPerson()) {
		values = append(values, value{p.Nick, "@" + p.Name})
	}
	return values
}

func valuesOf(choices []standin.Choice) []value {
	var values []value
	for _, c := range choices {
		values = append(values, value{c.Name, c.Text()})
	}
	return values
}

// suggestions asks the bot. If it does not answer there are none, and the line can still be run.
func suggestions(ctx context.Context, seat *standin.Seat, text string) []value {
	in, err := seat.Suggest(text)
	if err != nil {
		return nil
	}
	response, _ := in.Wait(ctx)
	return valuesOf(response.Choices)
}
