package duel

import (
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

var duelTrophies = append(cards.Trophies(duelDrawings),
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
func duelDrawings(d poker.Duel, seat int) (all []cards.Drawing) {
	for hand, deal := range d.Deals {
		if play := d.Plays[hand][seat]; play.Drawn {
			all = append(all, cards.DrawTo(d.Game(), deal, play.Hold))
		}
	}
	return all
}

func flawless(d poker.Duel, seat int) bool {
	score := d.Scores()[seat]
	return score.Best == poker.DuelHands && score.Advised == 0
}
