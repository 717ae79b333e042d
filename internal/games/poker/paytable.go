package poker

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

func (s slash) payTable(_ context.Context, r *bot.Request) (bot.Reply, error) {
	game, err := pokerGameOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	analysis := game.Analyse()
	back, variance := floatOf(analysis.Return), floatOf(analysis.Variance)
	returned := humanize.FormatFloat("#,###.####", 100*back) + "%"
	edge := fmt.Sprintf("The house keeps %.2f of every 100 chips bet.", 100*(1-back))
	if analysis.Return.Cmp(big.NewRat(1, 1)) > 0 {
		edge = beatsTheHouse
	}
	next := ""
	if r.Has("pays") {
		next = "`/poker advise` takes the same `pays`."
	}
	reply := chat.Card(game.Title(), chat.Paragraphs(
		fmt.Sprintf("Best play returns **%s**. %s", returned, edge),
		fmt.Sprintf("The variance is **%s**: a hand's standard deviation is %s bets.",
			humanize.FormatFloat("#,###.####", variance), humanize.FormatFloat("#,###.#", math.Sqrt(variance))),
		chat.Lines(payLinesTable(game, analysis), next)))
	reply.Embeds[0].Footer = fmt.Sprintf("Pays are for each chip bet, and include it. The return is exactly %s.", analysis.Return.RatString())
	alt := fmt.Sprintf("The %s pay table, with a bar for each line's share of its return of %s.", game.Title(), returned)
	return s.Illustrate(offeringPoker(reply, r, game), "paytable.png", alt, func() ([]byte, error) { return drawReturns(game, analysis) }), nil
}

// payLinesTable lists each line's pay and how often it comes, in columns no wider than they need be.
func payLinesTable(game *poker.Game, analysis poker.Analysis) string {
	payLines := append(game.Lines(), poker.Line{Name: "Nothing"})
	nameWidth, payWidth := 0, len("Pays")
	for _, line := range payLines {
		nameWidth, payWidth = max(nameWidth, len([]rune(line.Name))), max(payWidth, len(chat.Arg(line.Pay)))
	}
	rows := []string{fmt.Sprintf("%-*s %*s %11s", nameWidth, "Hand", payWidth, "Pays", "Comes")}
	for i, line := range payLines {
		rows = append(rows, fmt.Sprintf("%-*s %*d %11s", nameWidth, line.Name, payWidth, line.Pay, howOften(floatOf(analysis.Chances[i]))))
	}
	return chat.FixedWidth(rows)
}
