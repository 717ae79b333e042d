package analyser

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/terminal"
)

type pokerCmd struct {
	Advise      pokerAdviseCmd      `cmd:"" help:"Find the best hold, with the exact value of all 32."`
	Paytable    pokerPaytableCmd    `cmd:"" help:"Work out a game's exact return and odds."`
	Strategy    pokerStrategyCmd    `cmd:"" help:"Derive a strategy card, with its exact return."`
	Progressive pokerProgressiveCmd `cmd:"" help:"Work out whether a jackpot is worth playing for."`
	Risk        pokerRiskCmd        `cmd:"" help:"Work out the chance of going broke on a trip."`
	Games       pokerGamesCmd       `cmd:"" help:"List the games and their pays."`
}

// pokerGameFlags gives a subcommand --game, --pays and --coins.
type pokerGameFlags struct {
	Game  string `placeholder:"GAME" help:"One of those that 'saloon poker games' lists, or a name such as ddb or 'ddb 7/5' (default: what the pays say, or classic)."`
	Pays  string `placeholder:"200,50,..." help:"The pays on the glass: a whole column, named lines, or just 9/6."`
	Coins int    `placeholder:"N" help:"How many coins the pays are for; 1 takes them as typed (default: worked out)."`
}

// machineJSON begins every result about a machine.
type machineJSON struct {
	Game string `json:"game"`
	// The rest is there only for typed pays.
	Machine  string        `json:"machine,omitempty"`
	PaysRead *paysReadJSON `json:"pays_read,omitempty"`
	Warning  string        `json:"warning,omitempty"`
}

type paysReadJSON struct {
	Pays     []int64  `json:"pays"`
	Coins    int      `json:"coins"`
	Reversed bool     `json:"reversed"`
	Notes    []string `json:"notes"`
}

// A namedMachine is the game that the flags name, and what a result says of it first.
type namedMachine struct {
	game  *poker.Game
	json  machineJSON
	notes string
}

func (f pokerGameFlags) machine() (namedMachine, error) {
	readings, err := poker.ReadMachine(f.Game, f.Pays, f.Coins)
	if err != nil {
		return namedMachine{}, err
	}
	if len(readings) > 1 {
		var games []string
		for _, r := range readings {
			family, _ := r.Game.Family()
			games = append(games, fmt.Sprintf("%s (--game %s)", family, r.Game.Name()))
		}
		return namedMachine{}, fmt.Errorf("those pays could be %s; say which", english.WordSeries(games, "or"))
	}
	c := choiceOf(readings[0])
	m := namedMachine{game: c.game, json: machineJSON{Game: c.reading.Game.Name(), Warning: c.warning()}}
	if f.Game == "" {
		m.json.Game = firstWithLinesOf(c.game).Name()
	}
	if c.reading.Typed {
		m.json.PaysRead = &paysReadJSON{c.game.Pays(), c.reading.Coins, c.reading.Reversed, append([]string{}, c.notes()...)}
		m.notes = strings.Join(c.notes(), "\n") + "\n\n"
		if cards.IsListed(c.game) {
			m.json.Machine = c.game.Name()
		}
	}
	return m, nil
}

// firstWithLinesOf returns the first listed game that has a game's lines, whatever they pay.
func firstWithLinesOf(game *poker.Game) *poker.Game {
	games := poker.Games()
	return games[slices.IndexFunc(games, func(listed *poker.Game) bool {
		return slices.EqualFunc(listed.Lines(), game.Lines(), func(a, b poker.Line) bool { return a.Key == b.Key })
	})]
}

// pokerLineJSON is a line of the pay table, or the losing hands, with its chance.
type pokerLineJSON struct {
	Hand   string `json:"hand"`
	Pay    int64  `json:"pay"`
	Chance string `json:"chance"`
}

func chancesJSON(game *poker.Game, chances []*big.Rat) (lines []pokerLineJSON) {
	for i, line := range cards.Outcomes(game) {
		lines = append(lines, pokerLineJSON{line.Key, line.Pay, fraction(chances[i])})
	}
	return lines
}

// fraction is [big.Rat.String] for values and chances, which fit in 64 bits, at a fifth of the cost.
func fraction(r *big.Rat) string {
	return chat.Arg(r.Num().Int64()) + "/" + chat.Arg(r.Denom().Int64())
}

// oddsTable lists the lines that can happen.
func oddsTable(game *poker.Game, chances []*big.Rat) string {
	rows := []string{"\tEnds as\tPays\t   Chance\t1 in"}
	for i, line := range cards.Outcomes(game) {
		if chance := cards.Float(chances[i]); chance > 0 {
			rows = append(rows, fmt.Sprintf("\t%s\t%4d\t%8.4f%%\t%s", line.Name, line.Pay, 100*chance, humanize.FormatFloat("#,###.#", 1/chance)))
		}
	}
	return alignTabs(rows)
}

type pokerPaytableCmd struct {
	pokerGameFlags
	terminal.ImageFlag
	Hands int `default:"1" placeholder:"N" help:"Give the variance of each of N hands drawn to one deal."`
}

func (c pokerPaytableCmd) Run(t *terminal.Terminal) error {
	m, err := c.machine()
	if err != nil {
		return err
	}
	if c.Hands < 1 {
		return fmt.Errorf("--hands must be at least 1, not %d", c.Hands)
	}
	game, analysis := m.game, m.game.Analyse()
	variance := new(big.Rat).Mul(analysis.Covariance, big.NewRat(int64(c.Hands-1), 1))
	result := struct {
		machineJSON
		Return     string          `json:"return"`
		Variance   float64         `json:"variance"`
		Covariance float64         `json:"covariance"`
		Hands      int             `json:"hands"`
		Chances    []pokerLineJSON `json:"chances"`
	}{m.json, analysis.Return.String(), cards.Float(variance.Add(variance, analysis.Variance)), cards.Float(analysis.Covariance), c.Hands, chancesJSON(game, analysis.Chances)}
	text := fmt.Sprintf("%s%s returns %.4f%% with best play: exactly %s.\n", m.notes, game.Title(), 100*cards.Float(analysis.Return), result.Return)
	if analysis.Return.Cmp(big.NewRat(1, 1)) > 0 {
		text += beatsTheHouse + "\n"
	}
	each := ""
	if c.Hands > 1 {
		each = fmt.Sprintf(" for each of %d hands", c.Hands)
	}
	text += fmt.Sprintf("The variance is %.4f%s. The covariance of two hands drawn to one deal is %.6f.\n\n%s",
		result.Variance, each, result.Covariance, oddsTable(game, analysis.Chances))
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
		}{game.Name(), game.Title(), game.Pays()}
		if err := terminal.Report(t, result, fmt.Sprintf("%-32s %-32s %s", result.Game, result.Title, game.PaysText())); err != nil {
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

// cardLetters is cards.Text in plain letters: "Qd Th".
func cardLetters(cards []poker.Card) string {
	return cmp.Or(strings.Join(cardNames(cards), " "), "nothing")
}

// alignTabs lines up the columns of rows whose cells are separated by tabs.
func alignTabs(rows []string) string {
	var b strings.Builder
	w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, strings.Join(rows, "\n"))
	w.Flush()
	return b.String()
}
