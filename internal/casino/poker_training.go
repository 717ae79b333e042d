package casino

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/bank"
)

// RankedHands is how many graded hands put a player on the accuracy board.
const RankedHands = 20

// The records behind a player's accuracy. The first two are followed by a poker.Kind.
const (
	gradedRecord = "poker-graded:"
	rightRecord  = "poker-right:"
	lostRecord   = "poker-lost" // in millionths of a bet
)

// An Accuracy is how well a player has held, over all their hands played without advice.
type Accuracy struct {
	poker.Score
	// Lost is the value that their mistakes gave away, in bets.
	Lost float64
	// Weakest is the kind of hold that they have missed most often, once they have missed one twice.
	Weakest poker.Kind
	byKind  map[poker.Kind]poker.Score
}

func accuracyOf(records bank.Records) Accuracy {
	a := Accuracy{Lost: float64(records[lostRecord]) / 1e6, byKind: map[poker.Kind]poker.Score{}}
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
func (v *visit) grade(p pokerRound, advice *poker.Advice) (Accuracy, error) {
	records, err := v.tx.Records(v.member.ID)
	if err != nil || p.Advised {
		return accuracyOf(records), err
	}
	_, kind := p.rules.Describe(p.Cards.Hand(), advice.Best())
	changed := bank.Records{}
	add := func(name string, n int64) {
		records[name] += n
		changed[name] = records[name]
	}
	add(gradedRecord+string(kind), 1)
	if advice.IsBest(p.Held) {
		add(rightRecord+string(kind), 1)
	} else {
		add(lostRecord, int64(math.Round(1e6*advice.Cost(p.Held))))
	}
	accuracy := accuracyOf(records)
	if accuracy.Hands >= RankedHands {
		changed[string(PokerAccuracy)] = int64(10_000 * accuracy.Right / accuracy.Hands)
	}
	return accuracy, v.tx.SetRecords(v.member.ID, changed)
}

// TrainPoker deals a free hand chosen to stretch the player. One of the same
// game that they left open comes back instead, so hard hands cannot be skipped.
func (c *Casino) TrainPoker(ctx context.Context, who Caller, game *poker.Game) (Hand, error) {
	return move(ctx, c, who, func(v *visit) (Hand, error) { return c.trainPoker(v, who, game) })
}

func (c *Casino) trainPoker(v *visit, who Caller, game *poker.Game) (Hand, error) {
	open, err := v.openHands(pokerTraining)
	if err != nil {
		return Hand{}, err
	}
	for _, p := range open {
		if p.rules == game {
			return v.resume(p), v.tx.SetRecords(v.member.ID, bank.Records{lastHandRecord + p.Round.Game: int64(p.ID)})
		}
	}
	records, err := v.tx.Records(v.member.ID)
	if err != nil {
		return Hand{}, err
	}
	round, luck := c.freeRound(v, pokerTraining, who.Interaction)
	hand := game.Practice(luck, accuracyOf(records).byKind)
	var cards poker.Deal
	copy(cards[:], hand[:])
	p, err := v.openPoker(round, game, cards)
	if err != nil {
		return Hand{}, err
	}
	return v.hand(p), v.tx.MarkPlayed(v.member.ID)
}

// NotePokerAdvice records that a player asked about some cards. If those are an
// open hand of theirs, in any order, it counts as advised, and live is true.
func (c *Casino) NotePokerAdvice(ctx context.Context, who Caller, cards poker.Hand) (live bool, err error) {
	sorted := func(h poker.Hand) poker.Hand { slices.Sort(h[:]); return h }
	id, err := view(ctx, c, func(tx *bank.Tx) (RoundID, error) {
		v, err := peek(tx, who.Player)
		if err != nil {
			return 0, err
		}
		for _, kind := range []Game{Poker, pokerTraining} {
			open, err := v.openHands(kind)
			if err != nil {
				return 0, err
			}
			if i := slices.IndexFunc(open, func(p pokerRound) bool { return sorted(p.Cards.Hand()) == sorted(cards) }); i >= 0 {
				return open[i].ID, nil
			}
		}
		return 0, nil
	})
	if err != nil || id == 0 {
		return false, err
	}
	_, err = c.AdvisePoker(ctx, who, id)
	return true, err
}
