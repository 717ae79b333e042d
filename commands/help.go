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

// help must fit on one screen of a phone, buttons and all.
func help(context.Context, *bot.Request) (bot.Reply, error) {
	reply := card("Welcome to the Saloon", paragraphs(
		"Your first chips are on the house.",
		lines(
			"`/sevens bet` "+sevensRules+" Reach your target to win.",
			"`/sevens table` The same, with friends.",
			"`/poker deal` Hold, draw and get paid.",
			"`/western` A film starring your friends.",
			"`/island run` Watch species evolve."),
		lines(
			"**Chips:** `/daily` `/bankroll` `/history` `/give` `/leaderboard` `/verify`",
			"**Breaks and privacy:** `/profile`")))
	reply.Embeds[0].Footer = "Chips cannot be bought or turned into money. Type / for more. Managers set the rules with /house."
	reply = offering(reply, freeGameButton("Roll for free", false), betButton())
	reply = offering(reply, pokerButton("Bet on poker", ""), trainButton(""))
	return offering(reply, westernButton(), growIslandButton()), nil
}
