package match

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// strayTap is how soon after a game's end a press may have been meant for a button that was there before.
const strayTap = 1500 * time.Millisecond

func (m *Match) noteEnd() {
	if !m.about.ForOne() {
		m.EndedAt = m.Tx.Now()
	}
}

func (m *Match) againstRegularsAlone() bool { return len(m.People()) == 1 && len(m.Seats) > 1 }

// Missed says that a match's rematch was called off. The next is opened from that one, whose own button must lead to it too.
type Missed struct{ Round casino.RoundID }

func (e Missed) Error() string { return fmt.Sprintf("round %d was called off", e.Round) }

// checkRematch finds what has become of the rematch that a match has led to. Its error is [InPlay] if that is
// still seating, [Missed] if it was called off, and nil if there has been none that the friends could join.
func (r Runner) checkRematch(tx *casino.Tx, m *Match) error {
	if m.Rematch == 0 {
		return nil
	}
	rematches, err := r.readAll(tx, m.Rematch)
	if err != nil {
		return err
	}
	for _, next := range rematches {
		switch {
		case next.Phase() == Seating:
			return InPlay{next.Round.ID}
		case next.Phase() == CalledOff:
			return Missed{next.Round.ID}
		case next.againstRegularsAlone() && len(m.People()) > 1:
			return nil
		}
	}
	return chat.Refusef("The players have moved on to the next game. Look further down the channel, or open a new one with `%s`.", m.about.Command)
}

// OpenRematch opens the next game of a match that has ended, with its tally and ante, and the player as host. It seats
// them as they were seated before, and saves both matches. Its error may be [InPlay] or [Missed].
func (r Runner) OpenRematch(m *Match, interaction casino.InteractionID) (*Match, error) {
	if m.about.ForOne() || m.Open() {
		return nil, ErrUnknownRound
	}
	if err := r.checkRematch(m.Tx, m); err != nil {
		return nil, err
	}
	tx, command := m.Tx, m.about.Command
	_, played := m.Tally[tx.Me.ID]
	switch {
	case !played && m.Round.Opener != tx.Me.ID && m.Phase() != CalledOff:
		return nil, chat.Refusef("Only this game's players can open the next. Join once they have, or open your own with `%s`.", command)
	case m.ForChips() && tx.Now() < m.EndedAt.Add(strayTap):
		return nil, bot.Refuse("That tap came just as the game ended, so nothing was staked. Press **Same again** once more if you meant it.")
	case m.Ante > 0 && (m.Ante < tx.House.MinBet || m.Ante > tx.House.MaxBet):
		return nil, chat.Refusef("Bets here are now %s to %s, which rules out this %s. Name another with `%s`.",
			chat.Chips(tx.House.MinBet), chat.Chips(tx.House.MaxBet), m.about.AnteName(), command)
	}
	if err := r.checkOpenRounds(tx, m.Game, nil); err != nil {
		return nil, err
	}
	options := m.Options
	if m.IsSequel { // they speak of seats in the game before it
		options = ""
	}
	number := max(m.Number, 1)
	if m.Phase() == Over {
		number++
	}
	next, err := r.newMatch(tx, m.Game, interaction, play{
		Number: number, Options: options, Variant: m.Variant, Ante: m.Ante, WithRegulars: m.WithRegulars,
		Tally: maps.Clone(m.Tally), LastPlayers: m.lastPlayers(), Messages: Messages{Channel: m.Channel},
	})
	if err != nil {
		return nil, err
	}
	for id := range m.Tally {
		if member := m.Round.Members[id]; member != nil {
			next.Round.Name(member)
		}
	}
	if _, had := next.lastPlayer(); had || m.about.Stakes != Bets {
		if err := next.SitAgain(interaction); err != nil {
			return nil, err
		}
	}
	if m.againstRegularsAlone() && !next.Started {
		if err := next.start(nil); err != nil {
			return nil, err
		}
	}
	if err := next.Save(); err != nil {
		return nil, err
	}
	m.Rematch = next.Round.ID
	return next, m.Save()
}

// lastPlayers lists the people who played a match to its end, with their bets, or those whom it waited for in vain.
func (m *Match) lastPlayers() (players []lastPlayer) {
	if m.Phase() == CalledOff {
		return slices.DeleteFunc(slices.Clone(m.LastPlayers), func(p lastPlayer) bool { return m.forgotten(p.Member) })
	}
	for at, s := range m.Seats {
		_, played := m.Tally[s.Member]
		if played && !s.regular() && !m.forgotten(s.Member) {
			stake := m.stakeAt(at)
			players = append(players, lastPlayer{s.Member, stake.Amount, stake.Target})
		}
	}
	return players
}

// lastPlayer returns the player's part in the game before.
func (m *Match) lastPlayer() (lastPlayer, bool) {
	for _, p := range m.LastPlayers {
		if p.Member == m.Tx.Me.ID {
			return p, true
		}
	}
	return lastPlayer{}, false
}

// SitAgain seats the player in a rematch, as they were in the game before.
func (m *Match) SitAgain(interaction casino.InteractionID) error {
	if m.about.Stakes != Bets {
		return m.Sit(interaction, typed.Exactly(m.Ante), 0)
	}
	if err := m.Admits(); err != nil {
		return err
	}
	last, ok := m.lastPlayer()
	if !ok {
		return bot.Refuse("You had no bet in the last game to repeat. Press **Join** to name one.")
	}
	return m.Sit(interaction, typed.Exactly(last.Chips), last.Target)
}

// missingPlayers returns the last game's players who have not sat down again.
func (m *Match) missingPlayers() []lastPlayer {
	return slices.DeleteFunc(slices.Clone(m.LastPlayers), func(p lastPlayer) bool { return m.SeatOf(p.Member) >= 0 })
}

// mayRepeat reports whether Same again could seat anyone: it cannot if the game is closed, or all its players are on a break.
func (m *Match) mayRepeat() bool {
	if m.Tx == nil || !m.ForChips() {
		return true
	}
	free := func(member *bank.Member) bool { return member.Player.BreakUntil <= m.Tx.Now() }
	return m.Tx.House.Open(m.about.Name) && (m.Phase() == CalledOff || slices.ContainsFunc(m.People(), free))
}
