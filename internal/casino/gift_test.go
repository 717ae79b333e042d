package casino

import (
	"fmt"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/typed"
)

// Servers run side by side on PostgreSQL, and each gift adds both newcomers.
func TestNewcomersGiveToEachOtherInTwoServersAtOnce(t *testing.T) {
	t.Parallel()
	books := banktest.Open(t, banktest.URL(t))
	c := New(books, Options{})
	for pair := range 20 {
		users := [2]UserID{UserID(fmt.Sprint("ann", pair)), UserID(fmt.Sprint("bob", pair))}
		var gifts errgroup.Group
		for i, guild := range []GuildID{"east", "west"} {
			gifts.Go(func() error {
				from := Caller{Player{Guild: guild, User: users[i]}, InteractionID(users[i])}
				_, err := c.Give(t.Context(), from, Player{Guild: guild, User: users[1-i]}, typed.Exactly(1))
				return err
			})
		}
		if err := gifts.Wait(); err != nil {
			t.Fatal(err)
		}
	}
	banktest.Audit(t, books)
}
