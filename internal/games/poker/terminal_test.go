package poker_test

import (
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/cli"
	"github.com/saloon/saloon/internal/cli/clitest"
)

type holdJSON struct {
	Keep  []string
	EV    string
	Value float64
	Best  bool
}

func TestPokerAdvise(t *testing.T) {
	t.Parallel()
	got := clitest.JSON[struct{ Holds []holdJSON }](t, "poker", "advise", "As Qd Jh", "7c", "3s")
	if first := got.Holds[0]; len(got.Holds) != 32 || !slices.Equal(first.Keep, []string{"Qd", "Jh"}) || first.EV != "1619/3243" || !first.Best || got.Holds[1].Best {
		t.Errorf("holds = %+v", got.Holds)
	}
	if got := clitest.Run(t, "", "poker", "advise", "--json", "2h 4h 5d 8h Ts"); !strings.Contains(got.Stdout, `"holds":[{"keep":[],"ev":"547321/1533939"`) {
		t.Errorf("keeping nothing = %+v", got)
	}
	if got := clitest.Run(t, "", "poker", "advise", "--game", "joker-kings", "Jk Kd 8h 5c 2s"); !strings.Contains(got.Stdout, "Keep Jk Kd: the joker and a king.") {
		t.Errorf("for people = %+v", got)
	}
}

func TestPokerAdviseReadsListsAsEditorsSaveThem(t *testing.T) {
	t.Parallel()
	const list = "# Friday\nA♠ Q♦ J♥ 7♣ 3♠\n\n  ts,td,8h,5c,2s # a pair"
	want := clitest.Run(t, "", "poker", "advise", "--json", "As Qd Jh 7c 3s").Stdout + clitest.Run(t, "", "poker", "advise", "--json", "Ts Td 8h 5c 2s").Stdout
	windows := strings.ReplaceAll(list, "\n", "\r\n") + "\r\n"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(windows)
	for name, saved := range map[string]string{
		"plain": list, "CRLF": windows, "CR": strings.ReplaceAll(list, "\n", "\r"), "BOM": "\ufeff" + windows, "UTF-16LE": little, "UTF-16BE": big,
	} {
		if got := clitest.Run(t, saved, "poker", "advise", "--json"); got != (clitest.Outcome{Stdout: want}) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestPokerAdviseCarriesOnPastABadLine(t *testing.T) {
	t.Parallel()
	got := clitest.Run(t, "As Qd Jh 7c 3s\r\n\r\nAs As Jh 7c 3s\r\nTs Td 8h 5c 2s\r\n", "poker", "advise", "--json")
	if got.Status != 1 || strings.Count(got.Stdout, "\n") != 2 || !strings.Contains(got.Stderr, "line 3: A♠ is there twice") {
		t.Errorf("got %+v", got)
	}
}

func TestPokerPaytable(t *testing.T) {
	t.Parallel()
	type figures struct {
		Return   string
		Variance float64
	}
	if got := clitest.JSON[figures](t, "poker", "paytable"); got.Return != "23723589796/24427978575" || math.Abs(got.Variance-4.386608581) > 1e-9 {
		t.Errorf("classic = %+v", got)
	}
	if got := clitest.JSON[figures](t, "poker", "paytable", "--pays", "800,50,25,9,6,4,3,2,1"); got.Return != "1653526326983/1661102543100" {
		t.Errorf("9/6 pays = %+v", got)
	}
	if got := clitest.Run(t, "", "poker", "paytable", "--game", "deuces-full-pay"); !strings.Contains(got.Stdout, "100.7620%") || !strings.Contains(got.Stdout, "over 100%") {
		t.Errorf("deuces = %+v", got)
	}
	if got := clitest.Run(t, "", "poker", "games"); !strings.Contains(got.Stdout, " 200,50,25,9,5,4,3,2,1\n") {
		t.Errorf("games = %+v", got)
	}
}

func TestPokerRefusals(t *testing.T) {
	t.Parallel()
	for says, args := range map[string][]string{
		"choose from classic": {"paytable", "--game", "stud"},
		"takes 9 pays, not 2": {"paytable", "--game", "classic", "--pays", "9,6"},
		"Jacks or Better (--game jacks-6-5) or Tens or Better (--game tens-6-5)": {"paytable", "--pays", "800 50 25 6 5 4 3 2 1"},
		"1 to 10 lines":   {"risk", "--bankroll", "100", "--hands", "10", "--lines", "50"},
		"or fewer":        {"risk", "--bankroll", "100", "--hands", "1t"},
		"0.01% or 1%":     {"risk", "--bankroll", "100", "--hands", "10", "--cashback", "0.01"},
		"a plain amount":  {"risk", "--bankroll", "half", "--hands", "10"},
		"no level called": {"strategy", "--level", "expert"},
		"at least 1":      {"paytable", "--hands", "0"},
		"has no joker":    {"advise", "Jk Kd 8h 5c 2s"},
		"draws one hand":  {"advise", "--image", filepath.Join(t.TempDir(), "hand.png")},
	} {
		if got := clitest.Run(t, "", append([]string{"poker"}, args...)...); got.Status != 1 || got.Stdout != "" || !strings.Contains(got.Stderr, says) {
			t.Errorf("%v = %+v", args, got)
		}
	}
}

func TestPokerImages(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"advise", "As Qd Jh 7c 3s"}, {"paytable"}, {"progressive", "--meter", "5000"}, {"risk", "--bankroll", "20", "--hands", "100"}} {
		path := filepath.Join(t.TempDir(), "poker.png")
		got := clitest.Run(t, "", slices.Concat([]string{"poker"}, args, []string{"--image", path})...)
		data, _ := os.ReadFile(path)
		if _, err := png.Decode(strings.NewReader(string(data))); err != nil {
			t.Errorf("%v: %v: %+v", args, err, got)
		}
	}
}

