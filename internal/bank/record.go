package bank

// Records are a member's named numbers, such as a best score. A missing one is zero.
type Records map[string]int64

// Records returns all of a member's records.
func (tx *Tx) Records(member MemberID) (Records, error) {
	type record struct {
		name  string
		value int64
	}
	records := Records{}
	err := each(tx, func(r *record) []any { return []any{&r.name, &r.value} },
		func(r record) { records[r.name] = r.value },
		`SELECT name, value FROM records WHERE member_id = $1`, member)
	return records, err
}

// SetRecords stores these records and leaves the member's others alone.
// A forgotten member keeps none.
func (tx *Tx) SetRecords(member MemberID, records Records) error {
	for name, value := range records {
		err := tx.exec(`
			INSERT INTO records (member_id, name, value)
			SELECT m.id, $2, $3 FROM members m JOIN players p ON p.id = m.player_id
			WHERE m.id = $1 AND p.user_id IS NOT NULL
			ON CONFLICT (member_id, name) DO UPDATE SET value = excluded.value`, member, name, value)
		if err != nil {
			return err
		}
	}
	return nil
}

// A Standing is one member's place on a board.
type Standing struct {
	Member MemberID
	Name   string
	Value  int64
}

func standingColumns(s *Standing) []any { return []any{&s.Member, &s.Name, &s.Value} }

// RankRecord lists, highest first, a server's members who hold the record and have played since a time.
func (tx *Tx) RankRecord(guild GuildID, record string, since Millis) ([]Standing, error) {
	return all(tx, standingColumns, `
		SELECT m.id, m.name, r.value FROM members m JOIN records r ON r.member_id = m.id AND r.name = $2
		WHERE m.guild_id = $1 AND m.played_at > $3 AND r.value > 0 ORDER BY r.value DESC, m.id`, guild, record, since)
}

// RankWinnings lists, highest first, the winnings of those who have bet in a
// season and played since a time. It leaves out the forgotten. A stake on a
// round that waits for its player counts as lost, so stalling gains no rank.
func (tx *Tx) RankWinnings(guild GuildID, season int, since Millis) ([]Standing, error) {
	return all(tx, standingColumns, `
		SELECT m.id, m.name, a.winnings - (
			SELECT CAST(COALESCE(SUM(s.amount), 0) AS BIGINT) FROM stakes s JOIN rounds r ON r.id = s.round_id
			WHERE s.account_id = a.id AND s.payout IS NULL AND r.wake_at = 0
		) AS standing
		FROM members m JOIN accounts a ON a.member_id = m.id AND a.season = $2
		WHERE m.guild_id = $1 AND m.played_at > $3 AND a.bets > 0 ORDER BY standing DESC, m.id`, guild, season, since)
}
