package host

import (
	"context"
	"errors"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/typed"
)

// Offer turns a [match.NotYours] into the private offer of a game of the player's own, if they can have one.
func (h Host) Offer(err error) (bot.Reply, bool) {
	e, ok := errors.AsType[*match.NotYours](err)
	if !ok || !e.Game.Info().ForOne() {
		return bot.Reply{}, false
	}
	about := e.Game.Info()
	text := fmt.Sprintf("That is another player's %s, but you can have your own.", match.SeriesOf(e.Game).Noun)
	own := func(label string) bot.Button {
		return bot.Button{Label: label, Action: bot.Do(offerAction, about.Name, chat.Arg(e.Latest), chat.Arg(e.Stake))}
	}
	switch {
	case about.Stakes == match.NoStakes:
		return chat.Offering(chat.Private(text+" It is free."), own("Play my own")), true
	case e.Stake == 0:
		return bot.Reply{}, false
	}
	row := []bot.Button{own("Bet " + chat.Chips(e.Stake))}
	for _, form := range h.kit.BetButtons(e.Position, about.Name) {
		form.Label = "Another amount"
		row = append(row, form)
	}
	return chat.Offering(chat.Private(fmt.Sprintf("%s You have %s.", text, chat.Chips(e.Position.Bankroll))), row...), true
}

// takeOffer begins the game that was offered. Its arguments are the game, the player's latest round of it, and the stake.
// It stakes once however often it is pressed, since their latest round is then another.
func (h Host) takeOffer(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	game, known := h.runner.Game(req.Arg(0))
	stake := chat.NumberArg(req, 2)
	if !known || !game.Info().ForOne() || stake < 0 {
		return bot.Reply{}, match.ErrUnknownRound
	}
	lapsed := "it has lapsed"
	if stake > 0 {
		lapsed = "nothing was staked"
	}
	return h.open(ctx, req, 0, func(tx *casino.Tx, _ *match.Match) (match.Playable, match.Opening, error) {
		if tx.Me.Records[match.SeriesOf(game).Latest] != chat.NumberArg(req, 1) {
			return nil, match.Opening{}, chat.Refusef(
				"You have played since that offer, so %s. Use the buttons under your latest game, or type `%s`.", lapsed, game.Info().Command)
		}
		return game, match.Opening{Amount: new(typed.Exactly(stake))}, nil
	})
}
