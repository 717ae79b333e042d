package cards

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/match"
)

// The verbs of a move in a hand. Each may be followed by some of its cards.
const (
	// HoldMove is not a toggle, so presses from a message not yet redrawn all add up, in any order.
	HoldMove    = "hold"
	ReleaseMove = "release"
	// DrawMove plays the holds on record, which may be ahead of those that the message shows, and adds its own cards to them.
	DrawMove   = "draw"
	AdviseMove = "advise"
)

// ErrOldButton refuses a button whose arguments mean nothing, in the words that an unknown button gets.
var ErrOldButton = bot.Refuse("That button no longer works. Run the command again for a fresh one.")

// Move writes a move as a button carries it and a round stores it.
func Move(verb string, cards poker.Hold) string { return fmt.Sprintf("%s %d", verb, cards) }

// ParseMove reads what Move wrote, or a verb alone.
func ParseMove(move string) (poker.DuelMove, error) {
	verb, number, _ := strings.Cut(move, " ")
	cards, err := strconv.ParseUint(cmp.Or(number, "0"), 10, len(poker.Hand{}))
	m, ok := map[string]poker.DuelMove{
		HoldMove:    {Keep: poker.Hold(cards)},
		ReleaseMove: {Release: poker.Hold(cards)},
		DrawMove:    {Keep: poker.Hold(cards), Draw: true},
		AdviseMove:  {Advised: true},
	}[verb]
	if !ok || err != nil {
		return poker.DuelMove{}, ErrOldButton
	}
	return m, nil
}

// StatusAlone is that of a game for one, which waits for its player until it is over.
func StatusAlone(step int, over bool) match.Status {
	if over {
		return match.Status{Step: step, Over: true}
	}
	return match.Status{Step: step, Waiting: []int{0}}
}
