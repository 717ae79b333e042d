package bank

import (
	"crypto/sha256"
	"encoding/hex"
	"time"
)

// ForgottenMemory is how long the time at which a user was forgotten is kept.
const ForgottenMemory = 31 * 24 * time.Hour

// A Player is what holds for a person in every server.
type Player struct {
	ID       PlayerID
	Pronouns string
	Castable bool
	// BreakUntil is when the player may bet again.
	BreakUntil Millis
	// NoStakeUntil is when a player who was forgotten may have free chips again.
	NoStakeUntil Millis
}

func playerColumns(p *Player) []any {
	return []any{&p.ID, &p.Pronouns, &p.Castable, &p.BreakUntil, &p.NoStakeUntil}
}

// Player returns a user's settings. For a user with no row, the ID is zero
// and the rest are the defaults, with any locks that outlasted being forgotten.
func (tx *Tx) Player(user UserID) (Player, error) {
	p := Player{Castable: true}
	found := func(row Player) { p = row }
	ask(tx, playerColumns, found, `SELECT 0, '', TRUE, break_until, lean_until FROM tombstones WHERE digest = hmac_sha256(`+hashKey+`, $1)`, digest(user))
	err := each(tx, playerColumns, found, `SELECT id, pronouns, castable, break_until, lean_until FROM players WHERE user_id = $1`, user)
	return p, err
}

// addPlayer queues a row for a user who has none, with any locks that outlasted being forgotten.
func (tx *Tx) addPlayer(user UserID) {
	tx.exec(`INSERT INTO players (user_id, break_until, lean_until)
		SELECT $1, COALESCE(t.break_until, 0), COALESCE(t.lean_until, 0)
		FROM books LEFT JOIN tombstones t ON t.digest = hmac_sha256(hash_key, $2)
		WHERE NOT EXISTS (SELECT 1 FROM players WHERE user_id = $1)`, user, digest(user))
}

// SavePlayer stores a user's settings.
func (tx *Tx) SavePlayer(user UserID, p Player) {
	tx.addPlayer(user)
	tx.exec(`UPDATE players SET pronouns = $2, castable = $3, break_until = $4 WHERE user_id = $1`, user, p.Pronouns, p.Castable, p.BreakUntil)
}

// Forget removes who a user was: their id, names, settings, records and the
// notes that name them. Their accounts and ledger rows stay, belonging to
// nobody. Their break, a lean time until leanUntil, and the time of this await their return.
func (tx *Tx) Forget(user UserID, leanUntil Millis) error {
	p, err := tx.erasePlayer(user)
	if p.ID != 0 {
		tx.exec(`
			INSERT INTO tombstones (digest, break_until, lean_until, forgotten_at) VALUES (hmac_sha256(`+hashKey+`, $1), $2, $3, $4)
			ON CONFLICT (digest) DO UPDATE SET break_until = excluded.break_until, lean_until = excluded.lean_until, forgotten_at = excluded.forgotten_at`,
			digest(user), p.BreakUntil, leanUntil, tx.now)
	}
	tx.needScrub()
	return err
}

// erasePlayer erases every row that says who a user is, and returns their settings as they were.
func (tx *Tx) erasePlayer(user UserID) (Player, error) {
	tx.writeChanges()
	tx.exec(`DELETE FROM notes WHERE name IN (SELECT name FROM note_people WHERE user_id = $1)`, user)
	p, err := tx.Player(user)
	if err != nil || p.ID == 0 {
		return p, err
	}
	tx.eraseMembers(`SELECT id FROM members WHERE player_id = $1`, p.ID)
	tx.exec(`UPDATE players SET user_id = NULL, pronouns = '', castable = TRUE, break_until = 0, lean_until = 0 WHERE id = $1`, p.ID)
	return p, nil
}

// eraseMembers erases the names, settings and records of the members whose ids a query gives.
func (tx *Tx) eraseMembers(ids string, args ...any) {
	tx.exec(`DELETE FROM records WHERE member_id IN (`+ids+`)`, args...)
	tx.exec(`UPDATE members SET name = '', username = '', seed = '', terms = 0, played_at = 0, daily_day = 0, daily_streak = 0 WHERE id IN (`+ids+`)`, args...)
}

// ForgottenAt returns when a user was last forgotten, or zero if that is no longer kept.
func (tx *Tx) ForgottenAt(user UserID) (at Millis, err error) {
	err = each(tx, single[Millis], func(found Millis) { at = found }, `SELECT forgotten_at FROM tombstones WHERE digest = hmac_sha256(`+hashKey+`, $1)`, digest(user))
	return at, err
}

// hashKey selects the key under which a tombstone holds the HMAC of a [digest].
// The database applies it, since a restore can replace it under a running bot.
const hashKey = `(SELECT hash_key FROM books)`

func digest(user UserID) string {
	sum := sha256.Sum256([]byte(user))
	return hex.EncodeToString(sum[:])
}
