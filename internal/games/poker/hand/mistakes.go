package hand

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// A mistake is a record named for its game's spec, its hand and its hold. Its
// value is a serial number. A player keeps their latest few in each server.
const (
	mistakeRecord = "poker-mistake:"
	mostMistakes  = 20
)

type mistake struct {
	record string
	serial int64
	spec   string
	hand   poker.Hand
	held   poker.Hold
}

// mistakesOf returns a player's mistakes, oldest first.
func mistakesOf(records casino.Records) (all []mistake) {
	for name, serial := range records {
		rest, ok := strings.CutPrefix(name, mistakeRecord)
		if parts := strings.Split(rest, "/"); ok && len(parts) == 3 {
			held, _ := strconv.Atoi(parts[2])
			m := mistake{record: name, serial: serial, spec: parts[0], held: poker.Hold(held) & poker.HoldAll}
			for i, card := range strings.SplitN(parts[1], " ", len(m.hand)) {
				m.hand[i] = cardsByName[card]
			}
			all = append(all, m)
		}
	}
	slices.SortFunc(all, func(a, b mistake) int { return cmp.Compare(a.serial, b.serial) })
	return all
}

// cardsByName reads stored cards, which are read on every draw and need none of ParseHand's care.
var cardsByName = func() map[string]poker.Card {
	byName := map[string]poker.Card{}
	for card := range poker.Joker + 1 {
		byName[card.String()] = card
	}
	return byName
}()

// noteMistake keeps a hand that was held wrongly. Either way, it replaces an earlier mistake with the same hand in any suits.
func noteMistake(records casino.Records, game *poker.Game, hand poker.Hand, held poker.Hold, right bool) {
	spec, serial := cards.Spec(game), int64(1)
	var kept []mistake
	for _, m := range mistakesOf(records) {
		serial = m.serial + 1
		if m.spec == spec && ranksBySuit(m.hand) == ranksBySuit(hand) {
			delete(records, m.record)
		} else {
			kept = append(kept, m)
		}
	}
	if right {
		return
	}
	if len(kept) >= mostMistakes {
		delete(records, kept[0].record)
	}
	records[fmt.Sprintf("%s%s/%v/%d", mistakeRecord, spec, hand, held)] = serial
}

// ranksBySuit is the same for hands that differ only in their order and by renaming suits.
func ranksBySuit(hand poker.Hand) (sets [4]uint16) {
	for _, card := range hand {
		if card != poker.Joker {
			sets[card.Suit()] |= 1 << card.Rank()
		}
	}
	slices.Sort(sets[:])
	return sets
}

// practiceHand deals a hand to train on. Each mistake in this game gives one
// chance in twelve, up to a third in all, that it is one of those in other suits and another order.
func practiceHand(game *poker.Game, records casino.Records, luck casino.Source) poker.Hand {
	spec := cards.Spec(game)
	missed := slices.DeleteFunc(mistakesOf(records), func(m mistake) bool { return m.spec != spec })
	if len(missed) == 0 || luck.IntN(12) >= min(len(missed), 4) {
		return game.Practice(luck, accuracyOf(records).byKind)
	}
	hand, turn := missed[luck.IntN(len(missed))].hand, poker.Card(1+luck.IntN(3))
	for i, card := range hand {
		if card != poker.Joker {
			hand[i] = card - card%4 + (card+turn)%4
		}
	}
	for i := range hand {
		other := luck.IntN(i + 1)
		hand[i], hand[other] = hand[other], hand[i]
	}
	return hand
}
