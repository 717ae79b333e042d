package league

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// podiumLength bounds what is kept of a season with many ties.
const podiumLength = 25

// A podium is a season's final leaders. It names people by id alone, so that they can be forgotten. Its JSON keys are stored.
type podium struct {
	Season  int           `json:"season"`
	House   []podiumPlace `json:"places,omitempty"`
	Friends []podiumPlace `json:"friends,omitempty"`
}

type podiumPlace struct {
	Member casino.MemberID `json:"member"`
	Value  int64           `json:"value"`
}

func podiumPlaces(places []Place) (kept []podiumPlace) {
	for _, p := range places[:min(len(places), podiumLength)] {
		kept = append(kept, podiumPlace{p.Member, p.Value})
	}
	return kept
}

// season gives the podium's people their present names.
func (p podium) season(tx *bank.Tx, h casino.House) (Season, error) {
	var ids []casino.MemberID
	for _, place := range slices.Concat(p.Friends, p.House) {
		ids = append(ids, place.Member)
	}
	members, err := tx.MembersByID(ids)
	names := map[casino.MemberID]string{}
	for _, m := range members {
		names[m.ID] = m.Name
	}
	named := func(places []podiumPlace) []Place {
		var standings []bank.Standing
		for _, place := range places {
			standings = append(standings, bank.Standing{Member: place.Member, Name: names[place.Member], Value: place.Value})
		}
		return Rank(standings)
	}
	return Season{Number: p.Season, Friends: named(p.Friends), House: named(p.House), NextStake: h.OpeningStake()}, err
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
		season, err := seasonOf(casino.Books(tx), tx.House, closing.Season)
		if err != nil {
			return err
		}
		closing.NamedAt = tx.Now()
		cal.Podium = &podium{Season: closing.Season, House: podiumPlaces(season.House), Friends: podiumPlaces(season.Friends)}
		casino.Books(tx).DropUnranked(guild, closing.Season)
		return recordWin(tx, *closing, season)
	})
}

// recordWin enters a season in its winners' records, and in the house's if a manager ended it.
func recordWin(tx *casino.Tx, closing Closing, season Season) error {
	books, winners := casino.Books(tx), season.Champions()
	week := WeekOf(casino.DayOn(closing.At.Time().In(tx.House.Location())))
	for _, p := range winners {
		books.AddToRecord(p.Member, SeasonWins, 1)
	}
	for _, p := range season.FriendsChampions() {
		books.SetRecord(p.Member, week.Record(WeekFriendsTitle), int64(closing.Season))
	}
	for _, p := range season.HouseChampions() {
		books.SetRecord(p.Member, week.Record(WeekHouseTitle), int64(closing.Season))
	}
	if closing.By == 0 {
		return nil
	}
	var subject casino.MemberID
	if len(winners) == 1 {
		subject = winners[0].Member
	}
	return tx.RecordChangeBy(closing.By, casino.Facts{EndedSeason: closing.Season, Tie: len(season.FriendsChampions()) > 1 || len(season.HouseChampions()) > 1}, subject)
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
	return cal.Podium.season(tx, h)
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

// WinnersPost is the kind of the post that announces a season's winners. [League.Winners] reads its facts.
const WinnersPost = "season-winners"

// FinishClosing drops a closing season whose winners are named. Unless they have been shown, their announcement is owed.
func (l League) FinishClosing(ctx context.Context, guild casino.GuildID, season int, shown bool) error {
	return l.attend(ctx, guild, func(tx *casino.Tx, cal *Calendar) (err error) {
		if cal.Closing == nil || cal.Closing.Season != season || cal.Closing.NamedAt == 0 {
			return nil
		}
		if !shown {
			err = oweWinners(tx, cal)
		}
		cal.Closing = nil
		return err
	})
}

// oweWinners owes the announcement of a closing season whose winners are named, if there is one and somewhere to make it.
func oweWinners(tx *casino.Tx, cal *Calendar) error {
	closing := cal.Closing
	// The recap that follows a weekly season names its winners.
	if closing == nil || closing.By == 0 && (cal.Term == Weekly || cal.Channel == "") {
		return nil
	}
	facts, err := json.Marshal(cal.Podium)
	tx.Owe(casino.Post{
		Name: fmt.Sprintf("%s:%s:%d", WinnersPost, tx.House.Guild, closing.Season), Kind: WinnersPost, Facts: string(facts),
		Token: closing.Message.Token, Channel: cmp.Or(closing.Message.Channel, cal.Channel), Message: closing.Message.ID,
		Edit: closing.By != 0, ExpiresAt: tx.Now().Add(postLife),
	})
	return err
}

// Winners returns the season that a [WinnersPost] announces.
func (l League) Winners(ctx context.Context, post casino.Post) (Season, error) {
	var p podium
	if err := json.Unmarshal([]byte(post.Facts), &p); err != nil {
		return Season{}, err
	}
	return view(ctx, l, post.Guild, p.season)
}