func TestPokerAdviseReadsListsFromSpreadsheetsAndNotes(t *testing.T) {
	t.Parallel()
	want := clitest.Run(t, "As Qd Jh 7c 3s\nC2 C3 C4 C5 C6", "poker", "advise", "--json")
	for name, saved := range map[string]string{
		"Excel":                "sep=;\r\nCard 1;Card 2;Card 3;Card 4;Card 5\r\nAs;Qd;Jh;7c;3s\r\n;;;;\r\nC2;C3;C4;C5;C6\r\n",
		"one column":           "\"Hand\"\n\"As Qd Jh 7c 3s\"\n\"\"\n\"C2 C3 C4 C5 C6\"\n",
		"markdown table":       "| c1 | c2 | c3 | c4 | c5 |\n|---|---|---|---|---|\n|As|Qd|Jh|7c|3s|\n|C2|C3|C4|C5|C6|\n",
		"fence":                "```text\nAs Qd Jh 7c 3s\nC2 C3 C4 C5 C6\n```\n",
		"numbers":              "1. As Qd Jh 7c 3s\n2) C2 C3 C4 C5 C6\n",
		"labels":               "* As Qd Jh 7c 3s\nHand 2: C2 C3 C4 C5 C6\n",
		"colours":              "As \x1b[1;31mQd Jh\x1b[0m 7c 3s\nC2 C3 C4 C5 C6\n",
		"index and notes":      "n,hand,notes\n1,As Qd Jh 7c 3s,\"close, as it turns out\"\n2,C2 C3 C4 C5 C6,table #4\n",
		"a card a cell":        "0;As;Qd;Jh;7c;3s;a hard one\n2;C2;C3;C4;C5;C6;2 easy\n",
		"tabs":                 "Mon\tAs Qd Jh 7c 3s\tQd Jh\nTue\t\"C2, C3, C4, C5, C6\"\t2c\n",
		"title":                "Hands to look at, 3 May\nExported by Ann\n\n,,\nNo.,Dealt,Remarks\n#1,As Qd Jh 7c 3s,\n\n#2,C2 C3 C4 C5 C6,\n",
		"a note of two lines":  "As Qd Jh 7c 3s,\"first\nand second\"\nC2 C3 C4 C5 C6\n",
		"a header with a note": "C1,C2,C3,C4,C5,best\nAs,Qd,Jh,7c,3s,Qd Jh\nC2,C3,C4,C5,C6,all\n",
		"totals":               "As Qd Jh 7c 3s,1\nC2 C3 C4 C5 C6,2\nTotal,3 missed\n",
		"words after the hand": "As Qd Jh 7c 3s missed this one, as I had a king before\nC2 C3 C4 C5 C6 - held all 5\n",
		"arrays":               "[\"As\",\"Qd\",\"Jh\",\"7c\",\"3s\"]\n\"C2 C3 C4 C5 C6\" # pat\n",
	} {
		path := filepath.Join(t.TempDir(), "hands.csv")
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := clitest.Run(t, "", "poker", "advise", "--json", path); got != want || strings.Count(got.Stdout, "\n") != 2 {
			t.Errorf("%s: status %d, %s", name, got.Status, got.Stderr)
		}
	}
}

