package poker

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// A paysSearch finds the machines that some typed pays may be.
type paysSearch struct {
	named *Game // nil if the pays alone must tell
	coins int   // 0 if the pays must tell that too
}

func (s paysSearch) read(text string) ([]Reading, error) {
	t, err := splitPays(text)
	if err != nil {
		return nil, err
	}
	var fits []fit
	switch {
	case slices.ContainsFunc(t.byCommas, isWord):
		fits, err = s.fitNamedLines(t)
	case t.short:
		return s.readShort(numbers(t.byCommas))
	default:
		fits, err = s.fitNumbers(t)
	}
	if err != nil {
		return nil, err
	}
	readings := make([]Reading, len(fits))
	for i, f := range fits {
		if s.named == nil && !f.isListed() {
			f.notes = slices.Insert(f.notes, 0, "Read as pays for "+f.like.series.title+".")
		}
		f.like, f.coins = cmp.Or(s.named, f.like), cmp.Or(s.coins, f.coins)
		readings[i], err = f.reading()
		if err != nil {
			return nil, err
		}
	}
	return readings, nil
}

// readShort reads a few pays, such as 9/6. With no game, two are those of Jacks or Better, and more must be a listed game's.
func (s paysSearch) readShort(short []float64) (readings []Reading, err error) {
	if s.named != nil || len(short) == 2 {
		r, err := cmp.Or(s.named, gamesByKey()[nameKey("jacks")]).fillIn(short)
		return []Reading{r}, err
	}
	for _, g := range games()[1:] { // classic is not the 9/5 of casinos
		r, err := g.fillIn(short)
		if err == nil && r.Game.pays == g.pays {
			readings = append(readings, r)
		}
	}
	if readings == nil {
		return nil, fmt.Errorf("no listed machine is known by those %d pays; name the game, or list every pay", len(short))
	}
	return readings, nil
}

// fitNumbers reads pays that have no names.
func (s paysSearch) fitNumbers(t typedPays) ([]fit, error) {
	columns := t.columns()
	for _, tried := range [][]column{columns, t.columnsWithThousands()} {
		if fits := s.bestFits(tried); fits != nil {
			return fits, nil
		}
	}
	count := len(t.byCommas)
	for _, c := range columns {
		if s.named != nil && len(c.pays) == len(s.named.family.rules) {
			return []fit{{like: s.named, pays: c.pays, coins: 1}}, nil
		}
		if slices.ContainsFunc(games(), func(g *Game) bool { return len(g.family.rules) == len(c.pays) }) {
			count = len(c.pays)
		}
	}
	if s.named == nil {
		return nil, noMachineHas(count)
	}
	others := paysSearch{coins: s.coins}.bestFits(columns)
	if others != nil && others[0].isListed() {
		return nil, fmt.Errorf("%s takes %d pays, not %d; these are the pays of the game %s", s.named.title, len(s.named.family.rules), count, namesOf(others))
	}
	return nil, s.named.wrongCount(count)
}

func noMachineHas(count int) error {
	fewest, most := len(tally{}), 0
	for _, g := range games() {
		fewest, most = min(fewest, len(g.family.rules)), max(most, len(g.family.rules))
	}
	if count < fewest || count > most {
		return fmt.Errorf("a machine has %d to %d pays, not %d; list a whole column, as in %s", fewest, most, count, examplePays)
	}
	return fmt.Errorf("no machine that I know has %d pays like those, in that order; check them, put each hand's name before its pay, or name the game to have them taken as typed", count)
}

func namesOf(fits []fit) string {
	var names []string
	for _, f := range fits {
		names = append(names, f.like.name)
	}
	return english.WordSeries(names, "or")
}

// bestFits tries columns against the listed games. It returns the best fit of each family that fits as well as any.
func (s paysSearch) bestFits(columns []column) []fit {
	var fits []fit
	for _, g := range games() {
		if s.named != nil && s.named.family != g.family {
			continue
		}
		for _, c := range columns {
			for _, f := range s.fitsTo(g, c) {
				at := slices.IndexFunc(fits, func(other fit) bool { return other.like.family == g.family })
				if at < 0 {
					fits = append(fits, f)
				} else if f.betterThan(fits[at]) {
					fits[at] = f
				}
			}
		}
	}
	if s.named != nil {
		return fits
	}
	fits = slices.DeleteFunc(fits, func(f fit) bool { return f.distance() > mostDistance || f.oddness() > mostOddness })
	if len(fits) == 0 {
		return nil
	}
	least := slices.MinFunc(fits, func(a, b fit) int { return cmp.Compare(a.oddness(), b.oddness()) }).oddness()
	return slices.DeleteFunc(fits, func(f fit) bool { return f.oddness() > least })
}

