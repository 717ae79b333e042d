package casino

import (
	"cmp"
	"context"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
)

// A Seat is a player's position between bets.
type Seat struct {
	House    House
	Bankroll int64
	Target   int
	// NextSeal is the seal of the player's next round.
	NextSeal string
}

func (v *visit) seat() Seat {
	return Seat{House: v.house, Bankroll: v.account.Balance, Target: v.member.Target, NextSeal: sealOf(v.member)}
}

// Seat returns a player's position without changing anything. A newcomer's is
// the one they would start with, and has no seal yet.
func (c *Casino) Seat(ctx context.Context, p Player) (Seat, error) {
	return view(ctx, c, func(tx *bank.Tx) (Seat, error) {
		v, err := peek(tx, p)
		return v.seat(), err
	})
}

// StartSitting begins a sitting. A zero target and nil money keep their saved
// values, except that under classic rules a broke player gets the starting stake.
func (c *Casino) StartSitting(ctx context.Context, who Caller, target int, money *Amount) (Seat, error) {
	return move(ctx, c, who, func(v *visit) (Seat, error) {
		if target != 0 {
			if err := v.setTarget(target); err != nil {
				return Seat{}, err
			}
		}
		return v.sitDown(money)
	})
}

// Restake begins a sitting for a player who went broke on the round, if they still are.
func (c *Casino) Restake(ctx context.Context, who Caller, after RoundID) (Seat, error) {
	return move(ctx, c, who, func(v *visit) (Seat, error) {
		round, err := v.round(after, Sevens, Poker)
		switch {
		case err != nil:
			return Seat{}, err
		case round.Opener != v.member.ID:
			return Seat{}, Refusal("That is another player's stake. Begin your own sitting with `/sevens start`.")
		case !v.short():
			return Seat{}, refusef("You already have %s. Play on with `/sevens bet` or `/poker deal`.", Chips(v.account.Balance))
		}
		return v.sitDown(nil)
	})
}

func (v *visit) sitDown(money *Amount) (Seat, error) {
	bankroll, err := v.startingMoney(money)
	if err != nil {
		return Seat{}, err
	}
	if change := bankroll - v.account.Balance; change != 0 {
		if err := v.tx.Issue(&v.account, bank.Start, change); err != nil {
			return Seat{}, err
		}
	}
	return v.seat(), v.beginSitting()
}

// mayRestake reports whether being broke would earn the player a new starting stake.
func (v *visit) mayRestake() bool { return !v.house.League && !v.lean() }

func (v *visit) startingMoney(money *Amount) (int64, error) {
	switch {
	case money != nil && v.house.League:
		return 0, Refusal("In a league everyone starts the season on the same stake, so you cannot name your money. " +
			"Use `/sevens start` without it.")
	case money != nil && money.Of(v.account.Balance) < v.house.MinBet:
		return 0, refusef("You need at least %s to sit down. Name more money, or leave it out.", Chips(v.house.MinBet))
	case money != nil:
		return money.Of(v.account.Balance), nil
	case v.short() && !v.mayRestake():
		return 0, cmp.Or(v.refuseIfStaked(), refusef("You have %s. %s", Chips(v.account.Balance), v.wayBack()))
	case v.short():
		return v.house.StartingStake, v.refuseIfStaked()
	}
	return v.account.Balance, nil
}

// SetTarget changes a player's saved target.
func (c *Casino) SetTarget(ctx context.Context, who Caller, target int) (Seat, error) {
	return move(ctx, c, who, func(v *visit) (Seat, error) {
		err := v.setTarget(target)
		return v.seat(), err
	})
}

func (v *visit) setTarget(target int) error {
	if err := checkTarget(target); err != nil {
		return err
	}
	v.member.Target = target
	return v.tx.SaveMember(v.member)
}

func checkTarget(target int) error {
	if target < 1 || target > sevens.MaxTarget {
		return refusef("A target is a whole number from 1 to %d. The fairest is %d.", sevens.MaxTarget, sevens.FairestTarget())
	}
	return nil
}

// A Sitting is the summary of one that has ended.
type Sitting struct {
	bank.Sitting
	Bankroll int64
	// Held is what the player still has on open rounds.
	Held int64
	// WayBack, if the player is broke, tells them how to go on.
	WayBack string
	// Restake says that the way back is a new starting stake.
	Restake bool
}

// CashOut ends a player's sitting. Their bankroll stays theirs. If after is
// not zero, it must be their latest bet.
func (c *Casino) CashOut(ctx context.Context, who Caller, after RoundID) (Sitting, error) {
	return move(ctx, c, who, func(v *visit) (Sitting, error) {
		if err := v.follows(after); err != nil {
			return Sitting{}, err
		}
		return v.endSitting()
	})
}

// endIfBroke ends the sitting of a player who can bet no more, and otherwise returns nil.
func (v *visit) endIfBroke() (*Sitting, error) {
	if !v.short() || v.account.Season != v.house.Book() {
		return nil, nil
	}
	if held, err := v.tx.Held(v.account.ID); err != nil || held > 0 {
		return nil, err
	}
	sitting, err := v.endSitting()
	return &sitting, err
}

func (v *visit) endSitting() (Sitting, error) {
	summary, err := v.tx.Sitting(v.account)
	if err != nil {
		return Sitting{}, err
	}
	sitting := Sitting{Sitting: summary, Bankroll: v.account.Balance}
	if sitting.Held, err = v.tx.Held(v.account.ID); err != nil {
		return sitting, err
	}
	if v.short() && sitting.Held == 0 {
		sitting.WayBack, sitting.Restake = v.wayBack(), v.mayRestake()
	}
	return sitting, v.beginSitting()
}

// lastBetRecord is the round whose Bet again and Cash out buttons are current.
const lastBetRecord = "last-bet"

func (v *visit) beginSitting() error {
	if err := v.tx.BeginSitting(&v.account); err != nil {
		return err
	}
	return v.tx.SetRecords(v.member.ID, bank.Records{lastBetRecord: 0})
}

// follows refuses a button unless it was drawn for the player's latest bet in
// this sitting. Zero stands for a typed command, which is always current.
func (v *visit) follows(after RoundID) error {
	if after == 0 {
		return nil
	}
	round, err := v.ownRound(after, Sevens, "/sevens bet")
	if err != nil {
		return err
	}
	records, err := v.tx.Records(v.member.ID)
	if err != nil {
		return err
	}
	if records[lastBetRecord] != int64(after) || round.Season != v.house.Book() {
		return Refusal("That button is from an earlier bet. Use the ones under your latest, or type `/sevens bet`.")
	}
	return nil
}
