// Package saloon joins a casino and a list of games into one bot's commands, and adds
// those about chips, players and the house. Package commands is its public face, and has its transcripts.
package saloon

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/post"
	"github.com/saloon/saloon/internal/work"
)

// Options are the optional parts of a [Saloon].
type Options struct {
	// Log receives faults that no player is waiting on. Nil discards them.
	Log *slog.Logger
	// PrivacyURL and Contact, if set, are shown in /help: the host's privacy policy, and how to reach them.
	PrivacyURL, Contact string
}

// A Saloon is every command, played in one casino.
type Saloon struct {
	casino *casino.Casino
	league league.League
	kit    *chat.Kit
	clock  *host.Clock
	// gameCommands returns each family's command, in the order of the families.
	gameCommands func() []bot.Command
	// host is the lines of /help about whoever runs the bot.
	host string
}

// New returns the commands of a casino. Heavy work leaves one core to everything else.
func New(c *casino.Casino, families []chat.Family, opts Options) *Saloon {
	kit := chat.NewKit(c, opts.Log, families)
	s := &Saloon{casino: c, league: league.In(c), kit: kit, clock: host.In(kit).NewClock(), host: hostLines(opts)}
	s.gameCommands = sync.OnceValue(func() (games []bot.Command) {
		for _, family := range kit.Families {
			games = append(games, family.Slash(kit))
		}
		return slices.Clip(games)
	})
	kit.Posts = s.calendarPosts()
	return s
}

// Kit returns what the games are handed.
func (s *Saloon) Kit() *chat.Kit { return s.kit }

// Commands lists the slash commands.
func (s *Saloon) Commands() []bot.Command {
	// The buttons of matches and jobs belong to no one command.
	shared := bot.Command{Actions: host.In(s.kit).Actions()}
	shared.Actions[chat.CancelAction] = s.kit.CancelJob
	return chat.Wrapping(slices.Concat(s.gameCommands(), s.ownCommands(), []bot.Command{shared}), s.explained)
}

// ownCommands are those about chips, players and the house.
func (s *Saloon) ownCommands() []bot.Command {
	return []bot.Command{
		s.bankrollCommand(),
		s.historyCommand(),
		s.dailyCommand(),
		s.giveCommand(),
		s.leaderboardCommand(),
		s.wantedCommand(),
		s.verifyCommand(),
		s.profileCommand(),
		s.houseCommand(),
		s.helpCommand(),
	}
}

// TimersRunning reports whether [Saloon.Run] is keeping the games' countdowns.
func (s *Saloon) TimersRunning() bool { return s.clock.Running() }

// Run does what waits for no player, until the context ends: it runs the
// games' countdowns, ends seasons, posts recaps and clears out data whose time has passed.
func (s *Saloon) Run(ctx context.Context, discord chat.Discord) {
	s.kit.Connect(discord)
	var games sync.WaitGroup
	defer games.Wait()
	games.Go(func() { s.clock.Run(ctx) })
	games.Go(func() { s.keepCalendars(ctx) })
	games.Go(func() { post.SendPosts(ctx, s.kit) })
	for _, family := range s.kit.Families {
		if family.Run != nil {
			games.Go(func() { family.Run(ctx, s.kit) })
		}
	}
	for wait := time.Minute; work.Pause(ctx, wait); wait = 10 * time.Minute {
		s.kit.LogFault(ctx, "cannot clear out expired data", s.casino.Sweep(ctx))
	}
}
