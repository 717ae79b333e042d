package poker

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// A shownHand is a hand as its player may see it. It holds no card that is still in the deck.
type shownHand struct {
	match.Table
	Player  match.Player
	Game    *poker.Game
	Dealt   poker.Hand
	Held    poker.Hold
	Advised bool
	// Final is set once the hand is over.
	Final poker.Hand
}

func (h shownHand) Training() bool { return h.Stakes == match.NoStakes }

// handReply shows a hand as it stands.
func handReply(state handState, t match.Table) bot.Reply {
	h := shownHand{Table: t, Player: t.Players[0], Game: state.Machine.game, Dealt: state.Cards.Hand(), Held: state.Held, Advised: state.Advised}
	switch {
	case t.Phase != match.Over:
		return openHandReply(h)
	case h.Training():
		return gradeReply(h)
	}
	h.Final = state.final()
	return drawnHandReply(h)
}

func handTitle(h shownHand) string {
	if h.Training() {
		return "Poker training · " + h.Game.Title()
	}
	return fmt.Sprintf("Video poker for %s · %s", chat.Chips(h.Player.Chips), h.Game.Title())
}

func openHandReply(h shownHand) bot.Reply {
	notice := ""
	finish, caption := "Draw", fmt.Sprintf("Bet %s · hold, then draw", humanize.Comma(h.Player.Chips))
	bankroll := "Bankroll: **" + chat.Chips(h.Player.Bankroll) + "**"
	if h.Season != h.Position.House.Book() {
		bankroll = "This hand pays into another bankroll: " + chat.BookName(h.Season) + "."
	}
	if h.Training() {
		finish, caption, bankroll = "Check", "What would you hold?", ""
	} else if h.Resumed {
		notice = "You left this hand open, so it comes first. Nothing more was staked."
	}
	made := ""
	if result := h.Game.Judge(h.Dealt); result.Line >= 0 {
		made = fmt.Sprintf("That is %s already, which pays %d for 1.", lineInSentence(h.Game.Lines()[result.Line]), result.Pay)
	}
	holding := "Holding nothing. Tap the cards to keep, then " + finish + "."
	if h.Held != 0 {
		holding = "Holding **" + cardsText(h.Dealt.Kept(h.Held)) + "**"
	}
	reply := chat.Card(handTitle(h), chat.Paragraphs(
		notice,
		chat.Lines(fmt.Sprintf("%s has **%s**", chat.NameOf(h.Player.Name), cardsText(h.Dealt[:])), made, holding),
		chat.Lines(bankroll, playersEdge(h.Game))))
	if !h.Training() {
		reply.Embeds[0].Footer = chat.ReceiptFooter(h.Receipt, "")
	}

	round := chat.Arg(h.Round)
	var cards []bot.Button
	for i, c := range h.Dealt {
		button := bot.Button{Label: c.Symbol(), Action: bot.Do("poker-hold", round, chat.Arg(1<<i))}
		if h.Held.Keeps(i) {
			button = bot.Button{Label: "✓ " + c.Symbol(), Style: bot.Success, Action: bot.Do("poker-release", round, chat.Arg(1<<i))}
		}
		cards = append(cards, button)
	}
	reply.Buttons = [][]bot.Button{cards, {
		{Label: finish, Style: bot.Primary, Action: bot.Do("poker-draw", round, chat.Arg(int(h.Held)))},
		{Label: "Advice", Action: bot.Do("poker-advice", round)},
	}}
	return withCards(h.Kit, reply, h.Game, h.Dealt, h.Held, caption)
}

// playersEdge says so if a game returns over 100%.
func playersEdge(game *poker.Game) string {
	if back := game.Analyse().Return; back.Cmp(big.NewRat(1, 1)) > 0 {
		return fmt.Sprintf("-# Played perfectly, this game returns over 100%%: %s.", chat.Percent(floatOf(back)))
	}
	return ""
}

