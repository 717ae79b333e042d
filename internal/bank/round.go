package bank

// Status says how far a round has got.
type Status string

// The statuses of a round. The names are stored.
const (
	Opened  Status = "open"
	Settled Status = "settled"
	Void    Status = "void" // never played, and every stake returned
)

// A Round is one play of a game. A free game is a round with no stakes.
// It is changed in memory, and stored by [Tx.SaveRound].
type Round struct {
	ID     RoundID
	Guild  GuildID
	Season int
	Opener MemberID
	Game   string
	// Pooled says that the players win only from each other.
	Pooled              bool
	Status              Status
	Seal, Secret, Nonce string
	// State is the game's own JSON, and Play that of whatever runs the game.
	// Both name people by MemberID alone, so that they can be forgotten.
	State, Play string
	// WakeAt, unless zero, is when the round next moves on though nobody presses anything.
	WakeAt   Millis
	OpenedAt Millis
	// Awaits says that it will then move for a person.
	Awaits bool
	Drawing

	// Stakes are in the order in which they were placed.
	Stakes []Stake
	// Members are everyone whom the round names. Only [Tx.Load] reads them.
	Members map[MemberID]*Member

	// stored is the drawing as the database has it, and closed says that it has the round as no longer open.
	stored Drawing
	closed bool
	// What SaveRound has yet to write.
	log      []logRow
	unsaved  bool
	refunded []AccountID
	named    []MemberID
}

// NewRound returns an open round that is not yet stored.
func (tx *Tx) NewRound(opener *Member, season int, game string) *Round {
	return &Round{
		Guild: opener.Guild, Season: season, Opener: opener.ID, Game: game, Status: Opened, OpenedAt: tx.now,
		Members: map[MemberID]*Member{opener.ID: opener},
	}
}

// Name notes that the round names a member, who is from then on loaded and locked with it.
func (r *Round) Name(m *Member) {
	if r.Members[m.ID] == nil {
		r.Members[m.ID], r.named = m, append(r.named, m.ID)
	}
}

// Settling reports whether the round has been settled, but not yet saved so.
func (r *Round) Settling() bool { return r.Status == Settled && !r.closed }

