package poker

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// MaxPay is the most that a line may pay for each chip bet.
const MaxPay = 1_000_000

// A Game is a deck and a pay table. It is safe for concurrent use.
type Game struct {
	name, title string
	family      *family
	pays        tally // by line; the losing hands after the last line pay 0
	table       func() *table
	analysis    func() Analysis
}

// A Line is one row of a pay table.
type Line struct {
	Key  string // "full-house"
	Name string // "Full house"
	Pay  int64
}

var games = sync.OnceValue(func() []*Game {
	jacks, bonus, kickers, deuces, joker := families()
	return []*Game{
		newGame("classic", "Classic", jacks, 200, 50, 25, 9, 5, 4, 3, 2, 1),
		newGame("jacks-9-6", "Jacks or Better 9/6", jacks, 800, 50, 25, 9, 6, 4, 3, 2, 1),
		newGame("jacks-8-5", "Jacks or Better 8/5", jacks, 800, 50, 25, 8, 5, 4, 3, 2, 1),
		newGame("bonus-8-5", "Bonus 8/5", bonus, 800, 50, 80, 40, 25, 8, 5, 4, 3, 2, 1),
		newGame("double-bonus-10-7", "Double Bonus 10/7", bonus, 800, 50, 160, 80, 50, 10, 7, 5, 3, 1, 1),
		newGame("double-double-bonus-9-6", "Double Double Bonus 9/6", kickers, 800, 50, 400, 160, 160, 80, 50, 9, 6, 4, 3, 1, 1),
		newGame("deuces-full-pay", "Deuces Wild, Full Pay", deuces, 800, 200, 25, 15, 9, 5, 3, 2, 2, 1),
		newGame("deuces-nsu", "Deuces Wild, Not So Ugly", deuces, 800, 200, 25, 16, 10, 4, 4, 3, 2, 1),
		newGame("joker-kings", "Joker Poker, Kings or Better", joker, 800, 200, 100, 50, 20, 7, 5, 3, 2, 1, 1),
	}
})

func newGame(name, title string, f *family, pays ...int64) *Game {
	g := &Game{name: name, title: title, family: f}
	copy(g.pays[:], pays)
	g.table = sync.OnceValue(func() *table { return newTable(f.census(), g.pays) })
	g.analysis = sync.OnceValue(g.analyse)
	return g
}

// Games returns the nine games. The first is the default, "classic".
func Games() []*Game { return slices.Clone(games()) }

// Lookup returns the game with this name, in any case. No name means the default.
func Lookup(name string) (*Game, error) {
	name = strings.TrimSpace(name)
	var names []string
	for _, g := range games() {
		if name == "" || strings.EqualFold(name, g.name) {
			return g, nil
		}
		names = append(names, g.name)
	}
	return nil, fmt.Errorf("there is no game called %s; choose from %s", quote(name), strings.Join(names, ", "))
}

// WithPays returns a game with the same deck, lines and name but other pays,
// top line first. It reads whole numbers from 0 to [MaxPay], such as
// "800,50,25,9,6,4,3,2,1". Blank text returns the game itself. Nothing keeps
// the result, so a stream of tables does not grow memory.
func (g *Game) WithPays(text string) (*Game, error) {
	if strings.TrimSpace(text) == "" {
		return g, nil
	}
	pays, err := g.parsePays(text)
	if err != nil {
		return nil, err
	}
	return newGame(g.name, "Custom "+g.family.title, g.family, pays...), nil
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

// Wild reports whether the card stands for any other in this game.
func (g *Game) Wild(c Card) bool { return g.family.wild(c) }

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
