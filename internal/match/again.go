package match

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// NextRound answers a button whose first argument is a finished round. It opens the
// next in the same message, with the tally and the ante, and seats nobody.
func (r Runner) NextRound(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return r.press(ctx, req, chat.RoundArg(req), func(m *match) error { return m.follow(req) })
}

// errFollowed ends a transaction that has found its round followed by another.
var errFollowed = errors.New("the round has a successor")

// sameAgain seats the player in the round that follows, as they were in this one. The first to press opens it.
func (r Runner) sameAgain(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	var next casino.RoundID
	reply, err := r.press(ctx, req, chat.RoundArg(req), func(m *match) error {
		if next = m.Next; next != 0 {
			return errFollowed
		}
		var company []regular
		for i, s := range m.Seats {
			if stake := m.stakeAt(i); s.character() < 0 && m.round.Members[s.Member].User != "" {
				company = append(company, regular{s.Member, stake.Amount, stake.Terms})
			}
		}
		if err := m.follow(req); err != nil {
			return err
		}
		if m.Company = company; m.about.Stakes == Bets && m.regular() < 0 {
			return nil
		}
		return m.sitAgain(req)
	})
	if errors.Is(err, errFollowed) {
		return r.press(ctx, req, next, func(m *match) error { return m.sitAgain(req) })
	}
	return reply, err
}

// rejoin is sameAgain for the button in the next round's lobby.
func (r Runner) rejoin(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return r.press(ctx, req, chat.RoundArg(req), func(m *match) error { return m.sitAgain(req) })
}

// regular returns the player's index in the company, or -1.
func (m *match) regular() int {
	return slices.IndexFunc(m.Company, func(c regular) bool { return c.Member == m.tx.Me.ID })
}

func (m *match) sitAgain(req *bot.Request) error {
	if m.about.Stakes != Bets {
		return m.sit(req, typed.Exactly(m.Ante), 0)
	}
	if err := m.admits(); err != nil {
		return err
	}
	i := m.regular()
	if i < 0 {
		return bot.Refuse("You had no bet in the last game to repeat. Press Join to name one.")
	}
	return m.sit(req, typed.Exactly(m.Company[i].Chips), m.Company[i].Terms)
}

// missingCompany returns the last round's players who have not sat down again.
func (m *match) missingCompany() []regular {
	return slices.DeleteFunc(slices.Clone(m.Company), func(c regular) bool { return m.seatOf(c.Member) >= 0 })
}

// follow turns m into the next round, with the player as host.
func (m *match) follow(req *bot.Request) error {
	tx, command := m.tx, m.about.Command
	_, played := m.Tally[tx.Me.ID]
	switch {
	case !played && m.round.Opener != tx.Me.ID && m.phase() != CalledOff:
		return refusef("Only this game's players can open the next. Join once they have, or open your own with `%s`.", command)
	case m.open() || m.Followed:
		return refusef("The players have moved on to the next game. Join that, or open a new one with `%s`.", command)
	case m.Ante > 0 && (m.Ante < tx.House.MinBet || m.Ante > tx.House.MaxBet):
		return refusef("Bets here are now %s to %s, which rules out this ante. Name another with `%s`.",
			chat.Chips(tx.House.MinBet), chat.Chips(tx.House.MaxBet), command)
	}
	next, err := openLobby(tx, req, m.game, play{Number: m.Number + 1, Options: m.Options, Ante: m.Ante, Tally: maps.Clone(m.Tally)})
	if err != nil {
		return err
	}
	for id := range m.Tally {
		if member := m.round.Members[id]; member != nil {
			next.round.Name(member)
		}
	}
	if err := next.save(); err != nil {
		return err
	}
	// A drawing of the old round that lands late is stale, and leads to one of the new.
	m.Followed, m.Next = true, next.round.ID
	m.round.Version, m.round.Message, m.round.DrawAt, m.round.Tries = m.round.Version+1, "", 0, 0
	err = m.save()
	*m = *next
	return err
}
