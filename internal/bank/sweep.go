package bank

import (
	"errors"
	"time"
)

// interactionMemory is how long an interaction's id is kept. Discord delivers one again only within minutes.
const interactionMemory = 7 * 24 * time.Hour

// Sweep deletes what has run out: old interaction ids, expired notes and spent tombstones.
func (tx *Tx) Sweep() error {
	return errors.Join(
		tx.exec(`DELETE FROM interactions WHERE at < $1`, tx.now.Add(-interactionMemory)),
		tx.exec(`DELETE FROM notes WHERE expires_at <= $1`, tx.now),
		tx.exec(`DELETE FROM tombstones WHERE break_until <= $1 AND lean_until <= $1`, tx.now),
	)
}
