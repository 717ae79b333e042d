package hand

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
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
	h.Final = slices.MaxFunc(h.Finals, h.Game.Compare)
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
	const sealDigits = 16 // enough that no other secret can be found to fit them
	return fmt.Sprintf("-# Video poker for %s · %s · round %d · seal %.*s…", stake, h.Game.Title(), h.Round, sealDigits, h.Seal)
}

func (h shownHand) play() cards.Play { return cards.Play{Game: h.Game, Hand: h.Dealt, Held: h.Held} }

// action returns the action of a move's button.
func (h shownHand) action(verb string, hold poker.Hold) bot.Action {
	if verb == cards.AdviseMove {
		return bot.Do("poker-advice", chat.Arg(h.Round))
	}
	return cards.MoveAction(h.Table, verb, hold)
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
	return h.play().Ask(h.Views, cards.Prompt{
		Lead: chat.NameOf(h.Player.Name) + " has", Notes: []string{notice, bankroll, handTitle(h), playersEdge(h.Game)},
		Caption: caption, KeepPicture: h.KeepPicture, Finish: finish, Action: h.action, Advice: true,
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
	drawn := "**" + cards.Text(h.Final[:]) + "**"
	caption = result.Name + " · " + caption
	if h.Hands > 1 {
		why, drawn = everyFinal(h)
		caption = fmt.Sprintf("Best of %d: %s", h.Hands, cards.InSentence(result.Name))
	}
	bankroll := "Bankroll"
	if h.Season != h.Position.House.Book() {
		bankroll += " (" + chat.BookName(h.Season) + ")"
	}
	next, buttons := afterHand(h)
	final := cards.Play{Game: h.Game, Hand: h.Final, Held: h.Held}
	reply := bot.Reply{
		Text: chat.Lines(verdict+" "+why, drawn, bankroll+": **"+chat.Chips(h.Player.Bankroll)+"**", next,
			handTitle(h), playersEdge(h.Game)),
		Embeds: []bot.Embed{{
			Text:   fmt.Sprintf("Held %s from %s. %s", cards.Text(h.Dealt.Kept(h.Held)), cards.Text(h.Dealt[:]), chat.Lines(h.play().Verdict(h.Player.Chips), missedPenalty(h))),
			Colour: chat.BetColour(h.Player.Chips, h.Player.Payout),
		}},
		Buttons: [][]bot.Button{cards.Disabled(final.Buttons(h.action)), buttons},
	}
	return final.Illustrate(h.Views, reply, caption)
}

// afterHand says how the player can go on. Deal again comes third, clear of where Draw and Advice were.
func afterHand(h shownHand) (note string, row []bot.Button) {
	row = []bot.Button{h.ProofButton()}
	switch {
	case h.Player.Ended != nil:
		return h.SittingText(h.Player.Name, *h.Player.Ended), h.WithFreshStake(row...)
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
		append(row, h.AgainButton("Deal again", ""))
}

// changeBetButton keeps the game and the number of hands. With a round, the new hand takes that one's message.
func (h shownHand) changeBetButton(round string) bot.Button {
	return bot.Button{Label: "Change bet", Action: bot.Do("poker-bet", h.Game.Name(), round, chat.Arg(h.Hands))}
}

func lowestWinner(line poker.Line) string {
	if strings.HasSuffix(line.Name, "or better") {
		return "a pair of " + cards.InSentence(line.Name)
	}
	return cards.InSentence(line.Name) + " or better"
}

// missedPenalty explains a hold that would have been best but for a discard.
func missedPenalty(h shownHand) string {
	if penalties := h.Game.Penalties(h.Dealt); penalties == nil || penalties[0].Spoils != h.Held {
		return ""
	}
	return cards.PenaltyText(h.Game, h.Dealt, cards.Text)
}
