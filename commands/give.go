package commands

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

func (s *Saloon) giveCommand() bot.Command {
	return bot.Command{
		Name: "give", Description: "Give some of your chips to another player", ServerOnly: true, Handle: s.give,
		Options: []bot.Option{
			{Name: "player", Description: "Who gets them", Kind: bot.UserOption, Required: true},
			amountOption("amount", "Such as 50, 1.5k, half or all", true),
		},
	}
}

func (s *Saloon) give(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	to, err := otherPlayer(r)
	if err != nil {
		return bot.Reply{}, err
	}
	amount, err := casino.ParseAmount(r.String("amount"))
	if err != nil {
		return bot.Reply{}, err
	}
	gift, err := s.casino.Give(ctx, callerOf(r), to, amount)
	if err != nil {
		return bot.Reply{}, err
	}
	giver, receiver := nameOf(r.User.Name), nameOf(to.Name)
	return card("A gift", paragraphs(
		fmt.Sprintf("%s gives %s **%s**.", giver, receiver, casino.Chips(gift.Chips)),
		lines(giver+" now has "+casino.Chips(gift.Giver)+".", receiver+" now has "+casino.Chips(gift.Receiver)+"."))), nil
}
