package hand

import (
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

var cardSharp = match.Trophy[handState]{Trophy: casino.Trophy{
	Name: "card-sharp", Title: "Card sharp", Deed: "reached 95% on the poker accuracy board", Alias: "the Professor", Bounty: 1000,
	Proven: casino.AtLeast(accuracyRecord, 9500),
}}

var handTrophies = append(cards.Trophies(func(h handState, _ int) (all []cards.Drawing) {
	for _, deal := range h.deals() {
		all = append(all, cards.Drawing{Game: h.Machine.game, Deal: deal, Held: h.Held})
	}
	return all
}), cardSharp)

var trainingTrophies = []match.Trophy[handState]{cardSharp}
