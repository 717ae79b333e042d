package bank

import (
	"context"
	"errors"
	"time"
)

// convertBatch is how many old rows one transaction converts.
const convertBatch = 200

// Convert finishes a conversion that a migration has left to code, if there is one of this name.
// Each call of batch is a transaction, which converts some rows after an id and returns the
// last of them, or zero if there were none. So it outlasts a kill, and any number of processes may run it.
func (b *Bank) Convert(ctx context.Context, name string, batch func(tx *Tx, after int64) (last int64, err error)) error {
	const selectAfter = `SELECT after_id FROM conversions WHERE name = $1`
	err := b.Read(ctx, time.Now(), func(tx *Tx) error {
		_, err := one(tx, single[int64], selectAfter, name)
		return err
	})
	for err == nil {
		err = b.Update(ctx, Act{At: time.Now()}, func(tx *Tx) error {
			tx.LockNote("conversion:" + name)
			after, err := one(tx, single[int64], selectAfter, name)
			if err != nil {
				return err
			}
			last, err := batch(tx, after)
			tx.exec(`UPDATE conversions SET after_id = $2 WHERE name = $1`, name, last)
			tx.exec(`DELETE FROM conversions WHERE name = $1 AND after_id = 0`, name)
			return err
		})
	}
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// RoundsAfter returns a batch of the rounds after an id, but for those of one game that have a play.
func (tx *Tx) RoundsAfter(after RoundID, but string) ([]*Round, error) {
	ids, err := all(tx, single[RoundID], `SELECT id FROM rounds WHERE id > $1 AND (game <> $2 OR play = '') ORDER BY id LIMIT $3`, after, but, convertBatch)
	if err != nil {
		return nil, err
	}
	return tx.Rounds(ids...)
}

// MembersAfter returns a batch of the members after an id, with their records.
func (tx *Tx) MembersAfter(after MemberID) ([]*Member, error) {
	ids, err := all(tx, single[MemberID], `SELECT id FROM members WHERE id > $1 ORDER BY id LIMIT $2`, after, convertBatch)
	if err != nil {
		return nil, err
	}
	members, err := tx.MembersByID(ids)
	if err != nil {
		return nil, err
	}
	return members, tx.LoadRecords(members...)
}

// A WordedChange is a manager's change that was stored in words.
type WordedChange struct {
	ID           int64
	Words, Facts string
	// Subject is zero if the change has none, or they have been forgotten.
	Subject MemberID
}

// WordedChangesAfter returns a batch of such changes after an id.
func (tx *Tx) WordedChangesAfter(after int64) ([]WordedChange, error) {
	return all(tx, func(c *WordedChange) []any { return []any{&c.ID, &c.Words, &c.Facts, &c.Subject} }, `
		SELECT c.id, c.change, c.facts,
			COALESCE((SELECT m.id FROM members m JOIN players p ON p.id = m.player_id WHERE m.id = c.subject_id AND p.user_id IS NOT NULL), 0)
		FROM house_changes c WHERE c.id > $1 AND c.change <> '' ORDER BY c.id LIMIT $2`, after, convertBatch)
}

// SetFacts stores a change's facts in place of its words.
func (tx *Tx) SetFacts(id int64, facts string) {
	tx.exec(`UPDATE house_changes SET change = '', facts = $2 WHERE id = $1`, id, facts)
}
