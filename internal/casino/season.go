package casino

import (
	"context"
	"fmt"
	"slices"

	"github.com/saloon/saloon/internal/bank"
)

// A Season is the standings of a league's season: its first three places, ties included.
type Season struct {
	Number  int
	Leaders []Place
	// NextStake is what everyone starts the following season on.
	NextStake int64
}

const errNoLeague = Refusal("This server plays by classic rules, which have no seasons. A manager can start a league with `/house rules`.")

// Season returns the standings of a server's current season.
func (c *Casino) Season(ctx context.Context, guild GuildID) (Season, error) {
	return view(ctx, c, func(tx *bank.Tx) (Season, error) {
		house, err := houseOf(tx, guild)
		if err != nil {
			return Season{}, err
		}
		return seasonOf(tx, house)
	})
}

func seasonOf(tx *bank.Tx, h House) (Season, error) {
	if !h.League {
		return Season{}, errNoLeague
	}
	standings, err := tx.RankWinnings(h.Guild, h.Season, 0)
	leaders := slices.DeleteFunc(rank(standings), func(p Place) bool { return p.Rank > 3 })
	return Season{Number: h.Season, Leaders: leaders, NextStake: h.StartingStake}, err
}

// EndSeason ends the season with this number, returns its winners, and begins the next.
func (c *Casino) EndSeason(ctx context.Context, who Caller, number int) (Season, error) {
	return manage(ctx, c, who, func(v *visit) (Season, error) {
		season, err := seasonOf(v.tx, v.house)
		if err != nil {
			return season, err
		}
		if season.Number != number {
			return season, refusef("Season %d has already ended. `/house season` shows the current one.", number)
		}
		v.house.Season, v.house.SeasonStake = number+1, 0
		what := fmt.Sprintf("ended season %d", number)
		var winner bank.MemberID
		switch top := season.Leaders; {
		case len(top) > 1 && top[1].Rank == 1:
			what += " in a tie"
		case len(top) > 0:
			what, winner = what+", topped by", top[0].Member
		}
		return season, v.saveHouse(what, winner)
	})
}
