package casino

import (
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/typed"
)

// A Position is what a player has, and may bet, between rounds.
type Position struct {
	House    House
	Bankroll int64
	// Target is the number that the player has chosen to bet on, or zero for the game's default.
	Target int
	// NextSeal is the seal of the player's next round.
	NextSeal string
	// Phrase is for the player's eyes alone.
	Phrase Phrase
	// OnBreak says that the player may not bet, until BreakUntil.
	OnBreak    bool
	BreakUntil time.Time
}

// MayBet reports whether the game is open for chips here, and the player not on a break.
func (s Position) MayBet(game string) bool { return s.Allows(game) == nil }

// Allows is [Position.MayBet] with the reason why not.
func (s Position) Allows(game string) error {
	if err := s.House.Allows(game); err != nil || !s.OnBreak {
		return err
	}
	return Refusal{Reason: OnBreak, Until: s.BreakUntil}
}

// Position returns the position of the player who acts.
func (tx *Tx) Position() Position { return tx.PositionOf(tx.Me.Member) }

// PositionOf returns a member's position. Its bankroll is zero unless they are the player who acts.
func (tx *Tx) PositionOf(m *Member) Position {
	s := Position{
		House: tx.House, Target: m.Target, NextSeal: NextSeal(m), Phrase: PhraseOf(m),
		OnBreak: m.Player.BreakUntil > tx.Now(), BreakUntil: m.Player.BreakUntil.Time(),
	}
	if m == tx.Me.Member {
		s.Bankroll = tx.Me.Account.Balance
	}
	return s
}

// Wager returns what an amount comes to, if the player may stake that on the game now.
func (tx *Tx) Wager(game string, amount typed.Amount) (int64, error) {
	if err := tx.House.Allows(game); err != nil {
		return 0, err
	}
	balance, house := tx.Me.Account.Balance, tx.House
	chips := amount.Within(balance, house.MaxBet)
	switch {
	case tx.Me.Player.BreakUntil > tx.Now():
		return 0, Refusal{Reason: OnBreak, Until: tx.Me.Player.BreakUntil.Time()}
	case tx.short(tx.Me.Account):
		return 0, tx.shortRefusal()
	case chips > balance:
		return 0, Refusal{Reason: StakeOverBankroll, Chips: chips, Limit: balance}
	case chips < house.MinBet:
		return 0, Refusal{Reason: StakeTooSmall, Chips: chips, Limit: house.MinBet}
	case chips > house.MaxBet:
		return 0, Refusal{Reason: StakeTooLarge, Chips: chips, Limit: house.MaxBet}
	}
	return chips, nil
}

// Stake takes a wager from an account and holds it on an open round.
func (tx *Tx) Stake(r *Round, a *Account, chips int64, target int) error {
	err := tx.bank.Stake(r, a, chips, target)
	if err == nil {
		tx.bank.CoverStake(r, tx.House.MinBet)
	}
	return err
}

// short reports whether an account cannot make the smallest bet. Its player is
// broke only if they have nothing on an open round either.
func (tx *Tx) short(a *bank.Account) bool { return a.Balance < tx.House.MinBet }

func (tx *Tx) shortRefusal() Refusal {
	a := tx.Me.Account
	if a.Held > 0 {
		return Refusal{Reason: AllStaked, Chips: a.Balance, Limit: a.Held}
	}
	return Refusal{Reason: Broke, Chips: a.Balance, Limit: tx.House.MinBet, HowToGetChips: tx.howToGetChips(tx.Me)}
}

// A Way is where a broke player's next chips come from. The names are stored.
type Way string

// The ways back into play.
const (
	FreshStake Way = "stake"    // a new starting stake, now
	Daily      Way = "daily"    // the daily chips
	Tomorrow   Way = "tomorrow" // both, once the day on which they were forgotten is over
)

// HowToGetChips is how a broke player can go on. At is zero if they can do so now.
type HowToGetChips struct {
	Way Way       `json:"way"`
	At  time.Time `json:"at,omitzero"`
}

func (tx *Tx) howToGetChips(p bank.Person) HowToGetChips {
	switch {
	case tx.awaitsStake(p):
		return HowToGetChips{Tomorrow, p.Player.NoStakeUntil.Time()}
	case tx.House.League && p.DailyDay >= int64(tx.Today()):
		return HowToGetChips{Daily, tx.House.NextDay(tx.Now().Time())}
	case tx.House.League:
		return HowToGetChips{Way: Daily}
	}
	return HowToGetChips{Way: FreshStake}
}
