package analyser

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/typed"
)

// A meter is a jackpot as someone typed it.
type meter struct {
	coins int64
	// coin is what one is worth if the jackpot is money, and 0 otherwise. sign is the currency's, if one was typed.
	coin float64
	sign string
}

var (
	currencySign = regexp.MustCompile(`[$€£]`)
	inCents      = regexp.MustCompile(`^(\d+) ?(?:c|¢|p|cents?|pence)$`)
	coinNames    = map[string]string{"penny": "1c", "pennies": "1c", "nickel": "5c", "dime": "10c", "quarter": "25c", "half": "50c", "dollar": "1"}
)

func readCoin(text string) (*big.Rat, error) {
	text = typed.Fold(text)
	for name, value := range coinNames {
		if strings.TrimSuffix(name, "s") == strings.TrimSuffix(text, "s") {
			text = value
		}
	}
	cents := inCents.FindStringSubmatch(text)
	if cents == nil {
		return readMoney("coin", text)
	}
	coin, err := readMoney("coin", cents[1])
	if err != nil {
		return nil, err
	}
	return coin.Quo(coin, big.NewRat(100, 1)), nil
}

// readMeter reads a jackpot in coins or, with a coin's value, as money.
func readMeter(jackpot, coin string) (meter, error) {
	amount, err := readMoney("meter", jackpot)
	if err != nil {
		return meter{}, err
	}
	m := meter{sign: currencySign.FindString(jackpot + coin)}
	switch {
	case coin != "":
		value, err := readCoin(coin)
		if err != nil {
			return m, err
		}
		m.coin = cards.Float(value)
		if !strings.Contains(typed.Fold(jackpot), "coin") && !strings.Contains(typed.Fold(jackpot), "credit") {
			amount.Quo(amount, value)
		}
	case m.sign != "" || !amount.IsInt():
		return m, errors.New("that meter is money, so give the coin's value too, such as 0.25 or 1")
	}
	m.coins = int64(math.Round(cards.Float(amount)))
	return m, nil
}

// amount writes some coins as the meter was typed.
func (m meter) amount(coins float64) string {
	if m.coin == 0 {
		return humanize.Comma(int64(math.Round(coins))) + " coins"
	}
	return m.sign + cards.Money(coins*m.coin)
}

// A jackpot is a meter on a game, and what it comes to.
type jackpot struct {
	poker.Progressive
	game  *poker.Game
	typed meter
}

func priceJackpot(ctx context.Context, game *poker.Game, m meter) (jackpot, error) {
	p, err := game.Progressive(ctx, m.coins)
	return jackpot{p, game, m}, err
}

// outcome says whether the jackpot is worth playing for.
func (j jackpot) outcome() string {
	verdict := "**Not yet.**"
	if j.Meter >= j.BreakEven {
		verdict = "**Worth playing.**"
	}
	shown := j.typed.amount(float64(j.Meter))
	if j.typed.coin != 0 {
		shown += " (" + humanize.Comma(j.Meter) + " coins)"
	}
	even := fmt.Sprintf("It breaks even at **%s**.", j.typed.amount(float64(j.BreakEven)))
	if j.BreakEven == 0 {
		even = "It breaks even with no royal at all."
	}
	return fmt.Sprintf("%s At %s, %s returns **%s** with best play. %s", verdict, shown, j.game.Title(), returnText(j.Return, 4), even)
}

// details has a sentence for each other thing to be said of the jackpot, but for its holds.
func (j jackpot) details() (sentences []string) {
	if j.Meter < j.Ordinary {
		sentences = append(sentences, fmt.Sprintf("That meter is below the %s coins that the royal usually pays. If it shows money, give the coin's value, such as 0.25.",
			humanize.Comma(j.Ordinary)))
	}
	if j.Hands > 0 {
		cost := "cost " + j.typed.amount(j.Cost)
		if j.Cost < 0 {
			cost = "win " + j.typed.amount(-j.Cost)
		}
		sentences = append(sentences, fmt.Sprintf("A royal comes once in %s hands of %d coins. On average they %s, before the jackpot.",
			humanize.Comma(int64(math.Round(j.Hands))), poker.FullBet, cost))
	}
	if j.BreakEven > 0 {
		sentences = append(sentences, fmt.Sprintf("For each coin bet, the royal must pay %s to break even.", humanize.Comma(j.BreakEvenPay())))
	}
	if j.Changes == nil {
		return append(sentences, "No hold changes from ordinary play.")
	}
	return append(sentences, fmt.Sprintf("With no hold changed from ordinary play, it returns %.4f%%.", 100*j.Unchanged))
}

// changeText words a change as what to hold, how often that comes up, and an example.
func changeText(c poker.Change, write func([]poker.Card) string) (what, example string) {
	what = cards.Capital(c.To) + " over " + c.From
	if c.To == c.From {
		what = cards.Capital(c.To) + ", but other cards"
	}
	return what, fmt.Sprintf("1 deal in %s. From %s hold %s, not %s.",
		humanize.Comma(int64(math.Round(1/c.Chance))), write(c.Example[:]), write(c.Example.Kept(c.Now)), write(c.Example.Kept(c.Was)))
}

var progressiveOptions = []bot.Option{
	{Name: "meter", Description: "The jackpot as it is shown: coins, such as 9000, or money, such as $2,250.75", Required: true, Max: 40},
	gameOption, paysOption,
	{Name: "coin", Description: "What one coin is worth, if the meter shows money: 0.25, 25c or 1", Max: 40},
	coinsOption,
}

func (s slash) progressive(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	m, err := readMeter(r.String("meter"), r.String("coin"))
	if err == nil {
		err = c.game.CheckMeter(m.coins)
	}
	if err != nil {
		return bot.Reply{}, cards.Refusal(err)
	}
	return s.RunJob(ctx, r, chat.Job{Title: "Jackpot on " + c.game.Title(), Cost: time.Second, Run: func(ctx context.Context, _ int, _ func(float64)) (bot.Reply, error) {
		j, err := priceJackpot(ctx, c.game, m)
		if err != nil {
			return bot.Reply{}, err
		}
		return s.jackpotReply(j, c), nil
	}})
}

func (s slash) jackpotReply(j jackpot, c choice) bot.Reply {
	const mostChanges = 3
	reply := chat.Headed(chat.Lines(j.outcome(), c.smallPrint()), strings.Join(j.details(), " "))
	var lines []string
	for _, change := range j.Changes[:min(len(j.Changes), mostChanges)] {
		what, example := changeText(change, cards.Text)
		lines = append(lines, "**"+what+"**", example)
	}
	if lines != nil {
		reply.Embeds[0].Fields = []bot.Field{{Name: "Holds that change, in some deals", Text: chat.Lines(lines...)}}
	}
	if len(j.Changes) > mostChanges {
		reply.Embeds[0].Footer = fmt.Sprintf("These gain most of %d changes. For the whole card, give /poker strategy a royal of %d.", len(j.Changes), j.Meter/poker.FullBet)
	}
	alt := "A chart of the return as the meter rises. " + chat.Unbolded(j.outcome())
	return s.Illustrate(reply, "progressive.png", alt, func() ([]byte, error) { return drawJackpot(j) })
}
