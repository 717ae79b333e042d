package poker

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
)

const (
	nineSix   = "800,50,25,9,6,4,3,2,1"
	eightFive = "800,50,25,8,5,4,3,2,1"
)

var copiedPays = []struct {
	game, typed string
	coins       int
	want, note  string
}{
	{"classic", nineSix, 0, nineSix, ""},
	{"classic", "1,2,3,4,5,8,25,50,800", 0, eightFive, "lowest hand first"},
	{"classic", "4000 250 125 40 25 20 15 10 5", 0, eightFive, "for 5 coins"},
	{"classic", "8000,500,250,90,60,40,30,20,10", 0, nineSix, "for 10 coins"},
	{"classic", "5 10 15 20 30 45 125 250 4,000", 0, nineSix, "lowest hand first. Read as the pays for 5 coins"},
	{"ddb", "5,5,15,20,30,45,250,400,800,800,2000,250,4,000", 0, "800,50,400,160,160,80,50,9,6,4,3,1,1", "5 coins"},
	{"nsud", "1 2 3 4 4 10 16 25 200 800", 0, "800,200,25,16,10,4,4,3,2,1", "lowest"},
	{"classic", "4,000 250 125 45 30 20 15 10 5", 0, nineSix, "5 coins"},
	{"classic", "4,000,250,125,45,30,20,15,10,5", 0, nineSix, "5 coins"},
	{"classic", "4 000; 250; 125; 45; 30; 20; 15; 10; 5", 0, nineSix, "5 coins"},
	{"classic", "4.000,250,125,45,30,20,15,10,5", 0, nineSix, "5 coins"},
	{"classic", "4'000 250 125 45 30 20 15 10 5.", 0, nineSix, "5 coins"},
	{"classic", "1,250,250,125,45,30,20,15,10,5", 0, "250,50,25,9,6,4,3,2,1", "Read 1,250 as one pay"},
	{"jacks-9-6", "9/5", 0, "800,50,25,9,5,4,3,2,1", "full house 9, flush 5"},
	{"db", "9 - 6 - 4", 0, "800,50,160,80,50,9,6,4,3,1,1", "straight 4"},
	{"fpdw", "25/16/10/4/4/3", 0, "800,200,25,16,10,4,4,3,2,1", "wild royal 25"},
	{"classic", "800:1 50:1 25:1 9:1 6:1 4:1 3:1 2:1 1:1", 0, nineSix, ""},
	{"classic", "800 for 1, 50-for-1, 25 to 1, 9, 6, 4, 3, 2, 1", 0, nineSix, ""},
	{"classic", "x800 x50 x25 x9 x6 x4 x3 x2 x1", 0, nineSix, ""},
	{"classic", "800×, 50×, 25×, 9×, 6×, 4×, 3×, 2× and 1×", 0, nineSix, ""},
	{"classic", "800 - 50 - 25 - 9 - 6 - 4 - 3 - 2 - 1", 0, nineSix, ""},
	{"classic", "**８００，５０，２５，９，６，４，３，２，１**", 0, nineSix, ""},
	{"classic", "$4000 $250 $125 $45 $30 $20 $15 $10 $5.00", 0, nineSix, "5 coins"},
	{"classic", "Royal Flush 800\nStraight Flush 50\n4 of a Kind 25\nFull House 9\nFlush 6\nStraight 4\n3 of a Kind 3\n2 Pair 2\nJacks or Better 1", 0, nineSix, ""},
	{"classic", "250 500 750 1000 4000 50 100 150 200 250 25 50 75 100 125 9 18 27 36 45 6 12 18 24 30 4 8 12 16 20 3 6 9 12 15 2 4 6 8 10 1 2 3 4 5", 0, nineSix, "5 coins"},
	{"classic", "1847.2,50,25,8,5,4,3,2,1", 0, "1847,50,25,8,5,4,3,2,1", "Royal flush was rounded from 1847.2 to 1847"},
	{"classic", "1847,2; 50; 25; 8; 5; 4; 3; 2; 1", 0, "1847,50,25,8,5,4,3,2,1", "rounded"},
	{"classic", "9,238 250 125 40 25 20 15 10 5", 0, "1848,50,25,8,5,4,3,2,1", "rounded from 1847.6 to 1848"},
	{"classic", "1,2,3,4,5,8,25,50,800", 1, "1,2,3,4,5,8,25,50,800", ""},
	{"classic", "4000 250 125 40 25 20 15 10 5", 1, "4000,250,125,40,25,20,15,10,5", ""},
	{"classic", "4000 250 125 40 25 20 15 10 0", 5, "800,50,25,8,5,4,3,2,0", "5 coins"},
	{"classic", "1,2,3,4,9,30,25,50,800", 0, "1,2,3,4,9,30,25,50,800", ""},
	{"classic", "9/6", 0, "200,50,25,9,6,4,3,2,1", "other pays of Classic"},
	{"ddb", "900,700,600,500,90,60,40,9,6,4,3,1,1", 0, "900,700,600,500,90,60,40,9,6,4,3,1,1", ""},
	{"tdb", "800 800 400 160 80 50 50 9 7 4 2 1 1", 1, "800,50,800,400,160,80,50,9,7,4,2,1,1", "another order"},
	{"bonus deuces", "800/400/200/80/40/20/25/10/4/3/3/1/1", 0, "800,400,200,25,80,40,20,10,4,3,3,1,1", "wild royal 25"},
	{"ddb 7/5", "", 0, "800,50,400,160,160,80,50,7,5,4,3,1,1", "full house 7, flush 5"},
	{"Loose Deuces 15/8", "", 0, "800,500,25,15,8,4,3,2,2,1", "five of a kind 15, straight flush 8"},
	{"nsud 16/10", "", 0, "800,200,25,16,10,4,4,3,2,1", "five of a kind 16"},
	{"bonus deuces 10-4-3-3", "", 0, "800,400,200,25,80,40,20,10,4,3,3,1,1", "straight flush 10"},
	{"17/7 joker", "", 0, "800,200,100,50,17,7,5,3,2,1,1", "four of a kind 17, full house 7"},
	{"classic", "800,50,25,9,6,4,3,2,2", 0, "800,50,25,9,6,4,3,2,2", ""},
	{"classic", "5,5,5,5,5,5,5,5,5", 0, "5,5,5,5,5,5,5,5,5", ""},
}

