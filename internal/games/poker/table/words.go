package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

func number(n int64) string { return humanize.Comma(n) }

// counted words an amount in chips, or in points if none are staked.
func counted(n int64, t match.Table) string {
	if t.ForChips() {
		return chat.Chips(n)
	}
	return chat.Counted(n, "point")
}

// agreeing returns the form of a verb for so many seats.
func agreeing(seats []int, one, several string) string {
	return english.PluralWord(len(seats), one, several)
}

// inOrder puts the cards that make a hand first, and higher before lower.
func inOrder(hand poker.Hand) poker.Hand {
	var held [poker.Ace + 1]int
	for _, card := range hand {
		held[card.Rank()]++
	}
	weight := func(c poker.Card) int { return held[c.Rank()]<<8 | int(c) }
	slices.SortFunc(hand[:], func(a, b poker.Card) int { return weight(b) - weight(a) })
	return hand
}

// handText gives five cards and their name: "K♠ K♦ 9♥ 4♣ 2♣, a pair of kings".
func handText(hand poker.Hand) string {
	hand = inOrder(hand)
	return fmt.Sprintf("%s, %s", cards.Text(hand[:]), draw.Rate(hand))
}

// deed words an action after its player's name: "calls 80".
func deed(a draw.Action, amount func(int64) string) string {
	switch {
	case a.Verb == draw.Swap && a.Cards == 0:
		return "stands pat"
	case a.Verb == draw.Swap:
		return fmt.Sprint("draws ", a.Cards)
	case a.Verb == draw.Fold || a.Verb == draw.Check:
		return string(a.Verb) + "s"
	case a.AllIn && a.Raises():
		return "goes all in for " + amount(a.To)
	case a.Verb == draw.Raise:
		return "raises to " + amount(a.To)
	}
	text := map[draw.Verb]string{draw.Blind: "blind ", draw.Call: "calls ", draw.Bet: "bets "}[a.Verb] + amount(a.Chips)
	if a.AllIn {
		text += ", all in"
	}
	return text
}

// sentence words an action. One that the timer made is not told as the player's.
func sentence(t match.Table, a draw.Action) string {
	name := t.NameAt(a.Seat)
	if !a.Absent {
		return name + " " + deed(a, number) + "."
	}
	return fmt.Sprintf("The timer %s for %s.", deed(a, number), name)
}

// story tells the last few actions of a hand. A seat's draw is told with its first action after it, and the timer's before any.
func story(t match.Table, table draw.Table, most int) string {
	var told []string
	untold := map[int]draw.Action{} // draws, by seat
	for _, a := range table.Log {
		swap, waiting := untold[a.Seat]
		delete(untold, a.Seat)
		switch {
		case a.Verb == draw.Blind:
		case a.Verb == draw.Swap:
			told, untold[a.Seat] = nil, a
		case waiting && !swap.Absent && !a.Absent:
			told = append(told, fmt.Sprintf("%s %s and %s.", t.NameAt(a.Seat), deed(swap, number), deed(a, number)))
		default:
			told = append(told, sentence(t, a))
		}
	}
	absent := slices.DeleteFunc(table.Live(), func(seat int) bool { return !untold[seat].Absent })
	if len(told) == 0 && len(absent) > 0 {
		told = []string{"The timer keeps all five for " + t.Few(absent) + "."}
	}
	return strings.Join(told[max(len(told)-most, 0):], " ")
}

// potsText says who takes each pot of a showdown, and why.
func potsText(t match.Table, r draw.Result) (lines []string) {
	for i, pot := range r.Pots {
		which := number(pot.Chips)
		switch {
		case i > 0:
			which = "a side pot of " + which
		case len(r.Pots) > 1:
			which = "the main pot of " + which
		}
		why := fmt.Sprint(" with ", draw.Rate(r.Cards[pot.Winners[0]]))
		switch {
		case len(pot.Seats) == 1:
			why = ", which no other hand paid into"
		case i > 0 && slices.Equal(pot.Winners, r.Pots[i-1].Winners):
			why = " too"
		}
		lines = append(lines, fmt.Sprintf("**%s %s %s**%s%s.", t.NamesAt(pot.Winners), agreeing(pot.Winners, "takes", "split"), which, why, beatenText(t, r, pot)))
	}
	return lines
}

// beatenText names the best hand that lost a pot.
func beatenText(t match.Table, r draw.Result, pot draw.Pot) string {
	best, second, loser := draw.Rate(r.Cards[pot.Winners[0]]), draw.Strength(0), 0
	for _, seat := range pot.Seats {
		if own := draw.Rate(r.Cards[seat]); own < best && own > second {
			second, loser = own, seat
		}
	}
	if second == 0 {
		return ""
	}
	if own, other, ok := best.Kickers(second); ok {
		return fmt.Sprintf(". %s has the same, but the %s beside it beats the %s", t.NameAt(loser), own, other)
	}
	return fmt.Sprintf(", beating %s", second)
}

// recap tells a finished hand in one sentence. It names no cards that have not been seen, unless they are now open.
func recap(t match.Table, r draw.Result, open bool) string {
	pot := r.Pots[0]
	winner := pot.Winners[0]
	switch {
	case !r.Unseen():
		return fmt.Sprintf("%s %s %s with %s.", t.NamesAt(pot.Winners), agreeing(pot.Winners, "took", "split"), number(pot.Chips), draw.Rate(r.Cards[winner]))
	case r.Shown:
		return fmt.Sprintf("%s took %s unseen, and **shows %s**.", t.NameAt(winner), number(pot.Chips), handText(r.Cards[winner]))
	}
	folded := t.NameAt(r.Last.Seat) + " folded"
	if r.Last.Absent {
		folded = "the timer folded for " + t.NameAt(r.Last.Seat)
	}
	text := fmt.Sprintf("%s took %s when %s", t.NameAt(winner), number(pot.Chips), folded)
	if open {
		text += fmt.Sprint(", and had ", draw.Rate(r.Cards[winner]))
	}
	return text + "."
}
