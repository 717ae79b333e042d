package bot

import (
	"slices"
	"strings"
)

// Discord's clients draw a suit sign as an emoji unless U+FE0E follows it.
// It is added to all that is sent and taken from all that is typed, so that
// handlers deal in bare signs. A sign with U+FE0F is left as an emoji.
var suitMarks = strings.NewReplacer(
	"♠\ufe0e", "♠\ufe0e", "♠\ufe0f", "♠\ufe0f", "♠", "♠\ufe0e",
	"♣\ufe0e", "♣\ufe0e", "♣\ufe0f", "♣\ufe0f", "♣", "♣\ufe0e",
	"♥\ufe0e", "♥\ufe0e", "♥\ufe0f", "♥\ufe0f", "♥", "♥\ufe0e",
	"♦\ufe0e", "♦\ufe0e", "♦\ufe0f", "♦\ufe0f", "♦", "♦\ufe0e",
)

func markSuits(text string) string {
	const suitPrefix = "\xe2\x99" // the first two bytes of all four
	if !strings.Contains(text, suitPrefix) {
		return text
	}
	return suitMarks.Replace(text)
}

func unmarkSuits(text string) string { return strings.ReplaceAll(text, "\ufe0e", "") }

// label fits text to a button, a choice or a heading.
func label(text string, limit int) string { return shorten(markSuits(text), limit) }

// withSuitsMarked marks the suits in a reply's text and embeds.
func (r Reply) withSuitsMarked() Reply {
	r.Text, r.Embeds = markSuits(r.Text), slices.Clone(r.Embeds)
	for i := range r.Embeds {
		e := &r.Embeds[i]
		e.Title, e.Text, e.Footer, e.Fields = markSuits(e.Title), markSuits(e.Text), markSuits(e.Footer), slices.Clone(e.Fields)
		for j, f := range e.Fields {
			e.Fields[j] = Field{markSuits(f.Name), markSuits(f.Text)}
		}
	}
	return r
}
