package casino

import (
	"context"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/bank"
)

// liveHand is ownHand for a hand that must still be open.
func (v *visit) liveHand(id RoundID) (pokerRound, error) {
	p, err := v.ownHand(id)
	switch {
	case err != nil, p.Status == bank.Opened:
		return p, err
	case p.kind() == pokerTraining:
		return p, Refusal("That hand has been graded. `/poker train` deals another.")
	}
	return p, refusef("That hand is over: %s. `/history` shows what it paid, and `/poker deal` deals another.", p.outcomeWords())
}

// changeHand changes the holds or the marks of the caller's open hand.
func (c *Casino) changeHand(ctx context.Context, who Caller, id RoundID, change func(*pokerRound)) (Hand, error) {
	return move(ctx, c, who, func(v *visit) (Hand, error) {
		p, err := v.liveHand(id)
		if err != nil {
			return Hand{}, err
		}
		change(&p)
		p.Step++
		if err := setState(&p.Round, p.pokerState); err != nil {
			return Hand{}, err
		}
		return v.hand(p), v.tx.SaveRound(p.Round)
	})
}

// HoldPoker holds or releases some cards and leaves the others as they are. It
// is not a toggle, so presses from a message not yet redrawn all add up, in any order.
func (c *Casino) HoldPoker(ctx context.Context, who Caller, id RoundID, cards poker.Hold, keep bool) (Hand, error) {
	return c.changeHand(ctx, who, id, func(p *pokerRound) {
		p.Held &^= cards
		if keep {
			p.Held |= cards & poker.HoldAll
		}
	})
}

// AdvisePoker returns an open hand to be advised on, and takes it out of the player's accuracy.
func (c *Casino) AdvisePoker(ctx context.Context, who Caller, id RoundID) (Hand, error) {
	return c.changeHand(ctx, who, id, func(p *pokerRound) { p.Advised = true })
}

// HoldBestPoker replaces the holds with the best ones.
func (c *Casino) HoldBestPoker(ctx context.Context, who Caller, id RoundID) (Hand, error) {
	return c.changeHand(ctx, who, id, func(p *pokerRound) {
		p.Held, p.Advised = p.rules.Advise(p.Cards.Hand()).Best(), true
	})
}

// DrawPoker finishes a hand, provided that shown, the holds that the player saw
// beside the button, are the ones on record. If they differ there is no telling
// which the player meant, so it returns the hand still open, to be shown again.
func (c *Casino) DrawPoker(ctx context.Context, who Caller, id RoundID, shown poker.Hold) (Hand, error) {
	return move(ctx, c, who, func(v *visit) (Hand, error) {
		p, err := v.liveHand(id)
		if err != nil {
			return Hand{}, err
		}
		if p.Held != shown {
			return v.hand(p), nil
		}
		return v.finishPoker(p)
	})
}

func (v *visit) finishPoker(p pokerRound) (Hand, error) {
	advice := p.rules.Advise(p.Cards.Hand())
	final := p.Cards.Hand()
	var paid bank.Stake
	var err error
	if p.kind() == pokerTraining {
		_, err = v.tx.Settle(&p.Round)
	} else {
		final = p.Cards.Draw(p.Held)
		paid, err = v.settle(&p.Round, p.outcome(final, advice))
	}
	if err != nil {
		return Hand{}, err
	}
	hand := v.hand(p)
	hand.Done, hand.Final, hand.Payout = true, final, paid.Payout
	if hand.Accuracy, err = v.grade(p, advice); err != nil || hand.Training() {
		return hand, err
	}
	hand.Ended, err = v.endIfBroke()
	return hand, err
}

// outcome expects the game's return less what the holds gave away, so that a
// player's mistakes do not pass for bad luck. The largest payout is under 2^50.
func (p *pokerRound) outcome(final poker.Hand, advice *poker.Advice) bank.Outcome {
	analysis, stake := p.rules.Analyse(), float64(p.stake)
	mean, _ := analysis.Return.Float64()
	variance, _ := analysis.Variance.Float64()
	return bank.Outcome{
		Payout:   p.stake * p.rules.Judge(final).Pay,
		Expected: stake * (mean - advice.Cost(p.Held)),
		Variance: stake * stake * variance,
	}
}

// outcomeWords shows a finished hand: "K♠ K♦ 7♥ 7♣ 2♠, two pair".
func (p *pokerRound) outcomeWords() string {
	final := p.Cards.Draw(p.Held)
	return Cards(final[:]) + ", " + InSentence(p.rules.Judge(final).Name)
}

// Cards words cards for players: "Q♦ 10♥", or "nothing".
func Cards(cards []poker.Card) string {
	if len(cards) == 0 {
		return "nothing"
	}
	symbols := make([]string, len(cards))
	for i, c := range cards {
		symbols[i] = c.Symbol()
	}
	return strings.Join(symbols, " ")
}

// InSentence takes the capital from the name of a poker hand.
func InSentence(name string) string { return strings.ToLower(name[:1]) + name[1:] }

type pokerDealer struct{}

func (pokerDealer) describe(r bank.Round, _ []bank.Stake, _ int) (string, error) {
	p, err := decodePoker(r)
	if err != nil {
		return "", err
	}
	if dealt := p.Cards.Hand(); r.Status == bank.Opened {
		return Cards(dealt[:]) + ", waiting for your draw", nil
	}
	return p.outcomeWords(), nil
}

func (pokerDealer) replay(r bank.Round, luck Source) ([]string, bool, error) {
	p, err := decodePoker(r)
	if err != nil {
		return nil, false, err
	}
	deal := p.rules.Deal(luck)
	final := deal.Draw(p.Held)
	return []string{
		"Game  " + p.rules.Name(),
		"Dealt " + deal.Hand().String(),
		"Next  " + poker.Hand(deal[5:]).String(),
		"Held  " + heldColumns(deal.Hand(), p.Held),
		"Final " + final.String(),
	}, deal == p.Cards, nil
}

// heldColumns writes a hand with dashes for its discards.
func heldColumns(hand poker.Hand, held poker.Hold) string {
	columns := make([]string, len(hand))
	for i, c := range hand {
		if columns[i] = "--"; held.Keeps(i) {
			columns[i] = c.String()
		}
	}
	return strings.Join(columns, " ")
}

// Cards once seen are never refunded, so the hand is drawn to as it is held.
func (pokerDealer) abandon(_ *Casino, v *visit, r bank.Round) error {
	p, err := loadPoker(v.tx, r)
	if err == nil {
		_, err = v.finishPoker(p)
	}
	return err
}
