package match

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/internal/chat"
)

// Heading is the game's title, with its number if it is a rematch.
func (t Table) Heading() string {
	if t.Number > 1 {
		return fmt.Sprintf("%s, game %d", t.Title, t.Number)
	}
	return t.Title
}

// NamesOf lists in markdown the players who meet a condition.
func (t Table) NamesOf(are func(Player) bool) string {
	var names []string
	for _, p := range t.Players {
		if are(p) {
			names = append(names, p.Name)
		}
	}
	return Names(names)
}

// Roster says who has chosen in this step, never what, who has yet to, and when time is up.
func (t Table) Roster() string {
	chosen := t.NamesOf(func(p Player) bool { return p.Chosen })
	awaited := t.NamesOf(func(p Player) bool { return p.Awaited && !p.Away })
	away := t.NamesOf(func(p Player) bool { return p.Awaited && p.Away })
	clock := "Time is up " + chat.Relative(t.Deadline) + "."
	if awaited != "" {
		clock = "Waiting for " + awaited + ". " + clock
	}
	if chosen != "" {
		chosen = "✓ Chosen: " + chosen
	}
	if away != "" {
		away = "-# Not waiting for " + away + " until they press again."
	}
	return chat.Lines(chosen, clock, away)
}

// Winners words who won a game that is over, and any pot that they split by rank: "ann wins", "ann and bob split the pot of 30 chips".
func (t Table) Winners() string {
	won := func(p Player) bool { return p.Rank == 1 && t.Pot() == 0 || p.Payout > 0 }
	count := 0
	for _, p := range t.Players {
		if won(p) {
			count++
		}
	}
	verbs := [2]string{" wins", " share the win"}
	if t.Pot() > 0 {
		pot := chat.Chips(t.Pot())
		verbs = [2]string{" takes the pot of " + pot, " split the pot of " + pot}
	}
	if count == 1 {
		return t.NamesOf(won) + verbs[0]
	}
	return t.NamesOf(won) + verbs[1]
}

// namesLength is about the most that one list of names takes of a message's 2,000 characters.
const namesLength = 400

// Names lists people in markdown: "ann, bob and cal". Past what fits, it counts the rest.
func Names(names []string) string {
	var shown []string
	length := 0
	for i, name := range names {
		name = chat.NameOf(name)
		length += len([]rune(name)) + 2
		if length > namesLength && i < len(names)-1 {
			shown = append(shown, fmt.Sprintf("%d more", len(names)-i))
			break
		}
		shown = append(shown, name)
	}
	return english.WordSeries(shown, "and")
}

// RematchNote says what Same again would stake.
func (t Table) RematchNote() string {
	switch {
	case !t.MayRepeat:
		return ""
	case t.Stakes == Bets:
		return "-# Same again repeats your bet."
	case t.Ante > 0:
		return "-# Same again stakes another " + chat.Chips(t.Ante) + "."
	}
	return ""
}
