package sevens

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func standoffView(s sevens.Standoff, t match.Table) bot.Reply {
	switch {
	case t.Private:
		return ownStandoff(s, t)
	case s.Over():
		return standoffEnd(s, t)
	case s.LegOver():
		return legEnd(s, t)
	}
	return legInPlay(s, t)
}

func legName(s sevens.Standoff) string { return fmt.Sprintf("Leg %d of %d", s.Leg+1, sevens.Legs) }

// rollText gives the score on the table, and the roll that made it.
func rollText(s sevens.Standoff) string {
	last := s.Rolls()[s.Rolled-1]
	text := fmt.Sprintf("**%s: %d on the table.** Rolled %d and %d", legName(s), s.Score(), last[0], last[1])
	if last.Double() {
		text += ", which count twice"
	}
	return text + "."
}

func legInPlay(s sevens.Standoff, t match.Table) bot.Reply {
	rolls, score := s.Rolls(), s.Score()
	leg, caption := legName(s), fmt.Sprintf("Bank %d, or %d if alone", score, 2*score)
	if len(s.In()) == 1 {
		caption = "Last one in: no double"
	}
	waiting := t.Roster()
	if s.Paused {
		waiting = "Still in: " + t.Few(s.In()) + "."
	}
	reply := chat.Headed(chat.Lines(rollText(s), choicesText(s, t, s.Rolled-1), waiting), standoffStandings(s, t))
	reply.Embeds[0].Footer = "One roll in six is a seven, which wipes this leg."
	rollOn, bank := t.Button("Roll on", string(sevens.RollOn)), t.Button("Bank", string(sevens.Bank))
	rollOn.Style, bank.Style = bot.Primary, bot.Success
	rollOn.Disabled, bank.Disabled = s.Paused, s.Paused
	reply.Buttons = [][]bot.Button{{rollOn, bank}}
	if t.KeepPicture {
		return chat.KeepingPicture(reply, "dice.png")
	}
	alt := fmt.Sprintf("%s: %s, for a score of %d. %s.", leg, chat.Counted(len(rolls), "roll"), score, caption)
	return t.Illustrate(reply, "dice.png", alt, func() ([]byte, error) { return drawDice(rolls, strings.ToUpper(leg), caption) })
}

// choicesText reveals the choices that followed one roll of this leg.
func choicesText(s sevens.Standoff, t match.Table, roll int) string {
	if roll == 0 {
		return ""
	}
	var banked, absent, rolled []int
	for seat, b := range s.Banks[s.Leg] {
		switch {
		case b.Roll == 0 || b.Roll > roll:
			rolled = append(rolled, seat)
		case b.Roll == roll && b.Absent:
			absent = append(absent, seat)
		case b.Roll == roll:
			banked = append(banked, seat)
		}
	}
	score := s.Rolls()[:roll].Score()
	var said []string
	say := func(seats []int, format string) {
		if len(seats) > 0 {
			said = append(said, fmt.Sprintf(format, t.Few(seats), score, 2*score))
		}
	}
	if len(banked) == 1 && s.Banks[s.Leg][banked[0]].Double {
		say(banked, "%s banked %d alone, **doubled to %d!**")
	} else {
		say(banked, "%s banked %[2]d.")
	}
	say(absent, "The timer banked %[2]d for %[1]s.")
	if !s.LegOver() {
		say(rolled, "%[1]s rolled on.")
	}
	return strings.Join(said, " ")
}

// standoffStandings gives the leaders' totals, and how each stands in this leg.
func standoffStandings(s sevens.Standoff, t match.Table) string {
	var lines []string
	totals := s.Totals()
	for _, seat := range match.BestFirst(totals)[:min(len(totals), match.MostListed)] {
		lines = append(lines, t.Standing(seat, totals[seat], standingNote(s, seat)))
	}
	if len(totals) > match.MostListed {
		lines = append(lines, fmt.Sprintf("-# And %d more, each in their own view.", len(totals)-match.MostListed))
	}
	return chat.Lines(lines...)
}

func standingNote(s sevens.Standoff, seat int) string {
	b, needs := s.Banks[s.Leg][seat], s.Needs(seat)
	switch {
	case s.Over():
		return legsText(s, seat)
	case b.Roll > 0:
		return bankText(b)
	case s.LegOver():
		return "wiped out"
	case needs == 0:
		return "in, and leads"
	case needs == 1:
		return "in"
	case needs <= s.Score():
		return "in, a bank takes the lead"
	case len(s.In()) == 1:
		return fmt.Sprintf("in, needs %d", needs)
	}
	return fmt.Sprintf("in, needs %d, or %d alone", needs, (needs+1)/2)
}

