package poker

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// How long a duel waits for holds, and how long it shows them.
const holdTime, showTime = 25 * time.Second, 8 * time.Second

// Duel is the game in which everyone gets the same cards. Its options are the name of a game, or empty for the default.
var Duel = &match.Game[poker.Duel]{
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

func (s slash) duelCommand() bot.Command {
	command := match.In(s.Kit).Command(Duel, "duel", "Five hands, the same cards for everyone: the holds decide it")
	command.Options = append(command.Options, gameOption("Which game, such as 9/6 jacks or nsud (default: Classic)"))
	command.Handle = func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		game, err := poker.Lookup(r.String("game"))
		if err != nil {
			return bot.Reply{}, parseRefusal(err)
		}
		ante, err := match.Ante(r)
		if err != nil {
			return bot.Reply{}, err
		}
		return match.In(s.Kit).Open(ctx, r, Duel, match.Opening{Amount: ante, Options: game.Name()})
	}
	return command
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

// cardsMove writes a move of a duel, or of the day's hands. Drawing adds its cards to those held.
func cardsMove(verb string, cards poker.Hold) string { return fmt.Sprintf("%s %d", verb, cards) }

// parseMove reads what cardsMove wrote.
func parseMove(move string) (m poker.DuelMove, ok bool) {
	verb, number, _ := strings.Cut(move, " ")
	cards, err := strconv.ParseUint(number, 10, len(poker.Hand{}))
	m, ok = map[string]poker.DuelMove{
		holdMove:    {Keep: poker.Hold(cards)},
		releaseMove: {Release: poker.Hold(cards)},
		drawMove:    {Keep: poker.Hold(cards), Draw: true},
		adviseMove:  {Advised: true},
	}[verb]
	return m, ok && err == nil
}

func playInDuel(d poker.Duel, seat int, move string) (poker.Duel, error) {
	m, ok := parseMove(move)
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
		return cardsMove(drawMove, d.HouseMove(t, whim).Keep)
	}}
}

// markAdvised marks the player in each duel whose live hand this is, and on the
// day's hands. It returns what to tell them of that, if anything.
func (s slash) markAdvised(ctx context.Context, r *bot.Request, hand poker.Hand) (string, error) {
	inDuel, err := match.In(s.Kit).MoveEverywhere(ctx, r, func(state match.State) (string, bool) {
		d, ok := match.Unwrap[poker.Duel](state)
		return cardsMove(adviseMove, 0), ok && d.Live(hand)
	})
	if err != nil {
		return "", err
	}
	today, err := s.markToday(ctx, r, hand)
	if inDuel {
		return chat.Lines("This is your hand in a duel, where everyone now sees it marked as advised", today), err
	}
	return today, err
}

func duelProof(d poker.Duel) (lines []string) {
	number := 0
	for i, deal := range d.Deals {
		number += d.Skipped[i] + 1
		lines = append(lines, fmt.Sprintf("Deal %d: %s %s", number, deal.Hand(), poker.Hand(deal[5:])))
	}
	return lines
}
