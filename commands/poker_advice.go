package commands

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/picture"
)

// echoHand shows the cards read so far, and what is wrong or missing.
func echoHand(_ context.Context, r *bot.Request, typed string) []bot.Choice {
	game, err := poker.Lookup(r.String("game"))
	if err != nil {
		game = poker.Games()[0]
	}
	if strings.TrimSpace(typed) == "" {
		typed = "As Qd Jh 7c 3s"
	}
	cards, err := game.ParseHand(typed)
	switch {
	case err == nil:
		return []bot.Choice{{Name: casino.Cards(cards), Value: poker.Hand(cards).String()}}
	case len(cards) == 0:
		return []bot.Choice{{Name: capital(err.Error()), Value: typed}}
	}
	return []bot.Choice{{Name: casino.Cards(cards) + " … " + err.Error(), Value: typed}}
}

func (s *Saloon) adviseTypedHand(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	game, err := pokerGameOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	cards, err := game.ParseHand(r.String("hand"))
	if err != nil {
		return bot.Reply{}, misread(err)
	}
	hand := poker.Hand(cards)
	live, err := s.casino.NotePokerAdvice(ctx, callerOf(r), hand)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := s.adviceReply(game, hand)
	if live {
		reply.Private, reply.Embeds[0].Footer = true, advisedFooter
		return reply, nil
	}
	return offeringPoker(reply, r, game), nil
}

// offeringPoker leads from talk of a game to playing it. The house deals only at its own pays.
func offeringPoker(reply bot.Reply, r *bot.Request, game *poker.Game) bot.Reply {
	if r.Has("pays") {
		return reply
	}
	return offering(reply, trainButton(game.Name()), pokerButton("Bet on poker", game.Name()))
}

const advisedFooter = "With advice, this hand does not count toward your accuracy"

func (s *Saloon) adviseLiveHand(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	hand, err := s.casino.AdvisePoker(ctx, callerOf(r), roundArg(r))
	if err != nil {
		return bot.Reply{}, err
	}
	reply := s.adviceReply(hand.Game, hand.Dealt)
	reply.Private, reply.Embeds[0].Footer = true, advisedFooter
	if advice := hand.Game.Advise(hand.Dealt); advice.IsBest(hand.Held) {
		reply.Embeds[0].Text += "\n\nYour hold is the best already."
	} else if hand.Held != 0 {
		reply.Embeds[0].Text += "\n\nYour hold: " + holdLine(hand.Game, hand.Dealt, advice, hand.Held)
	}
	reply.Buttons = [][]bot.Button{{
		{Label: "Apply this hold", Style: bot.Primary, Action: bot.Do("poker-apply", arg(hand.Round), string(r.Origin.Message))},
	}}
	return reply, nil
}

// applyAdvice holds the best cards and redraws the hand's own message. If that
// is out of reach, the game carries on in place of the advice.
func (s *Saloon) applyAdvice(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	hand, err := s.casino.HoldBestPoker(ctx, callerOf(r), roundArg(r))
	if err != nil {
		return bot.Reply{}, err
	}
	machine := s.machine(r.User.Name, hand, "")
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	editor := s.editor.Load()
	if editor == nil || (*editor).Edit(ctx, bot.MessageRef{Channel: r.Channel, Message: bot.MessageID(r.Arg(1))}, machine) != nil {
		machine.Private = true
		return updating(machine), nil
	}
	return updating(aside(fmt.Sprintf("Now holding **%s**. Finish the hand above.", casino.Cards(hand.Dealt.Kept(hand.Held))))), nil
}

