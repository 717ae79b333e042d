// Package commands is what players see: for each family of slash commands, its
// definition, handlers, buttons and wording. The rules are in the engines and
// the chips in the casino.
package commands

import (
	"cmp"
	"context"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/work"
)

// Options are the optional parts of a [Saloon].
type Options struct {
	// Log receives faults that no player is waiting on. Nil discards them.
	Log *slog.Logger
}

// A Saloon is every command, played in one casino.
type Saloon struct {
	casino *casino.Casino
	log    *slog.Logger
	pool   *work.Pool
	jobs   sync.Map // of *runningJob, by the id of the interaction that began it

	smallEasels, largeEasels easels

	// beat is the pause between the frames of a table's reveal.
	beat time.Duration
	// editor is set once Run has begun.
	editor atomic.Pointer[Editor]
}

// New returns the commands of a casino. Heavy work leaves one core to everything else.
func New(c *casino.Casino, opts Options) *Saloon {
	cores := runtime.GOMAXPROCS(0)
	return &Saloon{
		casino:      c,
		log:         cmp.Or(opts.Log, slog.New(slog.DiscardHandler)),
		pool:        work.NewPool(cores - 1),
		smallEasels: make(easels, cores),
		largeEasels: make(easels, max(cores-1, 1)),
		beat:        1500 * time.Millisecond,
	}
}

// Commands lists the slash commands.
func (s *Saloon) Commands() []bot.Command {
	return []bot.Command{
		s.sevensCommand(),
		s.pokerCommand(),
		s.westernCommand(),
		s.islandCommand(),

		s.bankrollCommand(),
		s.historyCommand(),
		s.dailyCommand(),
		s.giveCommand(),
		s.leaderboardCommand(),
		s.verifyCommand(),
		s.profileCommand(),
		s.houseCommand(),
		s.helpCommand(),
	}
}

// An Editor changes a message outside any handler, as [bot.Bot] does.
type Editor interface {
	Edit(ctx context.Context, ref bot.MessageRef, reply bot.Reply) error
}

// Run does what waits for no player, until the context ends: it runs the
// tables' countdowns and clears out data whose time has passed.
func (s *Saloon) Run(ctx context.Context, editor Editor) {
	s.editor.Store(&editor)
	var showing sync.WaitGroup
	defer showing.Wait()
	wake, sweep := time.NewTicker(s.beat/6), time.NewTimer(time.Minute)
	defer wake.Stop()
	defer sweep.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-wake.C:
			tables, err := s.casino.WakeTables(ctx)
			s.logFault(ctx, "cannot wake a table", err)
			for _, t := range tables {
				showing.Go(func() { s.logFault(ctx, "cannot show a table", s.showTable(ctx, editor, t)) })
			}
		case <-sweep.C:
			s.logFault(ctx, "cannot clear out expired data", s.casino.Sweep(ctx))
			sweep.Reset(10 * time.Minute)
		}
	}
}

// logFault logs an error, unless there is none or it comes of stopping.
func (s *Saloon) logFault(ctx context.Context, message string, err error) {
	if err != nil && ctx.Err() == nil {
		s.log.Error(message, "error", err)
	}
}
