package poker

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

var typedHands = []struct{ typed, want string }{
	{"As Qd Jh 7c 3s", "As Qd Jh 7c 3s"},
	{"10h 10S tD Tc 2C", "Th Ts Td Tc 2c"},
	{"AhKhQhJhTh", "Ah Kh Qh Jh Th"},
	{"ahkhqhjh10h", "Ah Kh Qh Jh Th"},
	{"a♠️ q♦ j♥︎ 10♣️ 3♤", "As Qd Jh Tc 3s"},
	{"♠A ♦Q ♥J ♣10 ♠3", "As Qd Jh Tc 3s"},
	{"♠️ A♦️ Q❤️ J♣️ 🔟♠️ 3️⃣", "As Qd Jh Tc 3s"},
	{"A ♠ Q ♦ J ♥ 7 ♣ 3 ♠", "As Qd Jh 7c 3s"},
	{"SA DQ HJ C7 S3", "As Qd Jh 7c 3s"},
	{"As,Qd, Jh;7c/3s.", "As Qd Jh 7c 3s"},
	{"As-Qd–Jh_7c|3s", "As Qd Jh 7c 3s"},
	{`["As", 'Qd', “Jh”, (7c), 3s]`, "As Qd Jh 7c 3s"},
	{"\ufeffAs\tQd\u00a0Jh\u200e 7c 3s\r\n", "As Qd Jh 7c 3s"},
	{"ＡＳ，ＱＤ　ＪＨ　１０Ｃ　３Ｓ", "As Qd Jh Tc 3s"},
	{"A:spades: Q:diamonds: J:hearts: 10:clubs: :black_joker:", "As Qd Jh Tc Jk"},
	{"ace of spades, queen of diamonds, jack of hearts, 7 clubs and three of spades", "As Qd Jh 7c 3s"},
	{"🂡🃍🂻🃗🃏", "As Qd Jh 7c Jk"},
	{"JkJsKsJdKd", "Jk Js Ks Jd Kd"},
	{"JsJOKERKsJdKd", "Js Jk Ks Jd Kd"},
	{"sJKd 2c 3c 4c", "Js Kd 2c 3c 4c"},
	{"**As Qd Jh 7c 3s**", "As Qd Jh 7c 3s"},
	{"> ||~~As~~ *Qd* __Jh__ `7c` 3s||", "As Qd Jh 7c 3s"},
	{"As Qd Jh 7c 3s?", "As Qd Jh 7c 3s"},
	{"¿As Qd Jh 7c 3s?!…", "As Qd Jh 7c 3s"},
	{"Аs Qd Jh 7c 3s", "As Qd Jh 7c 3s"},
	{"Аѕ Кd Јһ 7с ΤН", "As Kd Jh 7c Th"},
	{"the ace of spades, the queen of diamonds, Jh, 7c and 3s", "As Qd Jh 7c 3s"},
	{"an ace of spades, a queen of diamonds, a jack of hearts, a 7 of clubs and the joker", "As Qd Jh 7c Jk"},
	{"A K Q J 10 of hearts", "Ah Kh Qh Jh Th"},
	{"a k q j t, all Hearts", "Ah Kh Qh Jh Th"},
	{"A K Q J 10 ♥", "Ah Kh Qh Jh Th"},
	{"hearts: AKQJ10", "Ah Kh Qh Jh Th"},
	{"ace and king of spades, 7c, 4 and 3 of diamonds", "As Ks 7c 4d 3d"},
	{"♠AK ♦Q73", "As Ks Qd 7d 3d"},
	{"AK♠ Q73♦", "As Ks Qd 7d 3d"},
}

func TestHandsAsTyped(t *testing.T) {
	t.Parallel()
	g := game(t, "joker-kings", "")
	for _, c := range typedHands {
		if cards, err := g.ParseHand(c.typed); err != nil || spell(cards) != c.want {
			t.Errorf("%q read as %v, %v; want %s", c.typed, cards, err, c.want)
		}
	}
}

var badHands = []struct{ typed, read, says string }{
	{"", "", "five cards, such as"},
	{"As Qd Jh", "As Qd Jh", "add two cards after J♥"},
	{"As Qd Jh 7c", "As Qd Jh 7c", "add one card after 7♣"},
	{"As Qd as 7c 3s", "As Qd", "A♠ is there twice"},
	{"As Qd Jh 7c 3s 10d", "As Qd Jh 7c 3s", "10♦ is a sixth card"},
	{"As Jk Jh 7c 3s", "As", "Classic has no joker"},
	{"As Qx Jh 7c 3s", "As", "“Qx” is not a card"},
	{"As 1h Jh 7c 3s", "As", "“1h” is not a card"},
	{"As 11h Jh 7c 3s", "As", "“11h” is not a card"},
	{"As Q Jh 7c 3s", "As", "“Q” needs a suit for the queen"},
	{"As Qd Jh 7c 3", "As Qd Jh 7c", "“3” needs a suit"},
	{"As h Kd Qh Js", "As", "“h” has a suit with no rank"},
	{"A K Q J 10h", "", "“A” needs a suit for the ace"},
	{"A♠ K Q♦ J♥ 3♣", "As", "“K” needs a suit"},
	{"A ♠ Q J ♥ 7 ♣ 3 ♠", "As", "“Q” needs a suit"},
	{"A K Q J of hearts 10", "", "needs a suit"},
	{"A K Q J of hearts", "Ah Kh Qh Jh", "add one card"},
	{"As 🂬 Jh 7c 3s", "As", "is not a card"},
	{strings.Repeat("x", 500), "", "“xxxxxxxxxxxxxxxxxxxx…”"},
}

