package analyser

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/typed"
)

// A trip is what someone means to risk, in their own money.
type trip struct {
	bankroll, bet, cashback *big.Rat
	// hands counts deals, and lines the hands that are drawn to each.
	hands, lines int
}

// readMoney reads an amount of chips, or one with cents, as a real machine takes.
func readMoney(what, money string) (*big.Rat, error) {
	value, err := typed.ParseNumber(money)
	if misread, ok := errors.AsType[*typed.Error](err); ok && misread.Why == typed.Ambiguous {
		return nil, fmt.Errorf("the %s %w", what, err)
	}
	if err != nil || value.Sign() == 0 || value.Cmp(big.NewRat(typed.MaxAmount, 1)) > 0 || !hundredTimes(value).IsInt() {
		return nil, fmt.Errorf("the %s must be a plain amount above 0, such as 200, 1.25 or 2k", what)
	}
	return value, nil
}

// readCashback reads a percentage. A bare number too small to be sure of is refused.
func readCashback(text string) (*big.Rat, error) {
	share, marked, err := typed.ParsePercent(cmp.Or(text, "0"))
	if misread, ok := errors.AsType[*typed.Error](err); ok && misread.Why == typed.Ambiguous {
		return nil, fmt.Errorf("the cashback %w", err)
	}
	if err != nil || share.Cmp(big.NewRat(10, 1)) >= 0 || !hundredTimes(hundredTimes(hundredTimes(share))).IsInt() {
		return nil, errors.New("cashback is a percentage of each bet, such as 0.5%")
	}
	if percent := cards.Float(hundredTimes(share)); !marked && 0 < percent && percent < 0.1 {
		return nil, fmt.Errorf("a cashback of %s could be %[1]s%% or %s%%; add the percent sign", humanize.Ftoa(percent), humanize.Ftoa(100*percent))
	}
	return share, nil
}

func hundredTimes(r *big.Rat) *big.Rat { return new(big.Rat).Mul(r, big.NewRat(100, 1)) }

func readTrip(bankroll, bet, cashback string, hands, lines int) (t trip, err error) {
	t.hands, t.lines = hands, max(lines, 1)
	t.bankroll, err = readMoney("bankroll", bankroll)
	if err != nil {
		return t, err
	}
	t.bet, err = readMoney("bet", cmp.Or(bet, "1"))
	if err != nil {
		return t, err
	}
	t.cashback, err = readCashback(cashback)
	return t, err
}

// texts returns the bankroll, bet and cashback as readTrip reads them.
func (t trip) texts() (bankroll, bet, cashback string) {
	short := func(r *big.Rat, places int) string {
		return strings.TrimSuffix(strings.TrimRight(r.FloatString(places), "0"), ".")
	}
	return short(t.bankroll, 2), short(t.bet, 2), short(hundredTimes(t.cashback), 4) + "%"
}

func (t trip) inBets(progress func(float64)) poker.Trip {
	return poker.Trip{Bankroll: new(big.Rat).Quo(t.bankroll, t.bet), Hands: t.hands, Lines: t.lines, Cashback: t.cashback, Progress: progress}
}

// money turns bets into the trip's own money.
func (t trip) money(bets float64) float64 { return bets * cards.Float(t.bet) }

// chanceText writes a chance without rounding it to never or always.
func chanceText(chance float64) string {
	switch {
	case 0 < chance && chance < 0.0001:
		return "under 0.01%"
	case 0.9999 < chance && chance < 1:
		return "over 99.99%"
	}
	return chat.Percent(chance)
}

// errorText says how exact a trip's chances are.
var errorText = fmt.Sprintf("Every bankroll is followed, with no sampling: the chances are right to %.5f points.", 100*poker.RiskError)

// outcome gives a trip's two chances.
func (t trip) outcome(risk poker.Risk) string {
	return fmt.Sprintf("The chance of going broke is **%s**, and of ending ahead **%s**.", chanceText(risk.Broke), chanceText(risk.Ahead))
}

// details has a sentence for each other thing to be said of a trip.
func (t trip) details(game *poker.Game, risk poker.Risk) []string {
	money := func(bets float64) string { return cards.Money(t.money(bets)) }
	needs := func(bets [2]int64) string {
		return fmt.Sprintf("a 5%% risk takes a bankroll of %s, and 1%% takes %s.", money(float64(bets[1])), money(float64(bets[0])))
	}
	cashback := ""
	if _, _, percent := t.texts(); t.cashback.Sign() > 0 {
		cashback = " with " + percent + " cashback"
	}
	end := risk.Fan[len(risk.Fan)-1].Percentiles
	lifetime := "The house has the edge, so endless play goes broke in the end."
	if risk.LifetimeNeeded[0] > 0 {
		lifetime = fmt.Sprintf("You have the edge. In endless play the chance of ever going broke is %s: %s",
			chanceText(max(risk.LifetimeRuin, math.SmallestNonzeroFloat64)), needs(risk.LifetimeNeeded))
	}
	length, bet := chat.Counted(t.hands, "hand"), money(1)+" a hand"
	if t.lines > 1 {
		length, bet = chat.Counted(t.hands, "deal"), fmt.Sprintf("%s on each of %d lines", money(1), t.lines)
	}
	return []string{
		fmt.Sprintf("That is for a bankroll of %s over %s of %s, played best at %s%s.", cards.Money(cards.Float(t.bankroll)), length, game.Title(), bet, cashback),
		fmt.Sprintf("You end with %s on average. Half of all trips end with %s or less, and nine in ten with %s to %s.",
			money(risk.Mean), money(end[2]), money(end[0]), money(end[4])),
		"For this trip, " + needs(risk.Needed),
		lifetime,
	}
}
