package sevens

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// ownStandoff confirms a seat's secret choice. It lies below the channel's message, which it must leave in view.
func ownStandoff(s sevens.Standoff, t match.Table) bot.Reply {
	var text, standing string
	totals := s.Totals()
	if slices.Max(totals) > 0 && slices.Index(match.BestFirst(totals), t.Seat) >= match.MostListed {
		standing = chat.Lines(t.Standing(t.Seat, totals[t.Seat], standingNote(s, t.Seat)),
			fmt.Sprintf("-# You have %d, and are %s of %d.", totals[t.Seat], humanize.Ordinal(match.Ranks(totals)[t.Seat]), len(totals)))
	}
	switch b := s.Banks[s.Leg][t.Seat]; {
	case s.Over():
		text = winnersText(s, t)
	case s.LegOver():
		text = faredText(s, t.Seat)
	case b.Roll > 0:
		text = "You " + bankText(b) + ", and sit out this leg."
	case s.Choices[t.Seat] == sevens.RollOn:
		text = fmt.Sprintf("You chose to **roll on** from %d.", s.Score())
	case s.Choices[t.Seat] == sevens.Bank:
		text = fmt.Sprintf("You chose to **bank** %d.", s.Score())
	default:
		text = fmt.Sprintf("Your choice on %d is due %s.", s.Score(), chat.Relative(t.Deadline))
	}
	return bot.Reply{Text: chat.Lines(text, standing)}
}

// loneText tells the one person among the regulars how their banks fared. It is empty in a game between people.
func loneText(s sevens.Standoff, t match.Table) string {
	people := t.SeatsOf(func(p match.Player) bool { return !p.Regular })
	switch {
	case len(people) != 1:
		return ""
	case !s.Over():
		return faredText(s, people[0])
	}
	var legs []string
	for leg, banks := range s.Banks {
		b, how := banks[people[0]], ""
		switch {
		case b.Double:
			how = " (doubled)"
		case b.Absent:
			how = " (by the timer)"
		}
		legs = append(legs, fmt.Sprintf("%d%s of a possible %d", b.Score(), how, s.Dice[leg].Score()))
	}
	return "Your banks: " + strings.Join(legs, ", ") + "."
}

// faredText compares a seat's bank in the leg that has just ended with what the dice went on to do.
func faredText(s sevens.Standoff, seat int) string {
	b, game := s.Banks[s.Leg][seat], s.Dice[s.Leg]
	switch top := game.Score(); {
	case b.Roll == 0:
		return fmt.Sprintf("You rolled on with %d, and met the seven.", top)
	case b.Roll == len(game)-1:
		return fmt.Sprintf("You %s, just before the seven.", bankText(b))
	case b.Points >= top:
		return fmt.Sprintf("You %s, and the dice reached only %d.", bankText(b), top)
	default:
		return fmt.Sprintf("You %s, but the dice ran on to %d.", bankText(b), top)
	}
}
