// Package daily runs a match that belongs to a whole server, and takes one step at each of its dawns.
//
// A move is a row of its own until dawn, so making one neither reads nor locks the other players.
// The dawn hands all the rows to the match together, which logs, settles and replays them like any moves.
package daily

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// A Runner plays one game that is [match.About.Daily].
type Runner struct {
	Game match.Playable
	// Dawned is called in each dawn's transaction, with the match saved. Moved says that someone made a move on the day that has ended.
	Dawned func(m *match.Match, ended casino.Day, moved bool) error

	// catchingUp lets those who wait for one server's dawn share the work.
	catchingUp singleflight.Group
}

// Today is how a server's game stands for one player.
type Today struct {
	// Round is the latest, or zero. Finished is the latest that was played to its end.
	Round, Finished casino.RoundID
	// Open says that the round is in play. If not, the next move opens another, and Seal, Step and Seats are empty.
	Open        bool
	Seal        string
	Step, Seats int
	Member      casino.MemberID
	// Seat is the player's, or -1. Move is what they have made today.
	Seat int
	Move string
	// Dawn is when today ends.
	Dawn time.Time
}

func (r *Runner) name() string { return r.Game.Info().Name }

func open(d bank.DailyRound) bool { return d.Status == bank.Opened }

func overdue(tx *casino.Tx, d bank.DailyRound) bool { return open(d) && tx.Today() > casino.Day(d.Day) }

func today(tx *casino.Tx, d bank.DailyRound) (Today, error) {
	t := Today{Round: d.Round, Finished: d.Finished, Member: tx.Me.ID, Seat: -1, Dawn: tx.House.NextDay(tx.Now().Time())}
	if !open(d) {
		return t, nil
	}
	t.Open, t.Seal, t.Step, t.Seats = true, d.Seal, d.Step, d.Seats
	own, err := casino.Books(tx).WalkInsOf(tx.Me.ID)
	for _, w := range own {
		if w.Round == d.Round {
			t.Seat, t.Move = w.Seat, w.Move
		}
	}
	return t, err
}

// Look returns how the game stands for a player, after any dawns that are due.
func (r *Runner) Look(ctx context.Context, k *chat.Kit, p casino.Player) (t Today, err error) {
	for {
		late := false
		err = k.Casino.Look(ctx, p, 0, func(tx *casino.Tx) error {
			d, err := casino.Books(tx).Daily(p.Guild, r.name())
			if err == nil {
				late = overdue(tx, d)
				t, err = today(tx, d)
			}
			return err
		})
		if err != nil || !late {
			return t, err
		}
		if err := r.catchUp(ctx, k, p.Guild); err != nil {
			return t, err
		}
	}
}

// ErrMovedOn says that a dawn has come, or a round has opened, since the game was looked at.
var ErrMovedOn = errors.New("the daily game has moved on")

// Move keeps a move for the next dawn, in place of the player's earlier one. The caller must have checked it
// against the step that it saw. It seats a newcomer and, with no round in play, opens one with these options.
func (r *Runner) Move(ctx context.Context, k *chat.Kit, who casino.Caller, seen Today, options, move string) (t Today, _ error) {
	err := k.Casino.Change(ctx, who, 0, func(tx *casino.Tx) error {
		books := casino.Books(tx)
		d, err := books.LockDaily(who.Guild, r.name())
		if err != nil {
			return err
		}
		t, err = today(tx, d)
		switch {
		case err != nil:
			return err
		case overdue(tx, d) || t.Round != seen.Round || t.Open != seen.Open || t.Step != seen.Step:
			return ErrMovedOn
		case !t.Open:
			d, err = r.openRound(k, tx, d, options, who.Interaction)
		case t.Seat < 0:
			err = r.checkNewcomer(tx, d)
		}
		if err != nil {
			return err
		}
		if t.Seat < 0 {
			t.Seat = d.Seats
			d.Seats++
			books.SaveDaily(d)
		}
		books.SaveWalkIn(bank.WalkIn{Round: d.Round, Member: tx.Me.ID, Seat: t.Seat, Move: move})
		tx.Me.PlayedAt = tx.Now()
		t.Round, t.Open, t.Seal, t.Seats, t.Move = d.Round, true, d.Seal, d.Seats, move
		return nil
	})
	return t, err
}

func (r *Runner) openRound(k *chat.Kit, tx *casino.Tx, last bank.DailyRound, options string, interaction casino.InteractionID) (bank.DailyRound, error) {
	m, err := match.In(k).Open(tx, r.Game, match.Opening{Options: options, AtOnce: true}, interaction)
	if err != nil {
		return last, err
	}
	if err := m.Save(); err != nil {
		return last, err
	}
	casino.Books(tx).DropWalkIns(last.Round) // it may have been called off
	d := bank.DailyRound{Guild: last.Guild, Game: last.Game, Round: m.Round.ID, Finished: last.Finished, Day: int64(tx.Today()), Seal: m.Round.Seal}
	d.DueAt = dawnOf(tx, d)
	return d, nil
}

func dawnOf(tx *casino.Tx, d bank.DailyRound) bank.Millis {
	return bank.MillisOf(tx.House.DayStart(casino.Day(d.Day) + 1))
}

// checkNewcomer refuses a seat when all are taken, and to someone who may have had one before they were forgotten.
func (r *Runner) checkNewcomer(tx *casino.Tx, d bank.DailyRound) error {
	about, books := r.Game.Info(), casino.Books(tx)
	if d.Seats >= about.Seats.Max {
		return chat.Refusef("This game is full, with %s. Join the next with `%s`.", chat.Counted(d.Seats, "player"), about.Command)
	}
	forgotten, err := books.ForgottenAt(tx.Me.User)
	if err != nil || forgotten == 0 {
		return err
	}
	rounds, err := books.Rounds(d.Round)
	if err != nil || forgotten < rounds[0].OpenedAt {
		return err
	}
	seats, err := books.WalkIns(d.Round)
	if slices.ContainsFunc(seats, func(w bank.WalkIn) bool { return w.Forgotten }) {
		return chat.Refusef("You were forgotten after this game opened, so I cannot tell whether a seat here was yours. Join the next with `%s`.", about.Command)
	}
	return err
}

// Read returns one of a server's rounds of the game, without its players' names.
func (r *Runner) Read(ctx context.Context, k *chat.Kit, guild casino.GuildID, id casino.RoundID) (*match.Match, error) {
	rounds, err := k.Casino.Rounds(ctx, id)
	if err != nil {
		return nil, err
	}
	if len(rounds) == 0 || rounds[0].Guild != guild || rounds[0].Game != r.name() || rounds[0].Status == bank.Void {
		return nil, match.ErrUnknownRound
	}
	return match.In(k).Read(rounds[0])
}

// Members returns some of a server's members, in no order.
func Members(ctx context.Context, k *chat.Kit, guild casino.GuildID, ids []casino.MemberID) (members []*casino.Member, _ error) {
	if len(ids) == 0 {
		return nil, nil
	}
	err := k.Casino.LookAtHouse(ctx, guild, func(tx *casino.Tx) (err error) {
		members, err = casino.Books(tx).MembersByID(ids)
		return err
	})
	return members, err
}
