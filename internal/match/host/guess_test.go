package host_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// This file is a whole game, which docs/architecture.md shows, and testdata/guess.txt plays.
// Its family is handed to the tests only because it is not in the list of games.
func TestTranscripts(t *testing.T) { chattest.PlayTranscripts(t, family) }

// A guess is one hidden die, and each seat's guess at it: 0 until they choose.
type guess struct {
	Die     int   `json:"die"`
	Guesses []int `json:"guesses"`
	Over    bool  `json:"over"`
}

func newGuess(setup match.Setup, luck casino.Source) (guess, error) {
	return guess{Die: luck.IntN(6) + 1, Guesses: make([]int, setup.Seats)}, nil
}

func (g guess) choose(seat int, move string) (guess, error) {
	if g.Guesses[seat] != 0 {
		return g, bot.Refuse("You have made your guess.")
	}
	g.Guesses = slices.Clone(g.Guesses)
	g.Guesses[seat], _ = strconv.Atoi(move)
	g.Over = len(g.waiting()) == 0
	return g, nil
}

func (g guess) waiting() (seats []int) {
	for seat, face := range g.Guesses {
		if face == 0 && !g.Over {
			seats = append(seats, seat)
		}
	}
	return seats
}

// ranks puts those who guessed right first, and everyone else second. If nobody did, all tie.
func (g guess) ranks() (ranks []int) {
	if !g.Over {
		return nil
	}
	for _, face := range g.Guesses {
		if face == g.Die || !slices.Contains(g.Guesses, g.Die) {
			ranks = append(ranks, 1)
		} else {
			ranks = append(ranks, 2)
		}
	}
	return ranks
}

func (g guess) status() match.Status {
	return match.Status{Waiting: g.waiting(), Timer: match.DefaultTimer, Secret: true, Over: g.Over, Ranks: g.ranks()}
}

func (g guess) timeout() (guess, error) {
	g.Over = true
	return g, nil
}

func (g guess) view(t match.Table) bot.Reply {
	if g.Over {
		return bot.Reply{Text: fmt.Sprintf("It was a %d: **%s**.", g.Die, t.Winners())}
	}
	if t.Private {
		return bot.Reply{Text: fmt.Sprintf("Your guess is **%d**.", g.Guesses[t.Seat])}
	}
	var faces []bot.Choice
	for _, face := range []string{"1", "2", "3", "4", "5", "6"} {
		faces = append(faces, bot.Choice{Name: face, Value: face})
	}
	return bot.Reply{Text: chat.Lines("**Guess the die.**", t.Roster()), Select: t.Menu("Your guess", faces)}
}

func (g guess) proof() []string { return []string{fmt.Sprint("Die ", g.Die)} }

var game = &match.Game[guess]{
	About: match.About{
		Name: "guess", Title: "Guess", Command: "/guess", Seats: match.Seats{Min: 2, Max: 25}, Stakes: match.Pot,
		Rules: []string{"One die is rolled under a cup.", "Guess it in secret: whoever is right wins."},
	},
	Start:   newGuess,
	Move:    guess.choose,
	Timeout: guess.timeout,
	Status:  guess.status,
	View:    guess.view,
	Proof:   guess.proof,
}

var family = chat.Family{
	Slash: func(k *chat.Kit) bot.Command { return host.In(k).Command(game, "guess", "Guess a hidden die") },
	Games: []chat.Game{game},
}
