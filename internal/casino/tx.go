package casino

import (
	"context"

	"github.com/saloon/saloon/internal/bank"
)

// A Tx is one transaction in a server, with the rows that a move needs already loaded.
type Tx struct {
	House House
	// Me is the player who acts. A timed move has none.
	Me bank.Person
	// Round is the round that was asked for, or nil if the server has no such round.
	Round *Round

	casino *Casino
	bank   *bank.Tx
	// other is the player who is acted on.
	other bank.Person
	// funded says that this transaction has given an account its starting stake.
	funded bool
}

// Change runs a caller's move, on a round unless its id is zero. A newcomer is given their bankroll first.
func (c *Casino) Change(ctx context.Context, who Caller, round RoundID, change func(*Tx) error) error {
	_, err := transact(ctx, c, who.act(round), []party{{who.Player, true}}, func(tx *Tx) (struct{}, error) { return struct{}{}, change(tx) })
	return err
}

// ChangeRound runs a move that no player makes, on a round unless its id is zero.
func (c *Casino) ChangeRound(ctx context.Context, guild GuildID, round RoundID, change func(*Tx) error) error {
	_, err := transact(ctx, c, bank.Act{Guild: guild, Round: round}, nil, func(tx *Tx) (struct{}, error) { return struct{}{}, change(tx) })
	return err
}

// Look is Change for reading. Rows that the player lacks have zero ids, and the values that they would start with.
func (c *Casino) Look(ctx context.Context, p Player, round RoundID, look func(*Tx) error) error {
	return c.bank.View(ctx, c.now(), func(raw *bank.Tx) error {
		tx, err := c.readPlayer(raw, p, round)
		if err != nil {
			return err
		}
		return look(tx)
	})
}

// move is [Casino.Change] with a result and no round.
func move[T any](ctx context.Context, c *Casino, who Caller, do func(*Tx) (T, error)) (T, error) {
	return transact(ctx, c, who.act(0), []party{{who.Player, true}}, do)
}

// manage is move for a manager's change to the house. It opens no account for
// them, which would fix a season's stake before they could set it.
func manage[T any](ctx context.Context, c *Casino, who Caller, do func(*Tx) (T, error)) (T, error) {
	act := who.act(0)
	act.House = true
	return transact(ctx, c, act, []party{{who.Player, false}}, do)
}

// look is [Casino.Look] with a result and no round.
func look[T any](ctx context.Context, c *Casino, p Player, do func(*Tx) (T, error)) (result T, err error) {
	err = c.Look(ctx, p, 0, func(tx *Tx) error {
		result, err = do(tx)
		return err
	})
	return result, err
}

func (who Caller) act(round RoundID) bank.Act {
	return bank.Act{Guild: who.Guild, Round: round, Interaction: who.Interaction}
}

// A party is a player in a move, who may need their account for it.
type party struct {
	Player
	account bool
}

// transact locks and loads an act's parties, the caller first, and runs do.
func transact[T any](ctx context.Context, c *Casino, act bank.Act, parties []party, do func(*Tx) (T, error)) (T, error) {
	for _, p := range parties {
		act.Users = append(act.Users, p.User)
	}
	return update(ctx, c, act, func(raw *bank.Tx) (none T, err error) {
		loaded, err := raw.Load(act.Guild, act.Round, act.Users...)
		if err != nil {
			return none, err
		}
		tx := &Tx{bank: raw, House: houseOf(loaded, act.Guild), Round: loaded.Round, casino: c}
		if err := tx.loadOrCreate(loaded, parties); err != nil {
			return none, err
		}
		if len(parties) > 0 {
			tx.Me, tx.other = loaded.People[parties[0].User], loaded.People[parties[len(parties)-1].User]
		}
		return do(tx)
	})
}

// loadOrCreate adds the rows that the parties lack, notes their names, and funds new accounts.
func (tx *Tx) loadOrCreate(loaded *bank.Loaded, parties []party) error {
	var newcomers []bank.Newcomer
	for _, p := range parties {
		if found, ok := loaded.People[p.User]; !ok || p.account && found.Account == nil {
			newcomers = append(newcomers, bank.Newcomer{User: p.User, Name: p.Name, Username: p.Username, Secret: newSecret().String(), Account: p.account})
		}
	}
	if err := tx.bank.Enrol(tx.House.Guild, loaded, newcomers...); err != nil {
		return err
	}
	for _, p := range parties {
		person := loaded.People[p.User]
		person.Name, person.Username = p.Name, p.Username
		if !p.account || person.Account.Funded || tx.awaitsStake(person) {
			continue
		}
		if tx.House.League && tx.House.SeasonStake == 0 {
			tx.House.SeasonStake = tx.House.StartingStake
			tx.bank.FixSeasonStake(tx.House.Guild)
		}
		if err := tx.bank.Fund(person.Account, tx.House.OpeningStake()); err != nil {
			return err
		}
		tx.funded = true
	}
	return nil
}

func (c *Casino) readPlayer(raw *bank.Tx, p Player, round RoundID) (*Tx, error) {
	loaded, err := raw.Load(p.Guild, round, p.User)
	if err != nil {
		return nil, err
	}
	tx := &Tx{bank: raw, House: houseOf(loaded, p.Guild), Me: loaded.People[p.User], Round: loaded.Round, casino: c}
	if tx.Me.Member == nil {
		tx.Me.Member = &bank.Member{Guild: p.Guild, User: p.User, Records: Records{}}
		tx.Me.Player, err = raw.Player(p.User)
		if err != nil {
			return nil, err
		}
	}
	if tx.Me.Account == nil {
		tx.Me.Account = &bank.Account{Season: tx.House.Book()}
	}
	if !tx.Me.Account.Funded && !tx.awaitsStake(tx.Me) {
		tx.Me.Account.Balance += tx.House.OpeningStake()
	}
	return tx, nil
}

// ForgottenToday reports whether the player was forgotten earlier today.
func (tx *Tx) ForgottenToday() bool { return tx.awaitsStake(tx.Me) }

// awaitsStake reports whether a player was forgotten today, and so gets no free chips until tomorrow.
func (tx *Tx) awaitsStake(p bank.Person) bool { return p.Player.NoStakeUntil > tx.Now() }

// Now returns the time of the transaction.
func (tx *Tx) Now() bank.Millis { return tx.bank.Now() }

// RankRecord lists, highest first, the server's members who hold a record and have played since a time.
func (tx *Tx) RankRecord(record string, since bank.Millis) ([]bank.Standing, error) {
	return tx.bank.RankRecord(tx.House.Guild, record, since)
}
