package host

import (
	"cmp"
	"context"
	"errors"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/post"
)

// Command returns a slash command that opens the game, with an option for its ante if it can have one.
func (h Host) Command(game match.Playable, name, description string) bot.Command {
	command := bot.Command{Name: name, Description: description, Handle: func(ctx context.Context, req *bot.Request) (bot.Reply, error) {
		ante, err := chat.OptionalAmount(req, "ante")
		if err != nil {
			return bot.Reply{}, err
		}
		return h.Open(ctx, req, game, match.Opening{Amount: ante})
	}}
	if game.Info().Stakes == match.Pot {
		command.Options = []bot.Option{chat.AmountOption("ante", "What each player puts in the pot, such as 50 (default: play for points)", false)}
	}
	return command
}

// PositionToBet returns the player's position, provided that a bet which follows a round, or none, could be accepted.
func (h Host) PositionToBet(ctx context.Context, req *bot.Request, after casino.RoundID, game match.Playable) (position casino.Position, err error) {
	err = h.kit.Casino.Look(ctx, chat.PlayerOf(req), after, func(tx *casino.Tx) error {
		position = tx.Position()
		return cmp.Or(h.runner.CheckLatest(tx, after, game), position.Allows(game.Info().Name))
	})
	return position, err
}

const forcedPrivateText = "Here Discord shows my messages to you alone, so no friend can join. " +
	"Play in a group chat, or ask a manager to add me to this server or to allow **Use External Apps**."

// Open begins a game, or brings back the one like it that the player has in play.
func (h Host) Open(ctx context.Context, req *bot.Request, game match.Playable, o match.Opening) (bot.Reply, error) {
	return h.OpenWith(ctx, req, game, o, func(*casino.Tx) (string, error) { return o.Options, nil })
}

// OpenWith is [Host.Open] for options that are worked out in the same transaction.
func (h Host) OpenWith(ctx context.Context, req *bot.Request, game match.Playable, o match.Opening, options func(*casino.Tx) (string, error)) (bot.Reply, error) {
	about := game.Info()
	if req.ForcedPrivate && game.NeedsFriends() {
		return bot.Reply{}, bot.Refuse(forcedPrivateText)
	}
	if req.InBotDM() && game.NeedsFriends() {
		return bot.Reply{}, bot.Refuse("No friend can join you here, and this game needs one. Open it in a server or a group chat.")
	}
	reply, err := h.open(ctx, req, o.After, func(tx *casino.Tx, _ *match.Match) (_ match.Playable, _ match.Opening, err error) {
		o.Options, err = options(tx)
		return game, o, err
	})
	if err == nil && req.ForcedPrivate && !about.ForOne() {
		reply = withNotice(reply, forcedPrivateText)
	}
	return reply, err
}

// A choice returns the game to begin. It is handed the player's round that the game is to follow, or nil.
type choice func(tx *casino.Tx, last *match.Match) (match.Playable, match.Opening, error)

// open begins the game that is chosen. With a round to come after, it takes over that one's message.
func (h Host) open(ctx context.Context, req *bot.Request, after casino.RoundID, choose choice) (bot.Reply, error) {
	var drawing post.Drawing
	var o match.Opening
	err := h.kit.Casino.Change(ctx, chat.CallerOf(req), after, func(tx *casino.Tx) error {
		last, err := h.runner.LoadLatest(tx, after)
		if err != nil {
			return err
		}
		game, chosen, err := choose(tx, last)
		if err != nil {
			return err
		}
		if last != nil && last.Game != game {
			return match.ErrUnknownRound
		}
		o = chosen
		o.Channel = req.Channel
		m, err := h.runner.Open(tx, game, o, casino.InteractionID(req.ID))
		if err != nil {
			return err
		}
		if last == nil {
			drawing, err = h.post.Opened(m, req)
			return err
		}
		drawing, err = h.post.Pressed(m, req, true)
		if err != nil {
			return err
		}
		return h.post.HandOver(last, m)
	})
	if inPlay, ok := errors.AsType[match.InPlay](err); ok {
		return h.bringBack(ctx, req, inPlay.Round, nil)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	reply := h.post.Answer(drawing)
	if o.Amount != nil {
		reply.Text = chat.Lines(reply.Text, chat.ReadAs(*o.Amount))
	}
	return reply, nil
}

// OpenPlanned opens a lobby in a new message of the opening's channel, which pings some members.
// It is part of a transaction that no player makes. Nobody is seated, and whoever joins first is the host.
func (h Host) OpenPlanned(tx *casino.Tx, game match.Playable, o match.Opening, opener casino.MemberID, call []casino.MemberID) (casino.RoundID, error) {
	m, err := h.runner.OpenEmpty(tx, game, o, opener, call)
	if err != nil {
		return 0, err
	}
	post.Announce(m)
	err = m.Save()
	return m.Round.ID, err
}

// bringBack shows an open match in a new message, and retires its old one, unless any refuse returns an error.
func (h Host) bringBack(ctx context.Context, req *bot.Request, id casino.RoundID, refuse func(*match.Match) error) (bot.Reply, error) {
	var drawing post.Drawing
	err := h.change(ctx, req, id, func(m *match.Match) (err error) {
		if refuse != nil {
			if err := refuse(m); err != nil {
				return err
			}
		}
		if !m.CanReturn(m.Tx.Me.ID, req.Channel) {
			return bot.Refuse("That game has ended, or is not one of yours in this channel. `/history` lists your results.")
		}
		if req.ForcedPrivate && len(m.People()) > 1 {
			return bot.Refuse("Here Discord shows my messages to you alone, so the game stays where the others can see it. Scroll up to it.")
		}
		m.MakeLatest()
		drawing, err = h.post.Opened(m, req)
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	drawing.Table.Resumed = true
	return h.post.Answer(drawing), nil
}

func (h Host) returnToMatch(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return h.bringBack(ctx, req, chat.RoundArg(req), nil)
}

// ReturnButtons bring back a row's worth of the matches that a request's player has in play in its channel.
func (h Host) ReturnButtons(ctx context.Context, req *bot.Request) (row []bot.Button, _ error) {
	err := h.kit.Casino.Look(ctx, chat.PlayerOf(req), 0, func(tx *casino.Tx) error {
		matches, err := h.runner.InPlayIn(tx, req.Channel)
		for _, m := range matches[:min(len(matches), rowLength)] {
			t := m.Table()
			row = append(row, t.RoundButton("Back to "+t.Title, returnAction, bot.Success))
		}
		return err
	})
	return row, err
}
