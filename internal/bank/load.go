package bank

import (
	"maps"
	"slices"
)

// A Person is a member with one of their accounts. The account is nil if they have not opened it.
type Person struct {
	*Member
	Account *Account
}

// Loaded is what a move needs.
type Loaded struct {
	// House has no Season if the server's settings were never saved.
	House House
	// People has those of the users who are members, with their records and their accounts under the rules in force.
	People map[UserID]Person
	// Round is nil unless the one asked for exists in the server.
	Round *Round
}

// Load reads a server's settings, some users' rows there and, unless its id is
// zero, a round with everyone whom it names. It takes one round trip.
func (tx *Tx) Load(guild GuildID, round RoundID, users ...UserID) (*Loaded, error) {
	l := &Loaded{People: map[UserID]Person{}}
	ask(tx, houseColumns, func(h House) { l.House = h }, selectHouse, guild)
	for _, user := range users {
		tx.askPerson(guild, user, l.People)
	}
	if round != 0 {
		tx.askRounds(func(r *Round) {
			if r.Guild == guild {
				l.Round = r
			}
		}, `$1`, round)
		tx.askPeople(func(p Person) {
			if l.Round != nil {
				l.Round.Members[p.ID] = p.Member
			}
		}, `(SELECT season FROM rounds WHERE id = $1) WHERE m.id IN (`+namedByRound+`)`, round)
	}
	return l, tx.flush()
}

// namedByRound selects the members whom round $1 names.
const namedByRound = `SELECT opener_id FROM rounds WHERE id = $1
	UNION ALL SELECT member_id FROM round_members WHERE round_id = $1
	UNION ALL SELECT (SELECT member_id FROM accounts WHERE id = account_id) FROM stakes WHERE round_id = $1`

// seasonInForce is the season of the accounts that server $1 plays on.
const seasonInForce = `COALESCE((SELECT season FROM houses WHERE guild_id = $1 AND league), 0)`

// memberOfUser selects user $2's membership of server $1.
const memberOfUser = `SELECT id FROM members WHERE guild_id = $1 AND player_id = (SELECT id FROM players WHERE user_id = $2)`

// forgottenThisSeason says whether the user with digest $3 was forgotten after time $4, during server $1's season.
const forgottenThisSeason = `EXISTS (SELECT 1 FROM tombstones t, houses h WHERE t.digest = hmac_sha256(` + hashKey + `, $3) AND t.forgotten_at > $4
	AND h.guild_id = $1 AND h.league AND h.season_stake <> 0 AND h.season_began <= t.forgotten_at)`

func (tx *Tx) askPerson(guild GuildID, user UserID, people map[UserID]Person) {
	tx.askPeople(func(p Person) {
		people[user] = p
		p.startRecords()
	}, seasonInForce+` WHERE m.guild_id = $1 AND p.user_id = $2`, guild, user)
	tx.askRecords(`= (`+memberOfUser+`)`, guild, user)
}

// askPeople queues a query whose text goes on from "AND a.season =". A row that is already loaded is not replaced.
func (tx *Tx) askPeople(take func(Person), rest string, args ...any) {
	type row struct {
		Member
		account Account
	}
	ask(tx, func(r *row) []any {
		m, p, a := &r.Member, &r.Player, &r.account
		return []any{&m.ID, &m.Guild, &m.Name, &m.Username, &m.Target, &m.Secret, &m.Seed, &m.DailyDay, &m.DailyStreak, &m.PlayedAt,
			&p.ID, &m.User, &p.Pronouns, &p.Castable, &p.BreakUntil, &p.NoStakeUntil,
			&a.ID, &a.Season, &a.Balance, &a.Funded, &a.Winnings, &a.Bets, &a.Expected, &a.Variance, &a.Own, &a.OwnWinnings, &a.Unranked, &a.Held}
	}, func(r row) {
		if tx.members[r.ID] == nil {
			r.stored = r.Membership
			tx.members[r.ID] = &r.Member
		}
		if a := &r.account; a.ID != 0 && tx.accounts[a.ID] == nil {
			a.Member, a.stored = r.ID, a.Totals
			tx.accounts[a.ID] = a
		}
		take(Person{tx.members[r.ID], tx.accounts[r.account.ID]})
	}, `SELECT m.id, m.guild_id, m.name, m.username, m.terms, m.secret, m.seed, m.daily_day, m.daily_streak, m.played_at,
			p.id, COALESCE(p.user_id, ''), p.pronouns, p.castable, p.break_until, p.lean_until,
			COALESCE(a.id, 0), COALESCE(a.season, 0), COALESCE(a.balance, 0), COALESCE(a.funded, FALSE),
			COALESCE(a.winnings, 0), COALESCE(a.bets, 0), COALESCE(a.expected, 0), COALESCE(a.variance, 0),
			COALESCE(a.own, 0), COALESCE(a.own_winnings, 0), COALESCE(a.unranked, FALSE),
			(SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM stakes WHERE account_id = a.id AND payout IS NULL)
		FROM members m JOIN players p ON p.id = m.player_id
		LEFT JOIN accounts a ON a.member_id = m.id AND a.season = `+rest, args...)
}

// A Newcomer is a user who lacks some of their rows in a server.
type Newcomer struct {
	User                   UserID
	Name, Username, Secret string
	// Account asks for an empty account under the rules in force.
	Account bool
}

// Enrol adds the rows that users lack, and loads them, in one round trip.
func (tx *Tx) Enrol(guild GuildID, into *Loaded, newcomers ...Newcomer) error {
	for _, n := range newcomers {
		tx.addPlayer(n.User)
		tx.exec(`INSERT INTO members (guild_id, player_id, name, terms, secret, username)
			SELECT $1, id, $3, 0, $4, $5 FROM players WHERE user_id = $2 AND NOT EXISTS (`+memberOfUser+`)`, guild, n.User, n.Name, n.Secret, n.Username)
		if n.Account {
			tx.exec(`INSERT INTO accounts (member_id, season, unranked) VALUES ((`+memberOfUser+`), `+seasonInForce+`, `+forgottenThisSeason+`)`,
				guild, n.User, digest(n.User), tx.now.Add(-ForgottenMemory))
		}
		tx.askPerson(guild, n.User, into.People)
	}
	return tx.flush()
}

// writeChanges queues whatever has changed in memory, in the order of ids.
func (tx *Tx) writeChanges() {
	for _, id := range slices.Sorted(maps.Keys(tx.members)) {
		tx.writeMember(tx.members[id])
	}
	for _, id := range slices.Sorted(maps.Keys(tx.accounts)) {
		tx.writeAccount(tx.accounts[id])
	}
	tx.writePostings()
}
