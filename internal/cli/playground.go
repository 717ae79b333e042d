package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"

	"github.com/pkg/browser"
	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/internal/config"
	"github.com/saloon/saloon/internal/playground"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/terminal"
)

// startCmd is plain "saloon".
type startCmd struct{}

func (startCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	settings, err := config.Load()
	if err != nil {
		return err
	}
	if settings.Token != "" {
		return serveCmd{}.Run(ctx, t)
	}
	if len(settings.Ignored) > 0 {
		logger(t, slog.LevelWarn).Warn(".env has no DISCORD_TOKEN, and has names that are not settings", "names", settings.Ignored)
	}
	return playgroundCmd{}.Run(ctx, t)
}

const (
	playgroundAddr     = "127.0.0.1:7777"
	playgroundDatabase = "saloon-playground.db"
	playgroundJournal  = playgroundDatabase + "-messages"
)

type playgroundCmd struct {
	Addr      string `placeholder:"HOST:PORT" help:"Where to listen, on this machine only (default: 127.0.0.1:7777, or a free port if that is taken)."`
	NoBrowser bool   `help:"Print the address without opening a browser."`
}

var playgroundExamples = []playground.Example{
	{About: "Host a game night", Line: "/night"},
	{About: "Outwit your friends at dice", Line: "/sevens standoff"},
	{About: "Bluff at five-card draw", Line: "/poker table"},
	{About: "Write a film together", Line: "/western style:writers"},
	{About: "Plant on the week's island", Line: "/island plant"},
	{About: "Bet on the dice", Line: "/sevens bet amount:50"},
	{About: "Deal a poker hand", Line: "/poker deal"},
	{About: "Ask what to hold", Line: "/poker advise hand:As Qd Jh 7c 3s"},
	{About: "Star in a western", Line: "/western hero:@ann villain:@bob"},
}

// Run reads no settings, so that nothing meant for the real bot, least of all
// its token or its database, can reach the playground.
func (c playgroundCmd) Run(ctx context.Context, t *terminal.Terminal) (err error) {
	listener, err := c.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	discord, err := standin.Start(standin.Options{Keep: 200})
	if err != nil {
		return err
	}
	defer discord.Close()
	playground.Populate(discord)
	closeJournal, err := openJournal(discord)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, closeJournal()) }()

	settings := config.Settings{
		Token: discord.Token(), APIURL: discord.APIURL(), DatabaseURL: playgroundDatabase, PlayerRate: config.DefaultPlayerRate,
	}
	running, alive := errgroup.WithContext(ctx)
	running.Go(func() error {
		return serve(alive, settings, logger(t, slog.LevelWarn), world{dial: discord.DialContext, now: discord.Now})
	})
	running.Go(func() error {
		if discord.WaitReady(alive) != nil {
			return nil //nolint:nilerr // the bot has stopped, and says why itself
		}
		if err := c.announce(t, "http://"+listener.Addr().String()); err != nil {
			return err
		}
		return playground.Serve(alive, listener, discord, playgroundExamples)
	})
	return running.Wait()
}

// openJournal brings back the messages and the clock of the last run. With new
// books it starts afresh, since the old buttons would name rounds that are not theirs.
func openJournal(discord *standin.Server) (closeJournal func() error, err error) {
	if _, err := os.Stat(playgroundDatabase); errors.Is(err, fs.ErrNotExist) {
		if err := os.RemoveAll(playgroundJournal); err != nil {
			return nil, err
		}
	}
	return discord.OpenJournal(playgroundJournal)
}

func (c playgroundCmd) listen() (net.Listener, error) {
	if c.Addr != "" {
		listener, err := playground.Listen(c.Addr)
		if err != nil {
			return nil, fmt.Errorf("choose another --addr: %w", err)
		}
		return listener, nil
	}
	if listener, err := playground.Listen(playgroundAddr); err == nil {
		return listener, nil
	}
	return playground.Listen("127.0.0.1:0")
}

func (c playgroundCmd) announce(t *terminal.Terminal, url string) error {
	if !c.NoBrowser {
		// Where there is no browser to open, the printed address is enough.
		browser.Stdout, browser.Stderr = nil, nil
		go func() { _ = browser.OpenURL(url) }()
	}
	result := struct {
		URL      string `json:"url"`
		Database string `json:"database"`
	}{url, playgroundDatabase}
	return terminal.Report(t, result, fmt.Sprintf(`Saloon's playground is open at

    %s

This is the real bot on a stand-in Discord. Its chips are kept in %s.
To go live, put DISCORD_TOKEN=your-bot-token in a file named .env here, and start again.
Press Ctrl+C to stop.`, url, playgroundDatabase))
}
