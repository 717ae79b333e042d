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

// SeatsOf returns the seats of the players who meet a condition.
func (t Table) SeatsOf(are func(Player) bool) (seats []int) {
	for seat, p := range t.Players {
		if are(p) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// NamesOf lists in markdown the players who meet a condition.
func (t Table) NamesOf(are func(Player) bool) string { return t.NamesAt(t.SeatsOf(are)) }

// Crowded reports whether the seats leave a phone little room for anything else.
func (t Table) Crowded() bool { return len(t.Players) > 4 }

// Roster says which people have chosen in this step, never what, which have yet to, and when time is up.
func (t Table) Roster() string {
	chosen := t.Few(t.SeatsOf(func(p Player) bool { return p.Chosen && !p.Regular }))
	awaited := t.Few(t.SeatsOf(func(p Player) bool { return p.Awaited && !p.Away }))
	away := t.Few(t.SeatsOf(func(p Player) bool { return p.Awaited && p.Away }))
	clock := "Time is up " + chat.Relative(t.Deadline) + "."
	if awaited != "" {
		clock = "Waiting for " + awaited + ". " + clock
	}
	if chosen != "" && !t.Crowded() {
		clock = "✓ Chosen: " + chosen + "\n" + clock
	}
	if away != "" {
		away = "-# Not waiting for " + away + " until they press again."
	}
	return chat.Lines(clock, away)
}

// Winners words who won a game that is over, and any pot that they split by rank: "ann wins", "ann and bob split the pot of 30 chips".
func (t Table) Winners() string {
	winners := t.SeatsOf(func(p Player) bool { return p.Rank == 1 && t.Pot() == 0 || p.Payout > 0 })
	verbs := [2]string{" wins", " share the win"}
	if t.Pot() > 0 {
		pot := chat.Chips(t.Pot())
		verbs = [2]string{" takes the pot of " + pot, " split the pot of " + pot}
	}
	if len(winners) == 1 {
		return t.NamesAt(winners) + verbs[0]
	}
	return t.NamesAt(winners) + verbs[1]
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
