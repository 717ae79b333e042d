package league

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// A Recap is a server's week that has ended.
type Recap struct {
	Guild casino.GuildID
	Week  Week
	// Players have that week's records. The forgotten, the struck and those on a break are left out.
	Players []bank.RecordHolder
	// Season is a league's current one, with only those of its leaders who are among the Players.
	Season Season
}

// RecapPost is the kind of the post of a week's recap. Its facts are the number of the week.
const RecapPost = "recap"

// postLife is how long a recap or a season's winners are tried for.
const postLife = 6 * 24 * time.Hour

// OweRecap moves a server's calendar on from a week that is over, and owes its recap.
func (l League) OweRecap(ctx context.Context, guild casino.GuildID) error {
	return l.attend(ctx, guild, func(tx *casino.Tx, cal *Calendar) error {
		if !cal.RecapDue(tx.Now().Time()) {
			return nil
		}
		week := strconv.Itoa(int(cal.RecapWeek))
		tx.Owe(casino.Post{
			Name: fmt.Sprintf("%s:%s:%s", RecapPost, guild, week), Kind: RecapPost, Facts: week, Channel: cal.Channel, ExpiresAt: tx.Now().Add(postLife),
		})
		cal.RecapWeek = max(cal.RecapWeek+1, ThisWeek(tx)-1)
		return nil
	})
}

// NoteRecap records whether a recap reached its channel.
func (l League) NoteRecap(ctx context.Context, guild casino.GuildID, posted bool) error {
	if cal, err := l.Calendar(ctx, guild); err != nil || cal.Unposted != posted {
		return err
	}
	return l.attend(ctx, guild, func(_ *casino.Tx, cal *Calendar) error {
		cal.Unposted = !posted
		return nil
	})
}

// Recap reads a server's records of a week.
func (l League) Recap(ctx context.Context, guild casino.GuildID, week Week) (Recap, error) {
	return view(ctx, l, guild, func(tx *bank.Tx, h casino.House) (r Recap, err error) {
		r.Guild, r.Week = guild, week
		r.Players, err = tx.HoldersOfPrefix(guild, week.Record(""))
		if err != nil || !h.League {
			return r, err
		}
		absent := func(p Place) bool {
			return !slices.ContainsFunc(r.Players, func(player bank.RecordHolder) bool { return player.Member == p.Member })
		}
		r.Season, err = seasonOf(tx, h, h.Season)
		r.Season.Friends, r.Season.House = slices.DeleteFunc(r.Season.Friends, absent), slices.DeleteFunc(r.Season.House, absent)
		return r, err
	})
}

// Best returns the names of the players whose weekly record is highest, and its value. There are none unless that is above zero.
func (r Recap) Best(record string) (names []string, value int64) {
	for _, p := range r.Players {
		switch held := p.Records[r.Week.Record(record)]; {
		case held > value:
			names, value = []string{p.Name}, held
		case held == value && held > 0:
			names = append(names, p.Name)
		}
	}
	return names, value
}

// Total returns the sum of a weekly record, and how many players hold it.
func (r Recap) Total(record string) (total int64, holders int) {
	for _, p := range r.Players {
		if held := p.Records[r.Week.Record(record)]; held != 0 {
			total, holders = total+held, holders+1
		}
	}
	return total, holders
}
