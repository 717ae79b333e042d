package match

import (
	"cmp"
	"fmt"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// This file has what games for one share: a player's latest round, and the offer of a game of one's own.

// CheckOwn refuses a button unless the transaction's round is one that the player took part in.
func (r Runner) CheckOwn(tx *casino.Tx) error {
	m, err := r.Load(tx)
	if err == nil && m.SeatOf(tx.Me.ID) < 0 {
		return m.notYours()
	}
	return err
}

// CheckLatest is [Runner.LoadLatest] for a caller who needs only the refusal.
func (r Runner) CheckLatest(tx *casino.Tx, id casino.RoundID, game Playable) error {
	_, err := r.LoadLatest(tx, id, game)
	return err
}

// LoadLatest is [Runner.Load], but refuses a button unless the round is the player's latest of a game
// for one, and is over. Zero stands for a typed command, which is always current and has no match.
func (r Runner) LoadLatest(tx *casino.Tx, id casino.RoundID, games ...Playable) (*Match, error) {
	if id == 0 {
		return nil, nil
	}
	m, err := r.Load(tx, games...)
	if err != nil {
		return nil, err
	}
	series, command := SeriesOf(m.Game), m.about.Command
	switch {
	case m.Open() || tx.Me.Records[series.Latest] != int64(id):
		return nil, chat.Refusef("That button is from an earlier %s. Use the ones under your latest, or type `%s`.", series.Noun, command)
	case m.ForChips() && m.Round.Season != tx.House.Book():
		return nil, chat.Refusef("That %s was played under other house rules or in another season. Name a new bet with `%s`.", series.Noun, command)
	}
	return m, nil
}

// MakeLatest makes the match the player's latest of its series, if it has one.
func (m *Match) MakeLatest() {
	if latest := SeriesOf(m.Game).Latest; latest != "" {
		m.Tx.Me.Records[latest] = int64(m.Round.ID)
	}
}

// Repeat returns the opening of another round like this one, for its one player.
func (m *Match) Repeat(carried string) Opening {
	return Opening{Amount: new(typed.Exactly(m.stakeAt(0).Amount)), Options: m.Options, Private: m.Private, Carried: carried}
}

func (m *Match) savedTarget() int {
	if target := SeriesOf(m.Game).Target; target != nil {
		return target(m.Tx.Me.Target)
	}
	return 0
}

// Abandon plays the transaction's round to its end as it stands, for a player who is about to be forgotten.
func (r Runner) Abandon(tx *casino.Tx) error {
	m, err := r.Load(tx)
	if err != nil {
		return err
	}
	m.Round.Drawing = bank.Drawing{Version: m.Round.Version + 1}
	return m.playOut()
}

// playOut ends a game for one as it stands.
func (m *Match) playOut() error {
	for m.Open() {
		if err := m.Expire(); err != nil {
			return err
		}
	}
	return m.Save()
}

// usualOffer is offered to a player who has not bet on the game before.
const usualOffer = 10

// NotYours refuses a press on another player's game. Its other fields are about whoever pressed.
type NotYours struct {
	Game     Playable
	Position casino.Position
	// Latest is their latest round of the game. Stake is what they might bet on it, or zero if they cannot.
	Latest casino.RoundID
	Stake  int64
}

func (m *Match) notYours() *NotYours {
	tx := m.Tx
	e := &NotYours{Game: m.Game, Position: tx.Position(), Latest: casino.RoundID(tx.Me.Records[SeriesOf(m.Game).Latest])}
	usual := min(cmp.Or(m.LastBet().Chips, usualOffer), tx.House.MaxBet, tx.Me.Account.Balance)
	if stake, err := tx.Wager(m.about.Name, typed.Exactly(max(usual, tx.House.MinBet))); err == nil {
		e.Stake = stake
	}
	return e
}

func (e *NotYours) Error() string { return e.UserMessage() }

// UserMessage marks the error as fit to show.
func (e *NotYours) UserMessage() string {
	return fmt.Sprintf("That is another player's %s. Start your own with `%s`.", SeriesOf(e.Game).Noun, e.Game.Info().Command)
}

// The records of a player's last bet on a game are these, followed by its name. The names are stored.
const lastStakeRecord, lastTargetRecord = "last-stake:", "last-terms:"

// LastBet returns what the player last staked on the game, which is zero if they never have.
func (m *Match) LastBet() Bet {
	records := m.Tx.Me.Records
	return Bet{Chips: records[lastStakeRecord+m.about.Name], Target: int(records[lastTargetRecord+m.about.Name])}
}

// rememberBet writes nothing for a repeated bet.
func (m *Match) rememberBet(chips int64, target int) {
	if m.about.Stakes == Bets {
		m.Tx.Me.Records[lastStakeRecord+m.about.Name] = chips
		m.Tx.Me.Records[lastTargetRecord+m.about.Name] = int64(target)
	}
}
