// Package cli is the terminal: one file for each family of subcommands.
package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/alecthomas/kong"
)

// grammar lists the subcommands. Each has a method Run(context.Context, *terminal) error.
type grammar struct {
	JSON bool `help:"Print one JSON object a line."`

	Sevens     sevensCmd     `cmd:"" help:"Sevens Out: play, exact odds and simulation."`
	Poker      pokerCmd      `cmd:"" help:"Video poker: exact advice and returns."`
	Playground playgroundCmd `cmd:"" help:"Try every game in the browser, with no Discord account."`
	Serve      serveCmd      `cmd:"" help:"Run the bot on Discord."`
	Audit      auditCmd      `cmd:"" help:"Check that the books balance. Fails if they do not."`
	Verify     verifyCmd     `cmd:"" help:"Recompute a round's dice or cards from its secret."`
	Backup     backupCmd     `cmd:"" help:"Copy the database to a SQLite file, while the bot runs."`
	Restore    restoreCmd    `cmd:"" aliases:"move" help:"Fill the empty database in DATABASE_URL from a backup or a SQLite file, and audit it."`
	Island     islandCmd     `cmd:"" help:"The island laboratory: how many species does a habitat hold?"`
	Start      startCmd      `cmd:"" default:"1" hidden:""`
	Western    westernCmd    `cmd:"" help:"Write the scenario of a western film."`
	Version    versionCmd    `cmd:"" help:"Print the version."`
}

// Run carries out one command line and returns the exit status:
// 0 for success, 1 for a failure, 2 for a command line that cannot be read.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var g grammar
	helped := false
	parser := kong.Must(&g,
		kong.Name("saloon"),
		kong.Description("A Discord bot for dice, video poker, westerns and islands.\n\n"+
			"With no command it serves if DISCORD_TOKEN is set, and otherwise opens the playground."),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { helped = true }),
		islandDefaults(),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(args)
	if helped {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "saloon: %v\nTry: saloon --help\n", err)
		return 2
	}
	t := &terminal{in: stdin, out: stdout, err: stderr, json: g.JSON}
	if err := command.Run(t); err != nil {
		fmt.Fprintf(stderr, "saloon: %v\n", err)
		return 1
	}
	return 0
}
