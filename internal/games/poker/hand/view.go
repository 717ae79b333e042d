package hand

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

func (h handState) view(t match.Table) bot.Reply {
	switch {
	case t.Phase != match.Over:
		return h.openView(t)
	case t.ForChips():
		return h.drawnView(t)
	}
	return h.gradeView(t)
}

// title is the small print that says what is being played.
func (h handState) title(t match.Table) string {
	if !t.ForChips() {
		return "-# Poker training · " + h.Machine.Title()
	}
	stake := chat.Chips(t.Players[0].Chips)
	if h.hands() > 1 {
		stake += fmt.Sprintf(" (%d hands at %s)", h.hands(), humanize.Comma(h.betOnEach(t.Players[0])))
	}
	const sealDigits = 16 // enough that no other secret can be found to fit them
	return fmt.Sprintf("-# Video poker for %s · %s · round %d · seal %.*s…", stake, h.Machine.Title(), t.Round, sealDigits, t.Seal)
}

func adviceButton(t match.Table) bot.Button {
	return t.RoundButton("Advice", "poker-advice", bot.Plain)
}

func (h handState) openView(t match.Table) bot.Reply {
	p, notice := t.Players[0], ""
	finish, caption := "Draw", fmt.Sprintf("Bet %s · hold, then draw", humanize.Comma(p.Chips))
	bankroll := "Bankroll: **" + chat.Chips(p.Bankroll) + "**"
	if t.Season != t.Position.House.Book() {
		bankroll = "This hand pays into another bankroll: " + chat.BookName(t.Season) + "."
	}
	if h.hands() > 1 {
		caption = fmt.Sprintf("%d hands at %s · hold, then draw", h.hands(), humanize.Comma(h.betOnEach(p)))
	}
	if !t.ForChips() {
		finish, caption, bankroll = "Check", "What would you hold?", ""
	} else if t.Resumed {
		notice = "You left this hand open, so it comes first. Nothing more was staked."
	}
	return h.play().Ask(t, cards.Prompt{
		Lead: t.NameAt(0) + " has", Notes: chat.Lines(notice, bankroll, h.title(t), playersEdge(h.Machine.Game)),
		Caption: caption, Finish: finish, Advice: new(adviceButton(t)),
	})
}

// playersEdge says so if a game returns over 100%.
func playersEdge(game *poker.Game) string {
	if !cards.IsListed(game) { // its analysis belongs in the job pool
		return ""
	}
	if back := game.Analyse().Return; back.Cmp(big.NewRat(1, 1)) > 0 {
		return fmt.Sprintf("-# Played perfectly, this game returns over 100%%: %s.", chat.Percent(cards.Float(back)))
	}
	return ""
}

func (h handState) drawnView(t match.Table) bot.Reply {
	p, name, best := t.Players[0], t.NameAt(0), h.bestDrawing()
	result, final := best.Result(), best.Drawn()
	why := fmt.Sprintf("%s pays %d for 1: %s.", result.Name, result.Pay, chat.Chips(p.Payout))
	verdict, paid := fmt.Sprintf("**%s wins %s!**", name, chat.Chips(p.Payout-p.Chips)), "pays "+humanize.Comma(p.Payout)
	switch {
	case p.Payout == p.Chips:
		verdict = fmt.Sprintf("**%s gets the bet back.**", name)
	case p.Payout < p.Chips:
		verdict, paid = fmt.Sprintf("**%s loses %s.**", name, chat.Chips(p.Chips-p.Payout)), "no pay"
		payLines := h.Machine.Lines()
		why = fmt.Sprintf("%s pays nothing: it takes %s.", result.Name, lowestWinner(payLines[len(payLines)-1]))
	}
	drawn, caption := "**"+final.HandText()+"**", result.Name+" · "+paid
	if h.hands() > 1 {
		why, drawn = h.everyFinal(p)
		caption = fmt.Sprintf("Best of %d: %s", h.hands(), cards.InSentence(result.Name))
	}
	bankroll := "Bankroll"
	if t.Season != t.Position.House.Book() {
		bankroll += " (" + chat.BookName(t.Season) + ")"
	}
	next, buttons := h.afterHand(t)
	reply := chat.Headed(
		chat.Lines(verdict+" "+why, drawn, bankroll+": **"+chat.Chips(p.Bankroll)+"**", next, h.title(t), playersEdge(best.Game)),
		fmt.Sprintf("Held %s from %s. %s", best.HeldText(), best.HandText(), chat.Lines(best.Verdict(p.Chips), missedPenalty(best.Play))))
	reply.Buttons = [][]bot.Button{cards.DisabledIf(true, final.Buttons(t)...), buttons}
	return final.Illustrate(t.Views, chat.Coloured(reply, chat.BetColour(p.Chips, p.Payout)), caption)
}

// afterHand says how the player can go on. Deal again comes third, clear of where Draw and Advice were.
func (h handState) afterHand(t match.Table) (note string, row []bot.Button) {
	// Change bet keeps the game and the number of hands. With a round, the new hand takes that one's message.
	changeBet := func(round string) bot.Button {
		return bot.Button{Label: "Change bet", Action: bot.Do("poker-bet", h.Machine.Name(), round, chat.Arg(h.hands()))}
	}
	p, proof := t.Players[0], t.ProofButton()
	switch {
	case p.Ended != nil:
		return t.SittingText(p.Name, *p.Ended), t.WithFreshStake(proof)
	case !t.Position.MayBet(t.Name):
		return "", []bot.Button{proof}
	case t.Season != t.Position.House.Book():
		return "The house rules or the season have changed since the deal.", []bot.Button{proof, changeBet("")}
	case p.Chips > p.Bankroll:
		return "That will not cover the same bet. Press Change bet to name a smaller one.", []bot.Button{proof, changeBet(chat.Arg(t.Round))}
	}
	return "-# Deal again bets another " + chat.Chips(p.Chips) + ".", []bot.Button{proof, changeBet(chat.Arg(t.Round)), t.AgainButton("Deal again", "")}
}

func lowestWinner(line poker.Line) string {
	if strings.HasSuffix(line.Name, "or better") {
		return "a pair of " + cards.InSentence(line.Name)
	}
	return cards.InSentence(line.Name) + " or better"
}

// missedPenalty explains a hold that would have been best but for a discard.
func missedPenalty(p cards.Play) string {
	if penalties := p.Game.Penalties(p.Hand); penalties == nil || penalties[0].Spoils != p.Held {
		return ""
	}
	return cards.PenaltyText(p.Game, p.Hand, cards.Text)
}
