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

// A gap is a [Gap] before anyone has a name.
type gap struct {
	shot  int
	house []*line
}

// playGap plays a set-up of some kind and one of its lines. An outline has neither.
func (d *director) playGap(kind string) error {
	if d.style == Outline {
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
	for _, l := range slices.Concat(t.sections["setup"], lines[:1]) {
		if err := d.playLine(d.bind(l, t)); err != nil {
			return fmt.Errorf("%s: %w", l.source, err)
		}
	}
	g := gap{shot: len(d.shots) - 1}
	for _, l := range lines[:houseLines] {
		g.house = append(g.house, d.bind(l, t))
	}
	d.gaps = append(d.gaps, g)
	return nil
}

func (n *namer) gap(g gap, events []Event) Gap {
	named := Gap{Event: g.shot, SetUp: events[g.shot-1].Text, Speaker: events[g.shot].speech.label}
	for _, l := range g.house {
		named.House = append(named.House, n.say(l.text, false))
	}
	return named
}

// Fill puts other words in one of the film's gaps.
func (f *Film) Fill(gap int, words string) {
	e := &f.Events[f.Gaps[gap].Event]
	e.speech.words, e.About = words, nil
	e.Text = e.speech.text()
	f.noteMentions(e)
	f.rewritten = true
}
