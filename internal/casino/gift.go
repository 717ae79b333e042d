package casino

import (
	"context"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/typed"
)

// A Claim is a day's free chips.
type Claim struct {
	Chips    int64
	Streak   int
	Position Position
	// Next is when the next claim opens, and NextChips what it brings if the streak holds.
	Next      time.Time
	NextChips int64
}

// dailyChips grows the house's daily amount by a tenth for each earlier day of a streak, up to double.
func dailyChips(h House, streak int) int64 { return h.Daily * int64(10+min(streak-1, 10)) / 10 }

// Daily gives a player their free chips, once in each of the server's days.
// It always leaves them enough for the smallest bet.
func (c *Casino) Daily(ctx context.Context, who Caller) (Claim, error) {
	return move(ctx, c, who, func(tx *Tx) (Claim, error) {
		me, today, next := tx.Me, int64(tx.Today()), tx.House.NextDay(tx.Now().Time())
		switch {
		case tx.awaitsStake(me):
			return Claim{}, Refusal{Reason: DailyWithheld, HowToGetChips: tx.howToGetChips(me)}
		case me.DailyDay >= today:
			return Claim{}, Refusal{Reason: DailyTaken, Until: next}
		case me.DailyDay != today-1:
			me.DailyStreak = 0
		}
		me.DailyDay, me.DailyStreak = today, me.DailyStreak+1
		chips := max(dailyChips(tx.House, me.DailyStreak), tx.House.MinBet-me.Account.Balance)
		err := tx.bank.Issue(me.Account, bank.Daily, chips)
		return Claim{chips, me.DailyStreak, tx.Position(), next, dailyChips(tx.House, me.DailyStreak+1)}, err
	})
}

// A Gift is chips that a player received, with both bankrolls afterwards.
type Gift struct {
	Chips           int64
	Giver, Receiver int64
	// Unranked says that the season does not rank what is won with these chips.
	Unranked bool
}

// Give moves chips to another player in the same server. They count toward nobody's winnings.
func (c *Casino) Give(ctx context.Context, who Caller, to Player, amount typed.Amount) (Gift, error) {
	if to.User == who.User {
		return Gift{}, Refusal{Reason: GiftToSelf}
	}
	return transact(ctx, c, who.act(0), []party{{who.Player, true}, {to, true}}, func(tx *Tx) (Gift, error) {
		from, to := tx.Me.Account, tx.other.Account
		chips := amount.Within(from.Balance, typed.MaxAmount)
		switch {
		case chips < 1 || chips > typed.MaxAmount:
			return Gift{}, Refusal{Reason: GiftOutOfRange, Chips: chips, Limit: typed.MaxAmount}
		case chips > from.Balance:
			return Gift{}, Refusal{Reason: GiftOverBankroll, Limit: from.Balance}
		}
		err := tx.bank.Give(from, to, chips)
		return Gift{chips, from.Balance, to.Balance, tx.House.RanksOwnChips()}, err
	})
}

// Grant has the house give a player chips, records that, and returns their new bankroll.
func (c *Casino) Grant(ctx context.Context, who Caller, to Player, chips int64) (int64, error) {
	return transact(ctx, c, who.act(0), []party{{who.Player, false}, {to, true}}, func(tx *Tx) (int64, error) {
		if err := tx.bank.Issue(tx.other.Account, bank.Grant, chips); err != nil {
			return 0, err
		}
		return tx.other.Account.Balance, tx.recordChange(Facts{Granted: chips}, tx.other.ID)
	})
}
