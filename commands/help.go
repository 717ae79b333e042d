package commands

import (
	"context"

	"github.com/saloon/saloon/bot"
)

func (s *Saloon) helpCommand() bot.Command {
	return bot.Command{
		Name: "help", Description: "What you can play here", Private: true, Handle: help,
		// Jobs belong to no one command, so their button is answered from here.
		Actions: map[string]bot.Handler{cancelAction: s.cancelJob},
	}
}

func help(context.Context, *bot.Request) (bot.Reply, error) {
	reply := card("Welcome to the Saloon", "Your first chips are on the house. Try `/sevens bet amount:50`.")
	reply.Embeds[0].Fields = []bot.Field{
		{Name: "Sevens Out", Text: lines(
			sevensRules+" Reach your target to win.",
			"`/sevens play` for fun, `/sevens start` to name your target and money",
			"`/sevens table` or `/sevens showdown` with friends")},
		{Name: "Video poker", Text: "`/poker deal` to play, `/poker advise` for the best hold, `/poker train` to get better"},
		{Name: "Stories and science", Text: "`/western` writes a film starring your friends\n`/island run` grows an island of species"},
		{Name: "You and your chips", Text: lines(
			"`/bankroll` · `/history` · `/daily` · `/give` · `/leaderboard`",
			"`/verify` checks any round, and `/profile` has breaks and privacy")},
	}
	reply.Embeds[0].Footer = "Chips are for fun: they cannot be bought or turned into money. Managers set the rules with /house."
	return reply, nil
}
