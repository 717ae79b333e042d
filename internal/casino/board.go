package casino

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A Board is something to rank players by. All but the season's winnings are
// records, and are stored under these names.
type Board string

// The boards.
const (
	BestScore  Board = "best-score"
	BestStreak Board = "best-streak"
	// PokerAccuracy is in hundredths of a percent.
	PokerAccuracy  Board = "poker-accuracy"
	SeasonWinnings Board = "season-winnings"
)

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
// the season's winnings in a league, and otherwise the best score.
func (c *Casino) Leaderboard(ctx context.Context, p Player, board Board) (Leaderboard, error) {
	asker, err := c.noteName(ctx, p)
	if err != nil {
		return Leaderboard{}, err
	}
	return view(ctx, c, func(tx *bank.Tx) (Leaderboard, error) {
		house, err := houseOf(tx, p.Guild)
		if err != nil {
			return Leaderboard{}, err
		}
		if board == "" && house.League {
			board = SeasonWinnings
		} else if board == "" {
			board = BestScore
		}
		places, err := placesOn(tx, house, board)
		result := Leaderboard{Board: board, Season: house.Book(), Top: places[:min(len(places), boardLength)]}
		if i := slices.IndexFunc(places, func(p Place) bool { return p.Member == asker }); i >= boardLength {
			result.Own = &places[i]
		}
		return result, err
	})
}

func placesOn(tx *bank.Tx, h House, board Board) ([]Place, error) {
	since := tx.Now().Add(-IdleDays * 24 * time.Hour)
	if board != SeasonWinnings {
		standings, err := tx.RankRecord(h.Guild, string(board), since)
		return rank(standings), err
	}
	if !h.League {
		return nil, Refusal("Under classic rules players name their own money, so chips are not ranked. " +
			"Pick another board, or ask a manager for a league: `/house rules`.")
	}
	standings, err := tx.RankWinnings(h.Guild, h.Season, since)
	return rank(standings), err
}

func rank(standings []bank.Standing) []Place {
	places := make([]Place, len(standings))
	for i, s := range standings {
		places[i] = Place{s, i + 1}
		if i > 0 && s.Value == standings[i-1].Value {
			places[i].Rank = places[i-1].Rank
		}
	}
	return places
}

// noteName brings a member's stored name up to date and returns their id, or zero for a stranger.
func (c *Casino) noteName(ctx context.Context, p Player) (bank.MemberID, error) {
	m, err := view(ctx, c, func(tx *bank.Tx) (bank.Member, error) { return tx.Member(p.Guild, p.User) })
	if errors.Is(err, bank.ErrNotFound) {
		return 0, nil
	}
	if err != nil || m.Name == p.Name {
		return m.ID, err
	}
	return move(ctx, c, Caller{Player: p}, func(v *visit) (bank.MemberID, error) { return v.member.ID, nil })
}

// streakRecord is the current run of won dice bets.
const streakRecord = "streak"

// A Feat is how a dice bet left a player's records.
type Feat struct {
	// Streak counts the bets won in a row.
	Streak int64
	// NewBest says that the score beat an earlier best.
	NewBest bool
}

// recordDice enters a settled dice bet in a member's records.
func recordDice(tx *bank.Tx, member bank.MemberID, score int, won bool) (Feat, error) {
	old, err := tx.Records(member)
	if err != nil {
		return Feat{}, err
	}
	var feat Feat
	if won {
		feat.Streak = old[streakRecord] + 1
	}
	changed := bank.Records{}
	if feat.Streak != old[streakRecord] {
		changed[streakRecord] = feat.Streak
	}
	if feat.Streak > old[string(BestStreak)] {
		changed[string(BestStreak)] = feat.Streak
	}
	if best := old[string(BestScore)]; int64(score) > best {
		changed[string(BestScore)], feat.NewBest = int64(score), best > 0
	}
	return feat, tx.SetRecords(member, changed)
}
