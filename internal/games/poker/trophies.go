package poker

import (
	"slices"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// A drawing is a deal, and what a player held of it.
type drawing struct {
	game *poker.Game
	deal poker.Deal
	held poker.Hold
}

func (d drawing) result() poker.Result { return d.game.Judge(d.deal.Draw(d.held)) }

func (d drawing) makes(lineKey string) bool {
	line := d.result().Line
	return line >= 0 && d.game.Lines()[line].Key == lineKey
}

// drawTrophies are those of every game in which cards are drawn, whose state gives a seat's drawings.
func drawTrophies[S any](drawingsOf func(s S, seat int) []drawing) []match.Trophy[S] {
	drew := func(is func(drawing) bool) func(S, match.Result) bool {
		return func(s S, r match.Result) bool { return slices.ContainsFunc(drawingsOf(s, r.Seat), is) }
	}
	return []match.Trophy[S]{
		{
			Trophy: casino.Trophy{Name: "royal-flush", Title: "Royal flush", Deed: "made a royal flush with no wild card", Alias: "the Royal", Bounty: 25_000},
			Won:    drew(func(d drawing) bool { return d.makes("royal") }),
		},
		{
			Trophy: casino.Trophy{Name: "straight-flush", Title: "Straight flush", Deed: "made a straight flush", Alias: "the Straight Shooter", Bounty: 2500},
			Won:    drew(func(d drawing) bool { return d.makes("straight-flush") }),
		},
		{
			Trophy: casino.Trophy{Name: "thin-air", Title: "Out of thin air", Deed: "threw away all five cards, and was paid 4 or more", Alias: "the Conjurer", Bounty: 1500},
			Won:    drew(func(d drawing) bool { return d.held == 0 && d.result().Pay >= 4 }),
		},
	}
}

var cardSharp = match.Trophy[handState]{Trophy: casino.Trophy{
	Name: "card-sharp", Title: "Card sharp", Deed: "reached 95% on the poker accuracy board", Alias: "the Professor", Bounty: 1000,
	Proven: casino.AtLeast(accuracyRecord, 9500),
}}

var handTrophies = append(drawTrophies(func(h handState, _ int) (all []drawing) {
	for _, deal := range h.deals() {
		all = append(all, drawing{h.Machine.game, deal, h.Held})
	}
	return all
}), cardSharp)

var trainingTrophies = []match.Trophy[handState]{cardSharp}

var duelTrophies = append(drawTrophies(duelDrawings),
	match.Trophy[poker.Duel]{
		Trophy: casino.Trophy{Name: "clean-hands", Title: "Clean hands", Deed: "won a duel with five best holds, unadvised", Alias: "the Gunslinger", Bounty: 750},
		Won:    func(d poker.Duel, r match.Result) bool { return r.Rank == 1 && flawless(d, r.Seat) },
	},
	match.Trophy[poker.Duel]{
		Trophy: casino.Trophy{Name: "robbed", Title: "Robbed", Deed: "lost a duel with five best holds, unadvised", Alias: "the Wronged", Bounty: 700},
		Won:    func(d poker.Duel, r match.Result) bool { return r.Rank > 1 && flawless(d, r.Seat) },
	},
)

// duelDrawings leaves out the hands that the timer drew.
func duelDrawings(d poker.Duel, seat int) (all []drawing) {
	for hand, deal := range d.Deals {
		if play := d.Plays[hand][seat]; play.Drawn {
			all = append(all, drawing{d.Game(), deal, play.Hold})
		}
	}
	return all
}

func flawless(d poker.Duel, seat int) bool {
	for hand, deal := range d.Deals {
		if play := d.Plays[hand][seat]; play.Advised || !d.Game().Advise(deal.Hand()).IsBest(play.Hold) {
			return false
		}
	}
	return true
}

var perfectDay = casino.Trophy{
	Name: "perfect-day", Title: "A perfect day", Deed: "held best in all five of the day's hands", Alias: "High Noon", Bounty: 2000,
	Proven: casino.AtLeast(perfectRecord, 1),
}
