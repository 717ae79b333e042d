// Package poker assembles /poker from the folders below it. The rules are in engine/poker.
package poker

import (
	"slices"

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

// Family is what this folder adds to the bot.
var Family = chat.Family{
	Slash:    slash,
	Terminal: analyser.Terminal,
	Starts:   []bot.Button{cards.BetButton(""), cards.TrainButton(""), chat.StartButton("Today's hands", "/poker today")},
	Bets:     []chat.Bet{{Game: cards.BetGame, Button: cards.BetButton("")}},
	Games:    slices.Concat(hand.Games, []chat.Game{table.Game, duel.Game, today.Game}),
	Trophies: []casino.Trophy{today.PerfectDay},
	Boards:   []chat.Board{hand.AccuracyBoard},
}

func slash(k *chat.Kit) bot.Command {
	return bot.Command{Name: "poker", Description: "Five-card draw with friends, and video poker", Subcommands: slices.Concat(
		hand.Commands(k),
		[]bot.Command{table.Command(k), duel.Command(k), today.Command(k)},
		analyser.Commands(k, hand.NoteAdvice, duel.NoteAdvice, today.NoteAdvice),
	)}
}
