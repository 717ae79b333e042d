package league

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/internal/casino"
)

// keptRivals is the most opponents against whom one player's score is kept.
const keptRivals = 12

// The records of a head-to-head score. Each is followed by the opponent's MemberID, which outlasts their name.
const (
	aheadPrefix  = "ahead-of:"
	behindPrefix = "behind:"
)

// A Score counts the games in which a player finished ahead of an opponent, and behind.
type Score struct{ Ahead, Behind int64 }

func (s Score) games() int64 { return s.Ahead + s.Behind }

// compareRivalry prefers the score whose losing side has won most, and then the longer.
func compareRivalry(a, b Score) int {
	return cmp.Or(cmp.Compare(min(a.Ahead, a.Behind), min(b.Ahead, b.Behind)), cmp.Compare(a.games(), b.games()))
}

func scoresIn(records casino.Records) map[casino.MemberID]Score {
	scores := map[casino.MemberID]Score{}
	for name := range records {
		for _, prefix := range []string{aheadPrefix, behindPrefix} {
			if number, ok := strings.CutPrefix(name, prefix); ok {
				id, _ := strconv.ParseInt(number, 10, 64) // noteRivals wrote it
				scores[casino.MemberID(id)] = Score{records[aheadPrefix+number], records[behindPrefix+number]}
			}
		}
	}
	return scores
}

// A placing is where one person finished in a game.
type placing struct {
	Member casino.MemberID
	Rank   int
}

// noteRivals enters in a player's records how they finished against each person of a game. A tie counts for neither.
// Once [keptRivals] are kept, a game may replace one: the least played of those who were not in it.
func noteRivals(records casino.Records, rank int, field []placing) {
	scores := scoresIn(records)
	absent := maps.Clone(scores)
	for _, p := range field {
		delete(absent, p.Member)
	}
	for _, p := range field {
		if p.Rank == rank {
			continue
		}
		if _, known := scores[p.Member]; !known {
			if len(scores) >= keptRivals {
				if len(absent) == 0 {
					continue
				}
				dropped := leastPlayed(absent)
				delete(records, fmt.Sprint(aheadPrefix, dropped))
				delete(records, fmt.Sprint(behindPrefix, dropped))
				delete(scores, dropped)
				absent = nil
			}
			scores[p.Member] = Score{}
		}
		if rank < p.Rank {
			records[fmt.Sprint(aheadPrefix, p.Member)]++
		} else {
			records[fmt.Sprint(behindPrefix, p.Member)]++
		}
	}
}

func leastPlayed(scores map[casino.MemberID]Score) casino.MemberID {
	return slices.MinFunc(slices.Sorted(maps.Keys(scores)), func(a, b casino.MemberID) int {
		return cmp.Compare(scores[a].games(), scores[b].games())
	})
}

// A Rival is an opponent, with the player's score against them.
type Rival struct {
	Name, Username string
	Score
}

// chiefRival returns the opponent with whom the player has traded most wins, or nil. The forgotten and those on a break are passed over.
func chiefRival(tx *casino.Tx) (chief *Rival, err error) {
	scores := scoresIn(tx.Me.Records)
	if len(scores) == 0 {
		return nil, nil
	}
	members, err := casino.Books(tx).MembersByID(slices.Collect(maps.Keys(scores)))
	for _, m := range members {
		if m.User != "" && m.Player.BreakUntil <= tx.Now() && (chief == nil || compareRivalry(scores[m.ID], chief.Score) > 0) {
			chief = &Rival{m.Name, m.Username, scores[m.ID]}
		}
	}
	return chief, err
}
