package table

import (
	"cmp"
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
		return fmt.Sprintf("**The draw.** The pot is %s. Waiting for %s.%s", pot, t.NamesAt(waiting), s.clock(t))
	case s.Hand.Stage == draw.Drawing:
		people := slices.DeleteFunc(waiting, func(seat int) bool { return !s.isPerson(seat) })
		if len(people) == 0 {
			return fmt.Sprintf("**The draw.** The pot is %s.", pot)
		}
		return fmt.Sprintf("**The draw: %s, press My hand** and swap up to three cards. The pot is %s.%s", t.NamesAt(people), pot, s.clock(t))
	}
	whose, choice := t.NameAt(s.Hand.Turn)+"'s", "check or "+strings.Fields(strings.ToLower(raiseLabel(s.Hand.Table)))[0]
	if yours {
		whose = "Your"
	}
	call, most := s.Hand.Choices().Call, s.Hand.PotAfterCall()
	if call > 0 {
		choice = number(call) + " to call"
	}
	if s.callIsAllIn() && (yours || !t.Private) {
		choice += ", which is all in"
		if most < s.Hand.Pot() {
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

// news is the last two actions, or fewer where a hand's result or the seats need the room.
func (s state) news(t match.Table) string {
	most := 2
	if t.Crowded() {
		most--
	}
	switch {
	case s.Hand.Stage == draw.Showdown:
		return chat.Lines(story(t, s.Hand.Table, 1), s.nextText(t))
	case s.lastHandText(t) != "":
		most--
	case s.Number == 1 && s.Hand.Stage == draw.FirstBets && !t.Private:
		const hint = "**My hand** shows your cards. Play from there."
		if t.Crowded() {
			return cmp.Or(story(t, s.Hand.Table, most), hint)
		}
		return chat.Lines(story(t, s.Hand.Table, most), hint)
	}
	return story(t, s.Hand.Table, most)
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
		say(stood, "stands", "stand", "up after this hand"),
		say(missed, "has", "have", "missed two turns: press Sit in to stay"))
}

// seatsText gives a line to each seat that is in the hand. The rest share a line for each reason that they are not.
func (s state) seatsText(t match.Table) string {
	var lines []string
	gone := map[string][]string{}
	for seat, p := range s.Hand.Players {
		stack := fmt.Sprintf("%s **%s**", t.NameAt(seat), number(p.Stack))
		switch {
		case p.Live():
			lines = append(lines, strings.Join(append([]string{stack}, s.seatNotes(seat)...), " · "))
		case p.Folded && seat == s.Hand.Dealer && !s.Hand.Over():
			gone["Folded"] = append(gone["Folded"], stack+" (dealer)")
		case p.Folded:
			gone["Folded"] = append(gone["Folded"], stack)
		case s.Broke(seat):
			gone["Cleaned out"] = append(gone["Cleaned out"], t.NameAt(seat))
		default:
			gone["Sitting out"] = append(gone["Sitting out"], stack)
		}
	}
	for _, why := range []string{"Folded", "Sitting out", "Cleaned out"} {
		if len(gone[why]) > 0 {
			lines = append(lines, why+": "+strings.Join(gone[why], ", "))
		}
	}
	return chat.Lines(lines...)
}

// seatNotes say how a seat that is in the hand stands.
func (s state) seatNotes(seat int) (notes []string) {
	if s.Hand.Stage == draw.Showdown {
		return []string{handText(s.Hand.Holdings[seat].Cards)}
	}
	say := func(is bool, note string) {
		if is {
			notes = append(notes, note)
		}
	}
	p := s.Hand.Players[seat]
	swap, drew := s.Hand.Swapped(seat)
	say(drew, fmt.Sprint("drew ", swap.Cards))
	say(p.Bet > 0, "in for "+number(p.Bet))
	say(p.AllIn(), "all in")
	say(seat == s.Hand.Dealer, "dealer")
	return notes
}

// absence says why a seat was dealt no cards.
func (s state) absence(seat int) string {
	if s.Broke(seat) {
		return "cleaned out"
	}
	return "sitting out"
}
