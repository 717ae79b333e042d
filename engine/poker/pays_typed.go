package poker

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// MaxCoins is the most coins that a typed column of pays may be for.
const MaxCoins = 10_000

// A Reading says how [Game.ReadPays] took a typed table.
type Reading struct {
	// Coins is the number of coins that the pays were for, and were divided by.
	Coins int
	// Reversed is set if the lowest hand came first.
	Reversed bool
	// Notes has a sentence for each thing that was not taken as typed.
	Notes []string
}

// ReadPays is [Game.WithPays] for a table as people copy one: in either order,
// for any number of coins, with odds such as "800:1", with the hands' names,
// with a progressive meter's fraction, or as no more than "9/6". With coins at
// 0 it works out how many the pays are for; at 1 it neither divides nor
// reverses them. Its errors are fit for players to read.
func (g *Game) ReadPays(text string, coins int) (*Game, Reading, error) {
	r := Reading{Coins: max(coins, 1)}
	if coins < 0 || coins > MaxCoins {
		return nil, r, fmt.Errorf("pays are for 1 to %d coins, not %d", MaxCoins, coins)
	}
	if strings.TrimSpace(text) == "" {
		return g, Reading{Coins: 1}, nil
	}
	typed, err := g.readNumbers(text, &r)
	if err != nil {
		return nil, r, err
	}
	if reversed := reversedOf(typed); coins != 1 && g.hasShape(reversed) {
		typed, r.Reversed = reversed, true
		r.Notes = append(r.Notes, "Read with the lowest hand first.")
	}
	if coins == 0 {
		r.Coins = g.coinsOf(typed)
	}
	if r.Coins > 1 {
		r.Notes = append(r.Notes, fmt.Sprintf("Read as the pays for %d coins.", r.Coins))
	}
	pays := make([]int64, len(typed))
	for i, pay := range typed {
		each := pay / float64(r.Coins)
		if each > MaxPay || !roundable(each) {
			if r.Coins > 1 {
				return nil, r, fmt.Errorf("%s for %d coins is not a whole pay from 0 to %d for each; check it and the coins", plainNumber(pay), r.Coins, MaxPay)
			}
			return nil, r, g.notAPay(plainNumber(pay))
		}
		if pays[i] = int64(math.Round(each)); float64(pays[i]) != each {
			r.Notes = append(r.Notes, fmt.Sprintf("%s was rounded from %s to %d.", g.family.rules[i].name, plainNumber(math.Round(each*1e4)/1e4), pays[i]))
		}
	}
	return g.withPays(pays), r, nil
}

func reversedOf(pays []float64) []float64 {
	pays = slices.Clone(pays)
	slices.Reverse(pays)
	return pays
}

// roundable reports whether a pay is whole, or so large that rounding hardly changes the game.
func roundable(pay float64) bool { return pay >= 40 || pay == math.Round(pay) }

// hasShape reports whether some pays fall from top to bottom, and rise nowhere that the game's own fall.
func (g *Game) hasShape(pays []float64) bool {
	for i := 1; i < len(pays); i++ {
		if g.pays[i] < g.pays[i-1] && pays[i] > pays[i-1] {
			return false
		}
	}
	return pays[0] > pays[len(pays)-1]
}

// coinsOf returns the number of coins that a column is for. Every listed
// game's lowest line returns the bet, so that line tells.
func (g *Game) coinsOf(pays []float64) int {
	coins := pays[len(pays)-1]
	uneven := func(pay float64) bool { return !roundable(pay / coins) }
	if coins < 2 || coins > MaxCoins || coins != math.Round(coins) || !g.hasShape(pays) || slices.ContainsFunc(pays, uneven) {
		return 1
	}
	return int(coins)
}

// fillIn returns the game's own pays, with a few replaced as in "9/6".
func (g *Game) fillIn(short []float64, r *Reading) ([]float64, error) {
	first, _, _ := g.family.shortForm()
	var pays []float64
	var names []string
	for i, line := range g.Lines() {
		pay := float64(line.Pay)
		if first <= i && i < first+len(short) {
			pay = short[i-first]
			names = append(names, strings.ToLower(line.Name)+" "+plainNumber(pay))
		}
		pays = append(pays, pay)
	}
	if !g.hasShape(pays) {
		return nil, fmt.Errorf("%s would be out of order in %s; list every pay, as in %s", strings.Join(names, ", "), g.title, g.paysText())
	}
	r.Notes = append(r.Notes, fmt.Sprintf("Read as %s, with the other pays of %s.", strings.Join(names, ", "), g.title))
	return pays, nil
}
