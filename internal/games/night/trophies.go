package night

import (
	"maps"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

var trophies = []match.Trophy[night]{
	{
		Trophy: casino.Trophy{Name: "comeback", Title: "The comeback", Deed: "won a game night from last place before its last game", Alias: "the Comeback Kid", Bounty: 2000},
		Won:    func(n night, r match.Result) bool { return n.cameBack(r.Seat) },
	},
	{
		Trophy: casino.Trophy{Name: "clean-sweep", Title: "Clean sweep", Deed: "won every game of a night of three or more games and players", Alias: "the Broom", Bounty: 3000},
		Won:    func(n night, r match.Result) bool { return n.starters() >= 3 && n.length() >= 3 && n.swept(r.Seat) },
	},
	{
		Trophy: casino.Trophy{Name: "late-train", Title: "The late train", Deed: "joined a game night late, and won it", Alias: "the Late Arrival", Bounty: 1500},
		Won:    func(n night, r match.Result) bool { return r.Rank == 1 && r.Seat >= n.starters() },
	},
}

// Record counts a win, and lets each game that the seat played enter its own end, trophies and all.
func (n night) Record(result match.Result, records casino.Records) match.Notes {
	if result.Won {
		records[winsRecord]++
		records[result.Week.Record(weekRecord)]++
	}
	notes := match.Notes{}
	for _, game := range n.Played {
		if result.Seat < len(game.Ranks) {
			part := match.Result{Seat: result.Seat, Rank: game.Ranks[result.Seat], Week: result.Week}
			maps.Copy(notes, game.state.Record(part, records))
		}
	}
	return notes
}