// bankText follows a player's name: "banked 11, doubled to 22".
func bankText(b sevens.Banking) string {
	switch {
	case b.Double:
		return fmt.Sprintf("banked %d, doubled to %d", b.Score(), b.Points)
	case b.Absent:
		return fmt.Sprintf("had %d banked by the timer", b.Points)
	}
	return fmt.Sprintf("banked %d", b.Points)
}

// legsText is what a seat banked in each leg: "20 + 0 + 35".
func legsText(s sevens.Standoff, seat int) string {
	var legs []string
	for _, banks := range s.Banks {
		legs = append(legs, fmt.Sprint(banks[seat].Points))
	}
	return strings.Join(legs, " + ")
}

// sevenText says how a finished leg ended, and where its seven lay.
func sevenText(s sevens.Standoff, t match.Table) string {
	game := s.Dice[s.Leg]
	switch safe := len(game) - 1 - s.Rolled; {
	case s.Rolls().Over():
		return fmt.Sprintf("**Seven!** It wipes out %d for %s.", game.Score(), t.Few(s.In()))
	case safe == 0:
		return "**Everyone is out in time:** the very next roll was the seven."
	default:
		return fmt.Sprintf("**Everyone has banked,** but the dice had %s left, up to %d.", chat.Counted(safe, "good roll"), game.Score())
	}
}

// lastChoicesText says who banked on the last roll of a leg.
func lastChoicesText(s sevens.Standoff, t match.Table) string {
	return choicesText(s, t, min(s.Rolled, len(s.Dice[s.Leg])-1))
}

func legEnd(s sevens.Standoff, t match.Table) bot.Reply {
	next := fmt.Sprintf("Leg %d of %d begins %s.", s.Leg+2, sevens.Legs, chat.Relative(t.Deadline))
	reply := chat.Headed(chat.Lines(sevenText(s, t), lastChoicesText(s, t), loneText(s, t), next), standoffStandings(s, t))
	return withLegs(reply, s, t, fmt.Sprintf("After leg %d of %d", s.Leg+1, sevens.Legs))
}

func winnersText(s sevens.Standoff, t match.Table) string {
	return fmt.Sprintf("**%s** with %d.", t.Winners(), slices.Max(s.Totals()))
}

func standoffEnd(s sevens.Standoff, t match.Table) bot.Reply {
	top := slices.Max(s.Totals())
	reply := chat.Headed(chat.Lines(winnersText(s, t), standoffTurn(s, t)),
		chat.Lines(lastChoicesText(s, t), sevenText(s, t), standoffStandings(s, t), cmp.Or(loneText(s, t), leftMostText(s, t))))
	return withLegs(chat.Coloured(reply, chat.WinColour), s, t, fmt.Sprintf("%s with %d", t.Headline(), top))
}

func standoffTurn(s sevens.Standoff, t match.Table) string {
	turn, ok := s.TurningPoint()
	if !ok {
		return "Turning point: there was none. Nobody ever banked."
	}
	totals := s.Totals()
	if slices.Min(totals) == slices.Max(totals) {
		return "Turning point: there was none. They finish level."
	}
	name, b := t.NameAt(turn.Seat), s.Banks[turn.Leg][turn.Seat]
	if b.Roll == 0 {
		return fmt.Sprintf("Turning point: %s had the match won with %d on the table, and rolled once more.", name, turn.Points)
	}
	return fmt.Sprintf("Turning point: in leg %d %s %s, and never trailed again.", turn.Leg+1, name, bankText(b))
}

func leftMostText(s sevens.Standoff, t match.Table) string {
	left, ok := s.LeftMost()
	if !ok {
		return ""
	}
	return fmt.Sprintf("%s left most on the table: %s, and leg %d ran on to %d.",
		t.NameAt(left.Seat), bankText(s.Banks[left.Leg][left.Seat]), left.Leg+1, s.Dice[left.Leg].Score())
}

// withLegs adds the picture of the finished legs, and says in words where their sevens lay.
func withLegs(reply bot.Reply, s sevens.Standoff, t match.Table, headline string) bot.Reply {
	var lay []string
	for _, game := range s.Dice[:s.Leg+1] {
		lay = append(lay, strconv.Itoa(game.Score()))
	}
	reply.Embeds[0].Footer = chat.Lines("The seven came after "+english.WordSeries(lay, "and")+".", markerKey(t))
	alt := headline + ". Each leg's score roll by roll up to its seven, with who banked where."
	return t.Illustrate(reply, "standoff.png", alt, func() ([]byte, error) { return drawStandoff(s, t.PictureNames(), headline) })
}
