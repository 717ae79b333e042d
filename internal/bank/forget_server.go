package bank

import (
	"context"
	"crypto/rand"
	"database/sql"
	"fmt"
	"time"
)

// serverTables lists the tables whose rows go when their server is forgotten.
func serverTables() []string { return []string{"house_changes", "houses", "posts", "dailies"} }

// ForgetServer erases a server's settings and notes, and who its members were, and returns how many of those it knew.
// Its open rounds are called off. Its rounds and ledger rows stay, under an id that names no server.
// Those who play nowhere else are erased altogether, each after a call to leave, unless they have asked not to be cast.
func (b *Bank) ForgetServer(ctx context.Context, guild GuildID, at time.Time, leave func(*Tx, UserID) error) (members int, err error) {
	err = b.bulk(ctx, false, func(tx *Tx, _ *sql.Tx) error {
		tx.now = MillisOf(at)
		if _, shared := b.dialect.(*postgresDialect); shared {
			takeLocks(tx, Act{Guild: guild, House: true})
			// Notes of landings take no lock on the server, and change rounds in this order.
			tx.exec(`SELECT FROM rounds WHERE guild_id = $1 ORDER BY id FOR NO KEY UPDATE`, guild)
		}
		if _, err := tx.callOffRounds(`guild_id = $1`, guild); err != nil {
			return err
		}
		members, err = tx.releaseMembers(guild, leave)
		if err != nil {
			return err
		}
		tx.exec(`DELETE FROM notes WHERE name || ':' LIKE $1`, "%:"+guild+":%")
		tx.exec(`DELETE FROM walk_ins WHERE round_id IN (SELECT round_id FROM dailies WHERE guild_id = $1)`, guild)
		for _, table := range serverTables() {
			tx.exec(`DELETE FROM `+table+` WHERE guild_id = $1`, guild)
		}
		nameless := "forgotten-" + rand.Text()
		tx.exec(`UPDATE rounds SET guild_id = $2, message = '', draw_at = 0 WHERE guild_id = $1`, guild, nameless)
		tx.exec(`UPDATE members SET guild_id = $2 WHERE guild_id = $1`, guild, nameless)
		tx.needScrub()
		return nil
	})
	if err != nil {
		return 0, fmt.Errorf("forgetting the server: %w", err)
	}
	b.scrubSoon()
	return members, nil
}

// releaseMembers cuts each of a server's members loose from the user who they were.
func (tx *Tx) releaseMembers(guild GuildID, leave func(*Tx, UserID) error) (int, error) {
	type member struct {
		id    MemberID
		user  UserID
		stays bool
	}
	members, err := all(tx, func(m *member) []any { return []any{&m.id, &m.user, &m.stays} }, `
		SELECT m.id, p.user_id, NOT p.castable OR EXISTS (SELECT 1 FROM members o WHERE o.player_id = p.id AND o.id <> m.id)
		FROM members m JOIN players p ON p.id = m.player_id WHERE m.guild_id = $1 AND p.user_id IS NOT NULL`, guild)
	if err != nil {
		return 0, err
	}
	tx.eraseMembers(`SELECT id FROM members WHERE guild_id = $1`, guild)
	for _, m := range members {
		if m.stays {
			err = tx.detachMember(m.id)
		} else {
			err = tx.eraseLastMember(m.user, leave)
		}
		if err != nil {
			return 0, err
		}
	}
	return len(members), nil
}

// detachMember gives a member a player of its own, who is nobody.
func (tx *Tx) detachMember(member MemberID) error {
	nobody, err := one(tx, single[PlayerID], `INSERT INTO players (user_id) VALUES (NULL) RETURNING id`)
	tx.exec(`UPDATE members SET player_id = $2 WHERE id = $1`, member, nobody)
	return err
}

// eraseLastMember erases a user who did not ask for it. Their break is kept, and no other lock is put on them.
func (tx *Tx) eraseLastMember(user UserID, leave func(*Tx, UserID) error) error {
	if err := leave(tx, user); err != nil {
		return err
	}
	p, err := tx.erasePlayer(user)
	if p.BreakUntil > tx.now {
		tx.exec(`INSERT INTO tombstones (digest, break_until, lean_until) VALUES (hmac_sha256(`+hashKey+`, $1), $2, 0)
			ON CONFLICT (digest) DO UPDATE SET break_until = excluded.break_until`, digest(user), p.BreakUntil)
	}
	return err
}
