package bank

import (
	"slices"
	"strconv"
	"strings"
)

// Records are a member's named numbers, such as a best score. A missing one is zero.
type Records map[string]int64

// LoadRecords loads the records of those of these members who lack them, in one round trip at most.
func (tx *Tx) LoadRecords(members ...*Member) error {
	var ids []MemberID
	for _, m := range members {
		if m.startRecords() {
			ids = append(ids, m.ID)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	list, args := idList(ids)
	tx.askRecords(`IN (`+list+`)`, args...)
	return tx.flush()
}

// startRecords gives a member empty records to load into, unless they have some.
func (m *Member) startRecords() bool {
	if m.Records != nil {
		return false
	}
	m.Records, m.storedRecords = Records{}, Records{}
	return true
}

// askRecords queues the reading of the records of loaded members whose ids meet a condition. One that is already in memory stands.
func (tx *Tx) askRecords(members string, args ...any) {
	type record struct {
		member MemberID
		name   string
		value  int64
	}
	ask(tx, func(r *record) []any { return []any{&r.member, &r.name, &r.value} }, func(r record) {
		m := tx.members[r.member]
		if _, loaded := m.storedRecords[r.name]; !loaded {
			m.Records[r.name], m.storedRecords[r.name] = r.value, r.value
		}
	}, `SELECT member_id, name, value FROM records WHERE member_id `+members, args...)
}

func (tx *Tx) writeRecords(m *Member) {
	for name, value := range m.Records {
		if value != m.storedRecords[name] {
			m.storedRecords[name] = value
			tx.SetRecord(m.ID, name, value)
		}
	}
	for name := range m.storedRecords {
		if _, kept := m.Records[name]; !kept {
			delete(m.storedRecords, name)
			tx.exec(`DELETE FROM records WHERE member_id = $1 AND name = $2`, m.ID, name)
		}
	}
}

// SetRecord stores a record. Unless the member is locked, the act must be marked House.
func (tx *Tx) SetRecord(member MemberID, name string, value int64) {
	tx.exec(`INSERT INTO records (member_id, name, value) VALUES ($1, $2, $3)
		ON CONFLICT (member_id, name) DO UPDATE SET value = excluded.value`, member, name, value)
}

// AddToRecord is like [Tx.SetRecord], but adds to any value that is there.
func (tx *Tx) AddToRecord(member MemberID, name string, n int64) {
	tx.exec(`INSERT INTO records (member_id, name, value) VALUES ($1, $2, $3)
		ON CONFLICT (member_id, name) DO UPDATE SET value = records.value + excluded.value`, member, name, n)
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

// A RecordHolder is a member with some of their records.
type RecordHolder struct {
	Member  MemberID
	Name    string
	Records Records
}

// HoldersOf returns the records that have these names, of those who have played since a time.
func (tx *Tx) HoldersOf(guild GuildID, names []string, since Millis) ([]RecordHolder, error) {
	marks, args := make([]string, len(names)), []any{guild, since}
	for i, name := range names {
		marks[i], args = "$"+strconv.Itoa(len(args)+1), append(args, name)
	}
	return tx.holders(`r.name IN (`+strings.Join(marks, ", ")+`)`, args...)
}

// HoldersOfPrefix returns the records whose names begin with a prefix, which must have no % or _ in it.
// It leaves out members who are forgotten, struck or on a break.
func (tx *Tx) HoldersOfPrefix(guild GuildID, prefix string) ([]RecordHolder, error) {
	return tx.holders(`r.name LIKE $3 AND (SELECT break_until FROM players WHERE id = m.player_id) <= $4`, guild, 0, prefix+"%", tx.now)
}

// holders returns the records that meet a condition, of the members of server $1 who have played since time $2.
func (tx *Tx) holders(condition string, args ...any) (holders []RecordHolder, err error) {
	type row struct {
		Standing
		record string
	}
	err = each(tx, func(r *row) []any { return append(standingColumns(&r.Standing), &r.record) }, func(r row) {
		if n := len(holders); n == 0 || holders[n-1].Member != r.Member {
			holders = append(holders, RecordHolder{r.Member, r.Name, Records{}})
		}
		holders[len(holders)-1].Records[r.record] = r.Value
	}, `SELECT m.id, m.name, r.value, r.name FROM members m JOIN records r ON r.member_id = m.id
		WHERE m.guild_id = $1 AND m.played_at > $2 AND `+condition+` ORDER BY m.id`, args...)
	return holders, err
}

// A Holder is a user in one server.
type Holder struct {
	Guild GuildID
	User  UserID
}

// AskHolders queues the reading of the memberships, of these users, that have either of two records.
func (tx *Tx) AskHolders(users []UserID, record, other string, take func(Holder)) {
	const usersAtOnce = 256
	for some := range slices.Chunk(users, usersAtOnce) {
		list, args := paddedList(some, 2)
		ask(tx, func(h *Holder) []any { return []any{&h.Guild, &h.User} }, take, `
			SELECT m.guild_id, p.user_id FROM players p JOIN members m ON m.player_id = p.id WHERE p.user_id IN (`+list+`)
			AND EXISTS (SELECT 1 FROM records WHERE member_id = m.id AND name IN ($1, $2))`, append([]any{record, other}, args...)...)
	}
}
