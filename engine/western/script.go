package western

import (
	"fmt"
	"strings"
)

// A Scene is the lines up to and including a fadeout or the end.
type Scene []Line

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

// The kinds of line. An outline has only narration and cuts.
const (
	Narration LineKind = iota
	Dialogue
	Heading
	Cut
)

// Scenes lays out a film that [Write] returned.
func (f *Film) Scenes() []Scene {
	billing := map[string]string{}
	for _, c := range f.Cast {
		billing[c.Name] = c.Billing
	}
	var scenes []Scene
	var scene Scene
	var at setting
	for _, e := range f.Events {
		if action(e.Action).is(fadeout, theEnd) {
			scenes = append(scenes, append(scene, Line{Kind: Cut, Text: e.Text}))
			scene, at = nil, setting{}
			continue
		}
		if f.Style == Screenplay && e.setting != at {
			at = e.setting
			scene = append(scene, Line{Kind: Heading, Text: at.heading()})
		}
		l := Line{Text: e.Text}
		if s := e.speech; s.speaker != "" {
			aside := strings.Trim(billing[s.speaker]+", "+s.aside, ", ")
			delete(billing, s.speaker)
			l = Line{Kind: Dialogue, Speaker: s.label, Aside: aside, Text: s.words}
		}
		scene = append(scene, l)
	}
	return scenes
}

// heading marks the subplot's scenes, so that nobody looks for the plot in them.
func (s setting) heading() string {
	heading := "INT. " + strings.ToUpper(s.Name)
	if kind(s.Kind).outdoors() {
		heading = "EXT. " + strings.ToUpper(s.Name)
	}
	if s.cutaway {
		return "MEANWHILE: " + heading
	}
	return heading
}

// Script returns the whole film as plain text.
func (f *Film) Script() string {
	var b strings.Builder
	if f.Style == Screenplay {
		fmt.Fprintf(&b, "%s\n%s\n", strings.ToUpper(f.Title), f.Tagline)
	}
	for _, scene := range f.Scenes() {
		for _, l := range scene {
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
	}
	if f.Style == Screenplay {
		b.WriteString("\nCREDITS\n")
		for _, c := range f.Cast {
			if c.Fate != "" {
				fmt.Fprintf(&b, "%s: %s\n", strings.TrimSuffix(c.Name+", "+c.Billing, ", "), c.Fate)
			}
		}
	}
	fmt.Fprintf(&b, "\nSeed %d\n", f.Seed)
	return b.String()
}
