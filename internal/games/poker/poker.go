// Package poker assembles /poker from the folders below it. The rules are in engine/poker.
package poker

import (
	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/analyser"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/games/poker/duel"
	"github.com/saloon/saloon/internal/games/poker/hand"
	"github.com/saloon/saloon/internal/games/poker/table"
	"github.com/saloon/saloon/internal/games/poker/today"
)

var parts = []cards.Part{
	hand.Part,
	table.Part,
	duel.Part,
	today.Part,
	analyser.Part(hand.NoteAdvice, duel.NoteAdvice, today.NoteAdvice),
}

// Family is what this folder adds to the bot.
var Family = chat.Family{
	Slash:    slash,
	Terminal: analyser.Terminal,
	Starts:   []bot.Button{cards.BetButton(""), cards.TrainButton(""), chat.StartButton("Today's hands", "/poker today")},
	Bets:     []chat.Bet{{Game: cards.BetGame, Button: cards.BetButton("")}},
	Games:    games(),
	Trophies: []casino.Trophy{today.PerfectDay},
	Boards:   []chat.Board{hand.AccuracyBoard},
}

func slash(k *chat.Kit) bot.Command {
	command := bot.Command{Name: "poker", Description: "Five-card draw with friends, and video poker"}
	for _, part := range parts {
		command.Subcommands = append(command.Subcommands, part.Commands(k)...)
	}
	return command
}

func games() (all []chat.Game) {
	for _, part := range parts {
		all = append(all, part.Games...)
	}
	return all
}
