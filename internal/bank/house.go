package bank

// A House is a server's settings.
type House struct {
	Guild  GuildID
	League bool
	// Season is the league's current season, kept while classic rules are in force.
	Season int
	// SeasonStake is what everyone starts this season on. It is zero until the first player does.
	SeasonStake   int64
	MinBet        int64
	MaxBet        int64
	StartingStake int64
	Daily         int64
	// ClosedGames lists, with spaces between, the games that may not be played for chips.
	ClosedGames string
	// OwnFrom is the first season that is ranked by [Totals.OwnWinnings].
	OwnFrom int
	// Calendar is the JSON of what the server has scheduled. DueAt, unless zero, is when that next needs attention.
	Calendar string
	DueAt    Millis
	// Zone is the name of the server's time zone, if it has one. The day in which
	// that last changed, HeldDay, lasts until HeldUntil at least.
	Zone      string
	HeldDay   int64
	HeldUntil Millis
	// Relaxed doubles the timers of the server's games.
	Relaxed bool
}

const selectHouse = `SELECT guild_id, league, season, season_stake, min_bet, max_bet, starting_stake, daily, closed_games, own_from, calendar, due_at,
	zone, held_day, held_until, relaxed FROM houses WHERE guild_id = $1`

func houseColumns(h *House) []any {
	return []any{&h.Guild, &h.League, &h.Season, &h.SeasonStake, &h.MinBet, &h.MaxBet, &h.StartingStake, &h.Daily, &h.ClosedGames,
		&h.OwnFrom, &h.Calendar, &h.DueAt, &h.Zone, &h.HeldDay, &h.HeldUntil, &h.Relaxed}
}

// FixSeasonStake makes the starting stake the season's, unless that has one. Any act in the server may do it.
func (tx *Tx) FixSeasonStake(guild GuildID) {
	tx.exec(`UPDATE houses SET season_stake = starting_stake, season_began = $2 WHERE guild_id = $1 AND season_stake = 0`, guild, tx.now)
}

// SaveHouse stores a server's settings. The act must be marked House.
func (tx *Tx) SaveHouse(h House) {
	tx.exec(`
		INSERT INTO houses (guild_id, league, season, season_stake, min_bet, max_bet, starting_stake, daily, closed_games, calendar, due_at,
			zone, held_day, held_until, relaxed)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
		ON CONFLICT (guild_id) DO UPDATE SET league = $2, season = $3, season_stake = $4,
			min_bet = $5, max_bet = $6, starting_stake = $7, daily = $8, closed_games = $9, calendar = $10, due_at = $11,
			zone = $12, held_day = $13, held_until = $14, relaxed = $15`,
		h.Guild, h.League, h.Season, h.SeasonStake, h.MinBet, h.MaxBet, h.StartingStake, h.Daily, h.ClosedGames, h.Calendar, h.DueAt,
		h.Zone, h.HeldDay, h.HeldUntil, h.Relaxed)
}

// DueHouses returns the servers whose calendars have waited longest for attention.
func (tx *Tx) DueHouses(limit int) ([]GuildID, error) {
	return all(tx, single[GuildID], `SELECT guild_id FROM houses WHERE due_at > 0 AND due_at <= $1 ORDER BY due_at LIMIT $2`, tx.now, limit)
}

// PostponeHouse puts off what is due on a server's calendar. It needs no lock.
func (tx *Tx) PostponeHouse(guild GuildID, until Millis) {
	tx.exec(`UPDATE houses SET due_at = $3 WHERE guild_id = $1 AND due_at > 0 AND due_at <= $2`, guild, tx.now, until)
}

// A Change is one entry in a server's record of what its managers did.
type Change struct {
	Guild GuildID
	By    string
	// Facts is JSON.
	Facts string
	// Subject is the name of the member whom the change concerns, if it has one.
	Subject    string
	HasSubject bool
	At         Millis
}

// RecordChange adds to a server's record. The facts must name nobody, so that
// people can be forgotten; subject, unless zero, is the member concerned.
func (tx *Tx) RecordChange(guild GuildID, by MemberID, facts string, subject MemberID) {
	tx.exec(`INSERT INTO house_changes (guild_id, member_id, change, facts, subject_id, at) VALUES ($1, $2, '', $3, $4, $5)`,
		guild, by, facts, orNull(subject), tx.now)
}

const selectChanges = `
	SELECT c.guild_id, m.name, c.facts, COALESCE(s.name, ''), c.subject_id IS NOT NULL, c.at
	FROM house_changes c JOIN members m ON m.id = c.member_id LEFT JOIN members s ON s.id = c.subject_id `

func changeColumns(c *Change) []any {
	return []any{&c.Guild, &c.By, &c.Facts, &c.Subject, &c.HasSubject, &c.At}
}

// Changes returns a server's latest changes, newest first.
func (tx *Tx) Changes(guild GuildID, limit int) ([]Change, error) {
	return all(tx, changeColumns, selectChanges+`WHERE c.guild_id = $1 ORDER BY c.id DESC LIMIT $2`, guild, limit)
}

// ChangesInvolving returns the changes that a member made or was the subject of, oldest first.
func (tx *Tx) ChangesInvolving(m *Member) ([]Change, error) {
	return all(tx, changeColumns,
		selectChanges+`WHERE c.guild_id = $1 AND $2 IN (c.member_id, c.subject_id) ORDER BY c.id`, m.Guild, m.ID)
}
