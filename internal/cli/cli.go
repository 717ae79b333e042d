// Package cli is the terminal: one file for each family of subcommands.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/terminal"
)

// grammar lists the subcommands that belong to no game. Each has a method Run(context.Context, *terminal.Terminal) error.
type grammar struct {
	JSON bool `help:"Print one JSON object a line."`

	Start      startCmd      `cmd:"" default:"1" hidden:""`
	Playground playgroundCmd `cmd:"" group:"Run the bot:" help:"Try every game in the browser, with no Discord account."`
	Serve      serveCmd      `cmd:"" group:"Run the bot:" help:"Run the bot on Discord."`
	Doctor     doctorCmd     `cmd:"" group:"Run the bot:" help:"Find out why the bot is silent. Changes nothing, and fails if a check does."`
	Version    versionCmd    `cmd:"" group:"Run the bot:" help:"Print the version."`

	Audit   auditCmd   `cmd:"" group:"Keep the books:" help:"Check that the books balance. Fails if they do not."`
	Verify  verifyCmd  `cmd:"" group:"Keep the books:" help:"Recompute a round's dice or cards from its secret."`
	Backup  backupCmd  `cmd:"" group:"Keep the books:" help:"Copy the database to a SQLite file, while the bot runs."`
	Restore restoreCmd `cmd:"" group:"Keep the books:" help:"Fill the empty database in DATABASE_URL from a backup. Renews every secret, and calls off open rounds."`
	Move    moveCmd    `cmd:"" group:"Keep the books:" help:"Fill the empty database in DATABASE_URL with everything in a stopped bot's."`
	Forget  forgetCmd  `cmd:"" group:"Keep the books:" help:"Erase a person or a server, for good, while the bot runs."`
}

const gamesGroup = "Play in the terminal:"

// gameCommands adds the subcommands that the games declare.
func gameCommands() (options []kong.Option) {
	for _, family := range commands.Families() {
		if c := family.Terminal; c != nil {
			options = append(options, kong.DynamicCommand(c.Name, c.Help, gamesGroup, c.New()), kong.Vars(c.Vars))
		}
	}
	return options
}

// groupRank is where a subcommand's group stands in the help.
func groupRank(command *kong.Node) int {
	if command.Group == nil {
		return -1
	}
	return slices.Index([]string{"Run the bot:", gamesGroup, "Keep the books:"}, command.Group.Key)
}

// Run carries out one command line and returns the exit status:
// 0 for success, 1 for a failure, 2 for a command line that cannot be read.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var g grammar
	helped := false
	parser := kong.Must(&g, append(gameCommands(),
		kong.Name("saloon"),
		kong.Description("A Discord bot for dice, video poker, westerns and islands.\n\n"+
			"With no command it serves if DISCORD_TOKEN is set, and otherwise opens the playground."),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.KindMapper(reflect.Int, kong.MapperFunc(readWholeNumber)),
		kong.KindMapper(reflect.Int64, kong.MapperFunc(readWholeNumber)),
		kong.KindMapper(reflect.Uint64, kong.MapperFunc(readWholeNumber)),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)...)
	slices.SortStableFunc(parser.Model.Children, func(a, b *kong.Node) int { return groupRank(a) - groupRank(b) })
	command, err := parser.Parse(withSynonyms(args))
	if helped {
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "saloon: %v\nTry: %s --help\n", err, commandReached(err))
		return 2
	}
	t := &terminal.Terminal{In: stdin, Out: stdout, Err: stderr, JSON: g.JSON, Watched: terminal.IsScreen(stderr)}
	if err := command.Run(t); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("stopped before the end")
		}
		fmt.Fprintf(stderr, "saloon: %v\n", err)
		return 1
	}
	return 0
}
