package casino

import (
	"context"
	"fmt"
	"slices"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
)

// RollTable plays and settles a round at its host's word. The result
// comes out of [Casino.WakeTables] a moment later, to be shown.
func (c *Casino) RollTable(ctx context.Context, who Caller, id RoundID, message Message) (Table, error) {
	return c.atTable(ctx, who, id, func(v *visit, t *table) error {
		switch {
		case t.round.Status != bank.Opened:
			return refusef("This round is already over. `/verify round:%d` shows how it ended.", id)
		case t.round.Opener != v.member.ID:
			return refusef("Only the host can roll early. The dice roll by themselves <t:%d:R>.", t.state.Deadline.Time().Unix())
		case !t.playable() && t.game() == Showdown:
			return Refusal("A showdown takes two. Wait for someone to press Join; if nobody does, the ante is returned.")
		case !t.playable():
			return Refusal("Nobody has a seat yet. Press Join first.")
		}
		t.state.Message, t.round.WakeAt = message, t.tx.Now().Add(revealDelay)
		return c.finish(t)
	})
}

func (t *table) playable() bool {
	return len(t.stakes) >= 2 || len(t.stakes) == 1 && t.game() == Tables
}

// finish plays and settles a round, or calls it off if too few have joined.
func (c *Casino) finish(t *table) error {
	if !t.playable() {
		t.stakes = nil
		if err := setState(&t.round, t.state); err != nil {
			return err
		}
		return t.tx.Void(&t.round)
	}
	secret, err := fair.ParseSecret(t.round.Secret)
	if err != nil {
		return err
	}
	if t.stakes, err = t.tx.Settle(&t.round, t.play(c.source(secret, t.round.Nonce))...); err != nil {
		return err
	}
	if t.state.Tally == nil {
		t.state.Tally = map[bank.MemberID]int64{}
	}
	for i, s := range t.stakes {
		t.state.Tally[s.Member] = bank.AddClamped(t.state.Tally[s.Member], s.Payout-s.Amount)
		if _, err := recordDice(t.tx, s.Member, t.state.gameOf(i).Score(), s.Payout > 0); err != nil {
			return err
		}
	}
	return t.save()
}

// play rolls the round's games and returns each seat's outcome.
func (t *table) play(luck Source) []bank.Outcome {
	if t.game() == Showdown {
		for range t.stakes {
			t.state.Games = append(t.state.Games, sevens.Play(luck))
		}
		return splitPot(t.state.Ante, t.state.Games)
	}
	game := sevens.Play(luck)
	t.state.Games = []sevens.Game{game}
	var outcomes []bank.Outcome
	for _, s := range t.stakes {
		outcomes = append(outcomes, targetOutcome(t.round.Season != 0, s.Amount, s.Target, game.Score()))
	}
	return outcomes
}

// splitPot shares the antes among the top scores. Odd chips go one each to
// the winners who sat down first.
func splitPot(ante int64, games []sevens.Game) []bank.Outcome {
	top, winners := topScore(games), int64(0)
	for _, g := range games {
		if g.Score() == top {
			winners++
		}
	}
	pot := ante * int64(len(games))
	odd := pot % winners
	outcomes := make([]bank.Outcome, len(games))
	for i, g := range games {
		// Every seat has the same chance. The variance leaves out ties, which lower it a little.
		outcomes[i] = bank.Outcome{Expected: float64(ante), Variance: float64(ante) * float64(pot-ante)}
		if g.Score() == top {
			outcomes[i].Payout = pot/winners + min(odd, 1)
			odd = max(odd-1, 0)
		}
	}
	return outcomes
}

func topScore(games []sevens.Game) int {
	return slices.MaxFunc(games, func(a, b sevens.Game) int { return a.Score() - b.Score() }).Score()
}

type tableDealer struct{}

func (tableDealer) describe(r bank.Round, stakes []bank.Stake, seat int) (string, error) {
	state, err := stateOf[tableState](r)
	switch {
	case err != nil:
		return "", err
	case r.Status == bank.Opened:
		return "waiting for the roll", nil
	case Game(r.Game) == Showdown:
		return fmt.Sprintf("score %d, top score %d", state.gameOf(seat).Score(), topScore(state.Games)), nil
	}
	return scoreAgainst(state.gameOf(seat), stakes[seat].Target), nil
}

func (tableDealer) replay(r bank.Round, luck Source) ([]string, bool, error) {
	state, err := stateOf[tableState](r)
	lines, same := replayDice(state.Games, luck)
	return lines, same, err
}

// A table's countdown ends it.
func (tableDealer) abandon(*Casino, *visit, bank.Round) error { return nil }
