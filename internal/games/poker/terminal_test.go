package poker_test

import (
	"context"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/saloon/saloon/internal/cli"
	"github.com/saloon/saloon/internal/cli/clitest"
	"github.com/saloon/saloon/internal/games/poker"
)

func TestPokerAdvise(t *testing.T) {
	t.Parallel()
	got := clitest.JSON[struct{ Holds []poker.HoldJSON }](t, "poker", "advise", "As Qd Jh", "7c", "3s")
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
		"takes 9 pays, not 2": {"paytable", "--pays", "9,6"},
		"has no joker":        {"advise", "Jk Kd 8h 5c 2s"},
		"draws one hand":      {"advise", "--image", filepath.Join(t.TempDir(), "hand.png")},
	} {
		if got := clitest.Run(t, "", append([]string{"poker"}, args...)...); got.Status != 1 || got.Stdout != "" || !strings.Contains(got.Stderr, says) {
			t.Errorf("%v = %+v", args, got)
		}
	}
}

func TestPokerImages(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"advise", "As Qd Jh 7c 3s"}, {"paytable"}} {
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
	appended, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("C2 C3 C4 C5 C6\r\n")
	for name, saved := range map[string]string{
		"Excel":           "sep=;\r\nCard 1;Card 2;Card 3;Card 4;Card 5\r\nAs;Qd;Jh;7c;3s\r\n;;;;\r\nC2;C3;C4;C5;C6\r\n",
		"one column":      "\"Hand\"\n\"As Qd Jh 7c 3s\"\n\"\"\n\"C2 C3 C4 C5 C6\"\n",
		"markdown table":  "| c1 | c2 | c3 | c4 | c5 |\n|---|---|---|---|---|\n|As|Qd|Jh|7c|3s|\n|C2|C3|C4|C5|C6|\n",
		"fence":           "```text\nAs Qd Jh 7c 3s\nC2 C3 C4 C5 C6\n```\n",
		"numbers":         "1. As Qd Jh 7c 3s\n2) C2 C3 C4 C5 C6\n",
		"labels":          "* As Qd Jh 7c 3s\nHand 2: C2 C3 C4 C5 C6\n",
		"colours":         "As \x1b[1;31mQd Jh\x1b[0m 7c 3s\nC2 C3 C4 C5 C6\n",
		"appended UTF-16": "As Qd Jh 7c 3s\r\n" + appended,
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
		"":                            "no hands",
		strings.Repeat("As ", 30_000): "line 1 is far too long",
		"hand\n":                      "no hands",
		"c2 c3 c4 c5":                 "line 1: a hand is five cards",
		"Hand 1: As Qd":               "line 1: a hand is five cards",
		"Friday's\nAs Qd J":           "# before any note",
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
