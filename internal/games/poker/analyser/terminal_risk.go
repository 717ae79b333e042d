package analyser

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

type pokerRiskCmd struct {
	pokerGameFlags
	terminal.ImageFlag
	Bankroll string `required:"" placeholder:"AMOUNT" help:"What you bring, such as 200."`
	Hands    string `required:"" placeholder:"N" help:"How many deals you mean to play."`
	Bet      string `default:"1" placeholder:"AMOUNT" help:"The whole bet on each hand or line, such as 5 or 1.25 (default: ${default})."`
	Lines    int    `default:"1" placeholder:"N" help:"Hands drawn to each deal: 3, 5 or 10 for Triple, Five or Ten Play (default: ${default})."`
	Cashback string `placeholder:"0.5%" help:"The share of each bet that comes back."`
}

func (c pokerRiskCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	m, err := c.machine()
	if err != nil {
		return err
	}
	hands, err := readMoney("", c.Hands)
	if err != nil || !hands.IsInt() {
		return fmt.Errorf("--hands is a whole number above 0, such as 2000, not %q", c.Hands)
	}
	if c.Lines < 1 {
		return fmt.Errorf("--lines must be at least 1, not %d", c.Lines)
	}
	trip, err := readTrip(c.Bankroll, c.Bet, c.Cashback, int(min(hands.Num().Int64(), math.MaxInt)), c.Lines)
	if err != nil {
		return err
	}
	show, finish := t.ProgressBar("hands")
	risk, err := m.game.Risk(ctx, trip.inBets(show))
	finish()
	if err != nil {
		return err
	}
	result := struct {
		machineJSON
		Broke        float64 `json:"broke"`
		Ahead        float64 `json:"ahead"`
		Error        float64 `json:"error"`
		Mean         float64 `json:"mean"`
		Needed1      float64 `json:"bankroll_for_1_percent"`
		Needed5      float64 `json:"bankroll_for_5_percent"`
		LifetimeRuin float64 `json:"lifetime_ruin"`
		Lifetime1    float64 `json:"lifetime_bankroll_for_1_percent,omitempty"`
		Lifetime5    float64 `json:"lifetime_bankroll_for_5_percent,omitempty"`
	}{
		m.json, risk.Broke, risk.Ahead, poker.RiskError, trip.money(risk.Mean), trip.money(float64(risk.Needed[0])), trip.money(float64(risk.Needed[1])),
		risk.LifetimeRuin, trip.money(float64(risk.LifetimeNeeded[0])), trip.money(float64(risk.LifetimeNeeded[1])),
	}
	if err := terminal.Report(t, result, m.notes+chat.Unbolded(trip.outcome(risk))+"\n"+strings.Join(append(trip.details(m.game, risk), errorText), "\n")); err != nil {
		return err
	}
	return c.SaveImage(func() ([]byte, error) { return drawRisk(trip, risk) })
}
