package league

import (
	"context"
	"slices"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// podiumLength bounds what is kept of a season with many ties.
const podiumLength = 25

// A podium is a season's final leaders. It names people by id alone, so that they can be forgotten. Its JSON keys are stored.
type podium struct {
	Season int           `json:"season"`
	Places []podiumPlace `json:"places,omitempty"`
}

type podiumPlace struct {
	Member casino.MemberID `json:"member"`
	Value  int64           `json:"value"`
}

// NameWinners names the winners of a server's closing season, unless it still
// holds a stake or they have been named already.
func (l League) NameWinners(ctx context.Context, guild casino.GuildID) error {
	return l.attend(ctx, guild, func(tx *casino.Tx, cal *Calendar) error {
		closing := cal.Closing
		if closing == nil || closing.NamedAt != 0 {
			return nil
		}
		if held, err := casino.Books(tx).HeldInSeason(guild, closing.Season); held || err != nil {
			return err
		}
		leaders, err := leadersOf(casino.Books(tx), tx.House, closing.Season)
		if err != nil {
			return err
		}
		closing.NamedAt, cal.Podium = tx.Now(), &podium{Season: closing.Season}
		for _, p := range leaders[:min(len(leaders), podiumLength)] {
			cal.Podium.Places = append(cal.Podium.Places, podiumPlace{p.Member, p.Value})
		}
		casino.Books(tx).DropUnranked(guild, closing.Season)
		return recordWin(tx, *closing, slices.DeleteFunc(leaders, func(p Place) bool { return p.Rank > 1 }))
	})
}

// recordWin enters a season in its winners' records, and in the house's if a manager ended it.
func recordWin(tx *casino.Tx, closing Closing, winners []Place) error {
	for _, p := range winners {
		casino.Books(tx).AddToRecord(p.Member, SeasonWins, 1)
		casino.Books(tx).SetRecord(p.Member, WeekOf(casino.DayOn(closing.At.Time().In(tx.House.Location()))).Record(WeekSeason), int64(closing.Season))
	}
	if closing.By == 0 {
		return nil
	}
	var subject casino.MemberID
	if len(winners) == 1 {
		subject = winners[0].Member
	}
	return tx.RecordChangeBy(closing.By, casino.Facts{EndedSeason: closing.Season, Tie: len(winners) > 1}, subject)
}

// LastSeason returns the latest season whose winners have been named. Its number is zero if there is none.
func (l League) LastSeason(ctx context.Context, guild casino.GuildID) (Season, error) {
	return view(ctx, l, guild, lastSeason)
}

func lastSeason(tx *bank.Tx, h casino.House) (Season, error) {
	cal, err := CalendarOf(h)
	if err != nil || cal.Podium == nil {
		return Season{}, err
	}
	var ids []casino.MemberID
	var standings []bank.Standing
	for _, p := range cal.Podium.Places {
		ids, standings = append(ids, p.Member), append(standings, bank.Standing{Member: p.Member, Value: p.Value})
	}
	members, err := tx.MembersByID(ids)
	for _, m := range members {
		standings[slices.Index(ids, m.ID)].Name = m.Name
	}
	return Season{Number: cal.Podium.Season, Leaders: Rank(standings), NextStake: h.OpeningStake()}, err
}

// AwaitClosing notes the message that waits for a season's winners, and hands the season to the calendar.
func (l League) AwaitClosing(ctx context.Context, guild casino.GuildID, season int, message Message) error {
	return l.attend(ctx, guild, func(tx *casino.Tx, cal *Calendar) error {
		if cal.Closing != nil && cal.Closing.Season == season {
			cal.Closing.Message, cal.Closing.CheckAt = message, tx.Now()
		}
		return nil
	})
}

// FinishClosing drops a closing season whose winners are named. Only the first caller is told true.
func (l League) FinishClosing(ctx context.Context, guild casino.GuildID, season int) (first bool, err error) {
	err = l.attend(ctx, guild, func(_ *casino.Tx, cal *Calendar) error {
		first = cal.Closing != nil && cal.Closing.Season == season && cal.Closing.NamedAt != 0
		if first {
			cal.Closing = nil
		}
		return nil
	})
	return first && err == nil, err
}
