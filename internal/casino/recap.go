package casino

import (
	"context"

	"github.com/saloon/saloon/internal/bank"
)

// A Recap is a server's week that has ended.
type Recap struct {
	Guild GuildID
	Week  Week
	// Players have that week's records. The forgotten, the struck and those on a break are left out.
	Players []bank.RecordHolder
}

// Recap reads a server's records of a week.
func (c *Casino) Recap(ctx context.Context, guild GuildID, week Week) (Recap, error) {
	players, err := read(ctx, c, func(tx *bank.Tx) ([]bank.RecordHolder, error) { return tx.HoldersOfPrefix(guild, week.Record("")) })
	return Recap{guild, week, players}, err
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
