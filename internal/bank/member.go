package bank

// A Member is a player in one server, or in direct messages.
type Member struct {
	ID     MemberID
	Guild  GuildID
	Player PlayerID
	// Name is the last name seen. It is empty once the player is forgotten.
	Name   string
	Target int
	// Secret decides the member's next round, and must not be shown before that settles.
	Secret string
	// DailyDay is the day of the last daily claim, counted from 1970.
	DailyDay    int64
	DailyStreak int
}

const selectMembers = `SELECT id, guild_id, player_id, name, target, secret, daily_day, daily_streak FROM members `

func memberColumns(m *Member) []any {
	return []any{&m.ID, &m.Guild, &m.Player, &m.Name, &m.Target, &m.Secret, &m.DailyDay, &m.DailyStreak}
}

// Member returns a user's membership of a server, or [ErrNotFound].
func (tx *Tx) Member(guild GuildID, user UserID) (Member, error) {
	return one(tx, memberColumns,
		selectMembers+`WHERE guild_id = $1 AND player_id = (SELECT id FROM players WHERE user_id = $2)`, guild, user)
}

// MemberByID returns the member with this id, or [ErrNotFound].
func (tx *Tx) MemberByID(id MemberID) (Member, error) {
	return one(tx, memberColumns, selectMembers+`WHERE id = $1`, id)
}

// Members returns all of a player's memberships.
func (tx *Tx) Members(player PlayerID) ([]Member, error) {
	return all(tx, memberColumns, selectMembers+`WHERE player_id = $1 ORDER BY id`, player)
}

// AddMember stores a new member and sets its ID.
func (tx *Tx) AddMember(m *Member) (err error) {
	m.ID, err = one(tx, single[MemberID],
		`INSERT INTO members (guild_id, player_id, name, target, secret) VALUES ($1, $2, $3, $4, $5) RETURNING id`,
		m.Guild, m.Player, m.Name, m.Target, m.Secret)
	return err
}

// SaveMember stores a member's changed fields.
func (tx *Tx) SaveMember(m Member) error {
	return tx.exec(`UPDATE members SET name = $2, target = $3, secret = $4, daily_day = $5, daily_streak = $6 WHERE id = $1`,
		m.ID, m.Name, m.Target, m.Secret, m.DailyDay, m.DailyStreak)
}

// MarkPlayed notes that the member has just played, which keeps them on the boards.
func (tx *Tx) MarkPlayed(id MemberID) error {
	return tx.exec(`UPDATE members SET played_at = $2 WHERE id = $1`, id, tx.now)
}
