package bank

import "errors"

// A DailyRound is a server's latest round of a game that takes one step at each dawn.
// Reading it, or a player's move in it, costs the same however many play.
type DailyRound struct {
	Guild GuildID
	Game  string
	// Round is zero if the server has never played, and Finished is the latest round that was played to its end.
	Round, Finished RoundID
	// Step counts the dawns so far, and Seats those who have joined.
	Step, Seats int
	// Day is the server's day that the step ends with. DueAt is when to look for that, or zero once the round has ended.
	Day   int64
	DueAt Millis

	// Seal and Status are the round's.
	Seal   string
	Status Status
}

// Daily returns a server's latest round of a game.
func (tx *Tx) Daily(guild GuildID, game string) (DailyRound, error) {
	d, err := one(tx, func(d *DailyRound) []any {
		return []any{&d.Round, &d.Finished, &d.Step, &d.Seats, &d.Day, &d.DueAt, &d.Seal, &d.Status}
	}, `SELECT d.round_id, d.finished_id, d.step, d.seats, d.day, d.due_at, r.seal, r.status
		FROM dailies d JOIN rounds r ON r.id = d.round_id WHERE d.guild_id = $1 AND d.game = $2`, guild, game)
	d.Guild, d.Game = guild, game
	if errors.Is(err, ErrNotFound) {
		return d, nil
	}
	return d, err
}

// LockDaily is [Tx.Daily] for a change, which makes others wait. It must be the transaction's last lock.
func (tx *Tx) LockDaily(guild GuildID, game string) (DailyRound, error) {
	tx.LockNote("daily:" + string(guild) + ":" + game)
	return tx.Daily(guild, game)
}

// SaveDaily stores what [Tx.LockDaily] returned.
func (tx *Tx) SaveDaily(d DailyRound) {
	tx.exec(`INSERT INTO dailies (guild_id, game, round_id, finished_id, step, seats, day, due_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (guild_id, game) DO UPDATE SET round_id = $3, finished_id = $4, step = $5, seats = $6, day = $7, due_at = $8`,
		d.Guild, d.Game, d.Round, d.Finished, d.Step, d.Seats, d.Day, d.DueAt)
}

// DueDailies returns the servers whose rounds of a game have waited longest for their dawn.
func (tx *Tx) DueDailies(game string, limit int) ([]GuildID, error) {
	return all(tx, single[GuildID], `SELECT guild_id FROM dailies WHERE due_at > 0 AND due_at <= $1 AND game = $2 ORDER BY due_at LIMIT $3`, tx.now, game, limit)
}

// PostponeDaily puts off a dawn that is due. It needs no lock.
func (tx *Tx) PostponeDaily(guild GuildID, game string, until Millis) {
	tx.exec(`UPDATE dailies SET due_at = $4 WHERE guild_id = $1 AND game = $2 AND due_at > 0 AND due_at <= $3`, guild, game, tx.now, until)
}

// A WalkIn is a seat in an open daily round.
type WalkIn struct {
	Round  RoundID
	Member MemberID
	Seat   int
	// Move waits for the next dawn, and is hidden until then. It is empty if they have made none.
	Move      string
	Forgotten bool
}

func (tx *Tx) walkIns(condition string, args ...any) ([]WalkIn, error) {
	return all(tx, func(w *WalkIn) []any { return []any{&w.Round, &w.Member, &w.Seat, &w.Move, &w.Forgotten} },
		`SELECT w.round_id, w.member_id, w.seat, w.move, p.user_id IS NULL
		FROM walk_ins w JOIN members m ON m.id = w.member_id JOIN players p ON p.id = m.player_id WHERE `+condition+` ORDER BY w.seat`, args...)
}

// WalkIns returns a round's seats in order.
func (tx *Tx) WalkIns(round RoundID) ([]WalkIn, error) { return tx.walkIns(`w.round_id = $1`, round) }

// WalkInsOf returns a member's seats, of which they have one at most in each game.
func (tx *Tx) WalkInsOf(member MemberID) ([]WalkIn, error) {
	return tx.walkIns(`w.member_id = $1`, member)
}

// SaveWalkIn stores a seat or its new move. The round names its member from then on.
func (tx *Tx) SaveWalkIn(w WalkIn) {
	tx.exec(`INSERT INTO walk_ins (round_id, member_id, seat, move) VALUES ($1, $2, $3, $4)
		ON CONFLICT (round_id, member_id) DO UPDATE SET move = $4`, w.Round, w.Member, w.Seat, w.Move)
	tx.exec(`INSERT INTO round_members (round_id, member_id, playing) VALUES ($1, $2, TRUE) ON CONFLICT DO NOTHING`, w.Round, w.Member)
}

// ClearMoves empties the moves of a round's seats, once a dawn has made them.
func (tx *Tx) ClearMoves(round RoundID) {
	tx.exec(`UPDATE walk_ins SET move = '' WHERE round_id = $1 AND move <> ''`, round)
}

// DropWalkIns deletes the seats of a round that has ended.
func (tx *Tx) DropWalkIns(round RoundID) { tx.exec(`DELETE FROM walk_ins WHERE round_id = $1`, round) }
