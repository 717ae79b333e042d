package poker

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/terminal"
)

type pokerCmd struct {
	Advise   pokerAdviseCmd   `cmd:"" help:"Find the best hold, with the exact value of all 32."`
	Paytable pokerPaytableCmd `cmd:"" help:"Work out a game's exact return and odds."`
	Games    pokerGamesCmd    `cmd:"" help:"List the games and their pays."`
}

// pokerGameFlags gives a subcommand --game and --pays.
type pokerGameFlags struct {
	Game string `default:"classic" placeholder:"GAME" help:"One of those that 'saloon poker games' lists (default: ${default})."`
	Pays string `placeholder:"200,50,..." help:"Your own pays for the game's lines, top line first."`
}

func (f pokerGameFlags) game() (*poker.Game, error) {
	game, err := poker.Lookup(f.Game)
	if err != nil {
		return nil, err
	}
	return game.WithPays(f.Pays)
}

type pokerAdviseCmd struct {
	pokerGameFlags
	terminal.ImageFlag
	All  bool     `help:"List all 32 holds, as --json does."`
	Hand []string `arg:"" optional:"" help:"Five cards, such as As Qd Jh 10c 3s, or a file of one hand a line (default: standard input)."`
}

func (c pokerAdviseCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	game, err := c.game()
	if err != nil {
		return err
	}
	if len(c.Hand) == 0 {
		return c.adviseList(ctx, t, game, t.In)
	}
	typed := strings.Join(c.Hand, " ")
	cards, err := game.ParseHand(typed)
	if err != nil {
		list, errOpen := os.Open(typed)
		if errOpen != nil {
			return err
		}
		defer list.Close()
		return c.adviseList(ctx, t, game, list)
	}
	hand := poker.Hand(cards)
	if err := c.advise(t, game, hand); err != nil {
		return err
	}
	return c.SaveImage(func() ([]byte, error) { return drawAdvice(game, hand) })
}

type pokerHoldJSON struct {
	Keep  []string `json:"keep"`
	EV    string   `json:"ev"`
	Value float64  `json:"value"`
	Best  bool     `json:"best"`
}

// pokerLineJSON is a line of the pay table, or the losing hands, with its chance.
type pokerLineJSON struct {
	Hand   string `json:"hand"`
	Pay    int64  `json:"pay"`
	Chance string `json:"chance"`
}

func (c pokerAdviseCmd) advise(t *terminal.Terminal, game *poker.Game, hand poker.Hand) error {
	advice := game.Advise(hand)
	result := struct {
		Game    string          `json:"game"`
		Hand    []string        `json:"hand"`
		Why     string          `json:"why"`
		Holds   []pokerHoldJSON `json:"holds"`
		Chances []pokerLineJSON `json:"chances"`
	}{Game: game.Name(), Hand: cardNames(hand[:])}
	result.Why, _ = game.Describe(hand, advice.Best())

	rows := []string{"\tKeep\tValue\tExactly\tCosts\tWhich is"}
	for i, hold := range advice.Ranked() {
		value, keep := advice.Value(hold), cardNames(hand.Kept(hold))
		exact := value.String()
		result.Holds = append(result.Holds, pokerHoldJSON{keep, exact, floatOf(value), advice.IsBest(hold)})
		if t.JSON || i >= 5 && !c.All && !advice.IsBest(hold) {
			continue
		}
		cost := "best"
		if !advice.IsBest(hold) {
			cost = fmt.Sprintf("%.4f", advice.Cost(hold))
		}
		words, _ := game.Describe(hand, hold)
		rows = append(rows, strings.Join([]string{"", cmp.Or(strings.Join(keep, " "), "nothing"), value.FloatString(4), exact, cost, words}, "\t"))
	}
	var odds string
	result.Chances, odds = pokerOdds(game, advice.Chances(advice.Best()))
	keep := cmp.Or(strings.Join(result.Holds[0].Keep, " "), "nothing")
	return terminal.Report(t, result, fmt.Sprintf("%s: %v\nKeep %s: %s.\n\n%s\n%s", game.Title(), hand, keep, result.Why, alignTabs(rows), odds))
}

// pokerOdds pairs chances with their lines, for JSON and as a table of those that can happen.
func pokerOdds(game *poker.Game, chances []*big.Rat) (lines []pokerLineJSON, table string) {
	rows := []string{"\tEnds as\tPays\t   Chance\t1 in"}
	for i, line := range append(game.Lines(), poker.Line{Key: "nothing", Name: "Nothing"}) {
		lines = append(lines, pokerLineJSON{line.Key, line.Pay, chances[i].String()})
		if chance := floatOf(chances[i]); chance > 0 {
			rows = append(rows, fmt.Sprintf("\t%s\t%4d\t%8.4f%%\t%s", line.Name, line.Pay, 100*chance, humanize.FormatFloat("#,###.#", 1/chance)))
		}
	}
	return lines, alignTabs(rows)
}

type pokerPaytableCmd struct {
	pokerGameFlags
	terminal.ImageFlag
}

func (c pokerPaytableCmd) Run(t *terminal.Terminal) error {
	game, err := c.game()
	if err != nil {
		return err
	}
	analysis := game.Analyse()
	lines, odds := pokerOdds(game, analysis.Chances)
	result := struct {
		Game     string          `json:"game"`
		Return   string          `json:"return"`
		Variance float64         `json:"variance"`
		Chances  []pokerLineJSON `json:"chances"`
	}{game.Name(), analysis.Return.String(), floatOf(analysis.Variance), lines}
	text := fmt.Sprintf("%s returns %.4f%% with best play: exactly %s.\n", game.Title(), 100*floatOf(analysis.Return), result.Return)
	if analysis.Return.Cmp(big.NewRat(1, 1)) > 0 {
		text += beatsTheHouse + "\n"
	}
	text += fmt.Sprintf("The variance is %.4f.\n\n%s", result.Variance, odds)
	if err := terminal.Report(t, result, text); err != nil {
		return err
	}
	return c.SaveImage(func() ([]byte, error) { return drawReturns(game, analysis) })
}

type pokerGamesCmd struct{}

func (pokerGamesCmd) Run(t *terminal.Terminal) error {
	for _, game := range poker.Games() {
		result := struct {
			Game  string  `json:"game"`
			Title string  `json:"title"`
			Pays  []int64 `json:"pays"`
		}{Game: game.Name(), Title: game.Title()}
		for _, line := range game.Lines() {
			result.Pays = append(result.Pays, line.Pay)
		}
		pays := strings.ReplaceAll(strings.Trim(fmt.Sprint(result.Pays), "[]"), " ", ",")
		if err := terminal.Report(t, result, fmt.Sprintf("%-24s %-29s %s", result.Game, result.Title, pays)); err != nil {
			return err
		}
	}
	return nil
}

func cardNames(cards []poker.Card) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return names
}

// alignTabs lines up the columns of rows whose cells are separated by tabs.
func alignTabs(rows []string) string {
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, strings.Join(rows, "\n"))
	w.Flush()
	return b.String()
}
