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
type Round struct {
	ID     RoundID
	Guild  GuildID
	Season int
	Opener MemberID
	Game   string
	// Pooled says that the players win only from each other.
	Pooled bool
	Status Status
	// Step is the game's count of moves, which tells a current button from an old one.
	Step                int
	Seal, Secret, Nonce string
	// State is the game's own JSON. It names people by MemberID alone, so that they can be forgotten.
	State string
	// WakeAt, unless zero, is when the round next needs attention though nobody presses anything.
	WakeAt   Millis
	OpenedAt Millis
}

const selectRounds = `
	SELECT id, guild_id, season, opener_id, game, pooled, status, step, seal, secret, nonce, state, wake_at, opened_at FROM rounds `

func roundColumns(r *Round) []any {
	return []any{&r.ID, &r.Guild, &r.Season, &r.Opener, &r.Game, &r.Pooled, &r.Status, &r.Step,
		&r.Seal, &r.Secret, &r.Nonce, &r.State, &r.WakeAt, &r.OpenedAt}
}

// OpenRound stores a new round and sets its ID, status and time.
func (tx *Tx) OpenRound(r *Round) (err error) {
	r.Status, r.OpenedAt = Opened, tx.now
	r.ID, err = one(tx, single[RoundID], `
		INSERT INTO rounds (guild_id, season, opener_id, game, pooled, status, step, seal, secret, nonce, state, wake_at, opened_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) RETURNING id`,
		r.Guild, r.Season, r.Opener, r.Game, r.Pooled, r.Status, r.Step, r.Seal, r.Secret, r.Nonce, r.State, r.WakeAt, r.OpenedAt)
	return err
}

// SaveRound stores a round's step, nonce, state and waking time.
func (tx *Tx) SaveRound(r Round) error {
	return tx.exec(`UPDATE rounds SET step = $2, nonce = $3, state = $4, wake_at = $5 WHERE id = $1`,
		r.ID, r.Step, r.Nonce, r.State, r.WakeAt)
}

// closeRound is [Tx.SaveRound] with a last status. It succeeds once for each round.
func (tx *Tx) closeRound(r *Round, status Status) error {
	r.Status = status
	return tx.execOne(ErrClosed,
		`UPDATE rounds SET step = $2, nonce = $3, state = $4, wake_at = $5, status = $6 WHERE id = $1 AND status = 'open'`,
		r.ID, r.Step, r.Nonce, r.State, r.WakeAt, status)
}

// Round returns the round with this id, or [ErrNotFound].
func (tx *Tx) Round(id RoundID) (Round, error) {
	return one(tx, roundColumns, selectRounds+`WHERE id = $1`, id)
}

// OpenRounds returns the rounds of a game that a member opened and that are still open, oldest first.
func (tx *Tx) OpenRounds(opener MemberID, game string) ([]Round, error) {
	return all(tx, roundColumns, selectRounds+`WHERE opener_id = $1 AND game = $2 AND status = 'open' ORDER BY id`, opener, game)
}

// HeldRounds returns the open rounds on which a member has a stake, oldest first.
func (tx *Tx) HeldRounds(member MemberID) ([]Round, error) {
	return all(tx, roundColumns, selectRounds+`WHERE id IN (
		SELECT s.round_id FROM accounts a JOIN stakes s ON s.account_id = a.id AND s.payout IS NULL WHERE a.member_id = $1
	) ORDER BY id`, member)
}

// RoundsOf returns every round that a member opened or staked on, oldest first.
func (tx *Tx) RoundsOf(member MemberID) ([]Round, error) {
	return all(tx, roundColumns, selectRounds+`WHERE id IN (
		SELECT id FROM rounds WHERE opener_id = $1 UNION SELECT round_id FROM ledger WHERE member_id = $1
	) ORDER BY id`, member)
}

// DueRounds returns the rounds, of all servers, whose waking time has come.
func (tx *Tx) DueRounds(limit int) ([]Round, error) {
	return all(tx, roundColumns, selectRounds+`WHERE wake_at > 0 AND wake_at <= $1 ORDER BY wake_at LIMIT $2`, tx.now, limit)
}
