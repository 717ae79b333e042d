package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
)

const (
	// calendarBatch is the most servers that are read as due at once, and calendarWorkers how many are attended to together.
	calendarBatch   = 200
	calendarWorkers = 4
	// calendarRetry is how long a server waits after a fault.
	calendarRetry = 30 * time.Second
	// announcePatience is how long the edit that names a season's winners is tried for.
	announcePatience = 10 * time.Minute
)

// keepCalendars ends seasons and posts recaps as they fall due, until the context ends.
// Each step is a transaction that only one process wins, so any number may run.
func (s *Saloon) keepCalendars(ctx context.Context) {
	for counted, wait := false, time.Duration(0); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		var due []casino.GuildID
		var err error
		if !counted {
			err = s.casino.CountEarlierWins(ctx, league.SeasonWins)
			counted = err == nil
		}
		if err == nil {
			due, err = s.casino.DueHouses(ctx, calendarBatch)
		}
		if wait = 2 * s.kit.Beat; err != nil {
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
		return s.announceWinners(ctx, guild, cal)
	case cal.TermOver(now):
		return s.league.EndTerm(ctx, guild)
	case cal.RecapDue(now):
		return s.postRecap(ctx, guild, cal)
	}
	return nil
}

// announceWinners closes a season if it can. An edit can be repeated, so it comes before the
// closing is dropped. A post cannot, so it comes after, from the one process that dropped it.
func (s *Saloon) announceWinners(ctx context.Context, guild casino.GuildID, cal league.Calendar) error {
	closing := *cal.Closing
	ended, _, err := s.closeSeason(ctx, guild, closing)
	if err != nil || ended.Number != closing.Season {
		return err
	}
	reply, message := winnersReply(ended), closing.Message
	ref := bot.MessageRef{Token: message.Token, Channel: bot.ChannelID(message.Channel), Message: bot.MessageID(message.ID)}
	// The recap that follows a weekly season names its winners.
	shown := closing.By == 0 && cal.Term == league.Weekly
	if closing.By != 0 {
		err := s.kit.Edit(ctx, ref, reply)
		passing := err != nil && !errors.Is(err, bot.ErrGone) && !errors.Is(err, bot.ErrUnreachable)
		if passing && (closing.NamedAt == 0 || s.casino.Now().Sub(closing.NamedAt.Time()) < announcePatience) {
			return err
		}
		shown = err == nil
	}
	first, err := s.league.FinishClosing(ctx, guild, closing.Season)
	if ref.Channel = cmp.Or(ref.Channel, bot.ChannelID(cal.Channel)); !first || shown || ref == (bot.MessageRef{}) {
		return err
	}
	_, err = s.kit.Post(ctx, ref, reply)
	s.kit.LogFault(ctx, "cannot announce a season's winners", err)
	return nil
}
