package table

import (
	"fmt"
	"math"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// ownView is the channel's view with a seat's cards in place of the table's picture.
func (s state) ownView(t match.Table) bot.Reply {
	reply, p, own := s.card(t), s.Hand.Players[t.Seat], s.Hand.Holdings[t.Seat]
	switch {
	case s.asksAllIn(t):
		reply.Buttons = s.allInButtons(t)
		reply.Text = chat.Lines(fmt.Sprintf("**Go all in for %s?** If your hand is beaten, it is gone.%s", counted(p.Stack, t), s.clock(t)),
			s.ownText(t.Seat), s.worthText(t.Seat))
	case s.Hand.Stage == draw.Drawing && slices.Contains(s.Hand.Waiting(), t.Seat):
		reply.Text = chat.Lines(s.headline(t), s.ownText(t.Seat), holdText(own), s.leavingText(t))
	default:
		reply.Text = chat.Lines(s.lastHandText(t), s.headline(t), s.news(t), s.ownText(t.Seat), s.worthText(t.Seat), s.hint(t.Seat), s.leavingText(t))
	}
	if !p.Live() || s.Hand.Over() {
		return withTable(reply, t, s.scene(t))
	}
	var marked poker.Hold
	var tab string
	switch s.Hand.Stage {
	case draw.Drawing:
		marked, tab = sortedHold(own), "KEEP"
	case draw.LastBets:
		marked, tab = poker.HoldAll&^sortedHold(own), "NEW"
	}
	hand := inOrder(own.Cards)
	return t.Illustrate(reply, "hand.png", "Your cards: "+handText(own.Cards)+".",
		recentHands.Once(fmt.Sprintf("%d %d %s", hand, marked, tab), func() ([]byte, error) { return cards.DrawPlain(hand, marked, tab) }))
}

// asksAllIn reports whether the seat has pressed All in, or a call that is, in this very turn.
func (s state) asksAllIn(t match.Table) bool {
	if s.Paused || t.Carried != withNumber(askAllIn, s.Step) {
		return false
	}
	_, err := s.play(t.Seat, s.allInMove())
	return err == nil
}

// ownText names a seat's hand.
func (s state) ownText(seat int) string {
	p, own := s.Hand.Players[seat], s.Hand.Holdings[seat]
	sorted := inOrder(own.Cards)
	switch {
	case s.Hand.Over():
		return ""
	case s.Broke(seat):
		return "You have nothing left, and can only watch."
	case p.Out:
		return "You are sitting out this hand, and your stack is safe."
	case p.Folded:
		return "Your folded hand: " + handText(own.Cards) + "."
	case s.Hand.Stage == draw.Drawing && own.Chosen:
		return fmt.Sprintf("You keep **%s**. Everyone's new cards come at once.", keptText(own))
	case s.Hand.Stage == draw.LastBets && own.Hold != poker.HoldAll:
		return fmt.Sprintf("You kept %s and drew %s: **%s**.", keptText(own), unkeptText(own), draw.Rate(own.Cards))
	}
	return fmt.Sprintf("You have **%s**: %s.", draw.Rate(own.Cards), cards.Text(sorted[:]))
}

func keptText(own draw.Holding) string { return cards.Text(inOrder(own.Cards).Kept(sortedHold(own))) }

// unkeptText lists the cards that are to be swapped or, after the draw, those that came in their place.
func unkeptText(own draw.Holding) string {
	return cards.Text(inOrder(own.Cards).Kept(poker.HoldAll &^ sortedHold(own)))
}

// worthText says in small print how good a seat's hand is, while it may bet on it.
func (s state) worthText(seat int) string {
	hand, drawn := s.Hand.Holdings[seat].Cards, s.Hand.Stage == draw.LastBets
	_, plan := draw.Advise(hand)
	switch {
	case !s.Hand.Stage.Betting() || !s.Hand.Players[seat].Live():
		return ""
	case !drawn && plan == draw.DrawFlush:
		return "-# One more of the suit would make a flush."
	case !drawn && plan == draw.DrawStraight:
		return "-# A card at either end would make a straight."
	}
	return "-# " + oddsText(draw.Beats(hand, drawn), drawn)
}

// sortedHold returns a holding's marks as they fall on its cards [inOrder].
func sortedHold(own draw.Holding) (hold poker.Hold) {
	kept := own.Cards.Kept(own.Hold)
	for i, card := range inOrder(own.Cards) {
		if slices.Contains(kept, card) {
			hold |= 1 << i
		}
	}
	return hold
}

func oddsText(beats float64, drawn bool) string {
	of := "hands dealt"
	if drawn {
		of = "hands after a draw"
	}
	switch tenths := int(math.Round(10 * beats)); tenths {
	case 0:
		return "That beats hardly any " + of + "."
	case 10:
		return "That beats nearly all " + of + "."
	default:
		return fmt.Sprintf("That beats about %d in 10 %s.", tenths, of)
	}
}

var planReasons = map[draw.Plan]string{
	draw.KeepMade:     "all five make the hand",
	draw.KeepMatched:  "keep the cards that match",
	draw.DrawFlush:    "try for the flush",
	draw.DrawStraight: "try for the straight",
	draw.KeepHighest:  "keep the two highest",
}

// holdText says what Draw would do.
func holdText(own draw.Holding) string {
	swaps, thrown := draw.Swaps(own.Hold), unkeptText(own)
	does := fmt.Sprintf("**Draw** swaps %s for new cards.", thrown)
	switch {
	case swaps > draw.MaxDraw:
		does = "**Keep at least two:** you may swap three at most."
	case swaps == 1:
		does = fmt.Sprintf("**Draw** swaps %s for a new card.", thrown)
	case swaps == 0:
		does = "**Draw** keeps all five: you stand pat."
	}
	marks := "The cards marked ✓ are kept."
	if advised, plan := draw.Advise(own.Cards); own.Hold == advised {
		marks = "A sound choice is marked ✓: " + planReasons[plan] + "."
	}
	return chat.Lines(does, "-# "+marks+" Tap a card to change it. If time runs out, you keep all five.")
}

// hint explains the buttons in the first two hands.
func (s state) hint(seat int) string {
	switch {
	case s.Number > 2 || !s.Hand.Stage.Betting() || s.Hand.Turn != seat:
		return ""
	case s.Hand.Choices().Call == 0:
		return "-# Check stays in for free."
	}
	return "-# Call pays to stay in. Fold gives up this hand."
}
