package casino

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A Board is something to rank players by: the name of a record, or [SeasonWinnings].
type Board string

// SeasonWinnings ranks what players have won in a league's season.
const SeasonWinnings Board = "season-winnings"

// IdleDays is how long a player stays on the boards without playing.
const IdleDays = 30

// boardLength is how many places a leaderboard shows.
const boardLength = 10

// A Place is a standing with its rank. Equal values share a rank.
type Place struct {
	bank.Standing
	Rank int
}

// A Leaderboard is the top of a board.
type Leaderboard struct {
	Board Board
	// Season is 0 under classic rules.
	Season int
	Top    []Place
	// Own is the place of the player who asked, if they have one below the top.
	Own *Place
}

// Leaderboard ranks a server's active players. With no board named, it picks
// the season's winnings in a league, and otherwise the usual one.
func (c *Casino) Leaderboard(ctx context.Context, p Player, board, usual Board) (Leaderboard, error) {
	renamed := false
	rankAll := func(tx *Tx) (Leaderboard, error) {
		renamed = tx.Me.ID != 0 && tx.Me.Name != p.Name
		if board == "" && tx.House.League {
			board = SeasonWinnings
		}
		board = cmp.Or(board, usual)
		places, err := placesOn(tx.Tx, tx.House, board)
		result := Leaderboard{Board: board, Season: tx.House.Book(), Top: places[:min(len(places), boardLength)]}
		if i := slices.IndexFunc(places, func(p Place) bool { return p.Member == tx.Me.ID }); i >= boardLength {
			result.Own = &places[i]
		}
		return result, err
	}
	result, err := look(ctx, c, p, rankAll)
	if err != nil || !renamed {
		return result, err
	}
	// Any move notes the player's new name.
	if err := c.Change(ctx, Caller{Player: p}, 0, func(*Tx) error { return nil }); err != nil {
		return result, err
	}
	return look(ctx, c, p, rankAll)
}

func placesOn(tx *bank.Tx, h House, board Board) ([]Place, error) {
	since := tx.Now().Add(-IdleDays * 24 * time.Hour)
	if board != SeasonWinnings {
		standings, err := tx.RankRecord(h.Guild, string(board), since)
		return Rank(standings), err
	}
	if !h.League {
		return nil, Refusal{Reason: NotRanked}
	}
	standings, err := tx.RankWinnings(h.Guild, h.Season, since)
	return Rank(standings), err
}

// Rank gives places to standings that are in order, best first.
func Rank(standings []bank.Standing) []Place {
	places := make([]Place, len(standings))
	for i, s := range standings {
		places[i] = Place{s, i + 1}
		if i > 0 && s.Value == standings[i-1].Value {
			places[i].Rank = places[i-1].Rank
		}
	}
	return places
}
