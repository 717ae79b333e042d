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
	// One player, and first, so that this cannot wait in a circle with a move that locks several players.
	tx.exec(`UPDATE players SET lean_until = 0 WHERE id = (SELECT id FROM players WHERE lean_until > 0 AND lean_until <= $1 LIMIT 1)`, tx.now)
	tx.exec(`DELETE FROM interactions WHERE id IN (SELECT id FROM interactions WHERE at < $1 LIMIT $2)`, forgotten, sweepBatch)
	tx.exec(`DELETE FROM notes WHERE name IN (SELECT name FROM notes WHERE expires_at <= $1 LIMIT $2)`, tx.now, sweepBatch)
	tx.exec(`UPDATE tombstones SET forgotten_at = 0, lean_until = 0 WHERE forgotten_at > 0 AND forgotten_at <= $1`, tx.now.Add(-ForgottenMemory))
	tx.exec(`DELETE FROM tombstones WHERE break_until <= $1 AND lean_until <= $1 AND forgotten_at = 0`, tx.now)
	return one(tx, single[bool], `SELECT EXISTS (SELECT 1 FROM interactions WHERE at < $1) OR EXISTS (SELECT 1 FROM notes WHERE expires_at <= $2)
		OR EXISTS (SELECT 1 FROM players WHERE lean_until > 0 AND lean_until <= $2)`,
		forgotten, tx.now)
}
