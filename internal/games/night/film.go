package night

import (
	"slices"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/match"
)

// The most players that the film casts, and the most things that it tells of the night.
const castSize, mostNews = 8, 5

// A Film returns a game that closes a night, and its options, given the seats of its cast, best first, and news of them.
type Film func(cast []int, news []western.SeatNews) (match.Playable, string)

// Sequel is the film, cast by the standings from those who allow it. Its host has the first seat, with or without a part.
func (n night) Sequel(t match.Table, host int) match.Sequel {
	var cast, people []int
	for _, seat := range n.scoreboard().order() {
		player := t.Players[seat]
		if player.User != "" {
			people = append(people, seat)
		}
		if len(cast) < castSize && (player.Regular || player.Castable && player.User != "") {
			cast = append(cast, seat)
		}
	}
	written := n.filmWith(n.stock.writers, slices.Concat([]int{host}, cast, people), cast)
	if len(people) > 1 && t.House.Open(written.Game.Info().Name) {
		return written
	}
	return n.filmWith(n.stock.live, append([]int{host}, cast...), cast)
}

// filmWith seats some of the night's seats in a film, each once.
func (n night) filmWith(kind Film, seats, cast []int) (sequel match.Sequel) {
	for _, seat := range seats {
		if !slices.Contains(sequel.Seats, seat) {
			sequel.Seats = append(sequel.Seats, seat)
		}
	}
	var roles []int
	for _, seat := range cast {
		roles = append(roles, slices.Index(sequel.Seats, seat))
	}
	var told []western.SeatNews
	for _, item := range n.news() {
		if len(told) < mostNews && slices.Contains(cast, item.Seat) {
			item.Seat = slices.Index(sequel.Seats, item.Seat)
			told = append(told, item)
		}
	}
	sequel.Game, sequel.Options = kind(roles, told)
	return sequel
}

// news is what happened in a finished night, the best stories first. A shared place is no news.
func (n night) news() (all []western.SeatNews) {
	tell := func(kind western.NewsKind, seats []int) {
		if len(seats) == 1 {
			all = append(all, western.SeatNews{Kind: kind, Seat: seats[0]})
		}
	}
	board := n.scoreboard()
	if leaders := board.leaders(); n.cameBack(leaders[0]) {
		tell(western.CameBack, leaders[:1])
	} else {
		tell(western.WonNight, leaders)
	}
	for game := range n.Played {
		tell(n.event(game).won, n.wonBy(game))
	}
	tell(western.WipedOut, n.mostWiped())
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

// mostWiped returns the seat that rolled on into the seven most often in a standoff, if any did. Of equals it is the first.
func (n night) mostWiped() []int {
	wiped := make([]int, n.Seats)
	for game, part := range n.Played {
		dice, _ := match.As[sevens.Standoff](part.state)
		for _, leg := range dice.Banks {
			for seat, banked := range leg {
				if banked.Roll == 0 && !n.idle(game, seat) {
					wiped[seat]++
				}
			}
		}
	}
	if most := slices.Max(wiped); most > 0 {
		return seatsWith(wiped, most)[:1]
	}
	return nil
}
