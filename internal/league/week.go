package league

import (
	"fmt"
	"maps"
	"math"
	"strings"
	"time"

	"github.com/saloon/saloon/internal/casino"
)

// A Week runs from Monday to Sunday. Weeks are counted from the one in which 1970 began.
type Week int

// daysBefore1970 is how much of week 0 came before that Thursday.
const daysBefore1970 = 3

// WeekOf returns the week that a day falls in.
func WeekOf(day casino.Day) Week { return Week((day + daysBefore1970) / 7) }

// ThisWeek returns the server's week at the time of a transaction.
func ThisWeek(tx *casino.Tx) Week { return WeekOf(tx.Today()) }

// Monday returns the week's first day.
func (w Week) Monday() casino.Day { return casino.Day(7*w - daysBefore1970) }

// End returns when the next week begins in a server.
func (w Week) End(h casino.House) time.Time { return h.DayStart((w + 1).Monday()) }

const weeklyPrefix = "week:"

// Record names a record that counts for this week alone. A player keeps those of two weeks at most.
func (w Week) Record(name string) string { return fmt.Sprintf("%s%d:%s", weeklyPrefix, w, name) }

// The weekly records that every game keeps.
const (
	// WeekGames counts the games that a player finished, and WeekWins those in which they beat another person.
	WeekGames = "games"
	WeekWins  = "wins"
	// WeekShortfall is how far their payouts fell short of the odds, in thousandths
	// of each one's stake, so that large and small bets count alike.
	WeekShortfall = "shortfall"
	// WeekFriendsTitle and WeekHouseTitle are the number of the season in which they won that title.
	WeekFriendsTitle = "season-friends"
	WeekHouseTitle   = "season"
)

// The records of days played.
const (
	// DaysPlayed is the longest run of days on each of which a player finished a game.
	DaysPlayed = "days-played"
	dayRun     = "day-run"
	lastDay    = "last-day"
)

// noteDay enters a finished game in a member's run of days and in their week.
func noteDay(tx *casino.Tx, f Finish, won bool) {
	records, week := f.Member.Records, ThisWeek(tx)
	if today := int64(tx.Today()); today > records[lastDay] {
		if today > records[lastDay]+1 {
			records[dayRun] = 0
		}
		records[lastDay], records[dayRun] = today, records[dayRun]+1
		records[DaysPlayed] = max(records[DaysPlayed], records[dayRun])
		dropWeeksBefore(records, week)
	}
	records[week.Record(WeekGames)]++
	if won {
		records[week.Record(WeekWins)]++
	}
	if f.Stake > 0 {
		records[week.Record(WeekShortfall)] += int64(math.Round(1000 * (f.Expected - float64(f.Payout)) / float64(f.Stake)))
	}
}

// dropWeeksBefore keeps the weekly records of this week, and of the last, whose recap may yet be due.
func dropWeeksBefore(records casino.Records, week Week) {
	this, last := week.Record(""), (week - 1).Record("")
	maps.DeleteFunc(records, func(name string, _ int64) bool {
		return strings.HasPrefix(name, weeklyPrefix) && !strings.HasPrefix(name, this) && !strings.HasPrefix(name, last)
	})
}
