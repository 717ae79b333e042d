package commands

import (
	"context"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func (s *Saloon) helpCommand() bot.Command {
	// The buttons of jobs and matches belong to no one command, so they are answered from here.
	actions := match.In(s.kit).Actions()
	actions[chat.CancelAction] = s.kit.CancelJob
	return bot.Command{Name: "help", Description: "What you can play here", Private: true, Handle: s.help, Actions: actions}
}

// help must fit on one screen of a phone, buttons and all.
func (s *Saloon) help(context.Context, *bot.Request) (bot.Reply, error) {
	var games []string
	var starts []bot.Button
	for _, family := range s.kit.Families {
		games, starts = append(games, family.Help...), append(starts, family.Starts...)
	}
	reply := chat.Card("Welcome to the Saloon", chat.Paragraphs(
		"Your first chips are on the house.",
		chat.Lines(games...),
		chat.Lines(
			"**Chips:** `/daily` `/bankroll` `/history` `/give` `/leaderboard` `/verify`",
			"**Breaks and privacy:** `/profile`")))
	reply.Embeds[0].Footer = "Chips cannot be bought or turned into money. Type / for more. Managers set the rules with /house."
	for row := range slices.Chunk(starts, 2) {
		reply = chat.Offering(reply, row...)
	}
	return reply, nil
}
