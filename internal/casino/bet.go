package casino

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
)

// Prize returns what a winning stake on a target brings back, the stake
// included: double under classic rules, and in a league the stake divided by
// the win chance, rounded down. The largest, at target 500, is under 2^56.
func Prize(league bool, stake int64, target int) int64 {
	if !league {
		return 2 * stake
	}
	return timesRounded(stake, new(big.Rat).Inv(sevens.ExactWinChance(target)))
}

// targetOutcome is how a stake on a target comes out with this score.
func targetOutcome(league bool, stake int64, target, score int) bank.Outcome {
	prize, chance := Prize(league, stake, target), sevens.WinChance(target)
	outcome := bank.Outcome{Expected: float64(prize) * chance}
	outcome.Variance = outcome.Expected * float64(prize) * (1 - chance)
	if score >= target {
		outcome.Payout = prize
	}
	return outcome
}

// A Bet is a settled game of Sevens Out, and the player's position after it.
type Bet struct {
	Receipt
	Seat
	Feat
	Game   sevens.Game
	Stake  int64
	Payout int64
	// Ended is the sitting's summary if the bet left the player broke.
	Ended *Sitting
}

// Won reports whether the score reached the target.
func (b Bet) Won() bool { return b.Game.Score() >= b.Target }

// sevensState is stored with a bet or a free game.
type sevensState struct {
	Rolls sevens.Game `json:"rolls"`
}

// BetSevens plays one game for a stake on the player's saved target.
// If after is not zero, it must be their latest bet.
func (c *Casino) BetSevens(ctx context.Context, who Caller, amount Amount, after RoundID) (Bet, error) {
	return move(ctx, c, who, func(v *visit) (bet Bet, err error) {
		if err := v.follows(after); err != nil {
			return bet, err
		}
		if bet.Stake, err = v.wager(Sevens, amount); err != nil {
			return bet, err
		}
		round, luck, err := c.sealedRound(v, Sevens, who.Interaction)
		if err != nil {
			return bet, err
		}
		bet.Game = sevens.Play(luck)
		if bet.Payout, err = v.playOut(&round, bet.Game, bet.Stake); err != nil {
			return bet, err
		}
		bet.Receipt, bet.Seat = receiptOf(round), v.seat()
		if bet.Feat, err = recordDice(v.tx, v.member.ID, bet.Game.Score(), bet.Won()); err != nil {
			return bet, err
		}
		if err := v.tx.SetRecords(v.member.ID, bank.Records{lastBetRecord: int64(round.ID)}); err != nil {
			return bet, err
		}
		bet.Ended, err = v.endIfBroke()
		return bet, err
	})
}

// playOut opens, stakes and settles a bet, and returns its payout.
func (v *visit) playOut(round *bank.Round, game sevens.Game, stake int64) (int64, error) {
	if err := setState(round, sevensState{game}); err != nil {
		return 0, err
	}
	if err := v.tx.OpenRound(round); err != nil {
		return 0, err
	}
	if err := v.stake(*round, stake, v.member.Target); err != nil {
		return 0, err
	}
	paid, err := v.settle(round, targetOutcome(v.house.League, stake, v.member.Target, game.Score()))
	return paid.Payout, err
}

// SeatAfter returns a player's position, provided that the round is their latest bet.
func (c *Casino) SeatAfter(ctx context.Context, p Player, after RoundID) (Seat, error) {
	return view(ctx, c, func(tx *bank.Tx) (Seat, error) {
		v, err := peek(tx, p)
		if err != nil {
			return Seat{}, err
		}
		return v.seat(), v.follows(after)
	})
}

type sevensDealer struct{}

func (sevensDealer) describe(r bank.Round, stakes []bank.Stake, seat int) (string, error) {
	state, err := stateOf[sevensState](r)
	return scoreAgainst(state.Rolls, stakes[seat].Target), err
}

func scoreAgainst(game sevens.Game, target int) string {
	return fmt.Sprintf("score %d, target %d", game.Score(), target)
}

func (sevensDealer) replay(r bank.Round, luck Source) ([]string, bool, error) {
	state, err := stateOf[sevensState](r)
	lines, same := replayDice([]sevens.Game{state.Rolls}, luck)
	return lines, same, err
}

// A bet settles in the transaction that opens it, so none is ever left to abandon.
func (sevensDealer) abandon(*Casino, *visit, bank.Round) error { return nil }

// replayDice plays as many games as are on record, one after another, and compares them.
func replayDice(recorded []sevens.Game, luck Source) (lines []string, same bool) {
	same = true
	for _, want := range recorded {
		game := sevens.Play(luck)
		lines, same = append(lines, DiceLine(game)), same && slices.Equal(game, want)
	}
	return lines, same
}

// DiceLine writes a whole game on one line: "5,5 4,1 6,1 → 25".
func DiceLine(game sevens.Game) string {
	var line []byte
	for _, roll := range game {
		line = fmt.Appendf(line, "%d,%d ", roll[0], roll[1])
	}
	return fmt.Sprintf("%s→ %d", line, game.Score())
}
