package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

func (s state) endView(t match.Table) bot.Reply {
	stacks := s.Stacks()
	var standings []string
	for _, seat := range match.BestFirst(stacks) {
		standings = append(standings, fmt.Sprintf("%s **%s** (%s)", t.NameAt(seat), number(stacks[seat]), chat.Signed(stacks[seat]-s.BuyIn)))
	}
	if t.Crowded() {
		standings = []string{strings.Join(standings, " · ")}
	}
	reply := chat.Coloured(chat.Card("", chat.Lines(append(standings, s.highlights(t))...)), chat.WinColour)
	reply.Text = chat.Lines(s.outcome(t), s.earlyEndText())
	reply.Buttons = [][]bot.Button{{cards.Styled(t.AskButton("See the hands", withNumber(askHand, 1)), bot.Plain)}}

	title, names := "Everyone ends level", t.PictureNames()
	if leaders := s.leaders(); len(leaders) == 1 {
		title = fmt.Sprintf("%s wins with %s", canvas.Bold.Shorten(names[leaders[0]], 11), short(stacks[leaders[0]]))
	} else if len(leaders) < len(stacks) {
		title = fmt.Sprintf("%d share the win with %s", len(leaders), short(stacks[leaders[0]]))
	}
	return t.Illustrate(reply, "stacks.png", title+". A line for each player's stack, hand by hand.", func() ([]byte, error) { return drawStacks(s.Match, names, title) })
}

// leaders returns the seats with the largest stack.
func (s state) leaders() (seats []int) {
	for seat, rank := range s.Ranks() {
		if rank == 1 {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (s state) outcome(t match.Table) string {
	leaders, hands := s.leaders(), chat.Counted(s.Number, "hand")
	top := s.Stacks()[leaders[0]]
	switch {
	case len(leaders) == len(s.Seats):
		return fmt.Sprintf("**Everyone ends level** on %s, after %s.", counted(top, t), hands)
	case s.tookEverything(leaders[0]):
		return fmt.Sprintf("**%s wins everything:** %s, in %s.", t.NamesAt(leaders), counted(top, t), hands)
	}
	return fmt.Sprintf("**%s %s** with %s, after %s.", t.NamesAt(leaders), agreeing(leaders, "wins", "share the win"), counted(top, t), hands)
}

func (s state) tookEverything(seat int) bool { return s.Stacks()[seat] == s.BuyIn*int64(len(s.Seats)) }

// earlyEndText says why a match stopped short with chips in more than one stack.
func (s state) earlyEndText() string {
	if s.Number == s.Hands() || s.tookEverything(s.leaders()[0]) {
		return ""
	}
	seated := 0
	for seat, own := range s.Seats {
		if !own.Leaving() && !s.Broke(seat) {
			seated++
		}
	}
	if seated >= draw.MinSeats {
		return "It ended early, as only the regulars were left."
	}
	return "It ended early, as fewer than two were still seated."
}

// highlights tells the last hand if nobody saw it end, the biggest pot and the best bluff. A crowded table has room for two.
func (s state) highlights(t match.Table) string {
	last, biggest, bluff := s.Past[s.Number-1], s.BiggestPot(), s.BestBluff()
	var lines []string
	if last.Unseen() && biggest != s.Number && bluff != s.Number {
		lines = append(lines, "**Last hand:** "+recap(t, last, true))
	}
	lines = append(lines, fmt.Sprintf("**Biggest pot,** hand %d: %s", biggest, recap(t, s.Past[biggest-1], true)))
	if bluff > 0 {
		r := s.Past[bluff-1]
		bluffer := r.Pots[0].Winners[0]
		fooled := slices.MaxFunc(r.Fooled, func(a, b int) int { return int(draw.Rate(r.Cards[a])) - int(draw.Rate(r.Cards[b])) })
		lines = append(lines, fmt.Sprintf("**Best bluff,** hand %d: %s took %s with %s, and %s folded %s.",
			bluff, t.NameAt(bluffer), number(r.Chips()), draw.Rate(r.Cards[bluffer]), t.NameAt(fooled), draw.Rate(r.Cards[fooled])))
	}
	if t.Crowded() && len(lines) == 3 {
		lines = slices.Delete(lines, 1, 2)
	}
	return chat.Lines(lines...)
}

// ownEnd is the result for a player who has not been looking at the channel. Within a night, which keeps the tally itself, it is brief.
func (s state) ownEnd(t match.Table) bot.Reply {
	own := fmt.Sprintf("You leave with %s.", counted(s.Stacks()[t.Seat], t))
	if len(t.Tally) == 0 {
		return bot.Reply{Text: chat.Lines(s.outcome(t), own)}
	}
	reply := s.endView(t)
	reply.Text = chat.Lines(reply.Text, own, t.RematchNote())
	reply.Buttons[0] = append(reply.Buttons[0], t.EndButtons()...)
	return reply
}

// lookBack is a seat's view of a finished match: the result, or one of its hands with every card face up.
func (s state) lookBack(t match.Table) bot.Reply {
	asked, n := splitNumber(t.Carried)
	if asked != askHand || n < 1 || n > int64(s.Number) {
		return s.ownEnd(t)
	}
	hand, r := int(n), s.Past[n-1]
	var lines []string
	for seat, held := range r.Cards {
		switch {
		case slices.Contains(r.Out, seat):
		case slices.Contains(r.Pots[0].Seats, seat):
			lines = append(lines, t.NameAt(seat)+" · "+handText(held))
		default:
			lines = append(lines, t.NameAt(seat)+" · "+handText(held)+" · folded")
		}
	}
	told := []string{recap(t, r, true)}
	if !r.Unseen() {
		told = potsText(t, r)
	}
	reply := chat.Headed(fmt.Sprintf("Hand %d of %d: %s", hand, s.Number, chat.Lines(told...)), chat.Lines(lines...))
	turn := func(label string, to int) bot.Button {
		button := t.AskButton(label, withNumber(askHand, to))
		button.Style, button.Disabled = bot.Plain, to < 1 || to > s.Number
		return button
	}
	reply.Buttons = [][]bot.Button{{turn("Earlier", hand-1), turn("Later", hand+1)}}
	return withTable(reply, t, pastScene(r, fmt.Sprintf("Hand %d, face up", hand), t.PictureNames(), true))
}
