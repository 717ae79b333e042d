package bank

import "fmt"

// The first halves of advisory lock keys, spelling "Sal" and a number.
const (
	lockSchema = 0x53616c00 + iota
	lockRound
	lockGuild
	lockUser
	lockNote
)

// The server frees the locks of a process that has frozen or vanished, and
// gives up on a wait for one before the client would take it for silence.
const setTimeouts = `SELECT set_config('idle_in_transaction_session_timeout', '5s', TRUE), set_config('lock_timeout', '2s', TRUE)`

// A move finds every row by an index. Left to itself, the planner reads a young table
// from end to end, keeps that plan as the table grows, and plans other statements afresh each time.
// JIT is off because a scan that cannot be avoided would now look costly enough to compile.
const setPlanning = `, set_config('enable_seqscan', 'off', TRUE), set_config('plan_cache_mode', 'force_generic_plan', TRUE), set_config('jit', 'off', TRUE)`

// takeLocks queues an act's locks. Every transaction takes them in this order,
// and each kind in one sorted statement, so no two can wait for each other:
//
//  1. the server, shared among all but a change to its rules
//  2. the round
//  3. the users' ids, which may have no row yet
//  4. the rows of those players, and of everyone whom the round names
//  5. later, if at all, one note
func takeLocks(tx *Tx, act Act) {
	guildLock := "pg_advisory_xact_lock_shared"
	if act.House {
		guildLock = "pg_advisory_xact_lock"
	}
	query, args := setTimeouts+setPlanning+fmt.Sprintf(`, %s(%d, hashtext($1))`, guildLock, lockGuild), []any{act.Guild}
	if act.Round != 0 {
		query, args = query+fmt.Sprintf(`, pg_advisory_xact_lock(%d, $2)`, lockRound), append(args, int32(act.Round))
	}
	tx.exec(query, args...)

	users := make([]string, len(act.Users))
	for i, user := range act.Users {
		users[i] = string(user)
	}
	if len(users) > 0 {
		tx.exec(fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d, key)
			FROM (SELECT hashtext(unnest($1::text[])) AS key ORDER BY key) keys`, lockUser), users)
	}
	switch {
	case act.Round != 0:
		tx.exec(`SELECT FROM players WHERE id = ANY (ARRAY(
			SELECT player_id FROM members WHERE id = ANY (ARRAY(`+namedByRound+`))
			UNION ALL SELECT id FROM players WHERE user_id = ANY ($2::text[])
		)) ORDER BY id FOR NO KEY UPDATE`, act.Round, users)
	case len(users) > 0:
		tx.exec(`SELECT FROM players WHERE user_id = ANY ($1::text[]) ORDER BY id FOR NO KEY UPDATE`, users)
	}
	tx.lockName = fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d, hashtext($1))`, lockNote)
}
