package sevens

import (
	"slices"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// diceTrophies are those of every game that bets on dice, whose state gives a seat's rolls.
func diceTrophies[S any](rollsOf func(s S, seat int) sevens.Game) []match.Trophy[S] {
	return []match.Trophy[S]{
		{Trophy: casino.Trophy{
			Name: "long-ride", Title: "The long ride", Deed: "scored 200 or more before the seven", Alias: "the Long Rider", Bounty: 500,
			Proven: casino.AtLeast(bestScoreRecord, 200),
		}},
		{Trophy: casino.Trophy{
			Name: "off-the-map", Title: "Off the map", Deed: "scored 400 or more before the seven", Alias: "the Seven Dodger", Bounty: 10_000,
			Proven: casino.AtLeast(bestScoreRecord, 400),
		}},
		{Trophy: casino.Trophy{
			Name: "hot-streak", Title: "Hot streak", Deed: "won ten dice bets in a row", Alias: "Hot Hands", Bounty: 300,
			Proven: casino.AtLeast(bestStreakRecord, 10),
		}},
		{
			Trophy: casino.Trophy{Name: "long-shot", Title: "Long shot", Deed: "called a target of 150 or more, and made it", Alias: "Long Shot", Bounty: 750},
			Won:    func(_ S, r match.Result) bool { return r.Target >= 150 && r.Payout > 0 },
		},
		{
			Trophy: casino.Trophy{Name: "dead-eye", Title: "Dead eye", Deed: "hit a target of 50 or more on the nose", Alias: "Dead-Eye", Bounty: 1000},
			Won:    func(s S, r match.Result) bool { return r.Target >= 50 && rollsOf(s, r.Seat).Score() == r.Target },
		},
		{
			Trophy: casino.Trophy{Name: "seeing-double", Title: "Seeing double", Deed: "rolled four doubles running", Alias: "Double Trouble", Bounty: 1500},
			Won:    func(s S, r match.Result) bool { return longestDoubles(rollsOf(s, r.Seat)) >= 4 },
		},
	}
}

func longestDoubles(game sevens.Game) (longest int) {
	run := 0
	for _, roll := range game {
		run++
		if !roll.Double() {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

var standoffTrophies = []match.Trophy[sevens.Standoff]{
	{
		Trophy: casino.Trophy{Name: "bank-job", Title: "The bank job", Deed: "doubled a bank to 150 or more in a standoff", Alias: "the Lone Banker", Bounty: 750},
		Won: func(s sevens.Standoff, r match.Result) bool {
			return slices.ContainsFunc(s.Banks[:], func(leg []sevens.Banking) bool { return leg[r.Seat].Double && leg[r.Seat].Points >= 150 })
		},
	},
	{
		Trophy: casino.Trophy{Name: "last-leg", Title: "On the last leg", Deed: "won a standoff from last place, 50 or more behind", Alias: "Lazarus", Bounty: 1000},
		Won:    wonFromLast,
	},
	{
		Trophy: casino.Trophy{Name: "one-more-roll", Title: "One more roll", Deed: "met the seven in all three legs of a standoff", Alias: "Hard Luck", Bounty: 70},
		Won: func(s sevens.Standoff, r match.Result) bool {
			return !slices.ContainsFunc(s.Banks[:], func(leg []sevens.Banking) bool { return leg[r.Seat].Roll > 0 })
		},
	},
}

// wonFromLast looks at the totals as the last leg began.
func wonFromLast(s sevens.Standoff, r match.Result) bool {
	before := s.Totals()
	for seat, b := range s.Banks[sevens.Legs-1] {
		before[seat] -= b.Points
	}
	return r.Rank == 1 && before[r.Seat] == slices.Min(before) && slices.Max(before)-before[r.Seat] >= 50
}
