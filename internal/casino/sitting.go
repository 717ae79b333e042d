package casino

import (
	"context"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/typed"
)

// LastBet is the record of the round whose Bet again and Cash out buttons are current. A new sitting clears it.
const LastBet = "last-bet"

// Position returns a player's position without changing anything. A newcomer's is
// the one they would start with, and has no seal yet.
func (c *Casino) Position(ctx context.Context, p Player) (Position, error) {
	return look(ctx, c, p, func(tx *Tx) (Position, error) { return tx.Position(), nil })
}

// SetTarget changes the number that a player bets on.
func (c *Casino) SetTarget(ctx context.Context, who Caller, target int) (Position, error) {
	return move(ctx, c, who, func(tx *Tx) (Position, error) {
		tx.Me.Target = target
		return tx.Position(), nil
	})
}

// StartSitting begins a sitting. A zero target and nil money keep their saved
// values, except that under classic rules a broke player gets the starting stake.
func (c *Casino) StartSitting(ctx context.Context, who Caller, target int, money *typed.Amount) (Start, error) {
	return move(ctx, c, who, func(tx *Tx) (start Start, err error) {
		if target != 0 {
			tx.Me.Target = target
		}
		before := tx.Me.Account.Balance
		start.Position, err = tx.sitDown(money)
		if err == nil && money != nil && !tx.funded && before > 0 && before != start.Bankroll {
			start.Replaced, start.Undo = before, tx.noteReplaced(before)
		}
		return start, err
	})
}

// Restake begins a sitting for a player who is broke.
func (tx *Tx) Restake() (Position, error) {
	if !tx.short(tx.Me.Account) {
		return Position{}, Refusal{Reason: NotBroke, Chips: tx.Me.Account.Balance}
	}
	return tx.sitDown(nil)
}

func (tx *Tx) sitDown(money *typed.Amount) (Position, error) {
	bankroll, err := tx.startingMoney(money)
	if err != nil {
		return Position{}, err
	}
	if change := bankroll - tx.Me.Account.Balance; change != 0 {
		if err := tx.bank.Issue(tx.Me.Account, bank.Start, change); err != nil {
			return Position{}, err
		}
	}
	tx.beginSitting(tx.Me)
	return tx.Position(), nil
}

func (tx *Tx) startingMoney(money *typed.Amount) (int64, error) {
	a := tx.Me.Account
	switch {
	case money != nil && tx.House.League:
		return 0, Refusal{Reason: MoneyInLeague}
	case money != nil && money.Of(a.Balance) < tx.House.MinBet:
		return 0, Refusal{Reason: MoneyTooSmall, Limit: tx.House.MinBet}
	case money != nil:
		return money.Of(a.Balance), nil
	case !tx.short(a):
		return a.Balance, nil
	case a.Held > 0 || tx.howToGetChips(tx.Me).Way != FreshStake:
		return 0, tx.shortRefusal()
	}
	return tx.House.StartingStake, nil
}

// beginSitting needs the person's records loaded.
func (tx *Tx) beginSitting(p bank.Person) {
	p.Records[LastBet] = 0
	tx.bank.BeginSitting(p.Account)
}

// A Sitting is the summary of one that has ended. Its JSON keys are stored.
type Sitting struct {
	bank.Sitting
	Bankroll int64 `json:"bankroll"`
	// Held is what the player still has on open rounds.
	Held int64 `json:"held,omitempty"`
	// HowToGetChips is set if the player is broke.
	HowToGetChips HowToGetChips `json:"way_back,omitzero"`
}

// CashOut ends the player's sitting. Their bankroll stays theirs.
func (tx *Tx) CashOut() (Sitting, error) {
	ended, err := tx.endSittings([]bank.Person{tx.Me})
	return ended[tx.Me.ID], err
}

// EndBrokeSittings ends the sitting of each player whom a saved round has left
// unable to bet, in one round trip at most. Their records must be loaded.
func (tx *Tx) EndBrokeSittings(r *Round) (map[MemberID]Sitting, error) {
	var broke []bank.Person
	for _, stake := range r.Stakes {
		if a := tx.bank.AccountOf(stake); tx.short(a) && a.Held == 0 && a.Season == tx.House.Book() {
			broke = append(broke, bank.Person{Member: r.Members[stake.Member], Account: a})
		}
	}
	if len(broke) == 0 {
		return nil, nil
	}
	return tx.endSittings(broke)
}

func (tx *Tx) endSittings(people []bank.Person) (map[MemberID]Sitting, error) {
	accounts := make([]*bank.Account, len(people))
	for i, p := range people {
		accounts[i] = p.Account
	}
	summaries, err := tx.bank.Sittings(accounts...)
	ended := map[MemberID]Sitting{}
	for i, p := range people {
		sitting := Sitting{Sitting: summaries[i], Bankroll: p.Account.Balance, Held: p.Account.Held}
		if tx.short(p.Account) && sitting.Held == 0 {
			sitting.HowToGetChips = tx.howToGetChips(p)
		}
		ended[p.ID] = sitting
		tx.beginSitting(p)
	}
	return ended, err
}
