package league

import (
	"errors"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/typed"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func callerIn(guild casino.GuildID, user casino.UserID) casino.Caller {
	return casino.Caller{Player: casino.Player{Guild: guild, User: user, Name: string(user)}}
}

// betUpTo stakes up to so many chips against the house, and is paid so many times the stake.
func betUpTo(t *testing.T, c *casino.Casino, who casino.Caller, most, times int64) {
	t.Helper()
	check(t, c.Change(t.Context(), who, 0, func(tx *casino.Tx) error {
		chips, round := min(most, tx.Me.Account.Balance), tx.OpenRound("game", "")
		if chips == 0 {
			return nil
		}
		tx.Me.PlayedAt = tx.Now()
		return errors.Join(tx.Stake(round, tx.Me.Account, chips, 0), casino.Books(tx).Settle(round, casino.Outcome{Payout: times * chips}), casino.Books(tx).SaveRound(round))
	}))
}

// winningsOf returns a player's value on the season's board.
func winningsOf(t *testing.T, c *casino.Casino, who casino.Caller) int64 {
	t.Helper()
	board, err := In(c).Leaderboard(t.Context(), who.Player, SeasonWinnings, "", nil)
	check(t, err)
	for _, p := range board.Top {
		if p.Name == who.Name {
			return p.Value
		}
	}
	t.Fatalf("%s is not on the board %v", who.Name, board.Top)
	return 0
}

func TestAPlayerWhoIsFedRanksAsOneWhoIsNot(t *testing.T) {
	t.Parallel()
	c := casino.New(banktest.Open(t, banktest.URL(t)), casino.Options{})
	for seed, guild := range []casino.GuildID{"a", "b", "c", "d", "e"} {
		random := rand.New(rand.NewPCG(uint64(seed), 20))
		fed, honest, spare := callerIn(guild, "fed"), callerIn(guild, "honest"), callerIn(guild, "spare")
		_, err := c.SetLeague(t.Context(), spare, true)
		check(t, err)
		for step := range 12 {
			chips := 1 + random.Int64N(5000)
			_, err := c.Grant(t.Context(), spare, spare.Player, chips)
			check(t, err)
			_, err = c.Give(t.Context(), spare, fed.Player, typed.Exactly(chips))
			check(t, err)
			most, times := 1+random.Int64N(1500), random.Int64N(4)
			betUpTo(t, c, fed, most, times)
			betUpTo(t, c, honest, most, times)
			if got, want := winningsOf(t, c, fed), winningsOf(t, c, honest); got != want {
				t.Fatalf("seed %d, bet %d: the same bets and luck rank %d with gifts, and %d without", seed, step, got, want)
			}
		}
	}
}

func TestALeagueOfTheLastReleaseChangesItsRuleNextSeason(t *testing.T) {
	t.Parallel()
	stored, err := os.ReadFile("../e2e/testdata/books-1.db")
	check(t, err)
	file := banktest.File(t)
	check(t, os.WriteFile(file, stored, 0o600))
	var guild casino.GuildID
	check(t, banktest.SQL(t, file).QueryRow(`UPDATE houses SET league = TRUE RETURNING guild_id`).Scan(&guild))
	c := casino.New(banktest.Open(t, file), casino.Options{})
	fed, spare := callerIn(guild, "fed"), callerIn(guild, "spare")
	for i, want := range []int64{2000, 1000} {
		_, err := c.Give(t.Context(), spare, fed.Player, typed.Exactly(1000))
		check(t, err)
		betUpTo(t, c, fed, 2000, 2)
		if got := winningsOf(t, c, fed); got != want {
			t.Errorf("season %d ranks %d, not %d", 2+i, got, want)
		}
		_, err = In(c).EndSeason(t.Context(), spare, 2+i, Message{})
		check(t, errors.Join(err, In(c).NameWinners(t.Context(), guild)))
	}
}

func TestEachSeasonWonCountsOnce(t *testing.T) {
	t.Parallel()
	url := banktest.URL(t)
	c, ann := casino.New(banktest.Open(t, url), casino.Options{}), callerIn("g", "ann")
	_, err := c.SetLeague(t.Context(), ann, true)
	check(t, err)
	betUpTo(t, c, ann, 10, 2)
	_, err = In(c).EndSeason(t.Context(), ann, 1, Message{})
	check(t, err)
	for range 2 {
		check(t, In(c).NameWinners(t.Context(), "g"))
	}
	statement, err := c.OwnStatement(t.Context(), ann.Player)
	check(t, err)
	if statement.Records[SeasonWins] != 1 {
		t.Errorf("one win counts as %d", statement.Records[SeasonWins])
	}
}
