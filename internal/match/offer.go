package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// offerAction begins the game that was offered. Its arguments are the game, the player's latest round of it, and the stake.
const offerAction = "match-offer"

// usualOffer is offered to a player who has not bet on the game before.
const usualOffer = 10

// NotYours refuses a press on another player's game for one.
type NotYours struct {
	Game *About

	// The rest is about whoever pressed. The stake is zero unless they could bet now.
	seat          casino.Seat
	latest, stake int64
}

func (m *match) notYours() *NotYours {
	tx := m.tx
	e := &NotYours{Game: m.about, seat: tx.Seat(), latest: tx.Me.Records[m.about.Latest]}
	usual := min(cmp.Or(m.lastBet().Chips, usualOffer), tx.House.MaxBet, tx.Me.Account.Balance)
	if stake, err := tx.Wager(m.about.Name, typed.Exactly(max(usual, tx.House.MinBet))); err == nil {
		e.stake = stake
	}
	return e
}

func (e *NotYours) Error() string { return e.UserMessage() }

// UserMessage marks the error as fit to show.
func (e *NotYours) UserMessage() string {
	return fmt.Sprintf("That is another player's %s. Start your own with `%s`.", cmp.Or(e.Game.Noun, "game"), e.Game.Command)
}

// Offer turns a [NotYours] into the private offer of a game of the player's own, if they can have one.
func (r Runner) Offer(err error) (bot.Reply, bool) {
	e, ok := errors.AsType[*NotYours](err)
	if !ok || !e.Game.Offered {
		return bot.Reply{}, false
	}
	text := fmt.Sprintf("That is another player's %s, but you can have your own.", cmp.Or(e.Game.Noun, "game"))
	own := func(label string) bot.Button {
		return bot.Button{Label: label, Action: bot.Do(offerAction, e.Game.Name, chat.Arg(e.latest), chat.Arg(e.stake))}
	}
	switch {
	case e.Game.Stakes == NoStakes:
		return chat.Offering(chat.Aside(text+" It is free."), own("Play my own")), true
	case e.stake == 0:
		return bot.Reply{}, false
	}
	row := []bot.Button{own("Bet " + chat.Chips(e.stake))}
	for _, form := range r.kit.BetButtons(e.seat, e.Game.Name) {
		form.Label = "Another amount"
		row = append(row, form)
	}
	return chat.Offering(chat.Aside(fmt.Sprintf("%s You have %s.", text, chat.Chips(e.seat.Bankroll))), row...), true
}

// takeOffer stakes once however often it is pressed, since the player's latest round is then another.
func (r Runner) takeOffer(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	game, err := r.game(&casino.Round{Game: req.Arg(0)})
	if err != nil || !game.Info().Offered || chat.NumberArg(req, 2) < 0 {
		return bot.Reply{}, errUnknownRound
	}
	var turn Turn
	err = r.kit.Casino.Change(ctx, chat.CallerOf(req), 0, func(tx *casino.Tx) (err error) {
		about := game.Info()
		if tx.Me.Records[about.Latest] != chat.NumberArg(req, 1) {
			return refusef("You have played since that offer, so nothing was staked. Use the buttons under your latest game, or type `%s`.", about.Command)
		}
		turn, err = r.play(tx, req, game, Opening{Amount: new(typed.Exactly(chat.NumberArg(req, 2))), Terms: about.Terms})
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return turn.Reply(), nil
}

// The records of a player's last bet on a game are these, followed by its name. The names are stored.
const lastStakeRecord, lastTermsRecord = "last-stake:", "last-terms:"

// lastBet returns what the player last staked on the game, which is zero if they never have.
func (m *match) lastBet() Bet {
	records := m.tx.Me.Records
	return Bet{Chips: records[lastStakeRecord+m.about.Name], Terms: int(records[lastTermsRecord+m.about.Name])}
}

// rememberBet keeps the terms only where they are chosen with each bet. A repeated bet writes nothing.
func (m *match) rememberBet(chips int64, terms int) {
	if m.about.Stakes != Bets {
		return
	}
	if m.tx.Me.Records[lastStakeRecord+m.about.Name] = chips; !m.about.solo() {
		m.tx.Me.Records[lastTermsRecord+m.about.Name] = int64(terms)
	}
}

// ErrNoLastBet says that the player has no bet to repeat.
var ErrNoLastBet = errors.New("the player has not bet on this game")

// JoinAsBefore is [Runner.JoinWith] for the bet that the player last made on the game.
func (r Runner) JoinAsBefore(ctx context.Context, req *bot.Request, id casino.RoundID, game Playable) (bot.Reply, error) {
	return r.press(ctx, req, id, func(m *match) error {
		switch last := m.lastBet(); {
		case m.game != game:
			return errUnknownRound
		case last.Chips == 0:
			return ErrNoLastBet
		default:
			return m.sit(req, typed.Exactly(last.Chips), last.Terms)
		}
	})
}
