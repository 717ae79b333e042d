// Package table is /poker table: five-card draw between friends, with betting. The rules are in engine/draw.
package table

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// What a match is played with, unless its host says otherwise.
const (
	usualHands = 8
	usualStack = 1000
)

// Game is five-card draw. Its options are the number of hands, or empty for the usual.
var Game = &match.Game[state]{
	About: match.About{
		Name: "draw", Title: "Five-card draw", Command: "/poker table", Rules: howToPlay,
		Seats: match.Seats{Min: draw.MinSeats, Max: draw.MaxSeats}, Stakes: match.Pot,
		LeastBuyIn: draw.MinBuyIn,
	},
	Start:    start,
	Move:     state.move,
	Timeout:  match.Infallible(state.timeout),
	Status:   state.status,
	View:     state.view,
	Proof:    state.proof,
	Regular:  state.regularMove,
	Trophies: trophies,
}

var howToPlay = []string{
	"**My hand** shows your five cards. Everyone bets, swaps up to three cards, and bets again. The best hand takes the pot, or the last one not folded.",
	"**Check** passes for free. **Call** matches the bet. **Bet** and **Raise** make the others pay to stay in. **Fold** gives up this hand.",
	"Two players post blinds, forced bets that double every four hands. At the end you keep your stack.",
	"From best to worst:",
	chat.FixedWidth([]string{
		"Straight flush   5♥ 6♥ 7♥ 8♥ 9♥",
		"Four of a kind   Q♣ Q♦ Q♥ Q♠",
		"Full house       8♣ 8♦ 8♠ K♥ K♠",
		"Flush            2♦ 6♦ 9♦ J♦ A♦",
		"Straight         4♣ 5♦ 6♠ 7♥ 8♣",
		"Three of a kind  7♣ 7♦ 7♠",
		"Two pair         J♣ J♥ 4♦ 4♠",
		"A pair           A♣ A♥",
		"High card        K♠",
	}),
	"-# Miss two turns running and you stand up. Every hand is public once the match is over.",
}

// Command returns /poker table.
func Command(k *chat.Kit) bot.Command {
	return bot.Command{
		Name: "table", Description: "Five-card draw with friends: bet, raise, bluff or fold",
		Options: []bot.Option{
			chat.AmountOption("buyin", "Everyone's stack, in chips: at least 100 (default: 1,000 points, and no chips)", false),
			{Name: "hands", Description: "How many hands (default: 8)", Kind: bot.IntOption, Min: 1, Max: draw.MaxHands},
		},
		Handle: func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
			buyIn, err := chat.OptionalAmount(r, "buyin")
			if err != nil {
				return bot.Reply{}, err
			}
			hands := cmp.Or(r.Int("hands"), usualHands)
			return host.In(k).Open(ctx, r, Game, match.Opening{Amount: buyIn, Options: chat.Arg(hands), Variant: chat.Counted(hands, "hand")})
		},
	}
}

// Lobby says in a few lines what is at stake.
func (state) Lobby(t match.Table) match.Lobby {
	stack, pays := cmp.Or(t.Ante, usualStack), ""
	if t.ForChips() {
		pays = ", and is paid their stack at the end"
	}
	small, big := draw.Blinds(stack, 1)
	return match.Lobby{Rules: []string{
		"Five cards each. Bet, swap up to three, and bet again. The best hand takes the pot, or the best bluff.",
		fmt.Sprintf("Everyone starts with %s%s. Blinds start at %s and %s.", counted(stack, t), pays, number(small), number(big)),
		"Every hand is public once the match is over.",
	}}
}

func start(setup match.Setup, deck casino.Source) (state, error) {
	hands, err := strconv.Atoi(cmp.Or(setup.Options, strconv.Itoa(usualHands)))
	if err != nil {
		return state{}, fmt.Errorf("%q is not a number of hands", setup.Options)
	}
	m, err := draw.NewMatch(draw.Setup{Seats: setup.Seats, Hands: hands, BuyIn: cmp.Or(setup.Ante, usualStack), Regulars: setup.Regulars}, deck)
	return state{Match: m, Paused: true}, err
}

// proof gives each seat's five cards in each hand, then the three set aside for it.
func (s state) proof() []string {
	lines := []string{fmt.Sprint("First big blind: seat ", s.Opener+1)}
	for hand := 1; hand <= s.Hands(); hand++ {
		for seat, dealt := range slices.Collect(slices.Chunk(s.Deal(hand), draw.CardsPerSeat)) {
			lines = append(lines, fmt.Sprintf("Hand %d, seat %d: %s / %s %s %s", hand, seat+1, poker.Hand(dealt), dealt[5], dealt[6], dealt[7]))
		}
	}
	return lines
}

// Describe gives a seat's stack.
func (s state) Describe(_ match.Table, seat int) string {
	if !s.Over {
		return fmt.Sprintf("a stack of %s in hand %d of %d", number(s.Stacks()[seat]), s.Number, s.Hands())
	}
	return fmt.Sprintf("a stack of %s after %s", number(s.Stacks()[seat]), chat.Counted(s.Number, "hand"))
}