// SaveRound stores a round and its stakes. A new one takes a round trip, to get its ID.
func (tx *Tx) SaveRound(r *Round) (err error) {
	open := r.Status == Opened
	switch {
	case r.ID == 0:
		r.ID, err = one(tx, single[RoundID], `INSERT INTO rounds
			(guild_id, season, opener_id, game, pooled, seal, secret, opened_at, status, nonce, state, play, wake_at, awaits, step, message, draw_at, tries)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18) RETURNING id`,
			r.Guild, r.Season, r.Opener, r.Game, r.Pooled, r.Seal, r.Secret, r.OpenedAt, r.Status, r.Nonce, r.State, r.Play, r.WakeAt, r.Awaits,
			r.Version, r.Message, r.DrawAt, r.Tries)
	case r.Drawing == r.stored: // a report of a drawing takes no lock, and must not be written over
		tx.exec(`UPDATE rounds SET status = $2, nonce = $3, state = $4, play = $5, wake_at = $6, awaits = $7 WHERE id = $1`,
			r.ID, r.Status, r.Nonce, r.State, r.Play, r.WakeAt, r.Awaits)
	default:
		tx.exec(`UPDATE rounds SET status = $2, nonce = $3, state = $4, play = $5, wake_at = $6, awaits = $7, step = $8, message = $9, draw_at = $10, tries = $11
			WHERE id = $1`, r.ID, r.Status, r.Nonce, r.State, r.Play, r.WakeAt, r.Awaits, r.Version, r.Message, r.DrawAt, r.Tries)
	}
	for _, member := range r.named {
		tx.exec(`INSERT INTO round_members (round_id, member_id, playing) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, r.ID, member, open)
	}
	if !open && !r.closed && len(r.Members) > 1 {
		tx.exec(`UPDATE round_members SET playing = FALSE WHERE round_id = $1`, r.ID)
	}
	tx.writeLog(r)
	tx.writeStakes(r)
	r.stored, r.closed, r.unsaved, r.refunded, r.named = r.Drawing, !open, false, nil, nil
	return err
}

// askRounds queues the reading of the rounds whose ids an expression gives, oldest first, and then of their stakes.
func (tx *Tx) askRounds(take func(*Round), ids string, args ...any) {
	rounds := map[RoundID]*Round{}
	ask(tx, func(r *Round) []any {
		return []any{&r.ID, &r.Guild, &r.Season, &r.Opener, &r.Game, &r.Pooled, &r.Status, &r.Seal, &r.Secret, &r.Nonce,
			&r.State, &r.Play, &r.WakeAt, &r.Awaits, &r.OpenedAt, &r.Version, &r.Message, &r.DrawAt, &r.Tries}
	}, func(r Round) {
		r.Members, rounds[r.ID] = map[MemberID]*Member{}, &r
		r.stored, r.closed = r.Drawing, r.Status != Opened
		take(&r)
	}, `SELECT id, guild_id, season, opener_id, game, pooled, status, seal, secret, nonce, state, play, wake_at, awaits, opened_at, step, message, draw_at, tries
		FROM rounds WHERE id IN (`+ids+`) ORDER BY id`, args...)
	tx.askStakes(rounds, ids, args)
}

func (tx *Tx) rounds(ids string, args ...any) (rounds []*Round, err error) {
	tx.askRounds(func(r *Round) { rounds = append(rounds, r) }, ids, args...)
	return rounds, tx.flush()
}

// Rounds returns the rounds that have these ids, oldest first.
func (tx *Tx) Rounds(ids ...RoundID) ([]*Round, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	list, args := idList(ids)
	return tx.rounds(list, args...)
}

// An Unfinished round is one that is open.
type Unfinished struct {
	Round RoundID
	Guild GuildID
	Game  string
	// Opened says that the user who was asked about opened it.
	Opened bool
}

// UnfinishedOf lists the open rounds, in any server, that a user opened or is named by, oldest first.
func (tx *Tx) UnfinishedOf(user UserID) ([]Unfinished, error) {
	const theirs = `SELECT id FROM members WHERE player_id = (SELECT id FROM players WHERE user_id = $1)`
	return all(tx, func(u *Unfinished) []any { return []any{&u.Round, &u.Guild, &u.Game, &u.Opened} }, `
		SELECT id, guild_id, game, TRUE FROM rounds WHERE opener_id IN (`+theirs+`) AND status = 'open'
		UNION ALL SELECT r.id, r.guild_id, r.game, FALSE FROM round_members n JOIN rounds r ON r.id = n.round_id
			WHERE n.member_id IN (`+theirs+`) AND n.playing AND r.status = 'open' AND r.opener_id <> n.member_id
		ORDER BY 1`, user)
}

// LeftByForgotten lists the games of the open rounds that a user may have opened before they were last forgotten.
// Nothing links those to the user, so it has any that another forgotten person had opened by then too.
func (tx *Tx) LeftByForgotten(user UserID) ([]string, error) {
	at, err := tx.ForgottenAt(user)
	if err != nil {
		return nil, err
	}
	return all(tx, single[string], `SELECT r.game FROM rounds r JOIN members m ON m.id = r.opener_id JOIN players p ON p.id = m.player_id
		WHERE r.wake_at > 0 AND r.opened_at <= $1 AND p.user_id IS NULL`, at)
}

// HeldRounds returns the open rounds on which a member has a stake, oldest first.
func (tx *Tx) HeldRounds(member MemberID) ([]*Round, error) {
	return tx.rounds(`SELECT s.round_id FROM accounts a JOIN stakes s ON s.account_id = a.id AND s.payout IS NULL WHERE a.member_id = $1`, member)
}

// RoundsOf returns the ids, after one, of the rounds that a member opened, staked on or is named by, oldest first.
// A round may be listed more than once. Each call reads through all of them, so the limit should be large.
func (tx *Tx) RoundsOf(member MemberID, after RoundID, limit int) ([]RoundID, error) {
	return all(tx, single[RoundID], `SELECT id FROM (
		SELECT id FROM rounds WHERE opener_id = $1
		UNION ALL SELECT round_id FROM ledger WHERE member_id = $1 AND kind = 'stake'
		UNION ALL SELECT round_id FROM round_members WHERE member_id = $1
	) theirs WHERE id > $2 ORDER BY id LIMIT $3`, member, after, limit)
}
