package analyser

import (
	"context"
	"strings"

	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

type pokerProgressiveCmd struct {
	pokerGameFlags
	terminal.ImageFlag
	Meter string `required:"" placeholder:"COINS" help:"What the royal pays for a bet of five coins."`
	Coin  string `placeholder:"AMOUNT" help:"What one coin is worth, if the meter is money."`
}

type changeJSON struct {
	From    string   `json:"from"`
	To      string   `json:"to"`
	Chance  float64  `json:"chance"`
	Gain    float64  `json:"gain"`
	Example string   `json:"example"`
	Keep    []string `json:"keep"`
}

func (c pokerProgressiveCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	m, err := c.machine()
	if err != nil {
		return err
	}
	shown, err := readMeter(c.Meter, c.Coin)
	if err != nil {
		return err
	}
	j, err := priceJackpot(ctx, m.game, shown)
	if err != nil {
		return err
	}
	result := struct {
		machineJSON
		Meter          int64        `json:"meter"`
		Return         string       `json:"return"`
		BreakEven      int64        `json:"break_even"`
		BreakEvenMeter int64        `json:"break_even_meter"`
		Hands          float64      `json:"hands_to_royal"`
		Cost           float64      `json:"cost_to_royal"`
		Changes        []changeJSON `json:"changes"`
	}{m.json, j.Meter, j.Return.String(), j.BreakEvenPay(), j.BreakEven, j.Hands, j.Cost, []changeJSON{}}
	text := m.notes + chat.Unbolded(j.outcome()) + "\n" + strings.Join(j.details(), "\n")
	var rows []string
	for _, change := range j.Changes {
		result.Changes = append(result.Changes, changeJSON{change.From, change.To, change.Chance, change.Gain, change.Example.String(), cardNames(change.Example.Kept(change.Now))})
		what, example := changeText(change, cardLetters)
		rows = append(rows, "\t"+what+"\t"+example)
	}
	if rows != nil {
		text += "\n\nHolds that change, in some deals, from the one that gains most:\n" + strings.TrimSuffix(alignTabs(rows), "\n")
	}
	if err := terminal.Report(t, result, text); err != nil {
		return err
	}
	return c.SaveImage(func() ([]byte, error) { return drawJackpot(j) })
}