func TestPaysAsPeopleCopyThem(t *testing.T) {
	t.Parallel()
	for _, c := range copiedPays {
		readings, err := ReadMachine(c.game, c.typed, c.coins)
		if err != nil || len(readings) != 1 {
			t.Errorf("%s %q gave %v, %v", c.game, c.typed, readings, err)
			continue
		}
		got, notes := readings[0].Game.PaysText(), strings.Join(readings[0].Notes, " ")
		if got != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s %q gave %s, %q; want %s, %q", c.game, c.typed, got, notes, c.want, c.note)
		}
	}
}

func TestTheMachineIsWorkedOutFromItsPays(t *testing.T) {
	t.Parallel()
	const namedBonus = "Royal Flush 800, Straight Flush 50, Four Aces 80, Four 2-4 40, Four 5-K 25, Full House 8, Flush 5, Straight 4, Three of a Kind 3, Two Pair 2, Jacks or Better 1"
	for _, c := range [][3]string{
		{"bonus deuces", "800/400/200/80/40/20/25/9/4/4/3/1/1", "Bonus Deuces 9/4/4 99.4502"},
		{"tdb", "4000/4000/2000/800/400/250/250/45/35/20/10/5/5", "Triple Double Bonus 9/7 99.5778"},
		{"", "9/6", "Jacks or Better 9/6 99.5439"},
		{"", "4000 250 125 45 30 20 15 10 5", "Jacks or Better 9/6 99.5439"},
		{"", "4000 250 400 45 30 20 15 5 5", "Bonus Deluxe 9/6 99.6417"},
		{"", "4000 1000 125 80 50 20 20 15 10 5", "Deuces Wild, Not So Ugly 99.7283"},
		{"bonus deuces", "1-1-3-4-4-9-25-20-40-80-200-400-800", "Bonus Deuces 9/4/4 99.4502"},
		{"", namedBonus, "Bonus 8/5 99.1660"},
		{"bonus", namedBonus, "Bonus 8/5 99.1660"},
		{"", "8/5 Bonus Poker\n" + namedBonus, "Bonus 8/5 99.1660"},
		{"", "Royal Flush 25, Natural Royal 800, 4 Deuces 200, 5 of a Kind 15, SF 9, 4 of a Kind 5, FH 3, Flush 2, Straight 2, Trips 1", "Deuces Wild, Full Pay 100.7620"},
		{"", "800 50 25 6 5 4 3 2 1", "Jacks or Better 6/5 94.9961; Tens or Better 6/5 99.1388"},
		{"", "800 50 80 40 25 8 5 4 3 2 1", "Bonus 8/5 99.1660; Aces and Faces 8/5 99.2555"},
		{"tens", "800 50 25 6 5 4 3 2 1", "Tens or Better 6/5 99.1388"},
		{"", "Royal 800, SF 50, Four Aces + 2-4 800, Four 2-4 + A-4 800, Four 2-4 + 2-4 400, Four Aces 160, Four 2-4 80, Four 5-K 50, FH 9, Flush 6, Straight 3, Trips 2, Two Pair 1, Jacks 1", "Triple Triple Bonus 9/6 99.7516"},
		{"", "10/7/5", "Double Bonus 10/7 100.1725"},
		{"", "25/15/9/4/4", "Deuces Wild, Illinois 98.9131"},
		// Published returns of machines that are not listed.
		{"", "4000 1000 125 80 65 20 15 10 10 5", "Custom Deuces Wild 96.7651"},
		{"", "800 50 80 7 5 4 3 1 1", "Custom Bonus Deluxe 96.2526"},
		{"", "940 50 25 9 6 4 3 2 1", "Custom Jacks or Better 99.9030"},
		{"ddb 7/5", "", "Custom Double Double Bonus 95.7120"},
	} {
		readings, err := ReadMachine(c[0], c[1], 0)
		var got []string
		for _, r := range readings {
			g := cmp.Or(r.Game.Listed(), r.Game)
			got = append(got, fmt.Sprintf("%s %.4f", g.title, 100*ratFloat(g.Analyse().Return)))
		}
		if strings.Join(got, "; ") != c[2] {
			t.Errorf("%q gave %q, %v", c, got, err)
		}
	}
}

