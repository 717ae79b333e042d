package western

import (
	"math"
	"slices"
	"unicode/utf8"
)

// Lines lays out the events from one up to another, under the heading of where they begin.
func (f *Film) Lines(from, to int) []Line {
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

func lineLength(text string) int { return utf8.RuneCountInString(text) + markupLength }

// measureReel returns the first event of a reel, and the running length of the
// film up to each event and to the reel's end, with the votes before and after it counted in.
func (f *Film) measureReel(reel int) (from int, before []int) {
	end, vote := len(f.Events), 0
	if reel < len(f.Turns) {
		// The question names the decider, and so is at least as long as that name is again.
		end, vote = f.Turns[reel].After, 2*lineLength(f.Turns[reel].Question)
		for _, c := range f.Turns[reel].Choices {
			vote += lineLength(c.Text)
		}
	}
	before = make([]int, end+1)
	for i, lines := range f.eventLines()[:end] {
		before[i+1] = before[i]
		for _, l := range lines {
			before[i+1] += utf8.RuneCountInString(l.Speaker) + utf8.RuneCountInString(l.Aside) + lineLength(l.Text)
		}
	}
	before[end] += vote
	if reel > 0 {
		last := f.Turns[reel-1]
		from = last.After
		before[from] -= lineLength(last.Choices[last.Chosen].Label) + countLength
	}
	return from, before
}

// What a split into acts pays for each act, and for each that is too long, opens with a cut or ends in mid-scene.
const (
	actCost      = 10_000_000
	overrunCost  = 100 * actCost
	cutFirstCost = 2 * actCost
	midSceneCost = 200_000
)

// A split is a reel in acts: the first event of each, and then the reel's end.
type split struct {
	bounds []int
	cost   int
}

func (s split) acts() int { return len(s.bounds) - 1 }

// splits returns the best split of a reel into one act, two acts and so on, until one is enough or the events run out.
// The best has acts of even length that break between scenes.
func (f *Film) splits(reel int, enough func(split) bool) (best []split) {
	from, before := f.measureReel(reel)
	end := len(before) - 1
	cost := func(i, j int) int {
		slack := longestAct - frameLength - (before[j] - before[i])
		c := actCost + slack*slack
		if slack < 0 {
			c += overrunCost
		}
		if j < end && action(f.Events[j].Action).is(fadeout, theEnd) {
			c += cutFirstCost
		} else if f.Events[j-1].Action != string(fadeout) {
			c += midSceneCost
		}
		return c
	}
	// upTo has the best split of the events before each, into the number of acts that has been reached.
	upTo := make([]split, end+1)
	upTo[from].bounds = []int{from}
	for acts := 1; acts <= end-from; acts++ {
		next := make([]split, end+1)
		for j := from + acts; j <= end; j++ {
			least, start := math.MaxInt, 0
			for i := from; i < j; i++ {
				if upTo[i].bounds != nil && upTo[i].cost+cost(i, j) < least {
					least, start = upTo[i].cost+cost(i, j), i
				}
			}
			next[j] = split{append(slices.Clip(upTo[start].bounds), j), least}
		}
		upTo, best = next, append(best, next[end])
		if enough(next[end]) {
			break
		}
	}
	return best
}
