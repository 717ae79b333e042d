package table

import (
	"slices"

	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

var trophies = []match.Trophy[state]{
	{
		Trophy: casino.Trophy{Name: "poker-face", Title: "Poker face", Deed: "bluffed a better hand out of half a buy-in or more", Alias: "Poker Face", Bounty: 750},
		Won: func(s state, own match.Result) bool {
			return slices.ContainsFunc(s.Past, func(r draw.Result) bool { return len(r.Fooled) > 0 && 2*r.Won(own.Seat) >= s.BuyIn })
		},
	},
	{
		Trophy: casino.Trophy{Name: "every-chip", Title: "Every last chip", Deed: "took every chip at a table of four or more", Alias: "the Undertaker", Bounty: 2000},
		Won:    func(s state, own match.Result) bool { return len(s.Seats) >= 4 && s.tookEverything(own.Seat) },
	},
	{
		Trophy: casino.Trophy{Name: "chip-and-chair", Title: "A chip and a chair", Deed: "won at five-card draw from a fifth of a stack or less", Alias: "Shortstack", Bounty: 1000},
		Won: func(s state, own match.Result) bool {
			return slices.Equal(s.leaders(), []int{own.Seat}) && slices.ContainsFunc(s.Past, func(r draw.Result) bool { return 5*r.Stacks[own.Seat] <= s.BuyIn })
		},
	},
	{
		Trophy: casino.Trophy{Name: "dead-mans-hand", Title: "The dead man's hand", Deed: "showed down aces and eights", Alias: "Wild Bill", Bounty: 888},
		Won: func(s state, own match.Result) bool {
			return slices.ContainsFunc(s.Past, func(r draw.Result) bool {
				return !r.Unseen() && slices.Contains(r.Pots[0].Seats, own.Seat) && draw.Rate(r.Cards[own.Seat]).String() == "two pair, aces and eights"
			})
		},
	},
}
