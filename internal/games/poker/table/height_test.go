package table

import (
	"testing"

	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/matchtest"
)

func TestEveryViewFitsAPhone(t *testing.T) {
	t.Parallel()
	fitsAPhone(t, "ann", true)
}

func TestEveryHandFitsAPhoneWithTheLongestNames(t *testing.T) {
	t.Parallel()
	fitsAPhone(t, "Cassandra Montgomery-Fitzgerald", false)
}

func fitsAPhone(t *testing.T, name string, withResult bool) {
	// The pictures' heights on a phone, with their margin.
	const ownCards, twoSeats, moreSeats, stacks = 118, 128, 190, 174
	const tallyAndSameAgain = 3*18 + 50
	const spare = 24 // a result has no footer, and must leave the room of one
	playAtRandom(t, 40, name, func(table match.Table, e event) {
		s := e.after
		for seat := channel; seat < len(s.Seats) && s.BuyIn < 10_000; seat++ {
			view, picture := viewFor(s, table, seat), moreSeats
			switch {
			case s.Over && (seat != channel || !withResult):
				continue
			case s.Over:
				picture = stacks + tallyAndSameAgain + spare
			case seat != channel && s.Hand.Players[seat].Live() && s.Hand.Stage != draw.Showdown:
				picture = ownCards
			case len(s.Seats) == 2:
				picture = twoSeats
			}
			view.Private = seat != channel
			if over := matchtest.Height(view) + picture - matchtest.ScreenHeight; over > 0 {
				t.Errorf("%d pixels too tall:\n%s\n%s", over, view.Text, view.Embeds[0].Text)
			}
		}
	})
}
