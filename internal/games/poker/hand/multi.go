package hand

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// Several hands may be drawn to one deal. They are one round with one stake, which they share equally.

// handsOf returns how many hands to draw to one deal: an option, or the third argument of Change bet and its form.
func handsOf(r *bot.Request) (int, error) {
	hands := int(cmp.Or(r.Int("hands"), max(chat.NumberArg(r, 2), 1)))
	if !slices.Contains([]int{1, 3, 5, 10}, hands) {
		return 0, bot.Refuse("A machine draws 1, 3, 5 or 10 hands to one deal.")
	}
	return hands, nil
}

// forAllHands explains a stake that is too large because the bet is on each of several hands.
func forAllHands(err error, hands int) error {
	refusal, ok := errors.AsType[casino.Refusal](err)
	if !ok || hands == 1 || refusal.Reason != casino.StakeOverBankroll && refusal.Reason != casino.StakeTooLarge {
		return err
	}
	limit := "the house's largest bet is"
	if refusal.Reason == casino.StakeOverBankroll {
		limit = "you have"
	}
	return chat.Refusef("The bet is on each of %d hands, which comes to %s, and %s %s. Bet less, or play fewer hands.",
		hands, chat.Chips(refusal.Chips), limit, chat.Chips(refusal.Limit))
}

// handOptions is what a hand is opened with: a game's spec, then "*3" for three hands at once.
func handOptions(game *poker.Game, hands int) string {
	if hands == 1 {
		return cards.Spec(game)
	}
	return cards.Spec(game) + "*" + strconv.Itoa(hands)
}

// newHand returns a hand with no cards yet. Its handler has checked the options.
func newHand(setup match.Setup) handState {
	spec, count, _ := strings.Cut(setup.Options, "*")
	game, _ := cards.GameOfSpec(spec)
	hands, _ := strconv.Atoi(count)
	return handState{Machine: storedMachine{game}, More: make([]poker.Hand, max(hands-1, 0))}
}

// everyFinal sums up several hands drawn to one deal, and lists them.
func (h handState) everyFinal(p match.Player) (sum, list string) {
	paying := 0
	for _, d := range h.drawings() {
		line := d.Drawn().HandText()
		if result := d.Result(); result.Pay > 0 {
			paying, line = paying+1, fmt.Sprintf("**%s** %s, %s", line, result.Name, humanize.Comma(result.Pay*h.betOnEach(p)))
		}
		list = chat.Lines(list, line)
	}
	if paying == 0 {
		return fmt.Sprintf("None of the %d hands pays.", h.hands()), list
	}
	return fmt.Sprintf("%d of the %d hands paid, for %s in all.", paying, h.hands(), chat.Chips(p.Payout)), list
}

func (h handState) betOnEach(p match.Player) int64 { return p.Chips / int64(h.hands()) }
