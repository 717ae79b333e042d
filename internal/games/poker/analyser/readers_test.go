package analyser

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

func rowsOf(list string) (rows []listRow, err error) {
	err = readHandList(poker.Games()[0], strings.NewReader(list), true, func(row listRow) error {
		rows = append(rows, row)
		return nil
	})
	return rows, err
}

func TestAPrintedListReadsBack(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(15, 3))
	notes := []string{"", "close", "held 2, drew 3", `a "sure" thing; lost`, "two\nlines", "12.50", "as dealt"}
	for range 300 {
		var list strings.Builder
		w := csv.NewWriter(&list)
		w.Comma, w.UseCRLF = []rune(",;\t")[r.IntN(3)], r.IntN(2) == 0
		indexed, apart, write := r.IntN(2) == 0, r.IntN(2) == 0, []func([]poker.Card) string{cards.Text, cardLetters}[r.IntN(2)]
		records := [][]string{{"My trip"}, {"", ""}, {"No", "Dealt", "Notes"}}[r.IntN(4):]
		var want []poker.Hand
		for i := range 12 {
			hand := poker.Games()[0].Deal(r).Hand()
			cells := []string{write(hand[:])}
			if apart {
				cells = strings.Fields(cells[0])
			}
			if indexed {
				cells = slices.Insert(cells, 0, strconv.Itoa(i))
			}
			want, records = append(want, hand), append(records, append(cells, notes[r.IntN(len(notes))]))
		}
		if err := w.WriteAll(records); err != nil {
			t.Fatal(err)
		}
		rows, err := rowsOf(list.String())
		if err != nil || !slices.EqualFunc(rows, want, func(row listRow, hand poker.Hand) bool { return row.hand == hand }) {
			t.Fatalf("%s\nread as %v, %v", &list, rows, err)
		}
	}
}

func FuzzReadHandList(f *testing.F) {
	for _, seed := range []string{"", "Title\n1,As,Qd,Jh,7c,3s,\"a\nb\"\r", "\xff\xfeA\x00s\x00", "#1;A K Q J 10 of hearts;2d", "\",\",|#"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, list string) {
		rows, _ := rowsOf(list)
		for i, row := range rows {
			if i > 0 && row.line <= rows[i-1].line {
				t.Fatalf("rows out of order: %v", rows)
			}
			if again, _ := rowsOf(row.hand.String()); row.err == nil && (len(again) != 1 || again[0].hand != row.hand) {
				t.Fatalf("%v read back as %v", row.hand, again)
			}
		}
	})
}

func TestTripsAsTyped(t *testing.T) {
	t.Parallel()
	for typed, want := range map[[3]string]string{
		{"200", "", ""}: "200 1 0%", {"$1,250.50", "€.25", "0,25 %"}: "1250.5 0.25 0.25%", {"2k", "1.25", "1"}: "2000 1.25 1%", {"10", "5", ".05%"}: "10 5 0.05%",
		{"1.000", "", ""}: "could mean 1 or 1,000", {"all", "", ""}: "bankroll must be", {"10", "0", ""}: "bet must be", {"10", "1", "-1%"}: "a percentage",
	} {
		trip, err := readTrip(typed[0], typed[1], typed[2], 1, 1)
		got := fmt.Sprint(err)
		if err == nil {
			bankroll, bet, cashback := trip.texts()
			got = bankroll + " " + bet + " " + cashback
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gave %s, want %s", typed, got, want)
		}
	}
}

func TestAnyGameFitsInAButtonAndComesBack(t *testing.T) {
	t.Parallel()
	for _, listed := range poker.Games() {
		largest, err := listed.WithPays(strings.Repeat("1000000 ", len(listed.Lines())))
		if err != nil {
			t.Fatal(err)
		}
		for _, game := range []*poker.Game{listed, largest} {
			if got, err := gameOfArg(gameArg(game)); err != nil || cards.Spec(got) != cards.Spec(game) || len(gameArg(game)) > 72 {
				t.Errorf("%s came back from %s as %v, %v", cards.Spec(game), gameArg(game), got, err)
			}
		}
	}
}