var badPays = []struct {
	game, typed string
	coins       int
	says        string
}{
	{"classic", "9,6", 0, "takes 9 pays, not 2"},
	{"classic", "45/30", 0, "unlike any of Classic"},
	{"fpdw", "4/4", 0, "unlike any of Deuces Wild"},
	{"classic", "4,000,250,125,45,30,20,15,10", 0, "takes 9 pays, not 8"},
	{"classic", "4000,250,125,45,30,20,15,10,5,0", 0, "takes 9 pays, not 10"},
	{"classic", "800,50,80,40,25,8,5,4,3,2,1", 0, "the pays of the game bonus-8-5"},
	{"classic", "800,50,25,9,6,4,3,2,-1", 0, "“-1” is not a pay"},
	{"classic", "800,50,25,9,6,4,3,2,1.5", 0, "“1.5” is not a pay"},
	{"classic", "800,50,25,nine,6,4,3,2,1", 0, "“nine” is not a pay"},
	{"classic", "1000001,50,25,9,6,4,3,2,1", 0, "“1000001” is not a pay"},
	{"classic", "800 50 25 straight 4 flush 6 full house 9 3 2 jacks 1", 0, "give each hand's name and its pay"},
	{"classic", nineSix, 5, "9 for 5 coins is not a whole pay"},
	{"classic", nineSix, -1, "1 to 10000 coins"},
	{"classic", "?", 0, "no pays in that"},
	{"", "9,6", 0, "9 to 15 pays, not 2"},
	{"", "0 0 0 0 0 0 0 0 0", 0, "name the game to have them taken as typed"},
	{"", "800 200 100 40 20 10 5 2 1", 0, "no machine that I know has 9 pays like those"},
	{"", "800/50/250/80/40/25/8/5/4/3/2/1", 0, "no machine that I know"}, // Aces$ Bonus
	{"", "1000/250/25/10/8/5/3/3/3/2/1", 0, "no machine that I know"},    // Deuces and Joker
	{"double bonus 8/5", "", 0, "leave the rest in doubt"},
	{"", "7/6/5", 0, "name the game"},
	{"", "Royal 800, Straight Flush 50, Quads 25, Full House 9, Straight 4, Trips 3, Two Pair 2, Jacks or Better 1", 0, "Jacks or Better also pays for flush"},
	{"", "Royal 800, Sequential Royal 10000, Flush 6", 0, "no hand and pay like “sequential royal 100…”"},
	{"nsud", "Royal 800, SF 50, Quads 25, FH 9, Flush 6, Straight 4, Trips 3, Two Pair 2, Jacks 1", 0, "the lines of Jacks or Better, not of Deuces Wild"},
	{"Ultimate X ddb", "", 0, "multipliers"},
	{"super times pay", nineSix, 0, "multipliers"},
	{"classic", strings.Repeat("1,", 5000), 0, "far too long"},
}

