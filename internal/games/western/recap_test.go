package western

import (
	"maps"
	"testing"

	"github.com/saloon/saloon/internal/league"
)

func TestATownKeepsTheBestFilmOfTwoWeeks(t *testing.T) {
	t.Parallel()
	var town storedTown
	const start league.Week = 2931
	voted, crowded := film(t, 2), film(t, 4, "Ann", "Bob")
	town.enter(film(t, 0), 9, start)
	town.enter(film(t, 1, "Ann"), 0, start+1)
	town.enter(voted, 3, start+1)
	town.enter(film(t, 3, "Ann", "Bob"), 2, start+1)
	town.enter(crowded, 0, start+2)
	town.enter(film(t, 5, "Ann"), 0, start+2)
	want := map[league.Week]bestFilm{
		start + 1: {Title: voted.Title, Thing: voted.Thing, Votes: 3},
		start + 2: {Title: crowded.Title, Thing: crowded.Thing, Players: 2},
	}
	if !maps.Equal(town.Best, want) {
		t.Errorf("got %v, want %v", town.Best, want)
	}
}
