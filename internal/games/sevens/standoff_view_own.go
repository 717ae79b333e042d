package sevens

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// ownStandoff confirms a seat's secret choice. It lies below the channel's message, whose buttons it must leave in view.
func ownStandoff(s sevens.Standoff, t match.Table) bot.Reply {
	totals := s.Totals()
	standing := fmt.Sprintf("-# You have %d, and are %s of %d.", totals[t.Seat], humanize.Ordinal(match.Ranks(totals)[t.Seat]), len(totals))
	var text string
	switch b := s.Banks[s.Leg][t.Seat]; {
	case s.Over():
		text = winnersText(s, t)
	case s.LegOver():
		text = faredLines(s, t.Seat, s.Leg)
	case b.Roll > 0:
		text = "You " + bankText(b) + ", and sit out this leg."
	case s.Choices[t.Seat] == sevens.RollOn:
		text = fmt.Sprintf("You chose to **roll on** from %d.", s.Score())
	case s.Choices[t.Seat] == sevens.Bank:
		text = fmt.Sprintf("You chose to **bank** %d.", s.Score())
	default:
		text = fmt.Sprintf("You have yet to choose on %d.", s.Score())
	}
	return bot.Reply{Text: chat.Lines(text, standing)}
}

// loneText tells the one person among the regulars how their banks fared, from a leg on. It is empty in a game between people.
func loneText(s sevens.Standoff, t match.Table, from int) string {
	isPerson := func(p match.Player) bool { return !p.Regular }
	seat := slices.IndexFunc(t.Players, isPerson)
	if seat < 0 || slices.ContainsFunc(t.Players[seat+1:], isPerson) {
		return ""
	}
	return faredLines(s, seat, from)
}

// faredLines compare a seat's bank in each finished leg, from one on, with what the dice went on to do.
func faredLines(s sevens.Standoff, seat, from int) string {
	var lines []string
	for leg := from; leg <= s.Leg; leg++ {
		lines = append(lines, fmt.Sprintf("Leg %d: you %s.", leg+1, faredText(s.Banks[leg][seat], s.Dice[leg])))
	}
	return chat.Lines(lines...)
}

func faredText(b sevens.Banking, game sevens.Game) string {
	switch top := game.Score(); {
	case b.Roll == 0:
		return fmt.Sprintf("rolled on with %d, and met the seven", top)
	case b.Roll == len(game)-1:
		return bankText(b) + ", just before the seven"
	case b.Points >= top:
		return fmt.Sprintf("%s, and the dice reached only %d", bankText(b), top)
	default:
		return fmt.Sprintf("%s, but the dice ran on to %d", bankText(b), top)
	}
}
