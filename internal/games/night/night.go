// Package night is /night: a few games on one scoreboard and a film to close, now or at a planned time.
// It is handed the games, and runs them as they are.
package night

import (
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
)

// Games are what a night is made of.
type Games struct {
	Rush, Draw, Duel, Standoff match.Playable
	// Writers closes a night, and Live one that cannot have that.
	Writers, Live Film
}

// An event is a game that a night can have.
type event struct {
	match.Playable
	// noun is what a sentence calls it, and pitch all that a newcomer needs to begin it.
	noun, pitch string
	// won is how the film tells of its winner.
	won western.NewsKind
}

// A stock is all that nights can be made of.
type stock struct {
	events        map[gameName]event
	writers, live Film
}

func newStock(games Games) *stock {
	return &stock{writers: games.Writers, live: games.Live, events: map[gameName]event{
		rush:     {games.Rush, "the rush", "Plant three times, in secret. Most plants wins.", western.WonRush},
		draw:     {games.Draw, "five-card draw", "Bet, swap up to three cards, bet again. The biggest stack wins.", western.WonDraw},
		duel:     {games.Duel, "the duel", "Everyone gets the same five hands. Choose which cards to keep.", western.WonDuel},
		standoff: {games.Standoff, "the standoff", "Bank the dice before a seven wipes them out. Bank alone for double.", western.WonStandoff},
	}}
}

// The records of nights won. The names are stored.
const (
	winsRecord = "nights-won"
	weekRecord = "nights"
)

// Family returns what this folder adds to the bot.
func Family(games Games) chat.Family {
	stock := newStock(games)
	game := stock.game()
	nights := func(n int64) string { return chat.Counted(n, "night") }
	s := slash{stock, game}
	return chat.Family{
		Slash:  s.command,
		Games:  []chat.Game{game},
		Boards: []chat.Board{{Record: winsRecord, Title: "Game nights won", Value: nights, Entry: "Win a `/night`, ahead of at least one other person."}},
		Titles: []chat.Title{{Record: winsRecord, Bounty: 250, Words: func(n int64) string { return chat.Counted(n, "game night") + " won" }}},
		Recap:  recap,
		Posts:  s.posts(),
	}
}

func (s *stock) game() *match.Game[night] {
	return &match.Game[night]{
		About: match.About{
			Name: "night", Title: "Game night", Command: "/night", Seats: match.Seats{Min: 2, Max: 25}, Stakes: match.Pot,
			Options: s.options(usualGames),
			Rules: []string{
				"A few games on one scoreboard, then a western starring you.",
				"Each player you beat earns you points, and the last game is worth the most. Most points wins.",
			},
		},
		Zero:  night{stock: s},
		Start: s.start, Move: night.move, Timeout: night.timeout, Status: night.status, View: night.view,
		Proof: night.proof, Regular: night.regular, Trophies: trophies,
	}
}

// rules tell a newcomer how a night of some games goes.
func (s *stock) rules(games []gameName) []string {
	var points []string
	for _, each := range worths[len(games)] {
		points = append(points, fmt.Sprint(each))
	}
	points[len(points)-1] = "**" + points[len(points)-1] + " in the last**"
	rules := []string{
		s.billing(games) + " Each game is explained as it comes.",
		"Each player you beat earns you points: " + english.WordSeries(points, "and") + ". Most points wins.",
	}
	if slices.Contains(games, draw) {
		rules = append(rules, fmt.Sprintf("-# With more than %d, the poker duel replaces five-card draw.", s.events[draw].Info().Seats.Max))
	}
	return rules
}

// Lobby gives the rules of the games that were picked.
func (n night) Lobby(t match.Table) match.Lobby {
	picked, _ := readLineup(t.Options) // the start reports options that cannot be read
	return match.Lobby{Rules: n.stock.rules(picked.games())}
}

func recap(_ context.Context, _ *chat.Kit, week league.Recap) ([]string, error) {
	names, wins := week.Best(weekRecord)
	if len(names) == 0 {
		return nil, nil
	}
	return []string{fmt.Sprintf("**Game night:** %s, with %s.", match.Names(names), chat.Counted(wins, "win"))}, nil
}
