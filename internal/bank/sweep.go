package bank

import "time"

// interactionMemory is how long an interaction's id is kept. Discord delivers one again only within minutes.
const interactionMemory = 7 * 24 * time.Hour

// sweepBatch bounds how long one sweep holds up play.
const sweepBatch = 500

// Sweep deletes a batch of what has run out: old interaction ids, expired
// notes and spent tombstones. It reports whether there is more.
func (tx *Tx) Sweep() (more bool, err error) {
	forgotten := tx.now.Add(-interactionMemory)
	tx.exec(`DELETE FROM interactions WHERE id IN (SELECT id FROM interactions WHERE at < $1 LIMIT $2)`, forgotten, sweepBatch)
	tx.exec(`DELETE FROM notes WHERE name IN (SELECT name FROM notes WHERE expires_at <= $1 LIMIT $2)`, tx.now, sweepBatch)
	tx.exec(`DELETE FROM tombstones WHERE break_until <= $1 AND lean_until <= $1`, tx.now)
	return one(tx, single[bool], `SELECT EXISTS (SELECT 1 FROM interactions WHERE at < $1) OR EXISTS (SELECT 1 FROM notes WHERE expires_at <= $2)`,
		forgotten, tx.now)
}
