// Package night is /night: three games on one scoreboard, and a film to close.
// It is handed the games, and runs them as they are.
package night

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// Games are what a night is made of.
type Games struct {
	Rush, Duel, Standoff match.Playable
	Film                 Film
}

// An event is one game of the night.
type event struct {
	game match.Playable
	// worth is the points for each player whom one beats.
	worth int
	// won is how the film tells of its winner.
	won western.NewsKind
	// private says that the game has a view for each seat.
	private bool
}

// A programme is the rules and the looks of a night, as functions of its state.
type programme struct {
	events []event
	film   Film
}

func newProgramme(games Games) programme {
	// The last is worth the other two together, so whoever is bottom before it can still finish top.
	return programme{film: games.Film, events: []event{
		{games.Rush, 2, western.WonRush, false}, {games.Duel, 3, western.WonDuel, true}, {games.Standoff, 5, western.WonStandoff, false},
	}}
}

// The records of nights won. The names are stored.
const (
	winsRecord = "nights-won"
	weekRecord = "nights"
)

// Family returns what this folder adds to the bot.
func Family(games Games) chat.Family {
	game := newProgramme(games).game()
	nights := func(n int64) string { return chat.Counted(n, "night") }
	return chat.Family{
		Slash: func(k *chat.Kit) bot.Command {
			return host.In(k).Command(game, "night", "Game night: three games on one scoreboard, then a film")
		},
		Games:  []chat.Game{game},
		Boards: []chat.Board{{Record: winsRecord, Title: "Game nights won", Value: nights, Entry: "Win a `/night`, ahead of at least one other person."}},
		Titles: []chat.Title{{Record: winsRecord, Bounty: 250, Words: func(n int64) string { return chat.Counted(n, "game night") + " won" }}},
		Recap:  recap,
	}
}

func (p programme) game() *match.Game[night] {
	return &match.Game[night]{
		About: match.About{
			Name: "night", Title: "Game night", Command: "/night", Seats: match.Seats{Min: 2, Max: 25}, Stakes: match.Pot,
			Rules: []string{
				"An island rush, a poker duel and a dice standoff, each explained as it comes, then a western starring you. About ten minutes.",
				fmt.Sprintf("Each player you beat earns you %d points in the first game, %d in the second and **%d in the last**. Most points wins.",
					p.events[0].worth, p.events[1].worth, p.events[2].worth),
			},
		},
		Zero:  night{programme: p},
		Start: p.start, Move: p.move, Timeout: p.timeout, Status: p.status, View: p.view, Proof: p.proof, Regular: regular, Trophies: p.trophies(),
	}
}

func regular(n night, seat int, who match.Temperament, luck casino.Source) string {
	if n.between() {
		return readyMove
	}
	return n.Inner().Regular(seat, who, luck)
}

func recap(_ context.Context, _ *chat.Kit, week league.Recap) ([]string, error) {
	names, wins := week.Best(weekRecord)
	if len(names) == 0 {
		return nil, nil
	}
	return []string{fmt.Sprintf("**Game night:** %s, with %s.", match.Names(names), chat.Counted(wins, "win"))}, nil
}
