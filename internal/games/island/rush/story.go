package rush

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// A rushStory words a rush from what every player can see.
type rushStory struct {
	island.Tally
	missed [][]int
	table  match.Table
}

// siteLetter names a site, from A for the largest.
func siteLetter(site int) string { return string(rune('A' + site)) }

// marker is a seat's number in a ring, as on the map.
func marker(seat int) string {
	if seat < 20 {
		return string(rune('①' + seat))
	}
	return string(rune('㉑' + seat - 20))
}

// leaders returns the seats with the most plants, and the rest in order.
func (s rushStory) leaders() (first, rest []int) {
	order := match.BestFirst(s.Plants)
	for len(first) < len(order) && s.Plants[order[len(first)]] == s.Plants[order[0]] {
		first = order[:len(first)+1]
	}
	return first, order[len(first):]
}

func (s rushStory) lead() string {
	first, rest := s.leaders()
	if len(first) > 1 {
		return fmt.Sprintf("%s are level on %d.", s.table.Few(first), s.Plants[first[0]])
	}
	return fmt.Sprintf("%s leads, %d to %d.", s.table.NameAt(first[0]), s.Plants[first[0]], s.Plants[rest[0]])
}

// place tells a player how they stand.
func (s rushStory) place(seat int) string {
	return fmt.Sprintf("You are %s: %s of %d, with %s.",
		marker(seat), humanize.Ordinal(match.Ranks(s.Plants)[seat]), len(s.Plants), chat.Counted(s.Plants[seat], "plant"))
}

// outcome is what a seat's pick came to: "+63 at A, split 2 ways".
func (s rushStory) outcome(planting, seat int) string {
	season := s.Seasons[planting]
	site := season.Picks[seat]
	text := fmt.Sprintf("+%d at %s", season.Won[seat], siteLetter(site))
	if site == season.Doubled {
		text += ", doubled"
	}
	if seeds := len(season.SeatsAt(site)); seeds > 1 {
		text += fmt.Sprintf(", split %d ways", seeds)
	}
	if slices.Contains(s.missed[planting], seat) {
		text += ", by the timer"
	}
	return text
}

// standings give each seat's total, leader first, and how the last planting went.
func (s rushStory) standings() string {
	var lines []string
	for _, seat := range match.BestFirst(s.Plants) {
		lines = append(lines, fmt.Sprintf("%s **%s %d** · %s", marker(seat), s.table.NameAt(seat), s.Plants[seat], s.outcome(len(s.Seasons)-1, seat)))
	}
	return chat.Lines(lines...)
}

// turningPoint tells of the planting in which the winner gained most on the runner-up.
func (s rushStory) turningPoint() string {
	first, rest := s.leaders()
	switch {
	case len(first) > 1:
		return "After three plantings, not one plant parts them."
	case s.Seasons[0].Doubled < 0: // by the first rules, luck may have moved more than any pick
		return ""
	}
	winner, second, best := first[0], rest[0], 0
	gain := func(planting int) int { return s.Seasons[planting].Won[winner] - s.Seasons[planting].Won[second] }
	for planting := range s.Seasons {
		if gain(planting) > gain(best) {
			best = planting
		}
	}
	return fmt.Sprintf("Turning point: planting %d. %s got %s; %s got %s.", best+1, s.table.NameAt(winner), s.outcome(best, winner), s.table.NameAt(second), s.outcome(best, second))
}