func TestPokerAdviseSkipsNothingThatMayBeAHand(t *testing.T) {
	t.Parallel()
	for list, want := range map[string]string{
		"":                                      "no hands",
		strings.Repeat("As ", 30_000):           "line 1 is far too long",
		"hand\n":                                "no hands",
		"As Qd Jh 7c 3s\r\nC\x002\x00":          "line 2 is not plain text",
		"Title\nAs Qx Jh 7c 3s\nAs Qd Jh 7c 3s": "line 2: “Qx” is not a card",
		"A K Q J 10\nAs Qd Jh 7c 3s":            "line 1: “A” needs a suit",
		"As Qd Jh 7c 3s\nno idea\nAs Qd Jh 7c 3s": "line 2: “no” is not a card",
		"1,As,Qd,Jh,7c,3s,2d,note":                "2♦ is a sixth card",
		"1,As Qd Jh 7c 3s,2d":                     "2♦ is a sixth card",
		"As Qd Jh 7c 3s or was it 4s":             "is not a card",
		"1,As,As,Qd,Jh,7c,3s":                     "A♠ is there twice",
		"1,As,Qd,Jx,7c,3s,note":                   "“Jx” is not a card",
		"1,As Qd Jh 7c,note":                      "add one card after 7♣",
		"As Qd Jh 7c 3s;2s 3s 4s 5s 6s":           "there are two hands",
		"a title and no more":                     "line 1: ",
		"c2 c3 c4 c5":                             "line 1: a hand is five cards",
		"Hand 1: As Qd":                           "line 1: a hand is five cards",
		"Friday's\nAs Qd J":                       "# before any note",
	} {
		if got := clitest.Run(t, list, "poker", "advise"); got.Status != 1 || !strings.Contains(got.Stderr, want) {
			t.Errorf("%q = %+v", list, got)
		}
	}
}

func TestPokerAdviseStopsWhileWaitingForAHand(t *testing.T) {
	t.Parallel()
	keyboard, _ := io.Pipe()
	defer keyboard.Close()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var stderr strings.Builder
	if status := cli.Run(ctx, []string{"poker", "advise"}, keyboard, io.Discard, &stderr); status != 1 || stderr.String() != "saloon: stopped before the end\n" {
		t.Errorf("status %d, %q", status, &stderr)
	}
}

func TestPokerAdviseNamesOnlyTheFirstBadHands(t *testing.T) {
	t.Parallel()
	for _, row := range []string{"As Qd Jh 7c\n", "no cards here\n"} {
		got := clitest.Run(t, strings.Repeat(row, 3000), "poker", "advise")
		if strings.Count(got.Stderr, "\n") != 21 || !strings.Contains(got.Stderr, "line 20: ") || !strings.Contains(got.Stderr, "3000 of 3000 hands") {
			t.Errorf("%q gave %.600s", row, got.Stderr)
		}
	}
}

func TestPokerPaytableSaysHowPaysWereRead(t *testing.T) {
	t.Parallel()
	type result struct {
		Game, Machine, Return, Warning string
		PaysRead                       struct {
			Coins    int
			Reversed bool
		} `json:"pays_read"`
	}
	got := clitest.JSON[result](t, "poker", "paytable", "--pays", "5 10 15 20 25 40 125 250 4,000")
	if got.Game != "classic" || got.Machine != "jacks-8-5" || got.Return != "1616226757427/1661102543100" || got.PaysRead.Coins != 5 || !got.PaysRead.Reversed || got.Warning != "" {
		t.Errorf("read %+v", got)
	}
	if got := clitest.JSON[result](t, "poker", "paytable", "--coins", "1", "--pays", "4000 250 125 40 25 20 15 10 5"); !strings.Contains(got.Warning, "486.49%") || got.Machine != "" {
		t.Errorf("as typed: %+v", got)
	}
}

func TestPokerPaytableForSeveralHands(t *testing.T) {
	t.Parallel()
	got := clitest.JSON[struct{ Variance, Covariance float64 }](t, "poker", "paytable", "--game", "9/6 jacks", "--hands", "10")
	if math.Abs(got.Covariance-1.966389) > 1e-6 || math.Abs(got.Variance-(19.514676+9*1.966389)) > 1e-5 {
		t.Errorf("ten hands: %+v", got)
	}
}

