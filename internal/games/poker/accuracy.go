package poker

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// rankedHands is how many graded hands put a player on the accuracy board.
const rankedHands = 20

// The records behind a player's accuracy. The first two are followed by a poker.Kind.
const (
	gradedRecord   = "poker-graded:"
	rightRecord    = "poker-right:"
	lostRecord     = "poker-lost"     // in millionths of a bet
	accuracyRecord = "poker-accuracy" // in hundredths of a percent
)

func accuracyBoard() chat.Board {
	return chat.Board{
		Record: accuracyRecord, Title: "Poker accuracy", Entry: "Earn a place with `/poker train`.",
		Value: func(n int64) string { return chat.Percent(float64(n) / 10000) },
	}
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

// grade enters a finished hand in the player's accuracy, unless they had advice on it.
// Typed pays can make any hold right, so their hands are kept only as mistakes.
func (h handState) grade(_ match.Result, records casino.Records) match.Feats {
	if h.Advised {
		return nil
	}
	advice := h.advice()
	noteMistake(records, h.Machine.game, h.Cards.Hand(), h.Held, advice.IsBest(h.Held))
	if !isListed(h.Machine.game) {
		return nil
	}
	_, kind := h.Machine.game.Describe(h.Cards.Hand(), advice.Best())
	if records[gradedRecord+string(kind)]++; advice.IsBest(h.Held) {
		records[rightRecord+string(kind)]++
	} else {
		records[lostRecord] += int64(math.Round(1e6 * advice.Cost(h.Held)))
	}
	if a := accuracyOf(records); a.Hands >= rankedHands {
		records[accuracyRecord] = int64(10_000 * a.Right / a.Hands)
	}
	return nil
}
