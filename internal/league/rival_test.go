package league

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/casino"
)

func TestRivalsCountFinishesAheadAndBehind(t *testing.T) {
	records := casino.Records{}
	noteRivals(records, 2, []placing{{1, 2}, {2, 1}, {3, 2}, {4, 4}})
	noteRivals(records, 1, []placing{{1, 1}, {2, 2}})
	if diff := cmp.Diff(map[casino.MemberID]Score{2: {1, 1}, 4: {1, 0}}, scoresIn(records)); diff != "" {
		t.Error(diff)
	}
}

func TestRivalsAreBoundedAndKeepARegular(t *testing.T) {
	const me, regular, games = 1, 2, 1000
	records, random := casino.Records{}, rand.New(rand.NewPCG(1, 2))
	for game := range games {
		field := []placing{{me, 2}}
		if game < 2 || game%2 == 0 {
			field = append(field, placing{regular, 1})
		}
		for stranger := range random.IntN(24) {
			field = append(field, placing{casino.MemberID(10 + 100*game + stranger), 1 + 2*random.IntN(2)})
		}
		noteRivals(records, 2, field)
		if len(scoresIn(records)) > keptRivals {
			t.Fatalf("after %d games the records are %v", game+1, records)
		}
	}
	if got := scoresIn(records)[regular]; got != (Score{Behind: games/2 + 1}) {
		t.Errorf("the score against the regular is %v", got)
	}
}
