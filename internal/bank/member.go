package bank

// A Member is a player in one server, or in direct messages. The commit stores
// any change to the Membership or the Records of one that was loaded.
type Member struct {
	ID    MemberID
	Guild GuildID
	// User is empty once the player is forgotten.
	User   UserID
	Player Player
	Membership
	// Records is nil until they are loaded.
	Records Records

	stored        Membership
	storedRecords Records
}

// A Membership is the part of a member that changes.
type Membership struct {
	// Name is the last name seen. It is empty once the player is forgotten.
	Name string
	// Username is the Discord username that was seen with the name, or empty.
	Username string
	// Target is the number that the member has chosen to bet on, which a game gives its meaning. Zero is the game's default.
	Target int
	// Secret decides the member's next round, and must not be shown before that settles.
	Secret string
	// Seed is the member's own phrase and its sealed secrets, in the casino's form. It must never be shown.
	Seed string
	// DailyDay is the day of the last daily claim, counted from 1970.
	DailyDay    int64
	DailyStreak int
	// PlayedAt keeps the member on the boards.
	PlayedAt Millis
}

// Members returns all of a user's memberships.
func (tx *Tx) Members(user UserID) (members []*Member, err error) {
	tx.askPeople(func(p Person) { members = append(members, p.Member) }, `0 WHERE p.user_id = $1 ORDER BY m.id`, user)
	return members, tx.flush()
}

// MembersByID returns the members with these ids.
func (tx *Tx) MembersByID(ids []MemberID) (members []*Member, err error) {
	list, args := idList(ids)
	tx.askPeople(func(p Person) { members = append(members, p.Member) }, `0 WHERE m.id IN (`+list+`) ORDER BY m.id`, args...)
	return members, tx.flush()
}

// A Contender is a member who may have a place on the boards.
type Contender struct {
	Member   MemberID
	User     UserID
	Name     string
	PlayedAt Millis
}

// Contenders lists a server's members but for the forgotten and the struck, the longest away first.
func (tx *Tx) Contenders(guild GuildID) ([]Contender, error) {
	return all(tx, func(c *Contender) []any { return []any{&c.Member, &c.User, &c.Name, &c.PlayedAt} },
		`SELECT m.id, p.user_id, m.name, m.played_at FROM members m JOIN players p ON p.id = m.player_id
		WHERE m.guild_id = $1 AND m.played_at > 0 ORDER BY m.played_at, m.id`, guild)
}

// Strike takes a member off the boards. The act must be marked House.
func (tx *Tx) Strike(guild GuildID, member MemberID) {
	tx.exec(`UPDATE members SET played_at = 0 WHERE guild_id = $1 AND id = $2`, guild, member)
}

// writeMember leaves a forgotten member as they are.
func (tx *Tx) writeMember(m *Member) {
	if m.User == "" {
		return
	}
	if m.Membership != m.stored {
		m.stored = m.Membership
		tx.exec(`UPDATE members SET name = $2, terms = $3, secret = $4, daily_day = $5, daily_streak = $6, played_at = $7, seed = $8, username = $9 WHERE id = $1`,
			m.ID, m.Name, m.Target, m.Secret, m.DailyDay, m.DailyStreak, m.PlayedAt, m.Seed, m.Username)
	}
	tx.writeRecords(m)
}
