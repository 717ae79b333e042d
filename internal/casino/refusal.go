package casino

import (
	"errors"
	"fmt"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A Reason is why a move was refused.
type Reason int

// The reasons, each with the facts that its [Refusal] has.
const (
	GameClosed        Reason = iota + 1 // Game is not played for chips here
	OnBreak                             // Until
	Broke                               // Chips in hand, the smallest bet as Limit, HowToGetChips
	AllStaked                           // Chips in hand, and Limit on open rounds
	StakeOverBankroll                   // Chips, and the bankroll as Limit
	StakeTooSmall                       // Chips, Limit
	StakeTooLarge                       // Chips, Limit
	BankrollFull
	NotBroke      // Chips in hand
	MoneyInLeague // a player named their own money
	MoneyTooSmall // Limit
	SamePhrase
	NothingToUndo
	UndoInLeague
	UndoOverBankroll // Chips, Limit
	DailyTaken       // Until
	DailyWithheld    // HowToGetChips
	GiftToSelf
	GiftOutOfRange   // Chips, Limit
	GiftOverBankroll // Limit
	NotRanked        // chips are not ranked under classic rules
	NoLeague
	SeasonOver    // Season
	SeasonClosing // Season
	SameTerm
	SameZone
	SamePace
	NoRecaps
	AlreadyLeague
	AlreadyClassic
	SameLimits
	SmallestOverLargest     // Chips, Limit
	SmallestOverSeasonStake // Chips, Limit
	SmallestOverStake       // Chips, Limit
	PrivateBankroll
	NeverPlayed
)

// A Refusal is a move that the rules do not allow, with the facts that explain it.
type Refusal struct {
	Reason        Reason
	Chips, Limit  int64
	Until         time.Time
	Game          string
	Season        int
	HowToGetChips HowToGetChips
}

func (r Refusal) Error() string { return fmt.Sprintf("casino: refused for reason %d", r.Reason) }

// ErrRepeat says that the interaction has already taken effect.
var ErrRepeat = bank.ErrRepeat

// asRefusal turns an error of the bank that a player can cause into a refusal.
func asRefusal(err error) error {
	if errors.Is(err, bank.ErrFull) {
		return Refusal{Reason: BankrollFull}
	}
	return err
}
