package western

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// The limits of the writers' game.
const (
	MinWriters = 2
	MaxWriters = 25
	// MaxLine is the length in characters of the longest line that can be written.
	MaxLine = 100
	// GapsEach is how many gaps each writer is given.
	GapsEach = 2
	// WinPoints are scored by a gap's line with the most votes, beside a point for each vote.
	WinPoints = 2
)

// House is the seat of the author of the house's lines.
const House = -1

// A Room is the writers' game: the players write lines for the gaps of a classic film, and everyone
// votes on them. It holds no names and none of the lines, only who has written for which gap.
//
// The first seats are the writers'. Any seat may vote.
type Room struct {
	Seed    uint64 `json:"seed"`
	Writers int    `json:"writers"`
	// Contests are for some of the film's gaps, in its order. The house has the other gaps.
	Contests []Contest `json:"contests"`
	// Step is 0 while the lines are written, and then counts the contests from 1 as each is voted on.
	Step int `json:"step"`
}

// A Contest decides the line for one gap.
type Contest struct {
	// Gap is an index of [Film.Gaps].
	Gap int `json:"gap"`
	// Entries are in an order that says nothing of their authors. Once the writing is over they are the ballot.
	Entries []Entry `json:"entries"`
	// Votes are indexes of Entries, by seat.
	Votes map[int]int `json:"votes,omitempty"`
	// Refused says that its ballot could not be shown.
	Refused bool `json:"refused,omitempty"`
}

// An Entry is one line for a gap.
type Entry struct {
	// Seat is its author's, or [House], and then Line is an index of [Gap.House].
	Seat    int  `json:"seat"`
	Line    int  `json:"line,omitempty"`
	Written bool `json:"written,omitempty"`
	Struck  bool `json:"struck,omitempty"`
}

// Why a move in a [Room] is refused.
var (
	ErrNotWriting = errors.New("the time for writing is over")
	ErrNotYourGap = errors.New("that seat was not given that gap")
	ErrOwnLine    = errors.New("nobody may vote for their own line")
	ErrNoLine     = errors.New("there is no such line")
)

// NewRoom draws a film and shares out its gaps. intN returns a random number from 0 to n-1, for an n of at most 256.
func NewRoom(writers int, intN func(n int) int) (Room, error) {
	if writers < MinWriters || writers > MaxWriters {
		return Room{}, fmt.Errorf("the writers' game is for %d to %d, not %d", MinWriters, MaxWriters, writers)
	}
	r := Room{Writers: writers, Seed: DrawSeed(intN)}
	// A small room always has the last gap, which is the villain's last words.
	gaps := Permutation(Gaps-1, intN)[:min(writers, Gaps)-1]
	gaps = append(gaps, Gaps-1)
	slices.Sort(gaps)
	entries := make([][]Entry, len(gaps))
	for i, seat := range Permutation(writers, intN) {
		for j := range GapsEach {
			at := (GapsEach*i + j) % len(gaps)
			entries[at] = append(entries[at], Entry{Seat: seat})
		}
	}
	for i, gap := range gaps {
		for line := range houseLines {
			entries[i] = append(entries[i], Entry{Seat: House, Line: line})
		}
		c := Contest{Gap: gap}
		for _, at := range Permutation(len(entries[i]), intN) {
			c.Entries = append(c.Entries, entries[i][at])
		}
		r.Contests = append(r.Contests, c)
	}
	return r, nil
}

// DrawSeed returns a random seed. intN is as for [NewRoom].
func DrawSeed(intN func(n int) int) (seed uint64) {
	for range 4 {
		seed = seed<<8 | uint64(intN(256))
	}
	return seed
}

