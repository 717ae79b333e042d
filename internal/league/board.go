package league

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// A Board is something to rank players by: the name of a record, [Ratings] or [SeasonWinnings].
type Board string

// Ratings ranks players by their matches against each other: in a league, those of the season.
const Ratings Board = "rating"

// SeasonWinnings ranks what players have won in a league's season.
const SeasonWinnings Board = "season-winnings"

// IdleDays is how long a player stays on the boards without playing.
const IdleDays = 30

// boardLength is how many places a leaderboard shows.
const boardLength = 10

// A Scoring ranks a board by more than one record. The zero value ranks by the record that has the board's name.
type Scoring struct {
	// Records names all that Score reads. A player whose score is not above zero has no place.
	Records []string
	Score   func(casino.Records) int64
}

// A Place is a standing with its rank. Equal values share a rank.
type Place struct {
	bank.Standing
	Rank int
}

// A Leaderboard is the top of a board.
type Leaderboard struct {
	Board Board
	Top   []Place
	// Own is the place of the player who asked, if they have one below the top.
	Own *Place
	// Records are those that each member's score was made from.
	Records map[casino.MemberID]casino.Records

	House casino.House
	// Last is the latest season to have been won, on the two boards that give a title.
	Last Season
}

// Leaderboard ranks a server's active players. With no board named it takes the
// first that has anyone on it: the ratings, a league's winnings, or the fallback.
func (l League) Leaderboard(ctx context.Context, p casino.Player, board, fallback Board, scorings map[Board]Scoring) (Leaderboard, error) {
	renamed := false
	rankAll := func(tx *casino.Tx) (Leaderboard, error) {
		renamed = tx.Me.ID != 0 && tx.Me.Name != p.Name
		result := Leaderboard{Board: cmp.Or(board, Ratings), House: tx.House}
		standings, err := result.standings(casino.Books(tx), scorings[result.Board])
		if board == "" && err == nil && len(standings) == 0 {
			result.Board = fallback
			if tx.House.League {
				result.Board = SeasonWinnings
			}
			standings, err = result.standings(casino.Books(tx), scorings[result.Board])
		}
		places := Rank(standings)
		result.Top = places[:min(len(places), boardLength)]
		if i := slices.IndexFunc(places, func(p Place) bool { return p.Member == tx.Me.ID }); i >= boardLength {
			result.Own = &places[i]
		}
		return result, err
	}
	result, err := look(ctx, l, p, rankAll)
	if err != nil || !renamed {
		return result, err
	}
	// Any move notes the player's new name.
	if err := l.casino.Change(ctx, casino.Caller{Player: p}, 0, func(*casino.Tx) error { return nil }); err != nil {
		return result, err
	}
	return look(ctx, l, p, rankAll)
}

// standings lists everyone on the board, best first, and fills in what else it shows.
func (l *Leaderboard) standings(tx *bank.Tx, scoring Scoring) (standings []bank.Standing, err error) {
	h, since := l.House, tx.Now().Add(-IdleDays*24*time.Hour)
	if h.League && (l.Board == Ratings || l.Board == SeasonWinnings) {
		l.Last, err = lastSeason(tx, h)
	}
	switch {
	case err != nil:
	case l.Board == Ratings:
		standings, l.Records, err = rankRatings(tx, h.Guild, h.Book(), since)
	case l.Board == SeasonWinnings && !h.League:
		err = casino.Refusal{Reason: casino.NotRanked}
	case l.Board == SeasonWinnings:
		standings, err = tx.RankWinnings(h.House, h.Season, since)
	case scoring.Score == nil:
		standings, err = tx.RankRecord(h.Guild, string(l.Board), since)
	default:
		standings, l.Records, err = rankBy(tx, h.Guild, since, scoring)
	}
	return standings, err
}

// rankBy lists, best first, those who have a score and have played since a time, with the records behind each score.
func rankBy(tx *bank.Tx, guild casino.GuildID, since bank.Millis, scoring Scoring) ([]bank.Standing, map[casino.MemberID]casino.Records, error) {
	holders, err := tx.HoldersOf(guild, scoring.Records, since)
	var standings []bank.Standing
	records := map[casino.MemberID]casino.Records{}
	for _, holder := range holders {
		if score := scoring.Score(holder.Records); score > 0 {
			standings = append(standings, bank.Standing{Member: holder.Member, Name: holder.Name, Value: score})
			records[holder.Member] = holder.Records
		}
	}
	slices.SortStableFunc(standings, func(a, b bank.Standing) int { return cmp.Compare(b.Value, a.Value) })
	return standings, records, err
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

// A Contender is someone who may have a place on a server's boards.
type Contender = bank.Contender

// Contenders lists a server's players but for the forgotten and the struck, the longest away first.
func (l League) Contenders(ctx context.Context, guild casino.GuildID) ([]Contender, error) {
	return view(ctx, l, guild, func(tx *bank.Tx, _ casino.House) ([]Contender, error) { return tx.Contenders(guild) })
}

// Strike takes a member off the server's boards and out of its season, until they next play there. They lose nothing else.
func (l League) Strike(ctx context.Context, who casino.Caller, member casino.MemberID) error {
	return l.casino.Manage(ctx, who, func(tx *casino.Tx) error {
		if tx.Me.ID == member {
			tx.Me.PlayedAt = 0
		}
		casino.Books(tx).Strike(who.Guild, member)
		return tx.RecordChangeBy(tx.Me.ID, casino.Facts{Struck: true}, member)
	})
}
