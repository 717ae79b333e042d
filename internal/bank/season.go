package bank

// heldInSeason selects the rounds that hold a stake from server $1's season $2.
const heldInSeason = `SELECT s.round_id FROM members m JOIN accounts a ON a.member_id = m.id AND a.season = $2
	JOIN stakes s ON s.account_id = a.id AND s.payout IS NULL WHERE m.guild_id = $1`

// OpenInSeason returns a season's open rounds that hold a stake or are for several players, oldest first.
func (tx *Tx) OpenInSeason(guild GuildID, season int) ([]*Round, error) {
	return tx.rounds(heldInSeason+` UNION SELECT id FROM rounds WHERE wake_at > 0 AND guild_id = $1 AND season = $2`, guild, season)
}

// HeldInSeason reports whether any round holds a stake from a season.
func (tx *Tx) HeldInSeason(guild GuildID, season int) (bool, error) {
	return one(tx, single[bool], `SELECT EXISTS (`+heldInSeason+`)`, guild, season)
}

// RankWinnings lists, highest first, the winnings of those who have bet in one of a house's
// seasons and played since a time. It leaves out the forgotten and the unranked. A stake
// on a round that waits for its player counts as lost, so stalling gains no rank.
func (tx *Tx) RankWinnings(h House, season int, since Millis) ([]Standing, error) {
	won, staked := `a.own_winnings`, `s.own`
	if season < h.OwnFrom {
		won, staked = `a.winnings`, `s.amount`
	}
	return all(tx, standingColumns, `
		SELECT m.id, m.name, `+won+` - (
			SELECT CAST(COALESCE(SUM(`+staked+`), 0) AS BIGINT) FROM stakes s JOIN rounds r ON r.id = s.round_id
			WHERE s.account_id = a.id AND s.payout IS NULL AND r.wake_at = 0
		) AS standing
		FROM members m JOIN accounts a ON a.member_id = m.id AND a.season = $2
		WHERE m.guild_id = $1 AND m.played_at > $3 AND a.bets > 0 AND NOT a.unranked ORDER BY standing DESC, m.id`, h.Guild, season, since)
}

// DropUnranked forgets who was unranked in a season whose winners have been named.
func (tx *Tx) DropUnranked(guild GuildID, season int) {
	tx.exec(`UPDATE accounts SET unranked = FALSE WHERE unranked AND season = $2 AND member_id IN (SELECT id FROM members WHERE guild_id = $1)`,
		guild, season)
}

// Returned reports whether a loaded member has come back from being forgotten: today, or in a season whose account is loaded.
func (tx *Tx) Returned(m *Member, season int) bool {
	for _, a := range tx.accounts {
		if a.Member == m.ID && a.Season == season && a.Unranked {
			return true
		}
	}
	return m.Player.NoStakeUntil > tx.now
}
