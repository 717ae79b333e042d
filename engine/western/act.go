package western

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Lines lays out the events from one up to another, under the heading of where they begin.
func (f *Film) Lines(from, to int) []Line {
	from, to = min(from, len(f.Events)), min(to, len(f.Events))
	lines := slices.Concat(f.eventLines()[from:to]...)
	if len(lines) > 0 && lines[0].Kind != Heading && lines[0].Kind != Cut && !f.Style.ritual() {
		lines = slices.Insert(lines, 0, Line{Kind: Heading, Text: f.Events[from].setting.heading()})
	}
	return lines
}

// An act, with its vote, comes to at most longestAct characters once a chat has
// added frameLength for a title, a heading and a clock, and markupLength to each line.
const (
	longestAct   = 900
	frameLength  = 115
	markupLength = 9
	// countLength is for the words that say how a vote went.
	countLength = 30
)

func lineLength(texts ...string) int {
	return utf8.RuneCountInString(strings.Join(texts, "")) + markupLength
}

// lengths returns the running length of the events from one up to the next
// turning point or the end, with the votes before and after them counted in.
func (f *Film) lengths(from int) []int {
	end, votes := len(f.Events), 0
	if i := slices.IndexFunc(f.Turns, func(t Turn) bool { return t.After > from }); i >= 0 {
		// The question names the decider, and so is at least as long as that name is again.
		end, votes = f.Turns[i].After, 2*lineLength(f.Turns[i].Question)
		for _, c := range f.Turns[i].Choices {
			votes += lineLength(c.Text)
		}
	}
	before := make([]int, end+1)
	for i, lines := range f.eventLines()[:end] {
		before[i+1] = before[i]
		for _, l := range lines {
			before[i+1] += lineLength(l.Speaker, l.Aside, l.Text)
		}
	}
	before[end] += votes
	for _, t := range f.Turns {
		if t.After == from {
			before[from] -= lineLength(t.Choices[t.Chosen].Label) + countLength
		}
	}
	return before
}

// actEnd returns where the act that begins with an event ends. It splits what
// is left before the next turning point into the fewest acts, of even length,
// that break between scenes where they can.
func (f *Film) actEnd(from int) int {
	const room, perAct, midScene = longestAct - frameLength, 10_000_000, 200_000
	before := f.lengths(from)
	end := len(before) - 1
	cost, next := make([]int, end+1), make([]int, end+1)
	next[end] = end
	for i := end - 1; i >= from; i-- {
		for j := i + 1; j <= end && (j == i+1 || before[j]-before[i] <= room); j++ {
			slack := room - (before[j] - before[i])
			c := cost[j] + perAct + slack*slack
			if j < end && action(f.Events[j].Action).is(fadeout, theEnd) {
				c += perAct // an act should not open with a cut
			} else if f.Events[j-1].Action != string(fadeout) {
				c += midScene
			}
			if next[i] == 0 || c < cost[i] {
				cost[i], next[i] = c, j
			}
		}
	}
	return next[from]
}
