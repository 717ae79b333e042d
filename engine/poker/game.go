package poker

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// MaxPay is the most that a line may pay for each chip bet.
const MaxPay = 1_000_000

// A Game is a deck and a pay table. It is safe for concurrent use.
type Game struct {
	name, title string
	series      *series
	family      *family
	pays        tally // by line; the losing hands after the last line pay 0
	table       func() *table
	analysis    func() Analysis
	draws       func() []draw
}

// A Line is one row of a pay table.
type Line struct {
	Key  string // "full-house"
	Name string // "Full house"
	Pay  int64
}

func newGame(name, title string, s *series, pays []int64) *Game {
	g := &Game{name: name, title: title, series: s, family: s.family}
	copy(g.pays[:], pays)
	g.table = sync.OnceValue(func() *table { return newTable(s.family.census(), g.pays) })
	g.analysis = sync.OnceValue(g.analyse)
	g.draws = sync.OnceValue(g.groupDraws)
	return g
}

// WithPays returns a game with the same deck, lines and name but other pays,
// top line first. It reads whole numbers from 0 to [MaxPay] between commas or
// spaces. Blank text returns the game itself. Nothing keeps the result, so a
// stream of tables does not grow memory. The numbers are taken literally;
// [ReadMachine] reads a table as people copy one.
func (g *Game) WithPays(text string) (*Game, error) {
	var pays []int64
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		pay, err := strconv.ParseInt(word, 10, 64)
		if err != nil || pay < 0 || pay > MaxPay {
			return nil, notAPay(word)
		}
		pays = append(pays, pay)
	}
	switch len(pays) {
	case 0:
		return g, nil
	case len(g.family.rules):
		return g.withPays(pays), nil
	}
	return nil, g.wrongCount(len(pays))
}

func (g *Game) withPays(pays []int64) *Game {
	return newGame(g.name, "Custom "+g.series.title, g.series, pays)
}

// Name returns the name that [Lookup] takes: "jacks-9-6".
func (g *Game) Name() string { return g.name }

// Title returns the name that players read: "Jacks or Better 9/6".
func (g *Game) Title() string { return g.title }

// Lines returns the pay table, top line first.
func (g *Game) Lines() []Line {
	lines := make([]Line, len(g.family.rules))
	for i, r := range g.family.rules {
		lines[i] = Line{Key: r.key, Name: r.name, Pay: g.pays[i]}
	}
	return lines
}

// Pays returns the pay of each of [Game.Lines].
func (g *Game) Pays() []int64 { return slices.Clone(g.pays[:len(g.family.rules)]) }

// PaysText returns them as [Game.WithPays] reads them: "800,50,25".
func (g *Game) PaysText() string { return joinPays(g.Pays(), ",") }

func joinPays(pays []int64, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(pays), "[]"), " ", separator)
}

// Wild reports whether the card stands for any other in this game.
func (g *Game) Wild(c Card) bool { return g.family.wild(c) }

// LowestHighCard returns the lowest rank whose pair pays, or 0 if no pair does.
func (g *Game) LowestHighCard() Rank { return g.family.highRank }

// A Result is what five cards make.
type Result struct {
	// Line is the index in [Game.Lines] of the highest line that the cards
	// make, whatever the lines pay, or -1 if they make none.
	Line int
	// Name is the line's name, or for losing cards the best that can be said
	// of them: "Pair of sevens", "King high".
	Name string
	Pay  int64
}

// Judge returns what a final hand makes.
func (g *Game) Judge(h Hand) Result {
	s := g.family.shapeOf(h[:])
	line := g.family.line(&s)
	if line == len(g.family.rules) {
		return Result{Line: -1, Name: s.loserName()}
	}
	return Result{Line: line, Name: g.family.rules[line].name, Pay: g.pays[line]}
}

// Compare orders final hands by their pay, then by their line, then by their largest groups of one rank.
func (g *Game) Compare(a, b Hand) int {
	these, those := g.family.shapeOf(a[:]), g.family.shapeOf(b[:])
	ours, theirs := g.family.line(&these), g.family.line(&those)
	return cmp.Or(cmp.Compare(g.pays[ours], g.pays[theirs]), theirs-ours,
		these.most+these.wilds-those.most-those.wilds, these.next-those.next, cmp.Compare(these.mostRank, those.mostRank))
}
