package casino

import (
	"context"
	"maps"

	"github.com/saloon/saloon/internal/bank"
)

// OpenTable opens a table at which each player bets on their own target against one shared game.
func (c *Casino) OpenTable(ctx context.Context, who Caller, message Message) (Table, error) {
	return move(ctx, c, who, func(v *visit) (Table, error) {
		t, err := c.openTable(v, Tables, who.Interaction, tableState{Number: 1, Message: message})
		if err != nil {
			return Table{}, err
		}
		return t.public()
	})
}

// OpenShowdown opens a showdown for equal antes, and seats the caller.
func (c *Casino) OpenShowdown(ctx context.Context, who Caller, ante Amount, message Message) (Table, error) {
	return move(ctx, c, who, func(v *visit) (Table, error) {
		chips, err := v.wager(Showdown, ante)
		if err != nil {
			return Table{}, err
		}
		t, err := c.openTable(v, Showdown, who.Interaction, tableState{Number: 1, Ante: chips, Message: message})
		if err != nil {
			return Table{}, err
		}
		if err := t.seat(v, chips, 0); err != nil {
			return Table{}, err
		}
		return t.public()
	})
}

func (c *Casino) openTable(v *visit, game Game, nonce InteractionID, state tableState) (*table, error) {
	if err := v.house.allows(game); err != nil {
		return nil, err
	}
	state.Deadline = v.tx.Now().Add(Countdown)
	round := v.roundOn(game, newSecret(), nonce)
	round.Pooled, round.WakeAt = game == Showdown, state.Deadline
	if err := setState(&round, state); err != nil {
		return nil, err
	}
	err := v.tx.OpenRound(&round)
	return &table{tx: v.tx, round: round, state: state}, err
}

// atTable runs a caller's move on the table that a button names.
func (c *Casino) atTable(ctx context.Context, who Caller, id RoundID, do func(*visit, *table) error) (Table, error) {
	return move(ctx, c, who, func(v *visit) (Table, error) {
		t, err := v.table(id)
		if err != nil {
			return Table{}, err
		}
		if err := do(v, t); err != nil {
			return Table{}, err
		}
		return t.public()
	})
}

func (v *visit) table(id RoundID) (*table, error) {
	round, err := v.round(id, Tables, Showdown)
	if err != nil {
		return nil, err
	}
	return loadTable(v.tx, round)
}

// SeatAt returns a player's position, provided that they could join the table now.
func (c *Casino) SeatAt(ctx context.Context, p Player, id RoundID) (Seat, error) {
	return view(ctx, c, func(tx *bank.Tx) (Seat, error) {
		v, err := peek(tx, p)
		if err != nil {
			return Seat{}, err
		}
		t, err := v.table(id)
		if err != nil {
			return Seat{}, err
		}
		if err := t.admits(v); err != nil {
			return Seat{}, err
		}
		_, err = v.wager(t.game(), Exactly(v.house.MinBet))
		return v.seat(), err
	})
}

// JoinTable seats the caller and holds their stake. At a showdown the stake is
// the ante, and amount and target are ignored.
func (c *Casino) JoinTable(ctx context.Context, who Caller, id RoundID, amount Amount, target int, message Message) (Table, error) {
	return c.atTable(ctx, who, id, func(v *visit, t *table) error {
		if err := t.admits(v); err != nil {
			return err
		}
		if t.game() == Showdown {
			amount, target = Exactly(t.state.Ante), 0
			if v.account.Balance < t.state.Ante {
				return refusef("The ante is %s, and you have %s. Try `/daily`, or open a smaller `/sevens showdown`.",
					Chips(t.state.Ante), Chips(v.account.Balance))
			}
		} else if err := checkTarget(target); err != nil {
			return err
		}
		chips, err := v.wager(t.game(), amount)
		if err != nil {
			return err
		}
		if err := t.seat(v, chips, target); err != nil {
			return err
		}
		// The dice hang on the last joiner's id, which nobody knew when the seal was shown.
		t.round.Nonce = string(who.Interaction)
		return t.reseated(message)
	})
}

func (t *table) seat(v *visit, chips int64, target int) (err error) {
	if err := v.stake(t.round, chips, target); err != nil {
		return err
	}
	t.stakes, err = t.tx.Stakes(t.round.ID)
	return err
}

// seating reports whether players may still come and go.
func (t *table) seating() bool { return t.round.Status == bank.Opened && t.tx.Now() < t.state.Deadline }

func (t *table) admits(v *visit) error {
	switch {
	case seatOf(t.stakes, v.member.ID) >= 0:
		return Refusal("You already have a seat in this round. `/history` shows your stake.")
	case !t.seating():
		return Refusal("Too late: this round has closed, and you were not charged. Join the next round, or open your own with `/sevens table`.")
	case len(t.stakes) == MaxSeats:
		return refusef("All %d seats are taken, and you were not charged. Open another table with `/sevens table`.", MaxSeats)
	case t.round.Season != v.house.Book():
		return Refusal("The house rules have changed since this table opened, and you were not charged. Open a new one with `/sevens table`.")
	}
	return nil
}

// LeaveTable returns the caller's stake, if the round has not started.
func (c *Casino) LeaveTable(ctx context.Context, who Caller, id RoundID, message Message) (Table, error) {
	return c.atTable(ctx, who, id, func(v *visit, t *table) (err error) {
		seat := seatOf(t.stakes, v.member.ID)
		switch {
		case seat < 0:
			return Refusal("You have no seat in this round, so there is nothing to take back.")
		case !t.seating():
			return Refusal("Too late to leave: this round has closed. `/history` shows how your stake came out.")
		}
		if err := t.tx.Refund(t.round, t.stakes[seat]); err != nil {
			return err
		}
		if t.stakes, err = t.tx.Stakes(id); err != nil {
			return err
		}
		return t.reseated(message)
	})
}

// NextRound opens a finished table's next round with the caller as host. It
// keeps the tally and the ante, and seats nobody.
func (c *Casino) NextRound(ctx context.Context, who Caller, id RoundID, message Message) (Table, error) {
	return c.atTable(ctx, who, id, func(v *visit, t *table) error {
		_, played := t.state.Tally[v.member.ID]
		switch {
		case !played && t.round.Opener != v.member.ID:
			return Refusal("Only this table's players can call its next round. Join once they have, or open your own with `/sevens table`.")
		case t.round.Status == bank.Opened || t.state.Followed:
			return Refusal("This table has moved on to its next round. Join that, or open a new one with `/sevens table`.")
		case t.game() == Showdown && (t.state.Ante < v.house.MinBet || t.state.Ante > v.house.MaxBet):
			return refusef("Bets here are now %s to %s, which rules out this ante. Name another with `/sevens showdown`.",
				Chips(v.house.MinBet), Chips(v.house.MaxBet))
		}
		t.state.Followed = true
		if err := t.shown(); err != nil {
			return err
		}
		next, err := c.openTable(v, t.game(), who.Interaction, tableState{
			Number: t.state.Number + 1, Ante: t.state.Ante, Tally: maps.Clone(t.state.Tally), Message: message,
		})
		if err == nil {
			*t = *next
		}
		return err
	})
}
