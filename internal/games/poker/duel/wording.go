package duel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// A playedHold is one way to play a hand, and the seats that chose it.
type playedHold struct {
	hold  poker.Hold
	seats []int
}

// holdsPlayed returns the holds of the hand in play from the most valuable to
// the least. The first is a best hold, even if nobody chose one.
func holdsPlayed(d poker.Duel) []playedHold {
	advice, seats := d.Game().Advise(d.Deals[d.Hand].Hand()), map[poker.Hold][]int{}
	for seat, play := range d.Plays[d.Hand] {
		seats[play.Hold] = append(seats[play.Hold], seat)
	}
	var holds []playedHold
	for _, hold := range advice.Ranked() {
		if seats[hold] != nil {
			holds = append(holds, playedHold{hold, seats[hold]})
		}
	}
	if !advice.IsBest(holds[0].hold) {
		holds = slices.Insert(holds, 0, playedHold{hold: advice.Best()})
	}
	return holds
}

// seatsByPlace returns the seats from first to last.
func seatsByPlace(d poker.Duel) []int {
	places := d.Standings()
	seats := make([]int, len(places))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	return seats
}

func paysText(result poker.Result) string {
	if result.Pay == 0 {
		return result.Name + ", no pay"
	}
	return fmt.Sprintf("%s pays %d", result.Name, result.Pay)
}

func worthText(advice *poker.Advice, hold poker.Hold) string {
	if advice.IsBest(hold) {
		return "best hold"
	}
	return "gave away " + givenAway(advice.Cost(hold))
}

// givenAway writes a value to two decimals, or as many more as show that it is not nothing.
func givenAway(value float64) string {
	if 0 < value && value < 0.01 {
		return cards.Decimals(value)
	}
	return fmt.Sprintf("%.2f", value)
}

func skillText(score poker.DuelScore) string {
	if score.GivenAway.Sign() == 0 {
		return "perfect"
	}
	return "−" + givenAway(cards.Float(score.GivenAway))
}

func luckText(score poker.DuelScore) string {
	return strings.Replace(fmt.Sprintf("%+.1f", cards.Float(score.Luck)), "-", "−", 1)
}
