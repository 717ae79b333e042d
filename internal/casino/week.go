package casino

import (
	"fmt"
	"maps"
	"math"
	"strings"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A Week runs from Monday to Sunday in UTC. Weeks are counted from the one in which 1970 began.
type Week int

// daysBefore1970 is how much of week 0 came before that Thursday.
const daysBefore1970 = 3

// WeekOf returns the week that a time falls in.
func WeekOf(t time.Time) Week { return Week((dayOf(bank.MillisOf(t)) + daysBefore1970) / 7) }

// Start returns the midnight at which the week begins.
func (w Week) Start() time.Time {
	return time.Date(1970, time.January, 1+7*int(w)-daysBefore1970, 0, 0, 0, 0, time.UTC)
}

// End returns the start of the next week.
func (w Week) End() time.Time { return (w + 1).Start() }

const weeklyPrefix = "week:"

// Record names a record that counts for this week alone. A player keeps those of two weeks at most.
func (w Week) Record(name string) string { return fmt.Sprintf("%s%d:%s", weeklyPrefix, w, name) }

// The weekly records that the casino keeps itself.
const (
	// WeekGames counts the games that a player finished, and WeekWins those in which they beat another person.
	WeekGames = "games"
	WeekWins  = "wins"
	// WeekShortfall is how far their payouts fell short of the odds, in thousandths
	// of each one's stake, so that large and small bets count alike.
	WeekShortfall = "shortfall"
	// WeekSeason is the number of the season that they won.
	WeekSeason = "season"
)

// The records of days played, in UTC.
const (
	// DaysPlayed is the longest run of days on each of which a player finished a game.
	DaysPlayed = "days-played"
	dayRun     = "day-run"
	lastDay    = "last-day"
)

// A Finish is how a game ended for one person.
type Finish struct {
	// Stake is zero in a game for points, and the Outcome is then empty.
	Stake int64
	Outcome
	// Won says that they came first, ahead of another person.
	Won bool
}

// Week returns the week of the transaction.
func (tx *Tx) Week() Week { return WeekOf(tx.Now().Time()) }

// NoteFinish enters a game in a server's member's run of days and in their week. Their records must be loaded.
func (tx *Tx) NoteFinish(m *bank.Member, f Finish) {
	if m.Guild == "" {
		return
	}
	if m == tx.Me.Member {
		m.PlayedAt = tx.Now()
	}
	records, week := m.Records, tx.Week()
	if today := dayOf(tx.Now()); today > records[lastDay] {
		if today > records[lastDay]+1 {
			records[dayRun] = 0
		}
		records[lastDay], records[dayRun] = today, records[dayRun]+1
		records[DaysPlayed] = max(records[DaysPlayed], records[dayRun])
		dropWeeksBefore(records, week)
	}
	records[week.Record(WeekGames)]++
	if f.Won {
		records[week.Record(WeekWins)]++
	}
	if f.Stake > 0 {
		records[week.Record(WeekShortfall)] += int64(math.Round(1000 * (f.Expected - float64(f.Payout)) / float64(f.Stake)))
	}
}

// dropWeeksBefore keeps the weekly records of this week, and of the last, whose recap may yet be due.
func dropWeeksBefore(records Records, week Week) {
	this, last := week.Record(""), (week - 1).Record("")
	maps.DeleteFunc(records, func(name string, _ int64) bool {
		return strings.HasPrefix(name, weeklyPrefix) && !strings.HasPrefix(name, this) && !strings.HasPrefix(name, last)
	})
}