func TestBadPaysAreRefusedByCause(t *testing.T) {
	t.Parallel()
	for _, c := range badPays {
		if g, err := ReadMachine(c.game, c.typed, c.coins); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s %q gave %v, %v; want %s", c.game, c.typed, g, err, c.says)
		}
	}
}

// glassNames are some ways in which machines and lists of them name each line.
var glassNames = map[string][]string{
	"royal":           {"Royal Flush", "Natural Royal Flush", "Royal (no wilds)"},
	"wild-royal":      {"Wild Royal", "Royal Flush with Wild", "Wild Royal Flush"},
	"four-deuces+A":   {"4 Deuces w/ Ace", "Four Deuces with an Ace", "4 Deuces + A"},
	"four-deuces":     {"4 Deuces", "Four 2's"},
	"straight-flush":  {"STRAIGHT FLUSH", "Str. Flush"},
	"two-pair":        {"2 Pair", "Two Pairs"},
	"five-aces":       {"5 Aces"},
	"five-3-5":        {"5 3s, 4s, 5s", "Five 3s thru 5s"},
	"five-kind+1wild": {"5 of a Kind with 1 Deuce"},
	"five-kind":       {"5 of a Kind", "5 6s thru Ks"},
	"four-aces+2-4":   {"4 Aces w/ 2-4", "4 Aces with any 2,3,4", "Four Aces + 2, 3 or 4"},
	"four-2-4+A-4":    {"4 2s,3s,4s w/ A,2,3,4", "Four 2-4 w/A-4", "Four Twos, Threes or Fours with Ace thru 4 kicker"},
	"four-2-4+A":      {"4 2s, 3s, 4s w/ Ace"},
	"four-aces+J-K":   {"4 Aces w/ J,Q,K", "Four Aces with a face card"},
	"four-J-K+J-A":    {"4 Js, Qs, Ks w/ J,Q,K,A", "Four J-K + J-A"},
	"four-aces":       {"4 Aces", "Four of a Kind (Aces)"},
	"four-aces-or-8s": {"4 Aces or Eights", "4 Aces, 8s"},
	"four-J-K":        {"4 Js, Qs, Ks", "Four Jacks thru Kings", "4 Faces"},
	"four-7s":         {"4 Sevens"},
	"four-2-4":        {"4 2s, 3s, 4s", "Four 2-4", "4 2's-4's"},
	"four-kind":       {"4 of a Kind", "4 5s thru Ks", "Four 5-K", "Other 4 of a kind"},
	"three-kind":      {"3 of a Kind", "Three-of-a-kind"},
	"aces-or-better":  {"Pair of Aces"},
	"jacks-or-better": {"Pair of Jacks or Better"},
	"tens-or-better":  {"10s or Better"},
}

// glassOrders returns a game's lines in each order that a glass may have them.
func glassOrders(g *Game) [][]Line {
	at := func(lines []Line, key string) int {
		return slices.IndexFunc(lines, func(l Line) bool { return l.Key == key })
	}
	before := func(pairs ...string) []Line {
		lines := g.Lines()
		for pair := range slices.Chunk(pairs, 2) {
			if from := at(lines, pair[0]); from >= 0 && at(lines, pair[1]) >= 0 {
				line := lines[from]
				lines = slices.Delete(lines, from, from+1)
				lines = slices.Insert(lines, at(lines, pair[1]), line)
			}
		}
		return lines
	}
	orders := [][]Line{g.Lines(), slices.SortedStableFunc(slices.Values(g.Lines()), func(a, b Line) int { return int(b.Pay - a.Pay) })}
	switch {
	case g.Wild(Joker):
		return append(orders, before("wild-royal", "five-kind"))
	case g.family.wildRank == 2:
		return append(orders, before("wild-royal", "straight-flush"))
	case len(g.Lines()) > 9:
		return append(orders, before("straight-flush", "full-house"), before("four-2-4+A", "four-2-4", "four-2-4+A-4", "four-2-4", "four-J-K+J-A", "four-J-K"))
	}
	return orders
}

