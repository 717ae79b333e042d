package night

import (
	"encoding/json"
	"slices"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/match"
)

// The most players that the film casts, and the most things that it tells of the night.
const castSize, mostNews = 8, 5

// filmOptions are what a live western is opened with, by seats of its own.
type filmOptions struct {
	Cast []int  `json:"seats"`
	News []news `json:"news"`
}

type news struct {
	Kind western.NewsKind `json:"kind"`
	Seat int              `json:"seat"`
}

// sequel is the film, cast from the best of those who allow it. Its host has the first seat, with or without a part.
func (p programme) sequel(n night, t match.Table, host int) match.Sequel {
	film := match.Sequel{Game: p.film, Seats: []int{host}}
	var o filmOptions
	for _, seat := range p.scoreboard(n).order() {
		if player := t.Players[seat]; len(o.Cast) < castSize && (player.Character || player.Castable && player.User != "") {
			if seat != host {
				film.Seats = append(film.Seats, seat)
			}
			o.Cast = append(o.Cast, slices.Index(film.Seats, seat))
		}
	}
	for _, item := range p.news(n) {
		if item.Seat = slices.Index(film.Seats, item.Seat); len(o.News) < mostNews && slices.Contains(o.Cast, item.Seat) {
			o.News = append(o.News, item)
		}
	}
	options, _ := json.Marshal(o) // numbers and strings cannot fail
	film.Options = string(options)
	return film
}

// news is what happened in a finished night, the best stories first. A shared place is no news.
func (p programme) news(n night) (all []news) {
	tell := func(kind western.NewsKind, seats []int) {
		if len(seats) == 1 {
			all = append(all, news{kind, seats[0]})
		}
	}
	board := p.scoreboard(n)
	if leaders := board.leaders(); p.cameBack(n, leaders[0]) {
		tell(western.CameBack, leaders[:1])
	} else {
		tell(western.WonNight, leaders)
	}
	for i, e := range p.events {
		tell(e.won, seatsWith(n.Played[i].Ranks, 1))
	}
	tell(western.WipedOut, p.mostWiped(n))
	tell(western.CameLast, seatsWith(board, slices.Min(board)))
	return spread(all)
}

// spread moves each seat's first piece of news ahead of anyone's second, so that more players get a line.
func spread(all []news) []news {
	var first, rest []news
	for _, item := range all {
		if slices.ContainsFunc(first, func(told news) bool { return told.Seat == item.Seat }) {
			rest = append(rest, item)
		} else {
			first = append(first, item)
		}
	}
	return append(first, rest...)
}

// mostWiped returns the seat that met the seven most often in the standoff, if any did. Of equals it is the first.
func (p programme) mostWiped(n night) []int {
	standoff, _ := match.Unwrap[sevens.Standoff](p.stateOf(n, n.latest()))
	wiped := make([]int, n.Seats)
	for _, leg := range standoff.Banks {
		for seat, banked := range leg {
			if banked.Roll == 0 {
				wiped[seat]++
			}
		}
	}
	if most := slices.Max(wiped); most > 0 {
		return seatsWith(wiped, most)[:1]
	}
	return nil
}
