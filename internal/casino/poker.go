package casino

import (
	"context"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/bank"
)

// pokerTraining is a hand of poker with no stake, which is graded and not drawn to.
const pokerTraining Game = "poker-train"

// DefaultPokerBet is staked when a player names no bet, as far as the limits and their bankroll allow.
const DefaultPokerBet = 10

// lastHandRecord, followed by a round's game, is the round whose Deal again button is current.
const lastHandRecord = "last-hand:"

// A Hand is a hand of video poker as its player may see it, and their position.
// It holds no card that is still in the deck.
type Hand struct {
	Receipt
	Seat
	Game  *poker.Game
	Dealt poker.Hand
	Held  poker.Hold
	// Stake is zero in training.
	Stake int64
	// Book is the season whose bankroll the stake came from, or 0 for the classic one.
	Book int
	// Advised says that the player asked for advice, so the hand is not graded.
	Advised bool
	// Resumed says that a deal brought back a hand that was open already.
	Resumed bool

	// Done says that the hand is over. Only then are the rest set.
	Done     bool
	Final    poker.Hand
	Payout   int64
	Accuracy Accuracy
	// Ended is the sitting's summary if the hand left the player broke.
	Ended *Sitting
}

// Training reports whether the hand is for practice.
func (h Hand) Training() bool { return h.Stake == 0 }

// pokerState is stored with a hand. In training only its first five cards count.
type pokerState struct {
	Game    string     `json:"game"`
	Cards   poker.Deal `json:"cards"`
	Held    poker.Hold `json:"held"`
	Advised bool       `json:"advised,omitempty"`
}

// A pokerRound is a round with its state decoded.
type pokerRound struct {
	bank.Round
	pokerState
	rules *poker.Game
	stake int64
}

func decodePoker(r bank.Round) (p pokerRound, err error) {
	p.Round = r
	if p.pokerState, err = stateOf[pokerState](r); err != nil {
		return p, err
	}
	p.rules, err = poker.Lookup(p.pokerState.Game)
	return p, err
}

// loadPoker is decodePoker with the stake.
func loadPoker(tx *bank.Tx, r bank.Round) (pokerRound, error) {
	p, err := decodePoker(r)
	if err != nil || p.kind() == pokerTraining {
		return p, err
	}
	stakes, err := tx.Stakes(r.ID)
	for _, s := range stakes {
		p.stake += s.Amount
	}
	return p, err
}

func (p *pokerRound) kind() Game { return Game(p.Round.Game) }

// command is what a player types for a hand of this kind.
func (p *pokerRound) command() string {
	if p.kind() == pokerTraining {
		return "/poker train"
	}
	return "/poker deal"
}

func (v *visit) hand(p pokerRound) Hand {
	return Hand{
		Receipt: receiptOf(p.Round), Seat: v.seat(), Game: p.rules, Dealt: p.Cards.Hand(), Held: p.Held,
		Stake: p.stake, Book: p.Season, Advised: p.Advised,
	}
}

// openHands returns the player's open hands of one kind.
func (v *visit) openHands(kind Game) ([]pokerRound, error) {
	rounds, err := v.tx.OpenRounds(v.member.ID, string(kind))
	hands := make([]pokerRound, len(rounds))
	for i, r := range rounds {
		if hands[i], err = loadPoker(v.tx, r); err != nil {
			return nil, err
		}
	}
	return hands, err
}

func (v *visit) resume(p pokerRound) Hand {
	hand := v.hand(p)
	hand.Resumed = true
	return hand
}

// DealPoker stakes an amount, or the default if it is nil, and deals. A player
// has one open hand at a time: if there is one, it comes back and nothing is staked.
func (c *Casino) DealPoker(ctx context.Context, who Caller, game *poker.Game, amount *Amount) (Hand, error) {
	return move(ctx, c, who, func(v *visit) (Hand, error) {
		open, err := v.openHands(Poker)
		if err != nil {
			return Hand{}, err
		}
		if len(open) > 0 {
			return v.resume(open[0]), nil
		}
		if amount == nil {
			amount = new(Exactly(max(v.house.MinBet, min(DefaultPokerBet, v.house.MaxBet, v.account.Balance))))
		}
		return c.dealPoker(v, who, game, *amount)
	})
}

func (c *Casino) dealPoker(v *visit, who Caller, game *poker.Game, amount Amount) (Hand, error) {
	stake, err := v.wager(Poker, amount)
	if err != nil {
		return Hand{}, err
	}
	round, luck, err := c.sealedRound(v, Poker, who.Interaction)
	if err != nil {
		return Hand{}, err
	}
	p, err := v.openPoker(round, game, game.Deal(luck))
	if err != nil {
		return Hand{}, err
	}
	p.stake = stake
	err = v.stake(p.Round, stake, 0)
	return v.hand(p), err
}

func (v *visit) openPoker(round bank.Round, game *poker.Game, cards poker.Deal) (pokerRound, error) {
	p := pokerRound{Round: round, pokerState: pokerState{Game: game.Name(), Cards: cards}, rules: game}
	if err := setState(&p.Round, p.pokerState); err != nil {
		return p, err
	}
	if err := v.tx.OpenRound(&p.Round); err != nil {
		return p, err
	}
	return p, v.tx.SetRecords(v.member.ID, bank.Records{lastHandRecord + p.Round.Game: int64(p.ID)})
}

// DealPokerAgain follows the player's latest hand with another of the same
// game and stake, or with another for training.
func (c *Casino) DealPokerAgain(ctx context.Context, who Caller, after RoundID) (Hand, error) {
	return move(ctx, c, who, func(v *visit) (Hand, error) {
		p, err := v.ownHand(after)
		if err != nil {
			return Hand{}, err
		}
		records, err := v.tx.Records(v.member.ID)
		switch {
		case err != nil:
			return Hand{}, err
		case p.Status == bank.Opened, records[lastHandRecord+p.Round.Game] != int64(after):
			return Hand{}, refusef("That button is from an earlier hand. Use the ones under your latest, or type `%s`.", p.command())
		case p.kind() == pokerTraining:
			return c.trainPoker(v, who, p.rules)
		case p.Season != v.house.Book():
			return Hand{}, Refusal("That hand was played under other house rules or in another season. Name a new bet with `/poker deal`.")
		}
		return c.dealPoker(v, who, p.rules, Exactly(p.stake))
	})
}

// ownHand loads the hand that a button names, which must be the player's.
func (v *visit) ownHand(id RoundID) (pokerRound, error) {
	r, err := v.round(id, Poker, pokerTraining)
	if err != nil {
		return pokerRound{}, err
	}
	p, err := loadPoker(v.tx, r)
	if err == nil && r.Opener != v.member.ID {
		return p, refusef("That is another player's hand. Get your own with `%s`.", p.command())
	}
	return p, err
}