func TestPokerStrategyAndAdviceByTheCardAgree(t *testing.T) {
	t.Parallel()
	sheet := filepath.Join(t.TempDir(), "card.pdf")
	card := clitest.JSON[struct {
		Return string
		Best   string `json:"best_return"`
		Rules  []struct {
			Text, Example string
			Keep          []string
		}
	}](t, "poker", "strategy", "--game", "jacks-9-6", "--level", "simple", "--sheet", sheet)
	if file, _ := os.ReadFile(sheet); len(card.Rules) != 16 || card.Best != "1653526326983/1661102543100" || !strings.HasPrefix(string(file), "%PDF") {
		t.Fatalf("card = %+v", card)
	}
	for i, rule := range card.Rules {
		got := clitest.JSON[struct {
			Keep []string `json:"card_keep"`
			Rule int      `json:"card_rule"`
		}](t, "poker", "advise", "--game", "jacks-9-6", "--card", "simple", rule.Example)
		if got.Rule != i+1 || got.Keep == nil || !slices.Equal(got.Keep, rule.Keep) {
			t.Errorf("%+v is played as %+v", rule, got)
		}
	}
	got := clitest.Run(t, "", "poker", "advise", "--game", "jacks-9-6", "--card", "simple", "Ks Ts 4s 9d 2c")
	for _, want := range []string{"Penalty cards: Ks Ts would be best", "From Ks Ts 4c 9d 2c, hold Ks Ts.", "The card keeps Ks, by line 15: One high card."} {
		if !strings.Contains(got.Stdout, want) {
			t.Errorf("%q is not in %+v", want, got)
		}
	}
}

func TestPokerRisk(t *testing.T) {
	t.Parallel()
	type result struct {
		Broke, Ahead, Mean float64
		Lifetime           float64 `json:"lifetime_ruin"`
	}
	got := clitest.JSON[result](t, "poker", "risk", "--game", "jacks-9-6", "--bankroll", "$50", "--bet", "1.25", "--hands", "500")
	if math.Abs(got.Broke-0.436785) > 1e-6 || math.Abs(got.Ahead-0.342745) > 1e-6 || got.Mean < 47 || got.Mean > 50 || got.Lifetime != 1 {
		t.Errorf("40 bets: %+v", got)
	}
	if got := clitest.JSON[result](t, "poker", "risk", "--game", "jacks-9-6", "--bankroll", "7,256", "--hands", "10", "--cashback", "1%"); math.Abs(got.Lifetime-0.01) > 1e-5 {
		t.Errorf("with cashback: %+v", got)
	}
}

func TestPokerProgressive(t *testing.T) {
	t.Parallel()
	type result struct {
		Return    string
		BreakEven int `json:"break_even"`
	}
	want := clitest.JSON[result](t, "poker", "paytable", "--pays", "1734,50,25,8,5,4,3,2,1")
	want.BreakEven = 1734
	if got := clitest.JSON[result](t, "poker", "progressive", "--game", "jacks-8-5", "--meter", "8670"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// The cards are what the Python script in docs/fairness.md prints.
func TestVerifyDealsEveryHandOfADeal(t *testing.T) {
	t.Parallel()
	got := clitest.JSON[struct{ Cards []string }](t, "verify", "--poker", "classic", "--hands", "3", "--nonce", "1234567890",
		"--secret", "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f")
	if want := "3s Td Kc 3h 7s Ts 6c 4s 7d 8h Js 7h 5d As Th 3c As 4h 2h 8s"; strings.Join(got.Cards, " ") != want {
		t.Errorf("dealt %v, want %s", got.Cards, want)
	}
}

func TestAListsHoldsAreThoseOfThePlainAdvice(t *testing.T) {
	t.Parallel()
	game, r := poker.Games()[8], rand.New(rand.NewPCG(4, 4))
	var hands []poker.Hand
	var list strings.Builder
	for i := range 200 {
		hands = append(hands, game.Deal(r).Hand())
		fmt.Fprintln(&list, hands[i])
	}
	lines := json.NewDecoder(strings.NewReader(clitest.Run(t, list.String(), "poker", "advise", "--json", "--game", game.Name()).Stdout))
	for _, hand := range hands {
		var got struct{ Holds []holdJSON }
		if err := lines.Decode(&got); err != nil {
			t.Fatal(err)
		}
		advice := game.Advise(hand)
		for i, hold := range advice.Ranked() {
			value, _ := advice.Value(hold).Float64()
			if want := fmt.Sprintf("{%v %v %v %v}", hand.Kept(hold), advice.Value(hold), value, advice.IsBest(hold)); fmt.Sprint(got.Holds[i]) != want {
				t.Fatalf("%v: %v, want %s", hand, got.Holds[i], want)
			}
		}
	}
}
