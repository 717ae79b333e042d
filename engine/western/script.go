package western

import (
	"fmt"
	"slices"
	"strings"
)

// A Line is a line of a script, ready to be set in type.
type Line struct {
	Kind LineKind
	// Speaker and Aside go with [Dialogue]. The aside to someone's first
	// words says who they are.
	Speaker, Aside string
	Text           string
}

// LineKind is what a line of a script does.
type LineKind int

// The kinds of line. Only a screenplay or a live film has headings.
const (
	Narration LineKind = iota
	Dialogue
	Heading
	Cut
)

// eventLines returns each event's line, after a heading if the camera has moved.
func (f *Film) eventLines() [][]Line {
	billing := map[string]string{}
	for _, c := range f.Cast {
		if !f.Style.ritual() {
			billing[c.Name] = c.Billing
		}
	}
	lines := make([][]Line, len(f.Events))
	var at Place
	for i, e := range f.Events {
		if action(e.Action).is(fadeout, theEnd) {
			lines[i], at = []Line{{Kind: Cut, Text: e.Text}}, Place{}
			continue
		}
		if !f.Style.ritual() && e.setting != at {
			at = e.setting
			lines[i] = []Line{{Kind: Heading, Text: at.heading()}}
		}
		l := Line{Text: e.Text}
		if s := e.speech; s.speaker != "" {
			aside := strings.Trim(billing[s.speaker]+", "+s.aside, ", ")
			delete(billing, s.speaker)
			l = Line{Kind: Dialogue, Speaker: s.label, Aside: aside, Text: s.words}
		}
		lines[i] = append(lines[i], l)
	}
	return lines
}

func (p Place) heading() string {
	if kind(p.Kind).outdoors() {
		return "EXT. " + strings.ToUpper(p.Name)
	}
	return "INT. " + strings.ToUpper(p.Name)
}

// ScriptUpTo returns the start of [Film.Script], as far as an event.
func (f *Film) ScriptUpTo(event int) string {
	var b strings.Builder
	if f.Style != Outline {
		fmt.Fprintf(&b, "%s\n%s\n", strings.ToUpper(f.Title), f.Tagline)
	}
	if f.Style == Classic {
		b.WriteString("\n")
	}
	for _, l := range slices.Concat(f.eventLines()[:event]...) {
		switch {
		case l.Kind == Heading:
			b.WriteString("\n")
		case l.Aside != "":
			fmt.Fprintf(&b, "%s (%s): ", l.Speaker, l.Aside)
		case l.Kind == Dialogue:
			b.WriteString(l.Speaker + ": ")
		}
		b.WriteString(l.Text + "\n")
	}
	return b.String()
}

// Script returns the whole film as plain text.
func (f *Film) Script() string {
	var b strings.Builder
	b.WriteString(f.ScriptUpTo(len(f.Events)))
	credits := f.Credits()
	if len(credits) > 0 {
		b.WriteString("\nCREDITS\n")
	}
	if f.Recalled != "" {
		b.WriteString(f.Recalled + "\n")
	}
	for _, c := range credits {
		b.WriteString(c.Name + c.Credit() + "\n")
	}
	if f.Repeatable() {
		fmt.Fprintf(&b, "\nSeed %d\n", f.Seed)
	}
	return b.String()
}

// Credits returns those who have a line in the credits.
func (f *Film) Credits() []Character {
	return slices.DeleteFunc(slices.Clone(f.Cast), func(c Character) bool { return c.Fate == "" || f.Style.ritual() })
}

// Repeatable reports whether the seed, with the same cast and choices, gives this film again.
// A town's film also depends on the town's names and memories, and on whose turn it is to be the villain.
func (f *Film) Repeatable() bool { return !f.unrepeatable }
