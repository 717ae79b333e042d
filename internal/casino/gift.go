package casino

import (
	"context"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

const day = 24 * time.Hour

// dayOf counts the calendar days in UTC since 1970.
func dayOf(now bank.Millis) int64 { return int64(now) / day.Milliseconds() }

// tomorrow returns the next midnight in UTC.
func tomorrow(now bank.Millis) time.Time { return now.Time().Truncate(day).Add(day) }

// A Claim is a day's free chips.
type Claim struct {
	Chips    int64
	Streak   int
	Bankroll int64
	// Next is when the next claim opens, and NextChips what it brings if the streak holds.
	Next      time.Time
	NextChips int64
}

// dailyChips grows the house's daily amount by a tenth for each earlier day of a streak, up to double.
func dailyChips(h House, streak int) int64 { return h.Daily * int64(10+min(streak-1, 10)) / 10 }

// Daily gives a player their free chips, once in each calendar day in UTC.
// It always leaves them enough for the smallest bet.
func (c *Casino) Daily(ctx context.Context, who Caller) (Claim, error) {
	return move(ctx, c, who, func(v *visit) (Claim, error) {
		m, today, next := &v.member, dayOf(v.tx.Now()), tomorrow(v.tx.Now())
		if v.lean() {
			return Claim{}, Refusal("You asked to be forgotten today. " + v.wayBack())
		}
		if m.DailyDay >= today {
			return Claim{}, refusef("You have had today's chips. The next come %s.", moment(next))
		}
		if m.DailyDay != today-1 {
			m.DailyStreak = 0
		}
		m.DailyDay, m.DailyStreak = today, m.DailyStreak+1
		chips := max(dailyChips(v.house, m.DailyStreak), v.house.MinBet-v.account.Balance)
		if err := v.tx.Issue(&v.account, bank.Daily, chips); err != nil {
			return Claim{}, err
		}
		return Claim{chips, m.DailyStreak, v.account.Balance, next, dailyChips(v.house, m.DailyStreak+1)}, v.tx.SaveMember(*m)
	})
}

// A Gift is chips that a player received, with both bankrolls afterwards.
type Gift struct {
	Chips           int64
	Giver, Receiver int64
}

// Give moves chips to another player in the same server. They count toward nobody's winnings.
func (c *Casino) Give(ctx context.Context, who Caller, to Player, amount Amount) (Gift, error) {
	return update(ctx, c, who.toward(to), visiting(enter, who.Player, func(v *visit) (Gift, error) {
		chips := amount.Of(v.account.Balance)
		switch {
		case to.User == who.User:
			return Gift{}, Refusal("Those chips are yours already. Name another player.")
		case chips < 1 || chips > MaxAmount:
			return Gift{}, refusef("That comes to %s. A gift is from 1 chip to %s.", Chips(chips), Chips(MaxAmount))
		case chips > v.account.Balance:
			return Gift{}, refusef("You have only %s. Give that or less.", Chips(v.account.Balance))
		}
		other, err := enter(v.tx, to)
		if err != nil {
			return Gift{}, err
		}
		err = v.tx.Give(&v.account, &other.account, chips)
		return Gift{chips, v.account.Balance, other.account.Balance}, err
	}))
}

// Grant has the house give a player chips, records that, and returns their new bankroll.
func (c *Casino) Grant(ctx context.Context, who Caller, to Player, chips int64) (int64, error) {
	return update(ctx, c, who.toward(to), visiting(arrive, who.Player, func(v *visit) (int64, error) {
		other, err := enter(v.tx, to)
		if err != nil {
			return 0, err
		}
		if err := v.tx.Issue(&other.account, bank.Grant, chips); err != nil {
			return 0, err
		}
		return other.account.Balance, v.tx.RecordChange(v.member, "granted "+Chips(chips)+" to", other.member.ID)
	}))
}
