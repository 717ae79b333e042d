package host

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// MoveWherever makes a move for the player in each of their open matches, in any server, that choose
// returns one for. It reports whether there was any. The request does not count as their interaction.
func (h Host) MoveWherever(ctx context.Context, req *bot.Request, choose func(match.State) (move string, ok bool)) (moved bool, _ error) {
	user := chat.PlayerOf(req).User
	rounds, err := h.kit.Casino.UnfinishedOf(ctx, user)
	if err != nil {
		return false, err
	}
	chosen := func(m *match.Match) (string, bool) {
		if m.Phase() != match.Playing {
			return "", false
		}
		return choose(m.State())
	}
	makeMove := func(tx *casino.Tx) error {
		m, err := h.runner.Load(tx)
		if err != nil {
			return err
		}
		move, ok := chosen(m)
		if !ok {
			return nil
		}
		seated, err := m.MoveFor(user, move)
		if err != nil || !seated {
			return err
		}
		moved = true
		if !m.Game.Info().ForOne() {
			h.post.Soon(m)
		}
		return m.Save()
	}
	for _, round := range rounds {
		m, err := h.runner.Read(round)
		if err != nil {
			continue // the clock reports a round that cannot be read
		}
		if _, ok := chosen(m); !ok {
			continue
		}
		if err := h.kit.Casino.ChangeRound(ctx, round.Guild, round.ID, makeMove); err != nil {
			return false, err
		}
	}
	return moved, nil
}
