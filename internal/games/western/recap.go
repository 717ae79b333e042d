package western

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// A bestFilm is the one of a week that drew the most votes, or else had the most players. It names nobody.
type bestFilm struct {
	Title   string `json:"title"`
	Thing   string `json:"thing"`
	Votes   int    `json:"votes,omitempty"`
	Players int    `json:"players,omitempty"`
}

// enter puts a film up for the best of its week.
func (t *storedTown) enter(film *western.Film, votes int, week league.Week) {
	entry := bestFilm{Title: film.Title, Thing: film.Thing, Votes: votes, Players: players(film)}
	if t.Best == nil {
		t.Best = map[league.Week]bestFilm{}
	}
	maps.DeleteFunc(t.Best, func(w league.Week, _ bestFilm) bool { return w < week-1 })
	if best := t.Best[week]; votes > best.Votes || votes == best.Votes && entry.Players >= best.Players {
		t.Best[week] = entry
	}
}

func recap(ctx context.Context, k *chat.Kit, r league.Recap) ([]string, error) {
	film, filmErr := bestFilmLine(ctx, k, r)
	line, lineErr := bestLine(ctx, k, r)
	return slices.DeleteFunc([]string{film, line}, func(text string) bool { return text == "" }), errors.Join(filmErr, lineErr)
}

// bestFilmLine is the recap's line about the town's films, or "" if it had none.
func bestFilmLine(ctx context.Context, k *chat.Kit, r league.Recap) (string, error) {
	note, err := k.Casino.SharedNote(ctx, townNote(r.Guild))
	if err != nil || note.Head == nil {
		return "", err
	}
	town, err := readTown(note)
	best, shown := town.Best[r.Week]
	if !shown {
		return "", err
	}
	line := fmt.Sprintf("**Best film:** %s, the one with the %s", bot.Escape(best.Title), best.Thing)
	if best.Votes > 0 {
		line += ", which drew " + chat.Counted(best.Votes, "vote")
	}
	return line + ".", err
}
