package casino

import (
	"context"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
)

// stepGame is a game of Sevens Out with no bet that waits for a button before each roll.
const stepGame Game = "sevens-step"

// PlaySevens plays a whole game with no bet. Nothing is stored.
func (c *Casino) PlaySevens() sevens.Game { return sevens.Play(c.source(newSecret(), "")) }

// A Steps is a free game as far as it has been rolled.
type Steps struct {
	Round RoundID
	Game  sevens.Game
}

// StartSteps opens a free game with nothing rolled yet.
func (c *Casino) StartSteps(ctx context.Context, who Caller) (Steps, error) {
	return move(ctx, c, who, func(v *visit) (Steps, error) {
		round, luck := c.freeRound(v, stepGame, who.Interaction)
		if err := setState(&round, sevensState{sevens.Play(luck)}); err != nil {
			return Steps{}, err
		}
		err := v.tx.OpenRound(&round)
		return Steps{Round: round.ID}, err
	})
}

// Step makes the roll that follows the first rolled ones. If that roll has been
// made already, as when a button is pressed twice or its answer was lost, it
// rolls nothing and returns the game as it stands.
func (c *Casino) Step(ctx context.Context, who Caller, id RoundID, rolled int) (Steps, error) {
	return move(ctx, c, who, func(v *visit) (Steps, error) {
		round, err := v.ownRound(id, stepGame, "/sevens play")
		if err != nil {
			return Steps{}, err
		}
		state, err := stateOf[sevensState](round)
		if err != nil {
			return Steps{}, err
		}
		if round.Status == bank.Opened && round.Step == rolled {
			if round.Step++; round.Step == len(state.Rolls) {
				_, err = v.tx.Settle(&round)
			} else {
				err = v.tx.SaveRound(round)
			}
		}
		return Steps{Round: id, Game: state.Rolls[:round.Step]}, err
	})
}
