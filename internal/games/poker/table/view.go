package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func (s state) view(t match.Table) bot.Reply {
	switch {
	case s.Over && t.Private:
		return s.lookBack(t)
	case s.Over:
		return s.endView(t)
	case t.Private:
		return s.ownView(t)
	}
	reply := s.card(t)
	reply.Text = chat.Lines(s.lastHandText(t), s.headline(t), s.news(t), s.leavingText(t))
	return withTable(reply, t, s.scene(t))
}

// card has what does not change within a step: each seat's standing, and the blinds.
func (s state) card(t match.Table) bot.Reply {
	reply := chat.Card("", s.seatsText(t))
	reply.Embeds[0].Footer, reply.Buttons = s.levelText(), s.buttons(t)
	return reply
}

func (s state) levelText() string {
	small, big := draw.Blinds(s.BuyIn, s.Number)
	text := fmt.Sprintf("Hand %d of %d · blinds %s and %s", s.Number, s.Hands(), number(small), number(big))
	if s.Number%draw.HandsPerLevel == 0 && s.Number < s.Hands() {
		text += ", which double next hand"
	}
	return text
}

// headline says what the table is waiting for, and until when.
func (s state) headline(t match.Table) string {
	pot, waiting := number(s.Hand.Pot()), s.Hand.Waiting()
	yours := t.Private && slices.Contains(waiting, t.Seat)
	switch {
	case s.Hand.Stage == draw.Showdown:
		return chat.Lines(potsText(t, s.Past[len(s.Past)-1])...)
	case s.Hand.Stage == draw.Drawing && yours:
		return fmt.Sprintf("**Your draw.** The pot is %s.%s", pot, s.clock(t))
	case s.Hand.Stage == draw.Drawing && t.Private:
		return fmt.Sprintf("**The draw.** The pot is %s. Waiting for %s.%s", pot, namesAt(t, waiting), s.clock(t))
	case s.Hand.Stage == draw.Drawing:
		people := slices.DeleteFunc(waiting, func(seat int) bool { return !s.isPerson(seat) })
		if len(people) == 0 {
			return fmt.Sprintf("**The draw.** The pot is %s.", pot)
		}
		return fmt.Sprintf("**The draw: %s, press My hand** and swap up to three cards. The pot is %s.%s", namesAt(t, people), pot, s.clock(t))
	}
	whose, choice := t.NameAt(s.Hand.Turn)+"'s", "check or "+strings.Fields(strings.ToLower(raiseLabel(s.Hand.Table)))[0]
	if yours {
		whose = "Your"
	}
	if call := s.Hand.Choices().Call; call > 0 {
		choice = number(call) + " to call"
		if s.callIsAllIn() {
			choice += ", which is all in"
		}
		if most := s.Hand.PotAfterCall(); most < s.Hand.Pot() {
			pot += ", of which a call could win " + number(most)
		}
	}
	return fmt.Sprintf("**%s turn: %s.** The pot is %s.%s", whose, choice, pot, s.clock(t))
}

func (s state) clock(t match.Table) string {
	if s.Paused {
		return ""
	}
	return " Time is up " + chat.Relative(t.Deadline) + "."
}

// news is the last two actions, or only the last where a hand's result needs the room.
func (s state) news(t match.Table) string {
	switch {
	case s.Hand.Stage == draw.Showdown:
		return chat.Lines(story(t, s.Hand.Table, 1), s.nextText(t))
	case s.lastHandText(t) != "":
		return story(t, s.Hand.Table, 1)
	case s.Number == 1 && s.Hand.Stage == draw.FirstBets && !t.Private:
		return chat.Lines(story(t, s.Hand.Table, 2), "**My hand** shows your cards. Play from there.")
	}
	return story(t, s.Hand.Table, 2)
}

func (s state) nextText(t match.Table) string {
	switch {
	case s.Paused:
		return ""
	case s.Timeout().Over:
		return "-# The match ends " + chat.Relative(t.Deadline) + ", or when all are ready."
	}
	return "-# Next hand " + chat.Relative(t.Deadline) + ", or when all are ready."
}

// lastHandText tells how the last hand ended, for as long as that is news or its cards are on show.
func (s state) lastHandText(t match.Table) string {
	if s.Number == 1 || s.Hand.Over() {
		return ""
	}
	last := s.Past[len(s.Past)-1]
	if !last.Shown && (!last.Unseen() || s.Hand.Stage != draw.FirstBets) {
		return ""
	}
	return fmt.Sprintf("Hand %d: %s", len(s.Past), recap(t, last, false))
}

// leavingText names those who will not be in the next hand, or will be back for it.
func (s state) leavingText(t match.Table) string {
	var back, stood, missed []int
	for seat, own := range s.Seats {
		switch out := s.Hand.Players[seat].Out; {
		case s.Broke(seat) || out && own.Leaving():
		case out:
			back = append(back, seat)
		case own.Stood:
			stood = append(stood, seat)
		case own.Leaving() && s.Number < s.Hands():
			missed = append(missed, seat)
		}
	}
	say := func(seats []int, one, several, what string) string {
		if len(seats) == 0 {
			return ""
		}
		return fmt.Sprintf("-# %s %s %s.", t.Few(seats), agreeing(seats, one, several), what)
	}
	return chat.Lines(
		say(back, "is", "are", "back next hand, and will post a big blind"),
		say(stood, "stands", "stand", "up after this hand. Sit in undoes that"),
		say(missed, "has", "have", "missed two turns: press Sit in to stay"))
}

// listed gives each seat a line, or runs them together at a table that is too large for that on a phone.
func (s state) listed(seats []string) string {
	if len(s.Seats) > 4 {
		// A no-break space keeps each stack on the line of its name.
		return strings.ReplaceAll(strings.Join(seats, " | "), " **", "\u00a0**")
	}
	return chat.Lines(seats...)
}

// seatsText lists the seats, with any whose cards are shown first, and each of those on a line of its own.
func (s state) seatsText(t match.Table) string {
	var shown, others []string
	for seat, p := range s.Hand.Players {
		if p.Live() && s.Hand.Stage == draw.Showdown {
			shown = append(shown, s.seatLine(t, seat))
		} else {
			others = append(others, s.seatLine(t, seat))
		}
	}
	return chat.Lines(append(shown, s.listed(others))...)
}

// seatLine gives a seat's stack, and how it stands in the hand.
func (s state) seatLine(t match.Table, seat int) string {
	p := s.Hand.Players[seat]
	parts := []string{fmt.Sprintf("%s **%s**", t.NameAt(seat), number(p.Stack))}
	say := func(is bool, note string) {
		if is {
			parts = append(parts, note)
		}
	}
	swap, drew := s.Hand.Swapped(seat)
	switch {
	case p.Out:
		parts = append(parts, s.absence(seat))
	case p.Folded:
		parts = append(parts, "folded")
	case s.Hand.Stage == draw.Showdown:
		parts = append(parts, handText(s.Hand.Holdings[seat].Cards))
	default:
		say(drew, fmt.Sprint("drew ", swap.Cards))
		say(p.Bet > 0, "in for "+number(p.Bet))
		say(p.AllIn(), "all in")
	}
	say(seat == s.Hand.Dealer && !s.Hand.Over(), "dealer")
	return strings.Join(parts, " · ")
}

// absence says why a seat was dealt no cards.
func (s state) absence(seat int) string {
	if s.Broke(seat) {
		return "cleaned out"
	}
	return "sitting out"
}
