package sevens

import (
	"context"
	"errors"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func (s slash) startSitting(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	money, err := chat.OptionalAmount(r, "money")
	if err != nil {
		return bot.Reply{}, err
	}
	readAs := ""
	if money != nil {
		readAs = chat.ReadAs(*money)
	}
	start, err := s.Casino.StartSitting(ctx, chat.CallerOf(r), int(r.Int("target")), money)
	if err != nil {
		return bot.Reply{}, err
	}
	if start.Undo == 0 {
		return s.positionReply("A new sitting", r, start.Position, readAs), nil
	}
	reply := s.positionReply("A new sitting", r, start.Position, chat.Lines("That replaces a saved bankroll of **"+chat.Chips(start.Replaced)+"**.", readAs))
	reply.Buttons = append(reply.Buttons, []bot.Button{{Label: "Undo", Action: bot.Do("start-undo", string(r.User.ID), chat.Arg(start.Undo))}})
	return reply, nil
}

func (s slash) undoStart(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if r.Arg(0) != string(r.User.ID) {
		return bot.Reply{}, bot.Refuse("That is another player's bankroll. `/sevens start` begins a sitting of your own.")
	}
	position, err := s.Casino.UndoStart(ctx, chat.CallerOf(r), chat.NumberArg(r, 1))
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Updating(s.positionReply("Undone", r, position, "")), nil
}

func (s slash) restake(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var position casino.Position
	err := s.Casino.Change(ctx, chat.CallerOf(r), chat.RoundArg(r), func(tx *casino.Tx) (err error) {
		err = match.In(s.Kit).CheckOwn(tx)
		if err == nil {
			position, err = tx.Restake()
		}
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return s.positionReply("A new sitting", r, position, ""), nil
}

func (s slash) setTarget(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	position, err := s.Casino.SetTarget(ctx, chat.CallerOf(r), int(r.Int("score")))
	if err != nil {
		return bot.Reply{}, err
	}
	return s.positionReply("A new target", r, position, ""), nil
}

func (s slash) positionReply(title string, r *bot.Request, position casino.Position, note string) bot.Reply {
	target, terms := targetOf(position.Target), "A win pays even money."
	if position.House.League {
		terms = fmt.Sprintf("A win pays true odds: a bet of 100 returns %s.", chat.Chips(prize(true, 100, target)))
	}
	hint := ""
	if position.MayBet(bet.Name) {
		hint = "-# Bet below or with `/sevens bet`. A bet of 0 ends the sitting."
	}
	return chat.Offering(bot.Reply{Text: chat.Lines(
		fmt.Sprintf("%s: %s has **%s** and a target of **%d**.", title, chat.NameOf(r.User.Name), chat.Chips(position.Bankroll), target), note,
		"Win chance "+chat.Percent(sevens.WinChance(target))+". "+terms, hint)}, s.BetButtons(position, bet.Name)...)
}

// cashOut ends the sitting. If that was by a button, the summary takes the place of the last bet.
func (s slash) cashOut(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	after, latest := following(r)
	var sitting casino.Sitting
	var position casino.Position
	err := s.Casino.Change(ctx, chat.CallerOf(r), after, func(tx *casino.Tx) (err error) {
		err = match.In(s.Kit).CheckLatest(tx, after, bet)
		if err == nil {
			position = tx.Position()
			sitting, err = tx.CashOut()
		}
		return err
	})
	if _, theirs := errors.AsType[*match.NotYours](err); theirs {
		return bot.Reply{}, bot.Refuse("That is another player's sitting, and only they can cash it out. `/sevens bet amount:0` ends your own.")
	}
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Reply{Text: chat.Lines(s.SittingText(r.User.Name, sitting), latest.line()), Update: after != 0}
	if sitting.HowToGetChips.Way != "" {
		return reply, nil
	}
	reply.Text += "\n-# The chips and the target are saved. `/sevens bet` picks up from here, and `/sevens start` begins afresh."
	return chat.Offering(reply, s.BetButtons(position)...), nil
}
