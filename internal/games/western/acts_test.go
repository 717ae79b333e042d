package western

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

func TestEveryActIsAtMost900CharactersAndNoLineIsLost(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(19, 0))
	for range 60 {
		length, table := 1+rng.IntN(32), match.Table{Deadline: time.Unix(1_772_452_800, 0)}
		for i := range 8 {
			name := fmt.Sprint(strings.Repeat([]string{"W", "_", "🤠"}[i%3], length-1), i)
			table.Players = append(table.Players, match.Player{Name: name, Profile: casino.Profile{Castable: true, Pronouns: "she"}})
		}
		roles, news := western.CastInOrder([]int{0, 1, 2, 3, 4, 5, 6, 7}[:rng.IntN(9)], []western.SeatNews{{Kind: western.CameLast}})
		options, err := liveOptions(western.Story{Seed: rng.Uint64N(1e9), News: news}, roles, length, nil)
		if err != nil {
			t.Fatal(err)
		}
		l, err := startLive(match.Setup{Seats: 8, Options: options}, nil)
		shown := ""
		for ; err == nil && !l.Over(); l = l.next() {
			if _, err := l.move(hostSeat, nextMove); (err != nil) != (l.Open() > 0) {
				t.Fatalf("seed %d, act %d: Next with %d choices and no vote cast: %v", l.Story.Seed, l.Act, l.Open(), err)
			}
			for seat := range 3 * l.Open() {
				l, _ = l.move(seat, fmt.Sprint(1+rng.IntN(l.Open())))
			}
			act := l.view(table).Text
			shown += act
			if utf8.RuneCountInString(act) > 900 {
				t.Fatalf("an act of %d characters:\n%s", utf8.RuneCountInString(act), act)
			}
		}
		film, _, err := l.film(table)
		if err != nil || len(l.Counts) != 2 {
			t.Fatalf("seed %d: %d votes, %v", l.Story.Seed, len(l.Counts), err)
		}
		for line := range strings.Lines(scriptText(film.Lines(0, len(film.Events)))) {
			var found bool
			_, shown, found = strings.Cut(shown, strings.TrimSpace(line))
			if !found {
				t.Fatalf("seed %d: no act has %s", l.Story.Seed, line)
			}
		}
	}
}
