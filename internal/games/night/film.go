package night

import (
	"slices"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/match"
)

// The most players that the film casts, and the most things that it tells of the night.
const castSize, mostNews = 8, 5

// A Film returns the game that closes a night, and its options, given the seats of its cast and news of them.
type Film func(cast []int, news []western.SeatNews) (match.Playable, string)

// Sequel is the film, cast from the best of those who allow it. Its host has the first seat, with or without a part.
func (n night) Sequel(t match.Table, host int) match.Sequel {
	p, film := n.programme, match.Sequel{Seats: []int{host}}
	var cast []int
	for _, seat := range p.scoreboard(n).order() {
		if player := t.Players[seat]; len(cast) < castSize && (player.Regular || player.Castable && player.User != "") {
			if seat != host {
				film.Seats = append(film.Seats, seat)
			}
			cast = append(cast, slices.Index(film.Seats, seat))
		}
	}
	var told []western.SeatNews
	for _, item := range p.news(n) {
		item.Seat = slices.Index(film.Seats, item.Seat)
		if len(told) < mostNews && slices.Contains(cast, item.Seat) {
			told = append(told, item)
		}
	}
	film.Game, film.Options = p.film(cast, told)
	return film
}

// news is what happened in a finished night, the best stories first. A shared place is no news.
func (p programme) news(n night) (all []western.SeatNews) {
	tell := func(kind western.NewsKind, seats []int) {
		if len(seats) == 1 {
			all = append(all, western.SeatNews{Kind: kind, Seat: seats[0]})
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
func spread(all []western.SeatNews) []western.SeatNews {
	var first, rest []western.SeatNews
	for _, item := range all {
		if slices.ContainsFunc(first, func(told western.SeatNews) bool { return told.Seat == item.Seat }) {
			rest = append(rest, item)
		} else {
			first = append(first, item)
		}
	}
	return append(first, rest...)
}

// mostWiped returns the seat that met the seven most often in the standoff, if any did. Of equals it is the first.
func (p programme) mostWiped(n night) []int {
	standoff, _ := match.Find[sevens.Standoff](n.Played[n.latest()].state)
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
