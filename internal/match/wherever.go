package match

import (
	"context"
	"errors"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// MoveWherever makes a move for the player in each open round of these games for one, in
// this server, that choose returns one for. It reports whether there was any. Such a move is on no button, and no step makes it stale.
func (r Runner) MoveWherever(ctx context.Context, req *bot.Request, choose func(state State, seat int) (move string, ok bool), games ...Playable) (bool, error) {
	var ids []casino.RoundID
	err := r.kit.Casino.Look(ctx, chat.PlayerOf(req), 0, func(tx *casino.Tx) error {
		ids = nil
		for _, game := range games {
			rounds, err := tx.OpenRounds(tx.Me.ID, game.Info().Name)
			if err != nil {
				return err
			}
			for _, round := range rounds {
				m, err := decode(game, round)
				if err != nil {
					return err
				}
				if _, ok := m.chosen(tx.Me.ID, choose); ok {
					ids = append(ids, round.ID)
				}
			}
		}
		return nil
	})
	for _, id := range ids {
		// One request may move in several rounds, so it does not count as their interaction.
		err = errors.Join(err, r.kit.Casino.Change(ctx, casino.Caller{Player: chat.PlayerOf(req)}, id, func(tx *casino.Tx) error {
			return r.moveChosen(tx, tx.Me.ID, choose)
		}))
	}
	return len(ids) > 0, err
}

// MoveEverywhere is [Runner.MoveWherever] for the games with friends that the player has a seat in, in every server.
func (r Runner) MoveEverywhere(ctx context.Context, req *bot.Request, choose func(State) (move string, ok bool)) (moved bool, _ error) {
	user := chat.PlayerOf(req).User
	rounds, err := r.kit.Casino.TimedRounds(ctx, user)
	if err != nil {
		return false, err
	}
	for _, round := range rounds {
		if m, err := r.read(round); err != nil || !m.Started {
			continue // the clock reports a round that cannot be read
		} else if _, ok := choose(m.state); !ok {
			continue
		}
		err := r.kit.Casino.ChangeRound(ctx, round.Guild, round.ID, func(tx *casino.Tx) error {
			for id, member := range tx.Round.Members {
				if member.User == user {
					return r.moveChosen(tx, id, func(state State, _ int) (move string, ok bool) {
						move, ok = choose(state)
						moved = moved || ok
						return move, ok
					})
				}
			}
			return nil
		})
		if err != nil {
			return false, err
		}
	}
	return moved, nil
}

func (m *match) chosen(member casino.MemberID, choose func(State, int) (string, bool)) (event, bool) {
	at := m.seatOf(member)
	if !m.open() || !m.Started || at < 0 {
		return event{}, false
	}
	move, ok := choose(m.state, at)
	return event{Seat: at, Move: move}, ok
}

func (r Runner) moveChosen(tx *casino.Tx, member casino.MemberID, choose func(State, int) (string, bool)) error {
	m, err := r.load(tx)
	if err != nil {
		return err
	}
	e, ok := m.chosen(member, choose)
	switch {
	case !ok:
		return nil
	case m.about.solo():
		return r.moveAlone(m, e.Move)
	}
	if err := m.apply(e); err != nil {
		return err
	}
	if err := m.advance(); err != nil {
		return err
	}
	r.drawSoon(m)
	return m.commit()
}
