package casino

import (
	"context"
	"slices"

	"github.com/saloon/saloon/internal/bank"
)

// SeasonWins is the record of how many seasons a player has won or shared.
const SeasonWins = "season-wins"

// A Season is the standings of a league's season: its first three places, ties included.
type Season struct {
	Number  int
	Leaders []Place
	// NextStake is what everyone starts the following season on.
	NextStake int64
}

// Season returns the standings of a server's current season.
func (c *Casino) Season(ctx context.Context, guild GuildID) (Season, error) {
	return view(ctx, c, func(tx *bank.Tx) (Season, error) {
		house, err := readHouse(tx, guild)
		if err != nil {
			return Season{}, err
		}
		return seasonOf(tx, house)
	})
}

func seasonOf(tx *bank.Tx, h House) (Season, error) {
	if !h.League {
		return Season{}, Refusal{Reason: NoLeague}
	}
	standings, err := tx.RankWinnings(h.Guild, h.Season, 0)
	leaders := slices.DeleteFunc(Rank(standings), func(p Place) bool { return p.Rank > 3 })
	return Season{Number: h.Season, Leaders: leaders, NextStake: h.StartingStake}, err
}

// EndSeason ends the season with this number, returns its winners, and begins the next.
func (c *Casino) EndSeason(ctx context.Context, who Caller, number int) (Season, error) {
	return manage(ctx, c, who, func(tx *Tx) (Season, error) {
		season, err := seasonOf(tx.Tx, tx.House)
		if err != nil {
			return season, err
		}
		if season.Number != number {
			return season, Refusal{Reason: SeasonOver, Season: number}
		}
		tx.House.Season, tx.House.SeasonStake = number+1, 0
		tx.SaveHouse(tx.House.House)
		top := season.Leaders
		facts := Facts{EndedSeason: number, Tie: len(top) > 1 && top[1].Rank == 1}
		var winner MemberID
		if len(top) > 0 && !facts.Tie {
			winner = top[0].Member
		}
		return season, tx.recordChange(facts, winner)
	})
}