// readsBack checks that a game is the reading of some text, or with no name one of several listed ones.
func readsBack(t *testing.T, g *Game, name, typed string, coins int64) []Reading {
	t.Helper()
	readings, err := ReadMachine(name, typed, 0)
	found := slices.ContainsFunc(readings, func(r Reading) bool { return r.Game.Listed() == g && int64(r.Coins) == coins })
	if !found || name != "" && len(readings) > 1 || slices.ContainsFunc(readings, func(r Reading) bool { return r.Game.Listed() == nil }) {
		t.Fatalf("%s as %q %q gave %+v, %v", g.name, name, typed, readings, err)
	}
	return readings
}

var glassSeparators = []string{" ", ", ", " - ", "/", "\r\n", ";", "-", ","}

func TestEveryColumnReadsBack(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(15, 2))
	for _, g := range Games() {
		for _, lines := range glassOrders(g) {
			for i, coins := range []int64{1, 1, 5, 5, 2, 3, 10, 25} {
				form, separator := r.IntN(5), glassSeparators[r.IntN(len(glassSeparators))]
				if form == 4 && separator == "," {
					separator = ", "
				}
				var words []string
				for _, line := range lines {
					pay := line.Pay * coins
					words = append(words, []string{fmt.Sprint(pay), fmt.Sprint(pay, ":1"), fmt.Sprint("x", pay), fmt.Sprint(pay, " coins"), humanize.Comma(pay)}[form])
				}
				reversed := i%2 == 1
				if reversed {
					slices.Reverse(words)
				}
				typed := strings.Join(words, separator)
				readsBack(t, g, "", typed, coins)
				if readsBack(t, g, g.name, typed, coins)[0].Reversed != reversed {
					t.Fatalf("%q was read from the wrong end", typed)
				}
			}
		}
	}
}

func TestEveryTableWithNamesReadsBackInAnyOrder(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(15, 3))
	for _, g := range Games() {
		for range 20 {
			coins, form := []int64{1, 5, 2, 3, 10, 25}[r.IntN(6)], r.IntN(6)
			if form == 4 {
				coins = 5
			}
			var rows []string
			for _, line := range g.Lines() {
				names := append([]string{line.Key, line.Name}, glassNames[line.Key]...)
				name, pay := names[r.IntN(len(names))], line.Pay*coins
				rows = append(rows, []string{
					fmt.Sprint(name, " ", pay), fmt.Sprint(name, ": ", humanize.Comma(pay), " "), fmt.Sprint(pay, " ", name), fmt.Sprint(name, " pays ", pay, " for 1"),
					fmt.Sprint(name, " ", line.Pay, 2*line.Pay, 3*line.Pay, 4*line.Pay, pay),
					fmt.Sprint(name, "=", pay),
				}[form])
			}
			r.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
			typed := strings.Join(rows, glassSeparators[r.IntN(6)])
			if readings := readsBack(t, g, []string{"", g.name}[r.IntN(2)], typed, coins); len(readings) != 1 {
				t.Fatalf("%q has %d readings", typed, len(readings))
			}
		}
	}
}

func FuzzReadMachine(f *testing.F) {
	for _, c := range copiedPays {
		f.Add(c.game, c.typed, c.coins)
		f.Add("", c.typed, c.coins)
	}
	for _, c := range badPays {
		f.Add(c.game, c.typed, c.coins)
	}
	f.Fuzz(func(t *testing.T, name, typed string, coins int) {
		readings, err := ReadMachine(name, typed, coins)
		if err != nil {
			if message := err.Error(); !utf8.ValidString(message) || len(message) > 400 || strings.ContainsAny(message, "\n\x1b") {
				t.Fatalf("unfit message %q", message)
			}
			return
		}
		for _, r := range readings {
			if again := game(t, r.Game.name, r.Game.PaysText()); again.pays != r.Game.pays || again.family != r.Game.family {
				t.Fatalf("%s read back as %s", r.Game.PaysText(), again.PaysText())
			}
		}
	})
}