// fitsTo returns a column in each order that gives it a game's shape.
func (s paysSearch) fitsTo(g *Game, c column) (fits []fit) {
	if len(c.pays) != len(g.family.rules) {
		return nil
	}
	for i, order := range g.orders() {
		for _, reversed := range []bool{false, true} {
			f := arrange(g, c, order, reversed)
			if s.coins > 1 {
				f.coins = s.coins
			}
			allowed := i == 0 || f.isNear()
			if s.coins == 1 {
				allowed = !reversed && (i == 0 || f.isListed())
			}
			if allowed && f.hasShape() {
				fits = append(fits, f)
			}
		}
	}
	return fits
}

// arrange gives a column's numbers to a game's lines in some order.
func arrange(g *Game, c column, order []int, reversed bool) fit {
	f := fit{like: g, pays: make([]float64, len(order)), reversed: reversed, notes: slices.Clone(c.notes)}
	typed := slices.Clone(c.pays)
	if reversed {
		slices.Reverse(typed)
		f.notes = append(f.notes, "Read with the lowest hand first.")
	}
	var moved []string
	for at, line := range order {
		f.pays[line] = typed[at]
		if typed[at] != typed[line] {
			moved = append(moved, g.family.rules[line].inSentence()+" "+plainNumber(typed[at]))
		}
	}
	if moved != nil {
		f.notes = append(f.notes, "Read in another order: "+strings.Join(moved, ", ")+".")
	}
	f.coins = coinsOf(f.pays)
	return f
}

// orders lists the orders in which glasses show a game's lines, its own first.
func (g *Game) orders() [][]int {
	f := g.family
	own := make([]int, len(f.rules))
	for i := range own {
		own[i] = i
	}
	sorted := func(place func(line int) int) []int {
		return slices.SortedStableFunc(slices.Values(own), func(a, b int) int { return place(a) - place(b) })
	}
	moved := func(key, below string) []int {
		return sorted(func(line int) int {
			if line == f.lineOf(key) {
				return 2*f.lineOf(below) + 1
			}
			return 2 * line
		})
	}
	byPay := sorted(func(line int) int { return -int(g.pays[line]) })
	switch {
	case f.wildRank == 2:
		return [][]int{own, byPay, moved("wild-royal", "five-kind")}
	case f.wildRank == jokerRank:
		return [][]int{own, byPay, moved("five-kind", "wild-royal")}
	case f.lineOf("four-kind") == f.lineOf("straight-flush")+1:
		return [][]int{own, byPay}
	}
	// A line with a kicker goes just above the line for the same four cards.
	byRanks := sorted(func(line int) int {
		r := f.rules[line]
		if r.kickers == 0 {
			return line
		}
		return line + slices.IndexFunc(f.rules[line:], func(plain rule) bool { return plain.kickers == 0 && plain.ranks.has(r.ranks.lowest()) })
	})
	return [][]int{own, byPay, moved("straight-flush", "four-kind"), byRanks}
}

// hasShape reports whether the pays fall from top to bottom, and rise nowhere that the game's own fall.
func (f fit) hasShape() bool {
	for i := 1; i < len(f.pays); i++ {
		if f.like.pays[i] < f.like.pays[i-1] && f.pays[i] > f.pays[i-1] {
			return false
		}
	}
	return f.pays[0] > f.pays[len(f.pays)-1]
}

// apart measures how far a line's pay is from the game's own: 1 for twice or half as much.
func (f fit) apart(line int) float64 {
	const least = 0.01 // so that a pay of 0 is far, but not infinitely
	return math.Abs(math.Log2(max(f.pays[line]/float64(f.coins), least) / max(float64(f.like.pays[line]), least)))
}

// distance adds up how far the pays are from the game's own. It leaves out the royal, which may be any jackpot.
func (f fit) distance() (sum float64) {
	for line := 1; line < len(f.pays); line++ {
		sum += f.apart(line)
	}
	return sum
}

// isNear reports whether every pay but the royal's is from half to twice the game's own.
func (f fit) isNear() bool {
	for line := 1; line < len(f.pays); line++ {
		if f.apart(line) > 1 {
			return false
		}
	}
	return true
}

func (f fit) isListed() bool { return f.distance() == 0 && f.apart(0) == 0 }

// betterThan compares two fits of one family. A close call goes to the one that was found first.
func (f fit) betterThan(other fit) bool {
	const closeCall = 0.01
	return f.isListed() && !other.isListed() || f.distance() < other.distance()-closeCall
}

// Pays that are further than this from every listed game are likelier to be those of a family that is not covered.
const mostDistance, mostOddness = 2.5, 0.025

// oddness compares fits of different families. A listed game has the least, and then one with another royal.
// Any other has as much as its return lies outside what casinos offer, when it is played like the listed game.
func (f fit) oddness() float64 {
	const lowest, highest = 0.90, 1.02
	switch {
	case f.isListed():
		return -2
	case f.distance() == 0:
		return -1
	}
	chances := f.like.analysis().Chances
	back := ratFloat(chances[0]) * float64(f.like.pays[0])
	for line := 1; line < len(f.pays); line++ {
		back += ratFloat(chances[line]) * f.pays[line] / float64(f.coins)
	}
	return max(0, lowest-back, back-highest)
}
