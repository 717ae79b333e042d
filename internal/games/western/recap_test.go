package western

import (
	"maps"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/casino"
)

func TestATownKeepsTheBestFilmOfTwoWeeks(t *testing.T) {
	t.Parallel()
	const week = 7 * 24 * time.Hour
	var town storedTown
	start := time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)
	voted, crowded := film(t, 2), film(t, 4, "Ann", "Bob")
	town.enter(film(t, 0), 9, start)
	town.enter(film(t, 1, "Ann"), 0, start.Add(week))
	town.enter(voted, 3, start.Add(week))
	town.enter(film(t, 3, "Ann", "Bob"), 2, start.Add(week))
	town.enter(crowded, 0, start.Add(2*week))
	town.enter(film(t, 5, "Ann"), 0, start.Add(2*week))
	want := map[casino.Week]bestFilm{
		casino.WeekOf(start) + 1: {Title: voted.Title, Thing: voted.Thing, Votes: 3},
		casino.WeekOf(start) + 2: {Title: crowded.Title, Thing: crowded.Thing, Players: 2},
	}
	if !maps.Equal(town.Best, want) {
		t.Errorf("got %v, want %v", town.Best, want)
	}
}
