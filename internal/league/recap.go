package league

import (
	"context"
	"slices"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// A Recap is a server's week that has ended.
type Recap struct {
	Guild casino.GuildID
	Week  Week
	// Players have that week's records. The forgotten, the struck and those on a break are left out.
	Players []bank.RecordHolder
	// Leaders names those of them who are first in a league's current Season, and Lead is their winnings.
	Season  int
	Leaders []string
	Lead    int64
}

// Recap reads a server's records of a week.
func (l League) Recap(ctx context.Context, guild casino.GuildID, week Week) (Recap, error) {
	return view(ctx, l, guild, func(tx *bank.Tx, h casino.House) (r Recap, err error) {
		r.Guild, r.Week, r.Season = guild, week, h.Book()
		r.Players, err = tx.HoldersOfPrefix(guild, week.Record(""))
		if err != nil || !h.League {
			return r, err
		}
		leaders, err := leadersOf(tx, h, h.Season)
		for _, p := range leaders {
			if p.Rank == 1 && slices.ContainsFunc(r.Players, func(player bank.RecordHolder) bool { return player.Member == p.Member }) {
				r.Leaders, r.Lead = append(r.Leaders, p.Name), p.Value
			}
		}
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
