package rush

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// A rushStory words a rush from what every player can see.
type rushStory struct {
	*island.Field
	missed [][]int
	names  []string
}

func (s rushStory) name(seat int) string { return chat.NameOf(s.names[seat]) }

func (s rushStory) few(seats []int) string { return match.Few(s.names, seats) }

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
		return s.few(first) + " are level."
	}
	return fmt.Sprintf("%s leads by %s.", s.name(first[0]), chat.Counted(s.Plants[first[0]]-s.Plants[rest[0]], "plant"))
}

// lost is how much of its site's ground a seat did not get.
func lost(season island.Season, seat int) int {
	return len(season.Sites[season.Picks[seat]].Ground) - season.Won[seat]
}

// highlight tells of the last planting's greatest loss.
func (s rushStory) highlight() string {
	season, worst := s.Seasons[len(s.Seasons)-1], 0
	for seat := range season.Picks {
		if lost(season, seat) > lost(season, worst) {
			worst = seat
		}
	}
	switch site := season.Picks[worst]; {
	case len(seatsAt(season, site)) > 1:
		return fmt.Sprintf("%s choked each other at %s.", s.few(seatsAt(season, site)), siteLetter(site))
	case lost(season, worst) > 0:
		return fmt.Sprintf("%s lost %s to %s.", s.name(worst), chat.Counted(lost(season, worst), "plot"), s.few(season.Robbers[worst]))
	}
	return "Nobody got in anybody's way."
}

// setback says what cost a seat ground in a planting, or nothing.
func (s rushStory) setback(season island.Season, seat int) string {
	rivals := slices.DeleteFunc(seatsAt(season, season.Picks[seat]), func(other int) bool { return other == seat })
	switch {
	case len(rivals) > 0:
		return "choked by " + s.few(rivals)
	case lost(season, seat) > 0:
		return "robbed by " + s.few(season.Robbers[seat])
	}
	return ""
}

// lastPlanting has a line for each seat, leader first. A large table's lines name no rivals, to stay within a message.
func (s rushStory) lastPlanting() string {
	n := len(s.Seasons) - 1
	season, lines := s.Seasons[n], []string{fmt.Sprintf("**Planting %d**", n+1)}
	for _, seat := range match.BestFirst(s.Plants) {
		line := fmt.Sprintf("%s: %s, +%d", s.name(seat), siteLetter(season.Picks[seat]), season.Won[seat])
		setback := s.setback(season, seat)
		if len(s.names) > roomyTable {
			setback, _, _ = strings.Cut(setback, " ")
		}
		if setback != "" {
			line += ", " + setback
		}
		if slices.Contains(s.missed[n], seat) {
			line += " (absent)"
		}
		lines = append(lines, line)
	}
	return chat.Lines(lines...)
}

// finalStandings gives each seat's plants and, at a small table, how the last planting went.
func (s rushStory) finalStandings(t match.Table) string {
	var lines []string
	for _, seat := range match.BestFirst(s.Plants) {
		lines = append(lines, t.Standing(seat, s.Plants[seat], ""))
	}
	if len(s.names) > roomyTable {
		return chat.Lines(lines...)
	}
	return chat.Paragraphs(chat.Lines(lines...), s.lastPlanting())
}

// turningPoint tells of the planting in which the winner gained most on the runner-up.
func (s rushStory) turningPoint() string {
	first, rest := s.leaders()
	if len(first) > 1 {
		return "After three plantings, not one plant parts them."
	}
	winner, second, best, ground := first[0], rest[0], 0, 0
	gain := func(planting int) int { return s.Seasons[planting].Won[winner] - s.Seasons[planting].Won[second] }
	for planting := range s.Seasons {
		if ground += gain(planting); gain(planting) > gain(best) {
			best = planting
		}
	}
	if gain(best) <= 1 { // the odd plot of a shared site
		return fmt.Sprintf("Turning point: the plants' own contest. %s planted as well as %s, but luck moved the borders.", s.name(second), s.name(winner))
	}
	season := s.Seasons[best]
	setback := s.setback(season, second)
	if setback != "" {
		setback = ", " + setback + ","
	}
	text := fmt.Sprintf("Turning point: planting %d. %s won %s at %s, while %s%s got %d at %s.", best+1,
		s.name(winner), chat.Counted(season.Won[winner], "plot"), siteLetter(season.Picks[winner]), s.name(second), setback, season.Won[second], siteLetter(season.Picks[second]))
	if ground <= 0 {
		text += " Luck at the borders did the rest."
	}
	return text
}