// Permutation returns the numbers from 0 to n-1 in a random order.
func Permutation(n int, intN func(n int) int) []int {
	order := make([]int, n)
	for i := range order {
		j := intN(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}

// Writing reports whether lines can still be written.
func (r Room) Writing() bool { return r.Step == 0 }

// Over reports whether every contest is decided.
func (r Room) Over() bool { return r.Step > len(r.Contests) }

// Decided returns the contests whose votes are closed.
func (r Room) Decided() []Contest { return r.Contests[:max(r.Step-1, 0)] }

// Open returns the contest that is being voted on, if one is.
func (r Room) Open() (Contest, bool) {
	if r.Writing() || r.Over() {
		return Contest{}, false
	}
	return r.Contests[r.Step-1], true
}

// GapsOf returns the gaps for which a seat has an entry.
func (r Room) GapsOf(seat int) (gaps []int) {
	for _, c := range r.Contests {
		if c.entryOf(seat) >= 0 {
			gaps = append(gaps, c.Gap)
		}
	}
	return gaps
}

func (c Contest) entryOf(seat int) int {
	return slices.IndexFunc(c.Entries, func(e Entry) bool { return e.Seat == seat && seat != House })
}

// Awaited returns those of the first seats who have a line to write or a vote to cast.
func (r Room) Awaited(seats int) (awaited []int) {
	open, voting := r.Open()
	for seat := range seats {
		_, voted := open.Votes[seat]
		canVote := slices.ContainsFunc(open.Entries, func(e Entry) bool { return !e.Struck && e.Seat != seat })
		owesLine := slices.ContainsFunc(r.Contests, func(c Contest) bool {
			at := c.entryOf(seat)
			return at >= 0 && !c.Entries[at].Written
		})
		if voting && canVote && !voted || r.Writing() && owesLine {
			awaited = append(awaited, seat)
		}
	}
	return awaited
}

// clone returns a room that shares nothing with this one.
func (r Room) clone() Room {
	r.Contests = slices.Clone(r.Contests)
	for i, c := range r.Contests {
		r.Contests[i].Entries, r.Contests[i].Votes = slices.Clone(c.Entries), maps.Clone(c.Votes)
	}
	return r
}

// Write notes that a seat has written its line for a gap.
func (r Room) Write(seat, gap int) (Room, error) {
	if !r.Writing() {
		return r, ErrNotWriting
	}
	at := slices.IndexFunc(r.Contests, func(c Contest) bool { return c.Gap == gap && c.entryOf(seat) >= 0 })
	if at < 0 {
		return r, ErrNotYourGap
	}
	r = r.clone()
	c := r.Contests[at]
	c.Entries[c.entryOf(seat)].Written = true
	return r, nil
}

// Vote counts a seat's vote for an entry of the open contest, in place of any that it cast before.
func (r Room) Vote(seat, entry int) (Room, error) {
	open, _ := r.Open()
	switch {
	case entry < 0 || entry >= len(open.Entries) || open.Entries[entry].Struck:
		return r, ErrNoLine
	case open.Entries[entry].Seat == seat:
		return r, ErrOwnLine
	}
	r = r.clone()
	c := &r.Contests[r.Step-1]
	if c.Votes == nil {
		c.Votes = map[int]int{}
	}
	c.Votes[seat] = entry
	return r, nil
}

// Strike takes a player's line that has been shown out of the game, with its votes and its points.
func (r Room) Strike(contest, entry int) (Room, error) {
	if contest < 0 || contest >= min(r.Step, len(r.Contests)) {
		return r, ErrNoLine
	}
	entries := r.Contests[contest].Entries
	if entry < 0 || entry >= len(entries) || entries[entry].Seat == House || entries[entry].Struck {
		return r, ErrNoLine
	}
	r = r.clone()
	r.Contests[contest].Entries[entry].Struck = true
	maps.DeleteFunc(r.Contests[contest].Votes, func(_, voted int) bool { return voted == entry })
	return r, nil
}

// GiveToHouse closes the open contest with every player's line struck, for when its ballot cannot be shown.
func (r Room) GiveToHouse() Room {
	if _, voting := r.Open(); !voting {
		return r
	}
	r = r.clone()
	c := &r.Contests[r.Step-1]
	c.Refused, c.Votes = true, nil
	for i, e := range c.Entries {
		c.Entries[i].Struck = e.Seat != House
	}
	return r.Next()
}

// Next closes the writing or the open contest. A ballot has the lines that were written,
// and as many of the house's as bring it up to three.
func (r Room) Next() Room {
	if r.Over() {
		return r
	}
	r = r.clone()
	if r.Writing() {
		for i, c := range r.Contests {
			written := len(slices.DeleteFunc(slices.Clone(c.Entries), func(e Entry) bool { return !e.Written }))
			r.Contests[i].Entries = slices.DeleteFunc(c.Entries, func(e Entry) bool {
				return !e.Written && (e.Seat != House || e.Line >= houseLines-written)
			})
		}
	}
	r.Step++
	return r
}

// Tally returns the votes for each entry.
func (c Contest) Tally() []int {
	tally := make([]int, len(c.Entries))
	for _, entry := range c.Votes {
		tally[entry]++
	}
	return tally
}

// Winner returns the entry that goes into the film, and its votes. A tie goes to a player before
// the house, and then to the first on the ballot. If every line is struck it is the house's first.
func (c Contest) Winner() (winner Entry, votes int) {
	winner, votes = Entry{Seat: House}, -1
	for i, n := range c.Tally() {
		if e := c.Entries[i]; !e.Struck && (n > votes || n == votes && winner.Seat == House && e.Seat != House) {
			winner, votes = e, n
		}
	}
	return winner, max(votes, 0)
}

// Points returns what each entry scores. Lines that tie for the most votes all score for winning.
func (c Contest) Points() []int {
	points := c.Tally()
	_, most := c.Winner()
	for i, votes := range points {
		if votes == most && votes > 0 {
			points[i] += WinPoints
		}
	}
	return points
}

// Scores returns each writer's points from the contests that are decided.
func (r Room) Scores() []int {
	scores := make([]int, r.Writers)
	for _, c := range r.Decided() {
		for i, points := range c.Points() {
			if seat := c.Entries[i].Seat; seat != House {
				scores[seat] += points
			}
		}
	}
	return scores
}

// Best returns the decided contest that a player won with the most votes, the latest of equals, if any was won with a vote.
func (r Room) Best() (best Contest, found bool) {
	most := 1
	for _, c := range r.Decided() {
		if winner, votes := c.Winner(); winner.Seat != House && votes >= most {
			best, found, most = c, true, votes
		}
	}
	return best, found
}
