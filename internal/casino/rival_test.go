package casino

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRivalsCountFinishesAheadAndBehind(t *testing.T) {
	records := Records{}
	NoteRivals(records, 2, []Placing{{1, 2}, {2, 1}, {3, 2}, {4, 4}})
	NoteRivals(records, 1, []Placing{{1, 1}, {2, 2}})
	if diff := cmp.Diff(map[MemberID]Score{2: {1, 1}, 4: {1, 0}}, scoresIn(records)); diff != "" {
		t.Error(diff)
	}
}

func TestRivalsAreBoundedAndKeepARegular(t *testing.T) {
	const me, regular, games = 1, 2, 1000
	records, random := Records{}, rand.New(rand.NewPCG(1, 2))
	for game := range games {
		field := []Placing{{me, 2}}
		if game < 2 || game%2 == 0 {
			field = append(field, Placing{regular, 1})
		}
		for stranger := range random.IntN(24) {
			field = append(field, Placing{MemberID(10 + 100*game + stranger), 1 + 2*random.IntN(2)})
		}
		if NoteRivals(records, 2, field); len(scoresIn(records)) > keptRivals {
			t.Fatalf("after %d games the records are %v", game+1, records)
		}
	}
	if got := scoresIn(records)[regular]; got != (Score{Behind: games/2 + 1}) {
		t.Errorf("the score against the regular is %v", got)
	}
}
