// Package cards is what the poker games share: the pictures and words for cards, the view of a hand, the verdict
// on a hold, and the ways to name a machine. It is the one folder of games that another may import.
package cards

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// A Part is what one folder adds to /poker.
type Part struct {
	// Commands returns its subcommands, with their buttons.
	Commands func(*chat.Kit) []bot.Command
	// Games are whatever it stores as rounds.
	Games []chat.Game
}

// A Watcher is told of each hand that a player asks advice on. If they are playing that hand, it marks them as
// advised and returns what to tell them; otherwise it returns "".
type Watcher func(context.Context, *chat.Kit, *bot.Request, poker.Hand) (string, error)

// BetGame is the stored name of video poker for chips.
const BetGame = "poker"
