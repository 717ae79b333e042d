package match

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A Runner plays the games that a kit's families list. It holds nothing of its own.
type Runner struct{ kit *chat.Kit }

// In returns the runner of a kit's games.
func In(kit *chat.Kit) Runner { return Runner{kit} }

// Game finds a game by its stored name.
func (r Runner) Game(name string) (Playable, bool) {
	for g := range r.kit.Games() {
		if playable, ok := g.(Playable); ok && playable.Info().Name == name {
			return playable, true
		}
	}
	return nil, false
}

// Read decodes a round, to be looked at.
func (r Runner) Read(round *casino.Round) (*Match, error) {
	game, ok := r.Game(round.Game)
	if !ok {
		return nil, fmt.Errorf("round %d is of the unknown game %q", round.ID, round.Game)
	}
	m := &Match{Game: game, Round: round, about: game.Info(), views: r.kit.Views}
	err := json.Unmarshal([]byte(round.Play), &m.play)
	if err == nil && m.Started {
		m.state, err = game.Resume([]byte(round.State))
	}
	if err != nil {
		return nil, fmt.Errorf("round %d cannot be read: %w", round.ID, err)
	}
	return m, nil
}

// ErrUnknownRound refuses a button that names no round, or the wrong kind.
var ErrUnknownRound = bot.Refuse("That button belongs to a game that I have no record of. `/help` shows how to start one.")

// Load returns the transaction's match. It must be of one of these games, if any
// are given. A game for one is refused to any other player, with [NotYours].
func (r Runner) Load(tx *casino.Tx, games ...Playable) (*Match, error) {
	isIt := func(g Playable) bool { return g.Info().Name == tx.Round.Game }
	if tx.Round == nil || len(games) > 0 && !slices.ContainsFunc(games, isIt) {
		return nil, ErrUnknownRound
	}
	m, err := r.Read(tx.Round)
	if err != nil {
		return nil, err
	}
	m.Tx = tx
	if m.about.ForOne() && tx.Me.Member != nil && tx.Me.ID != m.Round.Opener {
		return nil, m.notYours()
	}
	return m, nil
}

// NotCounted words an engine's reason for turning a move down. It returns nil for nil.
func NotCounted(why error) error {
	if why == nil {
		return nil
	}
	return chat.Refusef("That did not count: %v.", why)
}
