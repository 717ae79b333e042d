package host

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
)

// Unfinished are a season's open rounds for chips.
type Unfinished struct {
	// Lobbies have not started, Timed ones go on by themselves, and Untimed ones wait for their one player.
	Lobbies, Timed, Untimed []casino.RoundID
}

// Count returns how many there are.
func (u Unfinished) Count() int { return len(u.Lobbies) + len(u.Timed) + len(u.Untimed) }

// Unfinished lists a season's open rounds for chips.
func (h Host) Unfinished(ctx context.Context, guild casino.GuildID, season int) (u Unfinished, err error) {
	rounds, err := h.kit.Casino.OpenInSeason(ctx, guild, season)
	for _, round := range rounds {
		m, err := h.runner.Read(round)
		switch {
		case err != nil:
			return u, err
		case !m.ForChips():
		case !m.Started:
			u.Lobbies = append(u.Lobbies, round.ID)
		case m.Deadline == 0:
			u.Untimed = append(u.Untimed, round.ID)
		default:
			u.Timed = append(u.Timed, round.ID)
		}
	}
	return u, err
}

// WindUp calls off the lobbies of a season that has ended and, once it is overdue,
// plays its untimed rounds as they stand. It returns what is left.
func (h Host) WindUp(ctx context.Context, guild casino.GuildID, closing league.Closing) (Unfinished, error) {
	u, err := h.Unfinished(ctx, guild, closing.Season)
	ending := u.Lobbies
	if closing.Overdue(h.kit.Casino.Now()) {
		ending = append(ending, u.Untimed...)
	}
	if err != nil || len(ending) == 0 {
		return u, err
	}
	for _, id := range ending {
		if err := h.kit.Casino.ChangeRound(ctx, guild, id, h.runner.EndWithSeason); err != nil {
			return u, fmt.Errorf("round %d: %w", id, err)
		}
	}
	return h.Unfinished(ctx, guild, closing.Season)
}
