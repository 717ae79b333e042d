package league

import (
	"slices"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// A Finish is how a game ended for one person.
type Finish struct {
	// Member must have their records loaded.
	Member *bank.Member
	// Rank is 1 for the best. It is zero for everyone in a game that does not set people against each other.
	Rank int
	// Stake is zero in a game for points, and the Outcome is then empty.
	Stake int64
	casino.Outcome
}

// Won reports whether this person came first, ahead of another of the field.
func (f Finish) Won(field []Finish) bool {
	return f.Rank == 1 && slices.ContainsFunc(field, func(other Finish) bool { return other.Rank > 1 })
}

// NoteGame enters a game that has ended in the ratings, rivalries, weeks and runs of days
// of its people. The field leaves out the house's own players. It costs no round trip.
func NoteGame(tx *casino.Tx, field ...Finish) {
	var placings []placing
	var rated []Finish
	for _, f := range field {
		if f.Rank == 0 || f.Member.User == "" {
			continue
		}
		placings = append(placings, placing{f.Member.ID, f.Rank})
		if tx.House.Guild != "" && !casino.Books(tx).Returned(f.Member, tx.House.Book()) {
			rated = append(rated, f)
		}
	}
	rate(tx.House.Book(), rated)
	for _, f := range field {
		noteRivals(f.Member.Records, f.Rank, placings)
		if tx.House.Guild == "" {
			continue
		}
		if f.Member == tx.Me.Member {
			f.Member.PlayedAt = tx.Now()
		}
		noteDay(tx, f, f.Won(field))
	}
}
