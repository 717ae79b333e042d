package cards

import (
	"slices"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// A Drawing is a play that has been drawn to.
type Drawing struct {
	Play
	Final poker.Hand
}

// DrawTo plays a deal with a hold.
func DrawTo(game *poker.Game, deal poker.Deal, held poker.Hold) Drawing {
	return Drawing{Play{game, deal.Hand(), held}, deal.Draw(held)}
}

// Result is what the final hand makes.
func (d Drawing) Result() poker.Result { return d.Game.Judge(d.Final) }

// Drawn is the final hand, with the cards that were held marked.
func (d Drawing) Drawn() Play { return Play{d.Game, d.Final, d.Held} }

func (d Drawing) makes(lineKey string) bool {
	line := d.Result().Line
	return line >= 0 && d.Game.Lines()[line].Key == lineKey
}

// Trophies are those of every game in which cards are drawn, whose state gives a seat's drawings.
func Trophies[S any](drawingsOf func(s S, seat int) []Drawing) []match.Trophy[S] {
	drew := func(is func(Drawing) bool) func(S, match.Result) bool {
		return func(s S, r match.Result) bool { return slices.ContainsFunc(drawingsOf(s, r.Seat), is) }
	}
	return []match.Trophy[S]{
		{
			Trophy: casino.Trophy{Name: "royal-flush", Title: "Royal flush", Deed: "made a royal flush with no wild card", Alias: "the Royal", Bounty: 25_000},
			Won:    drew(func(d Drawing) bool { return d.makes("royal") }),
		},
		{
			Trophy: casino.Trophy{Name: "straight-flush", Title: "Straight flush", Deed: "made a straight flush", Alias: "the Straight Shooter", Bounty: 2500},
			Won:    drew(func(d Drawing) bool { return d.makes("straight-flush") }),
		},
		{
			Trophy: casino.Trophy{Name: "thin-air", Title: "Out of thin air", Deed: "threw away all five cards, and drew a hand that pays 4 or more", Alias: "the Conjurer", Bounty: 1500},
			Won:    drew(func(d Drawing) bool { return d.Held == 0 && d.Result().Pay >= 4 }),
		},
	}
}
