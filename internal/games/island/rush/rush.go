// Package rush is /island rush: three secret plantings on one island, and most plants wins.
package rush

import (
	"fmt"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// Options begin a rush by today's rules. With none, it is played by [island.FirstRules].
const Options = "split"

// Game is the game of /island rush. A move is a site's letter.
var Game = &match.Game[island.Rush]{
	About: match.About{
		Name: "rush", Title: "Island rush", Command: "/island rush",
		Rules: []string{
			"Three times, secretly pick a site. Most plants wins.",
			"All who pick a site split its number. The smallest site that anyone picks counts double.",
		},
		Seats: match.Seats{Min: 2, Max: 25}, Stakes: match.Pot, Options: Options,
	},
	Start: func(s match.Setup, luck casino.Source) (island.Rush, error) {
		if s.Options == Options {
			return island.NewRush(island.SplitRules, s.Seats, luck), nil
		}
		return island.NewRush(island.FirstRules, s.Seats, luck), nil
	},
	Move:     plantAt,
	Timeout:  match.Infallible(island.Rush.Timeout),
	Status:   rushStatus,
	View:     rushView,
	Proof:    rushProof,
	Regular:  regularInRush,
	Trophies: rushTrophies,
}

func rushStatus(r island.Rush) match.Status {
	ranks := r.Ranks()
	return match.Status{Step: r.Step(), Waiting: r.Waiting(), Timer: match.DefaultTimer, Secret: r.Rules != island.FirstRules, Over: ranks != nil, Ranks: ranks}
}

func plantAt(r island.Rush, seat int, letter string) (island.Rush, error) {
	if len(letter) != 1 {
		return r, bot.Refuse("Pick one of the lettered sites.")
	}
	next, err := r.Move(seat, int(letter[0])-'A')
	return next, match.NotCounted(err)
}

func regularInRush(r island.Rush, _ int, who match.Temperament, luck casino.Source) string {
	styles := [...]island.Temperament{match.Cautious: island.Wary, match.Bold: island.Bold, match.Shrewd: island.Sly}
	return siteLetter(styles[who].Pick(r.Tally().Sizes, luck))
}

func rushProof(r island.Rush) []string {
	letters := func(sites []int) string {
		var all []string
		for _, site := range sites {
			all = append(all, siteLetter(site))
		}
		return strings.Join(all, " ")
	}
	lines := []string{fmt.Sprintf("Island seed: %016x", r.Seed)}
	if r.Step() == 0 { // dealt from a secret alone, with no picks to replay
		for i, sites := range r.Absent {
			lines = append(lines, fmt.Sprintf("Planting %d, if absent: %s", i+1, letters(sites)))
		}
		return lines
	}
	for i, picks := range r.Planted {
		lines = append(lines, fmt.Sprintf("Planting %d, by seat: %s (if absent: %s)", i+1, letters(picks), letters(r.Absent[i])))
	}
	return append(lines, "Plants, by seat: "+strings.Trim(fmt.Sprint(r.Tally().Plants), "[]"))
}
