package night

import (
	"fmt"
	"testing"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// filmCalled is a film whose options show what it was handed.
func filmCalled(name string) Film {
	return func(cast []int, news []western.SeatNews) (match.Playable, string) {
		return &match.Game[int]{About: match.About{Name: name}}, fmt.Sprint(cast, news)
	}
}

func TestTheFilmIsCastByTheStandings(t *testing.T) {
	t.Parallel()
	star := match.Player{User: "1", Profile: casino.Profile{Castable: true}}
	shy, forgotten, regular := match.Player{User: "2"}, match.Player{}, match.Player{Regular: true}
	for name, c := range map[string]struct {
		players []match.Player
		closed  string
		want    string
	}{
		"friends write it":      {[]match.Player{star, star, star}, "", "writers [0 2 1] [1 2 0] [{night 1} {rush 2} {last 0} {draw 1} {standoff 1}]"},
		"the shy only write":    {[]match.Player{star, shy, star}, "", "writers [0 2 1] [1 0] [{night 1} {last 0} {draw 1} {standoff 1}]"},
		"the forgotten are out": {[]match.Player{star, star, forgotten}, "", "writers [0 1] [1 0] [{rush 1} {last 0}]"},
		"the writers are off":   {[]match.Player{star, shy, star}, "writers", "live [0 2] [1 0] [{night 1} {last 0} {draw 1} {standoff 1}]"},
		"alone":                 {[]match.Player{shy, regular, regular}, "", "live [0 2 1] [1 2] [{night 1} {rush 2} {draw 1} {standoff 1}]"},
	} {
		n := finished([]int{3, 1, 2}, []int{3, 2, 1}, []int{3, 2, 1})
		n.stock = newStock(Games{Writers: filmCalled("writers"), Live: filmCalled("live")})
		table := match.Table{Players: c.players}
		table.House.ClosedGames = c.closed
		film := n.Sequel(table, 0)
		if got := fmt.Sprint(film.Game.Info().Name, " ", film.Seats, " ", film.Options); got != c.want {
			t.Errorf("%s: the film, its seats, its cast and its news are %s, want %s", name, got, c.want)
		}
	}
}
