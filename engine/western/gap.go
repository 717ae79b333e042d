package western

import (
	"fmt"
	"slices"
)

// Gaps is how many lines of a classic film players could write.
const Gaps = 5

// houseLines is how many lines the house has ready for a gap.
const houseLines = 3

// A Gap is a spoken line of a classic film that players could write.
type Gap struct {
	// Event is the index of the line. The event before it is its set-up.
	Event int    `json:"event"`
	SetUp string `json:"set_up"`
	// Speaker is the name of whoever says the line.
	Speaker string `json:"speaker"`
	// House are the house's own lines for it. The film has the first.
	House []string `json:"house"`
}

// playGap plays a set-up of some kind and one of its lines. An outline has neither.
func (d *director) playGap(kind string) error {
	if d.film.Style == Outline {
		return nil
	}
	seed, given := d.story.Seed, d.lib.given(kind)
	t := thread{card: d.lib.inTurn("ritual/gap", given, seed, seed)}
	if t.card == nil {
		return fmt.Errorf("there is no gap %q", kind)
	}
	lines := t.sections["lines"]
	if len(lines) < houseLines {
		return fmt.Errorf("%s: a gap needs %d lines", t.source, houseLines)
	}
	lines = cutAt(lines, seed/uint64(len(d.lib.fitting("ritual/gap", given))))
	d.playLines(slices.Concat(t.sections["setup"], lines[:1]), t)
	if d.err != nil {
		return d.err
	}
	at := len(d.film.Events) - 1
	g := Gap{Event: at, SetUp: d.film.Events[at-1].Text, Speaker: d.film.Events[at].speech.label}
	for _, l := range lines[:houseLines] {
		g.House, d.played = append(g.House, d.sayAs(l.speaker, l.text, t)), append(d.played, l.source)
	}
	d.film.Gaps = append(d.film.Gaps, g)
	return nil
}

// Fill puts other words in one of the film's gaps.
func (f *Film) Fill(gap int, words string) {
	e := &f.Events[f.Gaps[gap].Event]
	e.speech.words, e.About = words, nil
	e.Text = e.speech.text()
	f.noteMentions(e)
	f.unrepeatable = true
}
