package analyser

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

func (s slash) showPayTable(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	offers := s.offers(ctx, r, c.game)
	return s.answerAbout(ctx, r, c.game, false, func() bot.Reply { return chat.Offering(s.payTableReply(c), offers...) })
}

func (s slash) payTableReply(c choice) bot.Reply {
	game, analysis := c.game, c.game.Analyse()
	returned, variance := returnText(analysis.Return, 4), cards.Float(analysis.Variance)
	edge := fmt.Sprintf("The house keeps %.2f of every 100 chips bet.", 100*(1-cards.Float(analysis.Return)))
	if analysis.Return.Cmp(big.NewRat(1, 1)) > 0 {
		edge = beatsTheHouse
	}
	standing := ""
	if !c.reading.Typed { // the small print has it otherwise
		standing = standingText(game)
	}
	reply := chat.Card(game.Title(), chat.Paragraphs(
		standing,
		fmt.Sprintf("The variance is **%s**: a hand's standard deviation is %s bets. Each further hand drawn to the same deal adds %s to the variance of each.",
			humanize.FormatFloat("#,###.####", variance), humanize.FormatFloat("#,###.#", math.Sqrt(variance)),
			humanize.FormatFloat("#,###.####", cards.Float(analysis.Covariance))),
		payLinesTable(game, analysis)))
	reply.Text = chat.Lines(fmt.Sprintf("%s: Best play returns **%s**. %s", game.Title(), returned, edge), c.smallPrint())
	reply.Embeds[0].Footer = fmt.Sprintf("Pays are for each chip bet, and include it. The return is exactly %s.", analysis.Return.RatString())
	alt := fmt.Sprintf("The %s pay table, with a bar for each line's share of its return of %s.", game.Title(), returned)
	return s.Illustrate(reply, "paytable.png", alt, func() ([]byte, error) { return drawReturns(game, analysis) })
}

// payLinesTable lists each line's pay and how often it comes, in columns no wider than they need be.
func payLinesTable(game *poker.Game, analysis poker.Analysis) string {
	payLines := cards.Outcomes(game)
	nameWidth, payWidth := 0, len("Pay")
	for _, line := range payLines {
		nameWidth, payWidth = max(nameWidth, len([]rune(line.Name))), max(payWidth, len(chat.Arg(line.Pay)))
	}
	rows := []string{fmt.Sprintf("%-*s %*s %11s", nameWidth, "Hand", payWidth, "Pay", "Comes")}
	for i, line := range payLines {
		rows = append(rows, fmt.Sprintf("%-*s %*d %11s", nameWidth, line.Name, payWidth, line.Pay, cards.HowOften(cards.Float(analysis.Chances[i]))))
	}
	return chat.FixedWidth(rows)
}
