package bank

import (
	"context"
	"database/sql"
	"time"
)

// SealRenewed is the record that a renewal gives every member, until they have been told of it.
const SealRenewed = "seal-renewed"

// A Renewal is what was done to books that have gone back in time, so that nobody knows a result before it comes.
type Renewal struct {
	// Members counts those who were given a new secret.
	Members int64 `json:"renewed"`
	// Rounds counts those that were called off, with their stakes returned.
	Rounds int64 `json:"called_off"`
}

// renew calls off every open round and replaces every secret that is still sealed, in one transaction on a
// SQLite file. It then removes the mark of a backup. With onlyIfMarked, it does nothing if another process has removed that.
func (b *Bank) renew(ctx context.Context, at time.Time, onlyIfMarked bool) error {
	var done *Renewal
	err := b.bulk(ctx, false, func(tx *Tx, _ *sql.Tx) error {
		marked, err := one(tx, single[bool], readBackupMark)
		if err != nil || onlyIfMarked && !marked {
			return err
		}
		tx.now, done = MillisOf(at), &Renewal{}
		done.Rounds, err = tx.callOffRounds(`TRUE`)
		if err != nil {
			return err
		}
		// A phrase stays, but covers no more rounds: a batch sealed now would be newer than it.
		tx.exec(`UPDATE members SET secret = new_secret(),
			seed = CASE WHEN seed = '' THEN '' ELSE json_remove(seed, '$.batch', '$.next', '$.covered') END`)
		const known = ` FROM members m JOIN players p ON p.id = m.player_id WHERE p.user_id IS NOT NULL`
		tx.exec(`INSERT INTO records (member_id, name, value) SELECT m.id, $1, 1`+known+` ON CONFLICT DO NOTHING`, SealRenewed)
		tx.exec(unmarkAsBackup)
		done.Members, err = one(tx, single[int64], `SELECT COUNT(*)`+known)
		return err
	})
	if err == nil {
		b.startup.Renewed = done
	}
	return err
}

// callOffRounds voids the open rounds that meet a condition, returns their stakes, and has their messages drawn again.
func (tx *Tx) callOffRounds(condition string, args ...any) (count int64, err error) {
	type key struct {
		id    RoundID
		guild GuildID
	}
	rounds, err := all(tx, func(k *key) []any { return []any{&k.id, &k.guild} },
		`SELECT id, guild_id FROM rounds WHERE status = 'open' AND `+condition+` ORDER BY id`, args...)
	if err != nil {
		return 0, err
	}
	for _, k := range rounds {
		loaded, err := tx.Load(k.guild, k.id)
		if err != nil {
			return 0, err
		}
		r := loaded.Round
		if err := tx.Void(r); err != nil {
			return 0, err
		}
		r.WakeAt, r.Tries = 0, 0
		r.Version++
		if r.Message != "" {
			r.DrawAt = longAgo
		}
		if err := tx.SaveRound(r); err != nil {
			return 0, err
		}
	}
	tx.writeChanges()
	return int64(len(rounds)), nil
}

// longAgo is due by any clock.
const longAgo Millis = 1
