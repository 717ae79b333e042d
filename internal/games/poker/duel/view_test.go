package duel

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/match"
)

func TestAVerdictIsBorneOutByTheHolds(t *testing.T) {
	t.Parallel()
	const flush, pair, king = 0b11110, 0b00011, 0b10000
	blank, lucky := dealOf(t, "4s 4h 7h 9h Kh", "2c 3d Jc 8s 6c"), dealOf(t, "4s 4h 7h 9h Kh", "4c 4d Jc 8s 6c")
	table := match.Table{Players: []match.Player{{Name: "ann"}, {Name: "bob"}}}
	for name, c := range map[string]struct {
		last     poker.Deal
		ann, bob [2]poker.Hold // in the last two hands
		want     string
	}{
		"a better hold":                        {blank, [2]poker.Hold{flush, flush}, [2]poker.Hold{flush, pair}, "Won on skill."},
		"a lucky mistake":                      {lucky, [2]poker.Hold{flush, pair}, [2]poker.Hold{flush, flush}, "Won with luck: bob held better."},
		"a lucky mistake by the better player": {lucky, [2]poker.Hold{flush, pair}, [2]poker.Hold{king, flush}, ""},
		"the same holds":                       {lucky, [2]poker.Hold{pair, pair}, [2]poker.Hold{pair, pair}, ""},
	} {
		d := poker.Duel{GameName: "classic", Hand: 4, Shown: true, Graded: true, Ended: true}
		for hand := range poker.DuelHands {
			d.Deals[hand], d.Plays[hand] = blank, []poker.DuelPlay{{Hold: flush}, {Hold: flush}}
		}
		d.Deals[4] = c.last
		for i := range 2 {
			d.Plays[3+i] = []poker.DuelPlay{{Hold: c.ann[i], Drawn: true}, {Hold: c.bob[i], Drawn: true}}
		}
		if got := skillVerdict(d, table); got != c.want {
			t.Errorf("%s: %q", name, got)
		}
		d.Plays[4][1].Drawn = false
		if got := skillVerdict(d, table); got != "" {
			t.Errorf("%s, but by the timer: %q", name, got)
		}
	}
}

func TestADuelWithoutGradesIsStoredAndEndsByItsOwnRules(t *testing.T) {
	t.Parallel()
	for _, options := range []string{"", "jacks-9-6"} {
		d, err := startDuel(match.Setup{Seats: 2, Regulars: []int{1}, Options: options}, rand.New(rand.NewPCG(1, 2)))
		for range 2*poker.DuelHands - 1 {
			d = d.Timeout()
		}
		stored, _ := json.Marshal(d)
		score := d.Scores()[0]
		if err != nil || !d.Over() || score.Points != score.Won || !strings.HasSuffix(string(stored), `[{},{}]],"hand":4,"shown":true}`) {
			t.Errorf("%q ends as %s, %v", options, stored, err)
		}
	}
}
