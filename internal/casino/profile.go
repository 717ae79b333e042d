package casino

import (
	"context"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A Profile is a person's own settings, the same in every server.
type Profile struct {
	// Pronouns is "he", "she" or "they".
	Pronouns string
	// Castable says that others may cast the person in a western.
	Castable bool
}

func profileOf(p bank.Player) Profile {
	if p.Pronouns == "" {
		p.Pronouns = "they"
	}
	return Profile{Pronouns: p.Pronouns, Castable: p.Castable}
}

// Profile returns a person's settings, which are the defaults for a stranger.
func (c *Casino) Profile(ctx context.Context, user UserID) (Profile, error) {
	p, err := view(ctx, c, func(tx *bank.Tx) (bank.Player, error) { return tx.Player(user) })
	return profileOf(p), err
}

// SetPronouns stores "he", "she" or "they".
func (c *Casino) SetPronouns(ctx context.Context, who Caller, pronouns string) error {
	_, err := c.changePlayer(ctx, who, func(p *bank.Player) { p.Pronouns = pronouns })
	return err
}

// SetCastable stores whether others may cast the caller in a western.
func (c *Casino) SetCastable(ctx context.Context, who Caller, castable bool) error {
	_, err := c.changePlayer(ctx, who, func(p *bank.Player) { p.Castable = castable })
	return err
}

// TakeBreak locks the caller out of betting everywhere, and returns when the
// lock ends. A longer break that is already running stands.
func (c *Casino) TakeBreak(ctx context.Context, who Caller, length time.Duration) (time.Time, error) {
	p, err := c.changePlayer(ctx, who, func(p *bank.Player) {
		p.BreakUntil = max(p.BreakUntil, bank.MillisOf(c.now().Add(length)))
	})
	return p.BreakUntil.Time(), err
}

func (c *Casino) changePlayer(ctx context.Context, who Caller, change func(*bank.Player)) (bank.Player, error) {
	return update(ctx, c, who.act(), func(tx *bank.Tx) (bank.Player, error) {
		p, err := tx.EnsurePlayer(who.User)
		if err != nil {
			return p, err
		}
		change(&p)
		return p, tx.SavePlayer(p)
	})
}

// Forget removes who the caller was, in every server. Open hands are first
// played as they stand, and seats at tables play out under no name.
func (c *Casino) Forget(ctx context.Context, who Caller) error {
	return inWords(c.bank.Update(ctx, bank.Act{Everywhere: true, Interaction: who.Interaction, At: c.now()}, func(tx *bank.Tx) error {
		p, err := tx.Player(who.User)
		if err != nil {
			return err
		}
		members, err := tx.Members(p.ID)
		if err != nil {
			return err
		}
		for _, m := range members {
			if err := c.abandonRounds(tx, Player{Guild: m.Guild, User: who.User, Name: m.Name}); err != nil {
				return err
			}
		}
		return tx.Forget(who.User, bank.MillisOf(tomorrow(tx.Now())))
	}))
}

func (c *Casino) abandonRounds(tx *bank.Tx, p Player) error {
	v, err := peek(tx, p)
	if err != nil {
		return err
	}
	rounds, err := tx.HeldRounds(v.member.ID)
	if err != nil {
		return err
	}
	for _, r := range rounds {
		d, err := dealerOf(r)
		if err != nil {
			return err
		}
		if err := d.abandon(c, v, r); err != nil {
			return err
		}
	}
	return nil
}
