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
	// Castable says that others may cast the person in a story.
	Castable bool
}

// ProfileOf returns a player's settings.
func ProfileOf(p bank.Player) Profile {
	if p.Pronouns == "" {
		p.Pronouns = "they"
	}
	return Profile{Pronouns: p.Pronouns, Castable: p.Castable}
}

// Profile returns a person's settings, which are the defaults for a stranger.
func (c *Casino) Profile(ctx context.Context, user UserID) (Profile, error) {
	p, err := read(ctx, c, func(tx *bank.Tx) (bank.Player, error) { return tx.Player(user) })
	return ProfileOf(p), err
}

// Profile is [Casino.Profile] as part of a move.
func (tx *Tx) Profile(user UserID) (Profile, error) {
	p, err := tx.bank.Player(user)
	return ProfileOf(p), err
}

// SetPronouns stores "he", "she" or "they".
func (c *Casino) SetPronouns(ctx context.Context, who Caller, pronouns string) error {
	_, err := c.changePlayer(ctx, who, func(p *bank.Player) { p.Pronouns = pronouns })
	return err
}

// SetCastable stores whether others may cast the caller in a story. Saying no also takes them out of the stories in shared notes.
func (c *Casino) SetCastable(ctx context.Context, who Caller, castable bool) error {
	act := bank.Act{Users: []UserID{who.User}, Interaction: who.Interaction, At: c.now()}
	return c.bank.Update(ctx, act, func(tx *bank.Tx) error {
		p, err := tx.Player(who.User)
		p.Castable = castable
		tx.SavePlayer(who.User, p)
		if err != nil || castable {
			return err
		}
		return removeLines(tx, who.User, func(l SharedLine) bool { return !l.NoStory })
	})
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
	return update(ctx, c, bank.Act{Users: []UserID{who.User}, Interaction: who.Interaction}, func(tx *bank.Tx) (bank.Player, error) {
		p, err := tx.Player(who.User)
		change(&p)
		tx.SavePlayer(who.User, p)
		return p, err
	})
}

// Forget removes who the caller was, in every server. First, finish is handed
// each open round that holds a stake of theirs and waits for them alone, to play as it stands.
func (c *Casino) Forget(ctx context.Context, who Caller, finish func(*Tx) error) error {
	act := bank.Act{Users: []UserID{who.User}, Interaction: who.Interaction, At: c.now()}
	return c.bank.Update(ctx, act, func(tx *bank.Tx) error {
		members, err := tx.Members(who.User)
		if err != nil {
			return err
		}
		// Free chips are withheld until the day is over in every server where they could have been had already.
		tomorrow := House{}.NextDay(tx.Now().Time())
		for _, m := range members {
			if err := c.finishRounds(tx, m, finish); err != nil {
				return err
			}
			house, err := readHouse(tx, m.Guild)
			if err != nil {
				return err
			}
			if next := house.NextDay(tx.Now().Time()); next.After(tomorrow) {
				tomorrow = next
			}
		}
		if err := leaveSharedNotes(tx, who.User); err != nil {
			return err
		}
		return tx.Forget(who.User, bank.MillisOf(tomorrow))
	})
}

// finishRounds needs no lock on the rounds: only their one player can change them, and that player is locked.
func (c *Casino) finishRounds(raw *bank.Tx, m *bank.Member, finish func(*Tx) error) error {
	rounds, err := raw.HeldRounds(m.ID)
	if err != nil {
		return err
	}
	for _, r := range rounds {
		if r.WakeAt != 0 {
			continue
		}
		loaded, err := raw.Load(m.Guild, r.ID, m.User)
		if err != nil {
			return err
		}
		tx := &Tx{bank: raw, House: houseOf(loaded, m.Guild), Me: loaded.People[m.User], Round: loaded.Round, casino: c}
		if err := finish(tx); err != nil {
			return err
		}
	}
	return nil
}
