// Package duel is video poker between friends, who all get the same cards.
package duel

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// How long a duel waits for holds, and how long it shows them.
const holdTime, showTime = 25 * time.Second, 10 * time.Second

// Options are those of a new duel, in which holds are graded. The name of a machine may follow. A duel
// whose options are only that name, or empty, is scored by its pays alone.
const Options = "graded "

// Game is the game in which everyone gets the same cards.
var Game = &match.Game[poker.Duel]{
	About: match.About{
		Name: "duel", Title: "Poker duel", Command: "/poker duel",
		Rules: []string{
			"Five hands of video poker. Everyone gets the same cards and the same draw pile, so only your holds differ.",
			"Press **My hand**, tap the cards to keep, then **Draw**. The best hold scores 10 and a worse one 8, 6, 3 or 0, plus whatever the draw pays.",
			"Most points wins. A hold scores nothing if you asked `/poker advise` about it.",
		},
		Seats: match.Seats{Min: 2, Max: 25}, Stakes: match.Pot, Options: Options,
	},
	Start:    startDuel,
	Move:     playInDuel,
	Timeout:  match.Infallible(poker.Duel.Timeout),
	Status:   duelStatus,
	View:     duelView,
	Proof:    duelProof,
	Regular:  regularInDuel,
	Trophies: duelTrophies,
}

// Command returns /poker duel.
func Command(k *chat.Kit) bot.Command {
	command := host.In(k).Command(Game, "duel", "Five hands, the same cards for everyone: the holds decide it")
	command.Options = append(command.Options, cards.GameOption("Which game, such as 9/6 jacks or nsud (default: Classic)"))
	command.Handle = func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		game, err := cards.GameOf(r)
		if err != nil {
			return bot.Reply{}, err
		}
		ante, err := chat.OptionalAmount(r, "ante")
		if err != nil {
			return bot.Reply{}, err
		}
		return host.In(k).Open(ctx, r, Game, match.Opening{Amount: ante, Options: Options + game.Name(), Variant: game.Title()})
	}
	return command
}

func startDuel(setup match.Setup, deck casino.Source) (poker.Duel, error) {
	name, graded := strings.CutPrefix(setup.Options, Options)
	game, err := poker.Lookup(name)
	if err != nil {
		return poker.Duel{}, err
	}
	d := poker.NewDuel(game, setup.Seats, deck)
	if graded {
		d = d.WithGrades(setup.Regulars)
	}
	return d, nil
}

func duelStatus(d poker.Duel) match.Status {
	status := match.Status{Step: d.Step(), Waiting: d.Waiting(), Timer: holdTime, Over: d.Over(), Ranks: d.Ranks()}
	if d.Shown {
		status.Timer = showTime
	}
	return status
}

// readyMove cuts short the showing of a hand. The other moves are those of [cards.ParseMove].
const readyMove = "ready"

func playInDuel(d poker.Duel, seat int, move string) (poker.Duel, error) {
	if move == readyMove {
		d, err := d.Ready(seat)
		return d, match.NotCounted(err)
	}
	m, err := cards.ParseMove(move)
	if err != nil {
		return d, err
	}
	d, err = d.Move(seat, m)
	return d, match.NotCounted(err)
}

func regularInDuel(d poker.Duel, _ int, who match.Temperament, luck casino.Source) string {
	styles := [...]poker.Temperament{match.Cautious: poker.Cautious, match.Bold: poker.Bold, match.Shrewd: poker.Shrewd}
	return cards.Move(cards.DrawMove, d.HouseMove(styles[who], luck).Keep)
}

func duelProof(d poker.Duel) (lines []string) {
	number := 0
	for i, deal := range d.Deals {
		number += d.Skipped[i] + 1
		lines = append(lines, fmt.Sprintf("Deal %d: %s %s", number, deal.Hand(), poker.Hand(deal[5:])))
	}
	return lines
}

// NoteAdvice marks the player as advised in the duels whose live hand this is.
func NoteAdvice(ctx context.Context, k *chat.Kit, r *bot.Request, hand poker.Hand) (string, error) {
	live, err := host.In(k).MoveWherever(ctx, r, func(state match.State) (string, bool) {
		d, ok := match.Find[poker.Duel](state)
		return cards.Move(cards.AdviseMove, 0), ok && d.Live(hand)
	})
	if !live {
		return "", err
	}
	return "This is your hand in a duel. Unless you had drawn, everyone now sees it marked as advised, and your hold scores nothing", err
}
