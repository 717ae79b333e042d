package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/config"
	"github.com/saloon/saloon/internal/migrate"
	"github.com/saloon/saloon/internal/monitor"
	"github.com/saloon/saloon/internal/saloon"
	"github.com/saloon/saloon/internal/terminal"
)

var errNoToken = errors.New("there is no DISCORD_TOKEN: put DISCORD_TOKEN=your-bot-token in a file named .env here, " +
	"or try the games without Discord with `saloon playground`")

type serveCmd struct{}

func (serveCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	settings, err := config.Load()
	if err != nil {
		return err
	}
	log := logger(t, slog.LevelInfo)
	if len(settings.Ignored) > 0 {
		log.Warn(".env has names that are not settings: compare them with .env.example", "names", settings.Ignored)
	}
	if settings.Token == "" {
		return errNoToken
	}
	return serve(ctx, settings, log, world{})
}

// logger logs to standard error: as JSON under --json, and as key=value text otherwise.
func logger(t *terminal.Terminal, level slog.Level) *slog.Logger {
	options := &slog.HandlerOptions{Level: level}
	if t.JSON {
		return slog.New(slog.NewJSONHandler(t.Err, options))
	}
	return slog.New(slog.NewTextHandler(t.Err, options))
}

// A world replaces the network and the clock, for the playground. The zero value is the real one.
type world struct {
	dial func(ctx context.Context, network, address string) (net.Conn, error)
	now  func() time.Time
}

// serve runs the whole bot until ctx ends.
func serve(ctx context.Context, s config.Settings, log *slog.Logger, in world) (err error) {
	books, err := bank.Open(ctx, s.DatabaseURL)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, books.Close()) }()
	logStartup(log, books.Startup())
	if err := migrate.Convert(ctx, books); err != nil {
		return err
	}
	metrics := monitor.New()
	seldom := rate.Sometimes{Interval: 10 * time.Second}
	books.OnFault(func(fault error) {
		if _, held := errors.AsType[*bank.Fault](fault); !held {
			log.Warn("cannot yet finish forgetting", "error", fault)
			return
		}
		metrics.DatabaseFault()
		seldom.Do(func() { log.Error("play is held up", "error", fault) })
	})

	house := saloon.New(casino.New(books, casino.Options{Now: in.now}), commands.Families(), saloon.Options{Log: log, PrivacyURL: s.PrivacyURL, Contact: s.Contact})
	setup := botConfig(s)
	setup.Dial, setup.Log, setup.Observe = in.dial, log, metrics.Observe
	if s.InteractionsAddr != "" {
		setup.Endpoint, err = net.Listen("tcp", s.InteractionsAddr)
		if err != nil {
			return fmt.Errorf("cannot serve on INTERACTIONS_ADDR: choose another port: %w", err)
		}
		defer setup.Endpoint.Close()
	}
	if len(s.ShardIDs) > 0 {
		setup.Claim = books.Claim
	}
	discord, err := bot.New(setup, house.Commands())
	if err != nil {
		return err
	}
	log.Info("starting", "version", version(), "database", books.Startup().Place)
	if s.HTTPAddr != "" {
		server, err := serveMonitor(s.HTTPAddr, metrics.Handler(discord.Status, playFaults(books, house)), log)
		if err != nil {
			return err
		}
		defer server.Close()
	}

	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	background.Go(func() { house.Run(ctx, discord) })
	err = discord.Run(ctx)
	stop()
	background.Wait()
	log.Info("stopped")
	return err
}

// logStartup tells the host what became of the books as they were opened.
func logStartup(log *slog.Logger, o bank.Startup) {
	if o.Created {
		log.Info("made new, empty books: if you expected your old ones, stop, and check DATABASE_URL and the working folder", "database", o.Place)
	}
	if o.Backup != "" {
		log.Info("took a backup before upgrading: delete it once you no longer need a way back", "backup", o.Backup)
	}
	if o.UpgradedFrom != 0 {
		log.Info("upgraded the books", "from_format", o.UpgradedFrom)
	}
	if o.Renewed != nil {
		log.Warn("these books were a backup, so every secret was renewed, and every open round called off",
			"renewed", o.Renewed.Members, "called_off", o.Renewed.Rounds)
	}
	if o.Exposed != nil {
		log.Warn("other users of this machine can read the books, and foresee results: have the file's owner run chmod 600 on it", "error", o.Exposed)
	}
}

// playFaults says what keeps moves and timers from going through. It names neither the database nor an error of its driver.
func playFaults(books *bank.Bank, house *saloon.Saloon) func(context.Context) []string {
	return func(ctx context.Context) (faults []string) {
		if trouble := books.Health(ctx); trouble != "" {
			faults = append(faults, "the database "+string(trouble))
		}
		if !house.TimersRunning() {
			faults = append(faults, "the games' timers are not going through")
		}
		return faults
	}
}

func botConfig(s config.Settings) bot.Config {
	setup := bot.Config{
		Token: s.Token, APIURL: s.APIURL, Guild: bot.GuildID(s.GuildID), ShardCount: s.ShardCount, ShardIDs: s.ShardIDs, PlayerRate: s.PlayerRate,
	}
	if s.InteractionsAddr != "" {
		setup.PublicKey = s.PublicKey
	}
	return setup
}

func serveMonitor(address string, pages http.Handler, log *slog.Logger) (*http.Server, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve on HTTP_ADDR: choose another port, or leave it empty: %w", err)
	}
	log.Info("serving /healthz and /metrics", "address", listener.Addr().String())
	server := &http.Server{Handler: pages, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }() // ends when the server is closed
	return server, nil
}
