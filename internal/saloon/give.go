package saloon

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

func (s *Saloon) giveCommand() bot.Command {
	return bot.Command{
		Name: "give", Description: "Give some of your chips to another player", ServerOnly: true, Handle: s.give,
		Options: []bot.Option{
			{Name: "player", Description: "Who gets them", Kind: bot.UserOption, Required: true},
			chat.AmountOption("amount", "Such as 50, 1.5k, half or all", true),
		},
	}
}

func (s *Saloon) give(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	to, err := chat.OtherPlayer(r)
	if err != nil {
		return bot.Reply{}, err
	}
	amount, err := chat.ParseAmount(r.String("amount"))
	if err != nil {
		return bot.Reply{}, err
	}
	gift, err := s.casino.Give(ctx, chat.CallerOf(r), to, amount)
	if err != nil {
		return bot.Reply{}, err
	}
	giver, receiver, unranked := chat.NameOf(r.User.Name), chat.NameOf(to.Name), ""
	if gift.Unranked {
		unranked = "-# Given chips play like any others, but what they win is not ranked."
	}
	return bot.Reply{Text: chat.Lines(
		fmt.Sprintf("%s gives %s **%s**.", giver, receiver, chat.Chips(gift.Chips)),
		giver+" now has "+chat.Chips(gift.Giver)+".", receiver+" now has "+chat.Chips(gift.Receiver)+".",
		chat.ReadAs(amount), unranked)}, nil
}
