package poker

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// MaxCoins is the most coins that a typed column of pays may be for.
const MaxCoins = 10_000

// mostTypedBytes is room for a whole pay table, with its names and five columns.
const mostTypedBytes = 2000

// A Reading is a machine that typed text may mean, and how the text was taken.
type Reading struct {
	Game *Game
	// Typed is set if some of the pays were typed, whether or not they are a listed game's.
	Typed bool
	// Coins is the number of coins that the pays were for, and were divided by.
	Coins int
	// Reversed is set if the lowest hand came first.
	Reversed bool
	// Notes has a sentence for each thing that was not taken as typed.
	Notes []string
}

// ReadMachine works out a machine from a game's name, its pays, or both, as
// people copy them from the glass. A name fixes the lines that the game has.
// With coins at 0 it works out how many the pays are for; at 1 it neither
// divides nor reverses them.
//
// It returns several readings if families share the column and no game is
// named. Its errors are fit for players to read.
func ReadMachine(name, pays string, coins int) ([]Reading, error) {
	if coins < 0 || coins > MaxCoins {
		return nil, fmt.Errorf("pays are for 1 to %d coins, not %d", MaxCoins, coins)
	}
	if len(pays) > mostTypedBytes {
		return nil, fmt.Errorf("that is far too long for a pay table; list the pays, as in %s", examplePays)
	}
	byName, err := readName(name)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(pays) == "" {
		return []Reading{byName}, nil
	}
	s := paysSearch{coins: coins}
	if strings.TrimSpace(name) != "" {
		s.named = byName.Game
	}
	return s.read(pays)
}

// A fit is a way to give typed numbers to the lines of a game.
type fit struct {
	// like is the game that has those lines and the most similar pays.
	like *Game
	// pays has the numbers in the order of its lines, not yet divided by coins.
	pays     []float64
	coins    int
	reversed bool
	notes    []string
}

// reading divides the pays by their coins, and rounds a progressive meter.
func (f fit) reading() (Reading, error) {
	r := Reading{Typed: true, Coins: f.coins, Reversed: f.reversed, Notes: slices.Clone(f.notes)}
	if f.coins > 1 {
		r.Notes = append(r.Notes, fmt.Sprintf("Read as the pays for %d coins.", f.coins))
	}
	pays := make([]int64, len(f.pays))
	for i, pay := range f.pays {
		each := pay / float64(f.coins)
		if each > MaxPay || !roundable(each) {
			if f.coins > 1 {
				return r, fmt.Errorf("%s for %d coins is not a whole pay from 0 to %d for each; check it and the coins", plainNumber(pay), f.coins, MaxPay)
			}
			return r, notAPay(plainNumber(pay))
		}
		pays[i] = int64(math.Round(each))
		if float64(pays[i]) != each {
			r.Notes = append(r.Notes, fmt.Sprintf("%s was rounded from %s to %d.", f.like.family.rules[i].name, plainNumber(math.Round(each*1e4)/1e4), pays[i]))
		}
	}
	r.Game = f.like.withPays(pays)
	return r, nil
}

// roundable reports whether a pay is whole, or so large that rounding hardly changes the game.
func roundable(pay float64) bool { return pay >= 40 || pay == math.Round(pay) }

// coinsOf returns the number of coins that a column is for. Every listed
// game's lowest line returns the bet, so that line tells.
func coinsOf(pays []float64) int {
	coins := pays[len(pays)-1]
	uneven := func(pay float64) bool { return !roundable(pay / coins) }
	if coins < 2 || coins > MaxCoins || coins != math.Round(coins) || slices.ContainsFunc(pays, uneven) {
		return 1
	}
	return int(coins)
}

// shortForm says how players write out a machine by a few of its pays: the line
// that they start from, and how many they give. That is 9/6 or 10/7/5 from the
// full house, but 25/15/9/5/3 from the wild royal where deuces are wild.
func (f *family) shortForm() (first, fewest, most int) {
	if f.wildRank == 2 {
		first = f.lineOf("wild-royal")
		return first, f.lineOf("full-house") + 1 - first, len(f.rules) - first
	}
	return f.lineOf("full-house"), 2, 3
}

// fillIn returns the game's own pays with a few replaced, as in "9/6". Of the
// lines that players start from, it takes the one whose pays are most like those.
func (g *Game) fillIn(short []float64) (Reading, error) {
	starts := []string{"full-house", "four-kind"}
	if g.family.wildRank == 2 {
		starts = []string{"five-kind", "wild-royal", "straight-flush"}
	}
	var best fit
	for _, key := range starts {
		first := g.family.lineOf(key)
		if first+len(short) > len(g.family.rules) {
			continue
		}
		f := fit{like: g, coins: 1}
		for _, pay := range g.Pays() {
			f.pays = append(f.pays, float64(pay))
		}
		copy(f.pays[first:], short)
		// If the next line would pay as much as the last one typed, that machine's is lower too, and nothing says by how much.
		next := first + len(short)
		falls := next == len(f.pays) || f.pays[next] < f.pays[next-1] || g.pays[next] >= g.pays[next-1]
		if falls && f.hasShape() && f.isNear() && (best.like == nil || f.distance() < best.distance()) {
			var names []string
			for i, pay := range short {
				names = append(names, g.family.rules[first+i].inSentence()+" "+plainNumber(pay))
			}
			f.notes = []string{fmt.Sprintf("Read as %s, with the other pays of %s.", strings.Join(names, ", "), g.title)}
			best = f
		}
	}
	if best.like == nil {
		return Reading{}, fmt.Errorf("those pays are unlike any of %s, or leave the rest in doubt; name another game, or list every pay, as in %s", g.title, g.PaysText())
	}
	return best.reading()
}

const examplePays = "4000 250 125 45 30 20 15 10 5"

var errNoPays = errors.New("there are no pays in that; list them, as in " + examplePays)

func notAPay(word string) error {
	return fmt.Errorf("%s is not a pay; use whole numbers from 0 to %d, as in %s", quote(word), MaxPay, examplePays)
}

func (g *Game) wrongCount(count int) error {
	rules := g.family.rules
	return fmt.Errorf("%s takes %d pays, not %d; list them from %s down to %s, as in %s",
		g.title, len(rules), count, rules[0].inSentence(), rules[len(rules)-1].inSentence(), g.PaysText())
}

func (r rule) inSentence() string { return strings.ToLower(r.name[:1]) + r.name[1:] }

func plainNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
