package match

import (
	"context"
	"sync"
)

// followedSteps is for how many steps a private view follows the game after the player's last press on it.
const followedSteps = 2

// An ownView is the way to a player's private view, and the step that it shows.
type ownView struct {
	Message message `json:"message"`
	Step    int     `json:"step"`
	// Left counts the steps that it is yet to follow.
	Left int `json:"left"`
}

// claimOwnViews returns, by seat, the private views that the game has left behind, and notes them as drawn.
func (m *match) claimOwnViews() map[int]message {
	due := map[int]message{}
	for at := range m.Seats {
		view := m.Seats[at].View
		if view == nil {
			continue
		}
		if view.Step != m.state.Step() {
			due[at], view.Step, view.Left = view.Message, m.state.Step(), view.Left-1
		}
		if view.Left == 0 || !m.open() {
			m.Seats[at].View = nil
		}
	}
	return due
}

// drawOwnViews tries each edit once. A view that misses one is brought up to date by its next press.
func (r Runner) drawOwnViews(ctx context.Context, s screen) {
	ctx, cancel := context.WithTimeout(ctx, answerLease)
	defer cancel()
	var edits sync.WaitGroup
	defer edits.Wait()
	s.table.private = true
	for at, to := range s.ownViews {
		if reply, ok := s.state.Private(s.table, at); ok {
			edits.Go(func() { _ = r.kit.Edit(ctx, to.ref(), reply) }) // the player may have dismissed it
		}
	}
}
