package hand

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// rankedHands is how many graded hands put a player on the accuracy board.
const rankedHands = 20

// The records behind a player's accuracy. The first two are followed by a poker.Kind.
const (
	gradedRecord   = "poker-graded:"
	rightRecord    = "poker-right:"
	advisedRecord  = "poker-advised"  // hands played with advice
	lostRecord     = "poker-lost"     // in millionths of a bet
	accuracyRecord = "poker-accuracy" // in hundredths of a percent
)

// AccuracyBoard ranks players by how often they hold best.
var AccuracyBoard = chat.Board{
	Record: accuracyRecord, Title: "Poker accuracy", Entry: "Earn a place with `/poker train`. A hand played with advice counts here as a miss.",
	Value: func(n int64) string { return chat.Percent(float64(n) / 10000) },
}

// An accuracy is how well a player has held, over all their hands played without advice.
type accuracy struct {
	poker.Score
	// Lost is the value that their mistakes gave away, in bets.
	Lost float64
	// Weakest is the kind of hold that they have missed most often, once they have missed one twice.
	Weakest poker.Kind
	byKind  map[poker.Kind]poker.Score
}

func accuracyOf(records casino.Records) accuracy {
	a := accuracy{Lost: float64(records[lostRecord]) / 1e6, byKind: map[poker.Kind]poker.Score{}}
	mostMissed := 1
	for _, name := range slices.Sorted(maps.Keys(records)) {
		kind, ok := strings.CutPrefix(name, gradedRecord)
		if !ok {
			continue
		}
		score := poker.Score{Hands: int(records[name]), Right: int(records[rightRecord+kind])}
		a.byKind[poker.Kind(kind)] = score
		a.Hands, a.Right = a.Hands+score.Hands, a.Right+score.Right
		if missed := score.Hands - score.Right; missed > mostMissed {
			mostMissed, a.Weakest = missed, poker.Kind(kind)
		}
	}
	return a
}

// Record enters a finished hand in the player's accuracy. One with advice is left out of that,
// but is a miss on the board: otherwise asking would be a way to skip every hard hand.
// Typed pays can make any hold right, so their hands are kept only as mistakes.
func (h handState) Record(_ match.Result, records casino.Records) match.Notes {
	if !h.Advised {
		h.gradeHold(records)
	} else if cards.IsListed(h.Machine.Game) {
		records[advisedRecord]++
	}
	if a := accuracyOf(records); a.Hands >= rankedHands {
		records[accuracyRecord] = 10_000 * int64(a.Right) / (int64(a.Hands) + records[advisedRecord])
	}
	return nil
}

func (h handState) gradeHold(records casino.Records) {
	advice := h.play().Advice()
	noteMistake(records, h.Machine.Game, h.Cards.Hand(), h.Held, advice.IsBest(h.Held))
	if !cards.IsListed(h.Machine.Game) {
		return
	}
	_, kind := h.Machine.Describe(h.Cards.Hand(), advice.Best())
	records[gradedRecord+string(kind)]++
	if advice.IsBest(h.Held) {
		records[rightRecord+string(kind)]++
	} else {
		records[lostRecord] += int64(math.Round(1e6 * advice.Cost(h.Held)))
	}
}

var cardSharp = match.Trophy[handState]{Trophy: casino.Trophy{
	Name: "card-sharp", Title: "Card sharp", Deed: "reached 95% on the poker accuracy board", Alias: "the Professor", Bounty: 1000,
	Proven: casino.AtLeast(accuracyRecord, 9500),
}}
