package post

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/work"
)

// undrawn is the step of a private view that must be drawn again, whatever step the game is at.
const undrawn = -1

// followers are the tokens of private views that are to be drawn, by seat.
type followers map[int]string

// Follow makes a private view, which shows this step, the one that follows the match for a member.
func Follow(m *match.Match, member casino.MemberID, view bot.MessageRef, step int) {
	if !m.Open() {
		delete(m.Followers, member)
		return
	}
	if m.Followers == nil {
		m.Followers = map[casino.MemberID]match.PrivateView{}
	}
	m.Followers[member] = match.PrivateView{Token: view.Token, ID: view.Message, Until: m.Tx.Now().Add(tokenLife), Step: step}
}

// Replaced reports whether the player has a newer private view than this one, which is then about to be deleted.
func Replaced(m *match.Match, view bot.MessageRef) bool {
	id := m.Followers[m.Tx.Me.ID].ID
	return cmp.Or(cmp.Compare(len(id), len(view.Message)), cmp.Compare(id, view.Message)) > 0 // Discord's ids are numbers that rise
}

// RedrawFollower has the player's private view drawn with the next drawing. It reports whether they have one.
func RedrawFollower(m *match.Match) bool {
	view, ok := m.Followers[m.Tx.Me.ID]
	if !ok || view.Until <= m.Tx.Now() {
		return false
	}
	view.Step = undrawn
	m.Followers[m.Tx.Me.ID] = view
	return true
}

// RedrawIdleFollowers is [RedrawFollower] for everyone who is not awaited. The others may be in the middle of a choice.
func RedrawIdleFollowers(m *match.Match) {
	for member, view := range m.Followers {
		if !slices.Contains(m.State().Status().Waiting, m.SeatOf(member)) {
			view.Step = undrawn
			m.Followers[member] = view
		}
	}
}

// Following returns a seat's private view, to be sent as a follow-up. Once delivered, it follows the match.
// The one that did so before is deleted, or it would lie dead between the match's message and the foot of the screen.
func (r Redrawer) Following(s match.Snapshot, seat int) *bot.Reply {
	view, step := s.For(seat), s.State.Status().Step
	view.Sent = func(ctx context.Context, ref bot.MessageRef, err error) {
		if err != nil {
			return
		}
		var replaced match.PrivateView
		err = r.change(ctx, s.Table, func(m *match.Match) error {
			replaced = m.Followers[m.Seats[seat].Member]
			Follow(m, m.Seats[seat].Member, ref, step)
			if m.Open() && m.Step() != step {
				r.Soon(m)
			}
			return nil
		})
		r.LogFault(ctx, "cannot note a private view", err)
		// A quick press on the new view may have made it the follower already.
		if err == nil && replaced.ID != ref.Message && replaced.Until.Time().After(r.Casino.Now()) {
			_ = r.Dismiss(ctx, bot.MessageRef{Token: replaced.Token}) // its player may have dismissed it already
		}
	}
	return &view
}

// claimFollowers returns the private views that the game has left behind, and notes them as drawn.
func claimFollowers(m *match.Match) followers {
	due := followers{}
	for member, view := range m.Followers {
		live := view.Until > m.Tx.Now() && m.Phase() != match.CalledOff && m.Round.Members[member].User != ""
		if live && (view.Step != m.Step() || !m.Open()) {
			due[m.SeatOf(member)] = view.Token
		}
		view.Step = m.Step()
		m.Followers[member] = view
		if !live || !m.Open() {
			delete(m.Followers, member)
		}
	}
	return due
}

// drawFollowers edits private views. One that has been dismissed is dropped. One
// that fails, or is so slow that a later edit may have passed it, is drawn again.
func (r Redrawer) drawFollowers(ctx context.Context, d Drawing) {
	var edits sync.WaitGroup
	defer edits.Wait()
	for seat, token := range d.followers {
		edits.Go(func() {
			var err error
			defer func() { r.LogFault(ctx, "cannot draw a private view", err) }()
			defer work.Recover(&err)
			err = r.drawFollower(ctx, d, seat, token)
		})
	}
}

func (r Redrawer) drawFollower(ctx context.Context, d Drawing, seat int, token string) error {
	const slow = time.Second
	began := time.Now()
	sending, cancel := context.WithTimeout(ctx, DrawingLease)
	defer cancel()
	failure := r.Edit(sending, bot.MessageRef{Token: token}, d.For(seat))
	if failure == nil && time.Since(began) < slow || d.Table.Phase != match.Playing {
		return nil
	}
	lost := errors.Is(failure, bot.ErrGone) || errors.Is(failure, bot.ErrUnreachable) || errors.Is(failure, bot.ErrBlocked)
	return r.change(ctx, d.Table, func(m *match.Match) error {
		for member, view := range m.Followers {
			switch {
			case m.SeatOf(member) != seat:
			case lost && view.Token == token:
				delete(m.Followers, member)
			case !lost && (failure != nil || m.Step() != d.State.Status().Step):
				view.Step = undrawn
				m.Followers[member] = view
				m.Round.DrawBy(m.Tx.Now().Add(2 * r.Beat))
			}
		}
		return nil
	})
}
