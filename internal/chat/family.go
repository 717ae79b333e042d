package chat

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/terminal"
)

// A Family is everything that one folder of internal/games adds to the bot. Only Slash is required.
type Family struct {
	// Slash returns the folder's slash command, with its subcommands and buttons.
	Slash func(*Kit) bot.Command
	// Terminal is the folder's subcommand of the binary.
	Terminal *terminal.Command
	// Help is the folder's lines in /help, and Starts its buttons there.
	Help   []string
	Starts []bot.Button
	// Bets are buttons that ask whoever presses them what to bet. Any reply may offer them.
	Bets []bot.Button
	// Run does what waits for no player, until the context ends.
	Run func(context.Context, *Kit)
}

// BetButtons returns a button for each game that one player can bet on.
func (k *Kit) BetButtons() (row []bot.Button) {
	for _, f := range k.Families {
		row = append(row, f.Bets...)
	}
	return row
}