func drawnHandReply(h shownHand) bot.Reply {
	result := h.Game.Judge(h.Final)
	why := fmt.Sprintf("%s pays %d for 1: %s.", result.Name, result.Pay, chat.Chips(h.Player.Payout))
	verdict, caption, colour := fmt.Sprintf("**%s wins %s!**", chat.NameOf(h.Player.Name), chat.Chips(h.Player.Payout-h.Player.Chips)), "pays "+humanize.Comma(h.Player.Payout), chat.WinColour
	switch {
	case h.Player.Payout == h.Player.Chips:
		verdict, colour = fmt.Sprintf("**%s gets the bet back.**", chat.NameOf(h.Player.Name)), chat.HouseColour
	case h.Player.Payout < h.Player.Chips:
		verdict, caption, colour = fmt.Sprintf("**%s loses %s.**", chat.NameOf(h.Player.Name), chat.Chips(h.Player.Chips)), "no pay", chat.LoseColour
		payLines := h.Game.Lines()
		why = fmt.Sprintf("%s pays nothing: it takes %s.", result.Name, lowestWinner(payLines[len(payLines)-1]))
	}
	bankroll, short, again := "Bankroll", "", ""
	switch {
	case h.Season != h.Position.House.Book():
		bankroll += " (" + chat.BookName(h.Season) + ")"
		short = "The house rules or the season have changed since the deal. Press Change bet to name a new one."
	case h.Player.Chips > h.Player.Bankroll && h.Player.Ended == nil:
		short = "That will not cover the same bet. Press Change bet to name a smaller one."
	case h.Player.Ended == nil:
		again = "-# Deal again bets another " + chat.Chips(h.Player.Chips) + "."
	}
	reply := chat.Card(handTitle(h), chat.Paragraphs(
		chat.Lines("**"+cardsText(h.Final[:])+"**", why, verdict),
		chat.Lines(fmt.Sprintf("Held %s from %s.", cardsText(h.Dealt.Kept(h.Held)), cardsText(h.Dealt[:])), holdReview(h)),
		chat.Lines(bankroll+": **"+chat.Chips(h.Player.Bankroll)+"**", short, again, playersEdge(h.Game))))
	reply.Embeds[0].Colour, reply.Embeds[0].Footer = colour, chat.ReceiptFooter(h.Receipt, h.Position.NextSeal)
	if h.Player.Ended != nil {
		reply = h.GoneBroke(reply, h.Player.Name, h.Round, *h.Player.Ended)
	} else {
		reply.Buttons = [][]bot.Button{{
			{Label: "Deal again", Style: bot.Primary, Action: bot.Do("poker-again", chat.Arg(h.Round)), Disabled: short != ""},
			pokerButton("Change bet", h.Game.Name()),
		}}
	}
	return withCards(h.Kit, reply, h.Game, h.Final, h.Held, result.Name+" · "+caption)
}

func lowestWinner(line poker.Line) string {
	if strings.HasSuffix(line.Name, "or better") {
		return "a pair of " + inSentence(line.Name)
	}
	return inSentence(line.Name) + " or better"
}

// holdReview says whether a finished hand was held best, and if not what the best hold was worth.
func holdReview(h shownHand) string {
	advice := h.Game.Advise(h.Dealt)
	if advice.IsBest(h.Held) {
		why, _ := h.Game.Describe(h.Dealt, h.Held)
		return "That was the best hold: " + why + "."
	}
	why, _ := h.Game.Describe(h.Dealt, advice.Best())
	best, held := floatOf(advice.Value(advice.Best())), floatOf(advice.Value(h.Held))
	if stake := float64(h.Player.Chips); stake*(best-held) >= 0.01 {
		return fmt.Sprintf("Better to hold **%s**: %s. On average that pays %s chips, and yours %s.", cardsText(h.Dealt.Kept(advice.Best())), why,
			humanize.FormatFloat("#,###.##", stake*best), humanize.FormatFloat("#,###.##", stake*held))
	}
	return fmt.Sprintf("Better to hold **%s**: %s. On average that pays %s more for each chip bet.",
		cardsText(h.Dealt.Kept(advice.Best())), why, decimals(advice.Cost(h.Held)))
}

// withCards adds the picture of a hand.
func withCards(k *chat.Kit, reply bot.Reply, game *poker.Game, hand poker.Hand, held poker.Hold, caption string) bot.Reply {
	alt := fmt.Sprintf("The cards %s, holding %s. %s.", cardsText(hand[:]), cardsText(hand.Kept(held)),
		strings.TrimSuffix(caption, "?"))
	return k.Illustrate(reply, "cards.png", alt, func() ([]byte, error) { return drawHand(game, hand, held, caption) })
}
