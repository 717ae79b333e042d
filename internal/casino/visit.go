package casino

import (
	"cmp"
	"context"
	"errors"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
)

// A visit is one player's rows inside one transaction, under the house rules of the moment.
type visit struct {
	tx      *bank.Tx
	house   House
	player  bank.Player
	member  bank.Member
	account bank.Account
}

// move runs a caller's move in one transaction.
func move[T any](ctx context.Context, c *Casino, who Caller, do func(*visit) (T, error)) (T, error) {
	return update(ctx, c, who.act(), visiting(enter, who.Player, do))
}

// manage is move for a manager's change to the house. The visit has no account:
// opening one would fix a season's stake before the manager could set it.
func manage[T any](ctx context.Context, c *Casino, who Caller, do func(*visit) (T, error)) (T, error) {
	return update(ctx, c, who.act(), visiting(arrive, who.Player, do))
}

// visiting returns a change that begins by loading a player's rows, with enter or arrive.
func visiting[T any](begin func(*bank.Tx, Player) (*visit, error), p Player, do func(*visit) (T, error)) func(*bank.Tx) (T, error) {
	return func(tx *bank.Tx) (T, error) {
		v, err := begin(tx, p)
		if err != nil {
			var none T
			return none, err
		}
		return do(v)
	}
}

// enter loads a player's rows, creating those of a newcomer and noting a new name.
func enter(tx *bank.Tx, p Player) (*visit, error) {
	v, err := arrive(tx, p)
	if err != nil {
		return nil, err
	}
	return v, v.loadAccount()
}

// arrive is enter without the account.
func arrive(tx *bank.Tx, p Player) (*visit, error) {
	v := &visit{tx: tx}
	var err error
	if v.house, err = houseOf(tx, p.Guild); err != nil {
		return nil, err
	}
	if v.player, err = tx.EnsurePlayer(p.User); err != nil {
		return nil, err
	}
	return v, v.loadMember(p)
}

func (v *visit) loadMember(p Player) (err error) {
	v.member, err = v.tx.Member(p.Guild, p.User)
	switch {
	case errors.Is(err, bank.ErrNotFound):
		v.member = bank.Member{
			Guild: p.Guild, Player: v.player.ID, Name: p.Name, Target: sevens.FairestTarget(), Secret: newSecret().String(),
		}
		return v.tx.AddMember(&v.member)
	case err == nil && v.member.Name != p.Name:
		v.member.Name = p.Name
		return v.tx.SaveMember(v.member)
	}
	return err
}

func (v *visit) loadAccount() (err error) {
	v.account, err = v.tx.Account(v.member.ID, v.house.Book())
	if errors.Is(err, bank.ErrNotFound) {
		v.account, err = v.tx.AddAccount(v.member.ID, v.house.Book())
	}
	if err != nil || v.account.Funded || v.lean() {
		return err
	}
	if v.house.League && v.house.SeasonStake == 0 {
		v.house.SeasonStake = v.house.StartingStake
		if err := v.tx.SaveHouse(v.house.House); err != nil {
			return err
		}
	}
	return v.tx.Fund(&v.account, v.house.OpeningStake())
}

// lean reports whether the player was forgotten today, and so gets no free chips until tomorrow.
func (v *visit) lean() bool { return v.player.LeanUntil > v.tx.Now() }

// short reports whether the player cannot make the smallest bet. They are
// broke only if they have nothing on an open round either.
func (v *visit) short() bool { return v.account.Balance < v.house.MinBet }

// refuseIfStaked sends a player who is short back to their open rounds, if they have any.
func (v *visit) refuseIfStaked() error {
	held, err := v.tx.Held(v.account.ID)
	if err != nil || held == 0 {
		return err
	}
	return refusef("You have %s in hand and %s still in play. Finish that round first: `/history` shows it, and `/poker deal` brings back an open hand.",
		Chips(v.account.Balance), Chips(held))
}

// wager returns what an amount comes to, if the player may stake that on the game now.
func (v *visit) wager(game Game, amount Amount) (int64, error) {
	if err := v.house.allows(game); err != nil {
		return 0, err
	}
	balance := v.account.Balance
	chips := amount.Of(balance)
	switch {
	case v.player.BreakUntil > v.tx.Now():
		return 0, refusef("You are on a break from betting until %s. Games without chips, such as `/sevens play`, are still open.",
			moment(v.player.BreakUntil.Time()))
	case v.short():
		return 0, cmp.Or(v.refuseIfStaked(),
			refusef("You have %s, and the smallest bet is %s. %s", Chips(balance), Chips(v.house.MinBet), v.wayBack()))
	case chips > balance:
		return 0, refusef("You have only %s. Bet that or less, or `all`.", Chips(balance))
	case chips < v.house.MinBet:
		return 0, refusef("That comes to %s. The smallest bet here is %s.", Chips(chips), Chips(v.house.MinBet))
	case chips > v.house.MaxBet:
		return 0, refusef("That comes to %s. The largest bet here is %s.", Chips(chips), Chips(v.house.MaxBet))
	}
	return chips, nil
}

// wayBack tells a broke player how to go on.
func (v *visit) wayBack() string {
	switch {
	case v.lean():
		return "Your starting stake and `/daily` come back " + moment(v.player.LeanUntil.Time()) + "."
	case v.house.League && v.member.DailyDay >= dayOf(v.tx.Now()):
		return "Your next `/daily` comes " + moment(tomorrow(v.tx.Now())) + "."
	case v.house.League:
		return "`/daily` puts you back in the game."
	}
	return "`/sevens start` gives you a fresh stake."
}

// stake holds the player's chips on a round. The amount must have come from wager.
func (v *visit) stake(r bank.Round, chips int64, target int) error {
	if err := v.tx.Stake(r, &v.account, chips, target); err != nil {
		return err
	}
	return v.tx.MarkPlayed(v.member.ID)
}

// settle pays the player's one stake on a round, and reloads the account that it
// was staked from, which becomes the visit's even if the house rules have changed since.
func (v *visit) settle(r *bank.Round, outcome bank.Outcome) (paid bank.Stake, err error) {
	stakes, err := v.tx.Settle(r, outcome)
	if err != nil {
		return paid, err
	}
	v.account, err = v.tx.Account(v.member.ID, r.Season)
	return stakes[0], err
}

// peek is enter for a read-only transaction. Rows that do not exist yet have
// zero ids, and the values that they would start with.
func peek(tx *bank.Tx, p Player) (*visit, error) {
	v := &visit{tx: tx}
	var err error
	if v.house, err = houseOf(tx, p.Guild); err != nil {
		return v, err
	}
	if v.player, err = tx.Player(p.User); err != nil {
		return v, err
	}
	if v.member, err = tx.Member(p.Guild, p.User); errors.Is(err, bank.ErrNotFound) {
		v.member = bank.Member{Guild: p.Guild, Target: sevens.FairestTarget()}
	} else if err != nil {
		return v, err
	}
	if v.account, err = tx.Account(v.member.ID, v.house.Book()); err != nil && !errors.Is(err, bank.ErrNotFound) {
		return v, err
	}
	if !v.account.Funded && !v.lean() {
		v.account.Balance += v.house.OpeningStake()
	}
	return v, nil
}