func TestBadHandsAreRefusedByName(t *testing.T) {
	t.Parallel()
	g := game(t, "classic", "")
	for _, c := range badHands {
		if cards, err := g.ParseHand(c.typed); err == nil || !strings.Contains(err.Error(), c.says) || spell(cards) != c.read {
			t.Errorf("%q read as %v, %v; want %s, %s", c.typed, cards, err, c.read, c.says)
		}
	}
}

func TestAPrintedHandReadsBack(t *testing.T) {
	t.Parallel()
	g, r := game(t, "joker-kings", ""), rand.New(rand.NewPCG(15, 1))
	spelled := func(c Card) string {
		if c == Joker {
			return "the joker"
		}
		return "the " + c.Rank().Word() + " of " + [...]string{"clubs", "diamonds", "hearts", "spades"}[c.Suit()]
	}
	for range 2000 {
		h := g.Deal(r).Hand()
		var names []string
		for _, c := range h {
			names = append(names, []string{c.String(), c.Symbol(), c.Symbol() + "\ufe0e", spelled(c)}[r.IntN(4)])
		}
		mark := []string{"", "**", "`", "||", "\""}[r.IntN(5)]
		typed := mark + strings.Join(names, []string{" ", ", ", "\t", " - ", " and "}[r.IntN(5)]) + mark
		if got := hand(t, g, typed); got != h {
			t.Fatalf("%q read as %v, want %v", typed, got, h)
		}
	}
}

func FuzzParseHand(f *testing.F) {
	for _, c := range typedHands {
		f.Add(c.typed)
	}
	for _, c := range badHands {
		f.Add(c.typed)
	}
	g := game(f, "joker-kings", "")
	f.Fuzz(func(t *testing.T, typed string) {
		cards, err := g.ParseHand(typed)
		distinct := slices.Compact(slices.Sorted(slices.Values(cards)))
		if len(cards) > 5 || len(distinct) != len(cards) || slices.ContainsFunc(cards, func(c Card) bool { return c > Joker }) {
			t.Fatalf("read %v", cards)
		}
		if err != nil {
			if message := err.Error(); !utf8.ValidString(message) || len(message) > 200 || strings.ContainsAny(message, "\n\x1b") {
				t.Fatalf("unfit message %q", message)
			}
			return
		}
		var symbols string
		for _, c := range cards {
			symbols += c.Symbol()
		}
		for _, again := range []string{Hand(cards).String(), symbols} {
			if got := hand(t, g, again); got != Hand(cards) {
				t.Fatalf("%q read back as %v", again, got)
			}
		}
	})
}

func TestPaysAsTyped(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"4000,50,25,9,6,4,3,2,0":             "4000,50,25,9,6,4,3,2,0",
		" 800, 50, 25, 9, 6, 4, 3, 2, 1, ":   "800,50,25,9,6,4,3,2,1",
		"800-50-25-9/6/4 3 2 1":              "800,50,25,9,6,4,3,2,1",
		"1,000,000, 4,000 25 9 6 4 3 2 1":    "1000000,4000,25,9,6,4,3,2,1",
		"800,500,250,100,100,100,100,100,10": "800,500,250,100,100,100,100,100,10",
		"800,50,25":                          "takes 9 pays, not 3",
		"800,50,25,9,6,4,3,2,1,0":            "takes 9 pays, not 10",
		"800,50,25,9,6,4,3,2,-1":             "“-1” is not a pay",
		"800 50 25 9 6 4 3 2 -1":             "“-1” is not a pay",
		"800,50,25,9,6,4,3,2,1.5":            "“1.5” is not a pay",
		"1000001,50,25,9,6,4,3,2,1":          "“1000001” is not a pay",
	} {
		custom, err := ReadMachine("classic", typed, 1)
		if err == nil && custom[0].Game.PaysText() != want || err != nil && (!strings.Contains(err.Error(), want) || want[0] <= '9') {
			t.Errorf("%q gave %v, %v; want %s", typed, custom, err, want)
		}
	}
}