func (s *Saloon) adviceReply(game *poker.Game, hand poker.Hand) bot.Reply {
	advice := game.Advise(hand)
	best := advice.Best()
	tied, worse := rivals(advice)
	why, _ := game.Describe(hand, best)
	value, chances := advice.Value(best), advice.Chances(best)

	var gamble, exactly, ties, edge string
	if dealt := game.Judge(hand); dealt.Pay > 0 && chances[len(chances)-1].Sign() > 0 {
		gamble = fmt.Sprintf(" That is worth giving up a sure %d for 1 (%s).", dealt.Pay, casino.InSentence(dealt.Name))
	}
	if !value.IsInt() {
		exactly = fmt.Sprintf(" (exactly %s)", value)
	}
	for _, hold := range tied {
		ties = lines(ties, "Just as good: **"+casino.Cards(hand.Kept(hold))+"**")
	}
	if len(worse) > 0 {
		edge = mainEdge(game, hand, advice, worse[0])
	}
	reply := card("Hold "+casino.Cards(hand.Kept(best)), paragraphs(
		lines(fmt.Sprintf("From %s in %s.", casino.Cards(hand[:]), game.Title()), "Why: **"+why+"**."+gamble, ties),
		lines(fmt.Sprintf("On average it pays **%s** for each chip bet%s.", fine(floatOf(value)), exactly), edge)))
	if len(worse) > 0 {
		reply.Embeds[0].Fields = []bot.Field{{Name: "Next best", Text: runnersUp(game, hand, advice, worse)}}
	}
	reply.Embeds[0].Fields = append(reply.Embeds[0].Fields, bot.Field{Name: "How it ends", Text: chanceTable(game, chances)})
	alt := fmt.Sprintf("The pay table above %s. Best to hold %s: %s.", casino.Cards(hand[:]), casino.Cards(hand.Kept(best)), why)
	return s.illustrate(reply, "advice.png", alt, func() ([]byte, error) { return picture.PokerAdvice(game, hand) })
}

// rivals returns the holds that tie with the best, and the others in order.
func rivals(advice *poker.Advice) (tied, worse []poker.Hold) {
	rest := advice.Ranked()[1:]
	n := 0
	for n < len(rest) && advice.IsBest(rest[n]) {
		n++
	}
	return rest[:n], rest[n:]
}

// runnersUp lists the first few of some holds, with one line for those that are alike in words and value.
func runnersUp(game *poker.Game, hand poker.Hand, advice *poker.Advice, holds []poker.Hold) string {
	const most = 4
	alike := func(a, b poker.Hold) bool {
		these, _ := game.Describe(hand, a)
		those, _ := game.Describe(hand, b)
		return these == those && advice.Cost(a) == advice.Cost(b)
	}
	var rows []string
	for len(holds) > 0 && len(rows) < most {
		row, n := holdLine(game, hand, advice, holds[0]), 1
		for n < len(holds) && alike(holds[0], holds[n]) {
			n++
		}
		if n > 1 {
			row += fmt.Sprintf(" (and %d more like it)", n-1)
		}
		rows, holds = append(rows, row), holds[n:]
	}
	return lines(rows...)
}

// mainEdge names the line that does most to put the best hold ahead of a worse one.
func mainEdge(game *poker.Game, hand poker.Hand, advice *poker.Advice, worse poker.Hold) string {
	ours, theirs := advice.Chances(advice.Best()), advice.Chances(worse)
	var text string
	var most float64
	for i, line := range game.Lines() {
		our, their := floatOf(ours[i]), floatOf(theirs[i])
		if gain := float64(line.Pay) * (our - their); gain > most {
			most, text = gain, fmt.Sprintf("Its main edge over holding %s is the chance of %s: %s against %s.",
				casino.Cards(hand.Kept(worse)), lineInSentence(line), percent(our), percent(their))
		}
	}
	return text
}

// lineInSentence names a line within a sentence: "a flush", "two pair".
func lineInSentence(line poker.Line) string {
	name := casino.InSentence(line.Name)
	if slices.Contains([]string{"royal", "wild-royal", "straight-flush", "full-house", "flush", "straight"}, line.Key) {
		return "a " + name
	}
	return name
}

// holdLine words a hold that is not the best: "A♠ Q♦ costs 0.0316: two high cards".
func holdLine(game *poker.Game, hand poker.Hand, advice *poker.Advice, hold poker.Hold) string {
	words, _ := game.Describe(hand, hold)
	cards := casino.Cards(hand.Kept(hold))
	if hold == 0 {
		cards = "Holding nothing"
	}
	return fmt.Sprintf("%s costs %s: %s", cards, fine(advice.Cost(hold)), words)
}

// chanceTable lists the lines that can happen, with the chance of each.
func chanceTable(game *poker.Game, chances []*big.Rat) string {
	var rows []string
	for i, line := range append(game.Lines(), poker.Line{Name: "Nothing"}) {
		if chances[i].Sign() > 0 {
			rows = append(rows, fmt.Sprintf("%-19s %12s", line.Name, howOften(floatOf(chances[i]))))
		}
	}
	return fixedWidth(rows)
}

// howOften writes a chance as "21.53%", or as "1 in 40,391" where it is small.
func howOften(chance float64) string {
	if chance == 0 {
		return "never"
	}
	if chance < 0.01 {
		return "1 in " + humanize.Comma(int64(math.Round(1/chance)))
	}
	return percent(chance)
}
