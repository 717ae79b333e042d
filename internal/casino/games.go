package casino

import (
	"fmt"

	"github.com/saloon/saloon/internal/bank"
)

// A Game is a kind of round. The names are stored.
type Game string

// The games that are played for chips.
const (
	Sevens   Game = "sevens"
	Poker    Game = "poker"
	Tables   Game = "table"
	Showdown Game = "showdown"
)

// Games lists the games that are played for chips, which a house may close.
func Games() []Game { return []Game{Sevens, Poker, Tables, Showdown} }

// Title returns the game's name for players.
func (g Game) Title() string {
	switch g {
	case Sevens:
		return "Sevens Out"
	case Poker:
		return "Video poker"
	case Tables:
		return "Sevens table"
	case Showdown:
		return "Showdown"
	}
	return "Free game"
}

// A dealer is what history, verification and forgetting need to know of a game played for chips.
type dealer interface {
	// describe says in a few words how the stake at an index stands or came
	// out. It gives away nothing that the player has not seen.
	describe(r bank.Round, stakes []bank.Stake, seat int) (string, error)
	// replay deals a settled round again from its luck. It returns the dice or
	// cards as lines of text, and whether they are the ones on record.
	replay(r bank.Round, luck Source) (lines []string, same bool, err error)
	// abandon ends an open round whose player is about to be forgotten,
	// unless the round will end by itself.
	abandon(c *Casino, v *visit, r bank.Round) error
}

func dealerOf(r bank.Round) (dealer, error) {
	switch Game(r.Game) {
	case Sevens:
		return sevensDealer{}, nil
	case Poker:
		return pokerDealer{}, nil
	case Tables, Showdown:
		return tableDealer{}, nil
	}
	return nil, fmt.Errorf("round %d is of the game %q, which has no dealer", r.ID, r.Game)
}
