package poker

import (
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

var typedPays = []struct {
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
	{"classic", "1,2,3,4,9,8,25,50,800", 0, "1,2,3,4,9,8,25,50,800", ""},
	{"classic", "800,50,25,9,6,4,3,2,2", 0, "800,50,25,9,6,4,3,2,2", ""},
	{"classic", "5,5,5,5,5,5,5,5,5", 0, "5,5,5,5,5,5,5,5,5", ""},
}

func TestPaysAsPeopleCopyThem(t *testing.T) {
	t.Parallel()
	for _, c := range typedPays {
		g, reading, err := game(t, c.game, "").ReadPays(c.typed, c.coins)
		notes := strings.Join(reading.Notes, " ")
		if err != nil || g.paysText() != c.want || !strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s %q gave %v, %q, %v; want %s, %q", c.game, c.typed, g, notes, err, c.want, c.note)
		}
	}
}

var badPays = []struct {
	game, typed string
	coins       int
	says        string
}{
	{"classic", "9,6", 0, "takes 9 pays, not 2"},
	{"classic", "45/30", 0, "out of order"},
	{"fpdw", "4/4", 0, "takes 10 pays, not 2"},
	{"classic", "4,000,250,125,45,30,20,15,10", 0, "takes 9 pays, not 8"},
	{"classic", "4000,250,125,45,30,20,15,10,5,0", 0, "takes 9 pays, not 10"},
	{"classic", "800,50,80,40,25,8,5,4,3,2,1", 0, "the pays of the game bonus-8-5"},
	{"classic", "800,50,25,9,6,4,3,2,-1", 0, "“-1” is not a pay"},
	{"classic", "800,50,25,9,6,4,3,2,1.5", 0, "“1.5” is not a pay"},
	{"classic", "800,50,25,nine,6,4,3,2,1", 0, "“nine” is not a pay"},
	{"classic", "1000001,50,25,9,6,4,3,2,1", 0, "“1000001” is not a pay"},
	{"classic", "800 50 25 straight 4 flush 6 full house 9 3 2 jacks 1", 0, "out of order"},
	{"classic", nineSix, 5, "9 for 5 coins is not a whole pay"},
	{"classic", nineSix, -1, "1 to 10000 coins"},
	{"classic", "?", 0, "takes 9 pays, not 0"},
	{"classic", strings.Repeat("1,", 5000), 0, "far too long"},
}

func TestBadPaysAreRefusedByCause(t *testing.T) {
	t.Parallel()
	for _, c := range badPays {
		if g, _, err := game(t, c.game, "").ReadPays(c.typed, c.coins); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s %q gave %v, %v; want %s", c.game, c.typed, g, err, c.says)
		}
	}
}

func TestAPrintedTableReadsBack(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(15, 2))
	for _, g := range Games() {
		for range 16 {
			coins, form := []int64{1, 1, 2, 3, 5, 5, 10, 25}[r.IntN(8)], r.IntN(6)
			var words []string
			for _, line := range g.Lines() {
				pay := line.Pay * coins
				words = append(words, []string{
					fmt.Sprint(pay), humanize.Comma(pay), fmt.Sprint(pay, ":1"), fmt.Sprint("x", pay), fmt.Sprint(line.Key, "=", pay), fmt.Sprint(line.Name, " ", pay),
				}[form])
			}
			reversed := r.IntN(2) == 0
			if reversed {
				slices.Reverse(words)
			}
			typed := strings.Join(words, []string{" ", ", ", " - ", "/", "\r\n", ";"}[r.IntN(6)])
			if got, reading, err := g.ReadPays(typed, 0); err != nil || got.Listed() != g || int64(reading.Coins) != coins || reading.Reversed != reversed {
				t.Fatalf("%s %q gave %v, %+v, %v", g.name, typed, got, reading, err)
			}
		}
	}
}

func FuzzReadPays(f *testing.F) {
	for _, c := range typedPays {
		f.Add(c.typed, c.coins, uint8(slices.Index(games(), game(f, c.game, ""))))
	}
	for _, c := range badPays {
		f.Add(c.typed, c.coins, uint8(0))
	}
	f.Fuzz(func(t *testing.T, typed string, coins int, which uint8) {
		listed := games()[int(which)%len(games())]
		g, _, err := listed.ReadPays(typed, coins)
		if err != nil {
			if message := err.Error(); !utf8.ValidString(message) || len(message) > 400 || strings.ContainsAny(message, "\n\x1b") {
				t.Fatalf("unfit message %q", message)
			}
			return
		}
		if again, _, err := listed.ReadPays(g.paysText(), 1); err != nil || again.pays != g.pays || game(t, listed.name, g.paysText()).pays != g.pays {
			t.Fatalf("%s read back as %v, %v", g.paysText(), again, err)
		}
	})
}
