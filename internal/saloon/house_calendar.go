package saloon

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/work"
)

const (
	// calendarBatch is the most servers that are read as due at once, and calendarWorkers how many are attended to together.
	calendarBatch   = 200
	calendarWorkers = 4
	// calendarRetry is how long a server waits after a fault.
	calendarRetry = 30 * time.Second
)

// keepCalendars ends seasons and owes recaps as they fall due, until the context ends.
// Each step is a transaction that only one process wins, so any number may run.
func (s *Saloon) keepCalendars(ctx context.Context) {
	for wait := time.Duration(0); work.Pause(ctx, wait); {
		due, err := s.casino.DueHouses(ctx, calendarBatch)
		wait = 2 * s.kit.Beat
		if err != nil {
			s.kit.LogFault(ctx, "cannot read the calendars", err)
			wait = calendarRetry
		}
		s.attendAll(ctx, due)
	}
}

func (s *Saloon) attendAll(ctx context.Context, due []casino.GuildID) {
	var group errgroup.Group
	group.SetLimit(calendarWorkers)
	for _, guild := range due {
		group.Go(func() error {
			if err := s.attend(ctx, guild); err != nil {
				s.kit.LogFault(ctx, "cannot keep a server's calendar", fmt.Errorf("server %s: %w", guild, err))
				s.kit.LogFault(ctx, "cannot put off a server's calendar", s.casino.PostponeHouse(ctx, guild, calendarRetry))
			}
			return nil
		})
	}
	_ = group.Wait() // they log their own errors
}

// attend does the first thing that is due in a server.
func (s *Saloon) attend(ctx context.Context, guild casino.GuildID) error {
	cal, err := s.league.Calendar(ctx, guild)
	switch now := s.casino.Now(); {
	case err != nil:
		return err
	case cal.Closing != nil && cal.Closing.CheckAt.Time().After(now):
	case cal.Closing != nil:
		return s.announceWinners(ctx, guild, *cal.Closing)
	case cal.TermOver(now):
		return s.league.EndTerm(ctx, guild)
	case cal.RecapDue(now):
		return s.league.OweRecap(ctx, guild)
	}
	return nil
}

// announceWinners closes a season if it can.
func (s *Saloon) announceWinners(ctx context.Context, guild casino.GuildID, closing league.Closing) error {
	ended, _, err := s.closeSeason(ctx, guild, closing)
	if err != nil || ended.Number != closing.Season {
		return err
	}
	return s.league.FinishClosing(ctx, guild, closing.Season, false)
}

// calendarPosts word what the calendar owes.
func (s *Saloon) calendarPosts() map[string]chat.PostKind {
	return map[string]chat.PostKind{
		league.RecapPost: {Words: s.recapPost, Done: func(ctx context.Context, _ *chat.Kit, p casino.Post, sent bool) error {
			return s.league.NoteRecap(ctx, p.Guild, sent)
		}},
		league.WinnersPost: {Words: func(ctx context.Context, _ *chat.Kit, p casino.Post) (bot.Reply, error) {
			season, err := s.league.Winners(ctx, p)
			return winnersReply(season), err
		}},
	}
}
