package casino

import (
	"context"
	"slices"

	"github.com/saloon/saloon/internal/bank"
)

// podiumLength bounds what is kept of a season with many ties.
const podiumLength = 25

// A podium is a season's final leaders. It names people by id alone, so that they can be forgotten. Its JSON keys are stored.
type podium struct {
	Season int           `json:"season"`
	Places []podiumPlace `json:"places,omitempty"`
}

type podiumPlace struct {
	Member MemberID `json:"member"`
	Value  int64    `json:"value"`
}

// NameWinners names the winners of a server's closing season, unless it still
// holds a stake or they have been named already.
func (c *Casino) NameWinners(ctx context.Context, guild GuildID) error {
	return c.attend(ctx, guild, func(tx *Tx, cal *Calendar) error {
		closing := cal.Closing
		if closing == nil || closing.NamedAt != 0 {
			return nil
		}
		if held, err := tx.HeldInSeason(guild, closing.Season); held || err != nil {
			return err
		}
		leaders, err := leadersOf(tx.Tx, tx.House, closing.Season)
		if err != nil {
			return err
		}
		closing.NamedAt, cal.Podium = tx.Now(), &podium{Season: closing.Season}
		for _, p := range leaders[:min(len(leaders), podiumLength)] {
			cal.Podium.Places = append(cal.Podium.Places, podiumPlace{p.Member, p.Value})
		}
		tx.DropUnranked(guild, closing.Season)
		return tx.recordWin(*closing, slices.DeleteFunc(leaders, func(p Place) bool { return p.Rank > 1 }))
	})
}

// recordWin enters a season in its winners' records, and in the house's if a manager ended it.
func (tx *Tx) recordWin(closing Closing, winners []Place) error {
	for _, p := range winners {
		tx.AddToRecord(p.Member, SeasonWins, 1)
		tx.SetRecord(p.Member, WeekOf(closing.At.Time()).Record(WeekSeason), int64(closing.Season))
	}
	if closing.By == 0 {
		return nil
	}
	var subject MemberID
	if len(winners) == 1 {
		subject = winners[0].Member
	}
	return tx.recordChangeBy(closing.By, Facts{EndedSeason: closing.Season, Tie: len(winners) > 1}, subject)
}

// LastSeason returns the latest season whose winners have been named. Its number is zero if there is none.
func (c *Casino) LastSeason(ctx context.Context, guild GuildID) (Season, error) {
	return view(ctx, c, func(tx *bank.Tx) (Season, error) {
		h, err := readHouse(tx, guild)
		if err != nil {
			return Season{}, err
		}
		return lastSeason(tx, h)
	})
}

func lastSeason(tx *bank.Tx, h House) (Season, error) {
	cal, err := h.Calendar()
	if err != nil || cal.Podium == nil {
		return Season{}, err
	}
	var ids []MemberID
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
func (c *Casino) AwaitClosing(ctx context.Context, guild GuildID, season int, message Message) error {
	return c.attend(ctx, guild, func(tx *Tx, cal *Calendar) error {
		if cal.Closing != nil && cal.Closing.Season == season {
			cal.Closing.Message, cal.Closing.CheckAt = message, tx.Now()
		}
		return nil
	})
}

// FinishClosing drops a closing season whose winners are named. Only the first caller is told true.
func (c *Casino) FinishClosing(ctx context.Context, guild GuildID, season int) (first bool, err error) {
	err = c.attend(ctx, guild, func(_ *Tx, cal *Calendar) error {
		if first = cal.Closing != nil && cal.Closing.Season == season && cal.Closing.NamedAt != 0; first {
			cal.Closing = nil
		}
		return nil
	})
	return first && err == nil, err
}
