package western

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

func TestEveryActIsAtMost900CharactersAndNoLineIsLost(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(19, 0))
	for range 60 {
		length, table := 1+rng.IntN(32), match.Table{Deadline: time.Now()}
		for i := range 8 {
			name := fmt.Sprint(strings.Repeat([]string{"W", "_", "🤠"}[i%3], length-1), i)
			table.Players = append(table.Players, match.Player{Name: name, Profile: casino.Profile{Castable: true, Pronouns: "she"}})
		}
		seats := strings.Join(strings.Split("0 1 2 3 4 5 6 7", " ")[:rng.IntN(9)], ",")
		options := fmt.Sprintf(`{"seats":[%s],"name_length":%d,"news":[{"kind":"last","seat":0}]}`, seats, length)
		l, err := startLive(match.Setup{Seats: 8, Options: options}, rng)
		shown := ""
		for ; err == nil && !l.Over; l, err = l.next() {
			for seat := range 3 * l.Open {
				l, _ = l.move(seat, fmt.Sprint(1+rng.IntN(l.Open)))
			}
			act := l.view(table).Text
			if shown += act; utf8.RuneCountInString(act) > 900 {
				t.Fatalf("an act of %d characters:\n%s", utf8.RuneCountInString(act), act)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		film, err := l.Film(l.cast(table))
		if err != nil || len(l.Counts) != 2 {
			t.Fatalf("seed %d: %d votes, %v", l.Story.Seed, len(l.Counts), err)
		}
		for _, scene := range film.Scenes() {
			for line := range strings.Lines(scriptText(scene)) {
				var found bool
				if _, shown, found = strings.Cut(shown, strings.TrimSpace(line)); !found {
					t.Fatalf("seed %d: no act has %s", l.Story.Seed, line)
				}
			}
		}
	}
}
