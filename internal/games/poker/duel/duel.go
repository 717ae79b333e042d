// Package duel is video poker between friends, who all get the same cards.
package duel

import (
	"context"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// How long a duel waits for holds, and how long it shows them.
const holdTime, showTime = 25 * time.Second, 8 * time.Second

// Part adds /poker duel.
var Part = cards.Part{Commands: commands, Games: []chat.Game{Game}}

// Game is the game in which everyone gets the same cards. Its options are the name of a game, or empty for the default.
var Game = &match.Game[poker.Duel]{
	About: match.About{
		Name: "duel", Title: "Poker duel", Command: "/poker duel",
		Rules: []string{
			"Five hands of video poker. Everyone gets the same cards and the same draw pile, so only your holds differ.",
			"Press **My hand**, tap the cards to keep, then **Draw**. Most won takes the match; a tie goes to the better holds.",
		},
		Seats: match.Seats{Min: 2, Max: 25}, Stakes: match.Antes,
	},
	Start:   startDuel,
	Move:    playInDuel,
	Timeout: poker.Duel.Timeout,
	Waiting: poker.Duel.Waiting,
	Step:    poker.Duel.Step,
	Timer:   duelTimer,
	Ranks:   poker.Duel.Ranks,
	Characters: []match.Character[poker.Duel]{
		duelCharacter(match.Cautious, poker.Cautious),
		duelCharacter(match.Bold, poker.Bold),
		duelCharacter(match.Shrewd, poker.Shrewd),
	},
	Variant:  func(options string) string { return duelGame(options).Title() },
	Trophies: duelTrophies,
	View:     duelView,
	Private:  duelHandView,
	Proof:    duelProof,
}

func commands(k *chat.Kit) []bot.Command {
	command := match.In(k).Command(Game, "duel", "Five hands, the same cards for everyone: the holds decide it")
	command.Options = append(command.Options, cards.GameOption("Which game, such as 9/6 jacks or nsud (default: Classic)"))
	command.Handle = func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		game, err := poker.Lookup(r.String("game"))
		if err != nil {
			return bot.Reply{}, cards.Refusal(err)
		}
		ante, err := match.Ante(r)
		if err != nil {
			return bot.Reply{}, err
		}
		return match.In(k).Open(ctx, r, Game, match.Opening{Amount: ante, Options: game.Name()})
	}
	return []bot.Command{command}
}

func duelGame(options string) *poker.Game { return poker.Duel{GameName: options}.Game() }

func startDuel(setup match.Setup, deck casino.Source) poker.Duel {
	return poker.NewDuel(duelGame(setup.Options), setup.Seats, deck)
}

func duelTimer(d poker.Duel) time.Duration {
	if d.Shown {
		return showTime
	}
	return holdTime
}

func playInDuel(d poker.Duel, seat int, move string) (poker.Duel, error) {
	m, ok := cards.ParseMove(move)
	if !ok {
		return d, bot.Refuse("That button no longer works. Press My hand for new ones.")
	}
	d, err := d.Move(seat, m)
	if err != nil {
		return d, match.NotCounted(err)
	}
	return d, nil
}

func duelCharacter(name string, t poker.Temperament) match.Character[poker.Duel] {
	return match.Character[poker.Duel]{Name: name, Move: func(d poker.Duel, _ int, whim casino.Source) string {
		return cards.Move(cards.DrawMove, d.HouseMove(t, whim).Keep)
	}}
}

func duelProof(d poker.Duel) (lines []string) {
	number := 0
	for i, deal := range d.Deals {
		number += d.Skipped[i] + 1
		lines = append(lines, fmt.Sprintf("Deal %d: %s %s", number, deal.Hand(), poker.Hand(deal[5:])))
	}
	return lines
}

// NoteAdvice is a [cards.Watcher] of the player's duels whose live hand this is.
func NoteAdvice(ctx context.Context, k *chat.Kit, r *bot.Request, hand poker.Hand) (string, error) {
	live, err := match.In(k).MoveEverywhere(ctx, r, func(state match.State) (string, bool) {
		d, ok := match.Unwrap[poker.Duel](state)
		return cards.Move(cards.AdviseMove, 0), ok && d.Live(hand)
	})
	if !live {
		return "", err
	}
	return "This is your hand in a duel, where everyone now sees it marked as advised", err
}
