package match

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// MoveWherever makes a move for the player in each of their open games for one, in any server, that choose
// returns one for. It reports whether there was any. Such a move is on no button, and no step makes it stale.
func (r Runner) MoveWherever(ctx context.Context, req *bot.Request, choose func(State) (move string, ok bool)) (moved bool, _ error) {
	rounds, err := r.kit.Casino.UntimedRounds(ctx, chat.PlayerOf(req).User)
	if err != nil {
		return false, err
	}
	return r.moveIn(ctx, req, rounds, choose)
}

// MoveEverywhere is [Runner.MoveWherever] for the games with friends that the player has a seat in.
func (r Runner) MoveEverywhere(ctx context.Context, req *bot.Request, choose func(State) (move string, ok bool)) (moved bool, _ error) {
	rounds, err := r.kit.Casino.TimedRounds(ctx, chat.PlayerOf(req).User)
	if err != nil {
		return false, err
	}
	return r.moveIn(ctx, req, rounds, choose)
}

// moveIn may move in several rounds, so the request does not count as their interaction.
func (r Runner) moveIn(ctx context.Context, req *bot.Request, rounds []*casino.Round, choose func(State) (move string, ok bool)) (moved bool, _ error) {
	user := chat.PlayerOf(req).User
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
	m, err := r.read(tx.Round)
	if err != nil {
		return err
	}
	m.tx = tx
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
