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
	Hands   int
	// Finals are set once the hand is over, and Final is the best of them.
	Finals []poker.Hand
	Final  poker.Hand
}

func (h shownHand) Training() bool { return h.Stakes == match.NoStakes }

// handReply shows a hand as it stands.
func handReply(state handState, t match.Table) bot.Reply {
	h := shownHand{Table: t, Player: t.Players[0], Game: state.Machine.game, Dealt: state.Cards.Hand(), Held: state.Held, Advised: state.Advised, Hands: state.hands()}
	switch {
	case t.Phase != match.Over:
		return openHandReply(h)
	case h.Training():
		return gradeReply(h)
	}
	h.Finals = state.finals()
	h.Final = bestOf(h.Game, h.Finals)
	return drawnHandReply(h)
}

// handTitle is the small print that says what is being played.
func handTitle(h shownHand) string {
	if h.Training() {
		return "-# Poker training · " + h.Game.Title()
	}
	stake := chat.Chips(h.Player.Chips)
	if h.Hands > 1 {
		stake += fmt.Sprintf(" (%d hands at %s)", h.Hands, humanize.Comma(h.betOnEach()))
	}
	return fmt.Sprintf("-# Video poker for %s · %s · round %d", stake, h.Game.Title(), h.Round)
}

func openHandReply(h shownHand) bot.Reply {
	notice := ""
	finish, caption := "Draw", fmt.Sprintf("Bet %s · hold, then draw", humanize.Comma(h.Player.Chips))
	bankroll := "Bankroll: **" + chat.Chips(h.Player.Bankroll) + "**"
	if h.Season != h.Position.House.Book() {
		bankroll = "This hand pays into another bankroll: " + chat.BookName(h.Season) + "."
	}
	if h.Hands > 1 {
		caption = fmt.Sprintf("%d hands at %s · hold, then draw", h.Hands, humanize.Comma(h.betOnEach()))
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
	round := chat.Arg(h.Round)
	reply := bot.Reply{
		Text: chat.Lines(fmt.Sprintf("%s has **%s**", chat.NameOf(h.Player.Name), cardsText(h.Dealt[:])), notice, made, holding,
			bankroll, handTitle(h), playersEdge(h.Game)),
		Buttons: [][]bot.Button{h.cardButtons(h.Dealt), {
			{Label: finish, Style: bot.Primary, Action: bot.Do("poker-draw", round)},
			{Label: "Advice", Action: bot.Do("poker-advice", round)},
		}},
	}
	if h.KeepPicture {
		return chat.KeepingPicture(reply, cardsPicture)
	}
	// The buttons alone mark the holds, so that one picture lasts until the draw.
	return withCards(h.Kit, reply, h.Game, h.Dealt, 0, caption)
}

// cardButtons hold and release the cards. They stay, disabled, under a finished hand, so that the row below keeps its place.
func (h shownHand) cardButtons(hand poker.Hand) (row []bot.Button) {
	for i, c := range hand {
		button := bot.Button{Label: c.Symbol(), Action: bot.Do("poker-hold", chat.Arg(h.Round), chat.Arg(1<<i)), Disabled: h.Phase == match.Over}
		if h.Held.Keeps(i) {
			button.Label, button.Style, button.Action.Name = "✓ "+c.Symbol(), bot.Success, "poker-release"
		}
		row = append(row, button)
	}
	return row
}

// playersEdge says so if a game returns over 100%.
func playersEdge(game *poker.Game) string {
	if !isListed(game) { // its analysis belongs in the job pool
		return ""
	}
	if back := game.Analyse().Return; back.Cmp(big.NewRat(1, 1)) > 0 {
		return fmt.Sprintf("-# Played perfectly, this game returns over 100%%: %s.", chat.Percent(floatOf(back)))
	}
	return ""
}

func drawnHandReply(h shownHand) bot.Reply {
	result := h.Game.Judge(h.Final)
	why := fmt.Sprintf("%s pays %d for 1: %s.", result.Name, result.Pay, chat.Chips(h.Player.Payout))
	verdict, caption := fmt.Sprintf("**%s wins %s!**", chat.NameOf(h.Player.Name), chat.Chips(h.Player.Payout-h.Player.Chips)), "pays "+humanize.Comma(h.Player.Payout)
	switch {
	case h.Player.Payout == h.Player.Chips:
		verdict = fmt.Sprintf("**%s gets the bet back.**", chat.NameOf(h.Player.Name))
	case h.Player.Payout < h.Player.Chips:
		verdict, caption = fmt.Sprintf("**%s loses %s.**", chat.NameOf(h.Player.Name), chat.Chips(h.Player.Chips-h.Player.Payout)), "no pay"
		payLines := h.Game.Lines()
		why = fmt.Sprintf("%s pays nothing: it takes %s.", result.Name, lowestWinner(payLines[len(payLines)-1]))
	}
	cards := "**" + cardsText(h.Final[:]) + "**"
	caption = result.Name + " · " + caption
	if h.Hands > 1 {
		why, cards = everyFinal(h)
		caption = fmt.Sprintf("Best of %d: %s", h.Hands, inSentence(result.Name))
	}
	bankroll := "Bankroll"
	if h.Season != h.Position.House.Book() {
		bankroll += " (" + chat.BookName(h.Season) + ")"
	}
	next, buttons := afterHand(h)
	reply := bot.Reply{
		Text: chat.Lines(verdict+" "+why, cards, bankroll+": **"+chat.Chips(h.Player.Bankroll)+"**", next,
			handTitle(h), playersEdge(h.Game)),
		Embeds: []bot.Embed{{
			Text:   fmt.Sprintf("Held %s from %s. %s", cardsText(h.Dealt.Kept(h.Held)), cardsText(h.Dealt[:]), chat.Lines(holdReview(h), missedPenalty(h))),
			Colour: chat.BetColour(h.Player.Chips, h.Player.Payout),
		}},
		Buttons: [][]bot.Button{h.cardButtons(h.Final), buttons},
	}
	return withCards(h.Kit, reply, h.Game, h.Final, h.Held, caption)
}

// afterHand says how the player can go on. Deal again comes third, clear of where Draw and Advice were.
func afterHand(h shownHand) (note string, row []bot.Button) {
	row = []bot.Button{h.ProofButton()}
	switch {
	case h.Player.Ended != nil:
		return h.SittingText(h.Player.Name, *h.Player.Ended), h.WayBackButtons(row...)
	case !h.Position.MayBet(h.Name):
		return "", row
	case h.Season != h.Position.House.Book():
		return "The house rules or the season have changed since the deal.", append(row, h.changeBetButton(""))
	}
	row = append(row, h.changeBetButton(chat.Arg(h.Round)))
	if h.Player.Chips > h.Player.Bankroll {
		return "That will not cover the same bet. Press Change bet to name a smaller one.", row
	}
	return "-# Deal again bets another " + chat.Chips(h.Player.Chips) + ".",
		append(row, bot.Button{Label: "Deal again", Style: bot.Primary, Action: bot.Do("poker-again", chat.Arg(h.Round))})
}

// changeBetButton keeps the game and the number of hands. With a round, the new hand takes that one's message.
func (h shownHand) changeBetButton(round string) bot.Button {
	return bot.Button{Label: "Change bet", Action: bot.Do("poker-bet", h.Game.Name(), round, chat.Arg(h.Hands))}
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

// missedPenalty explains a hold that would have been best but for a discard.
func missedPenalty(h shownHand) string {
	if penalties := h.Game.Penalties(h.Dealt); penalties == nil || penalties[0].Spoils != h.Held {
		return ""
	}
	return penaltyText(h.Game, h.Dealt, cardsText)
}

const cardsPicture = "cards.png"

// withCards adds the picture of a hand.
func withCards(k *chat.Kit, reply bot.Reply, game *poker.Game, hand poker.Hand, held poker.Hold, caption string) bot.Reply {
	cards := cardsText(hand[:])
	if held != 0 {
		cards += ", holding " + cardsText(hand.Kept(held))
	}
	alt := fmt.Sprintf("The cards %s. %s.", cards, strings.TrimSuffix(caption, "?"))
	return k.Illustrate(reply, cardsPicture, alt, func() ([]byte, error) { return drawHand(game, hand, held, caption) })
}
