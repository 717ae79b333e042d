// Package week is /island plant: each server has one island a week, on which its members plant a seed a day.
package week

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// Game is the week's island. Its options are the chart, and a move is a [planting].
var Game = &match.Game[state]{
	About: match.About{
		Name: "island", Title: "The week's island", Command: "/island plant", Daily: true, Options: "0",
		Rules: []string{
			"You get one seed a day, and unused ones keep, up to three. Most plants after seven dawns wins.",
			"Plant in secret, one seed to a region. At dawn a region's seeds split its **room**, so go where others will not.",
			fmt.Sprintf("Room is mostly bare ground, and partly other plants. A seed covers %d plots at most, and half as many where you have planted before.", island.Reach),
			"Then borders drift by luck, and the forecast may strike. A **storm** clears its region. After a **fire** or **new ground**, that day's seeds there spread further.",
			"The island grows as players join. It is free, with no chips.",
		},
		Seats: match.Seats{Min: 1, Max: island.MostSeats},
	},
	Start:   start,
	Move:    state.move,
	Timeout: func(s state) (state, error) { return state{s.Dawn()}, nil },
	Status: func(s state) match.Status {
		return match.Status{Step: s.Dawns(), Over: s.Dawns() == island.Days, Ranks: s.Ranks()}
	},
	View:  tableView,
	Proof: proof,
}

type state struct{ island.Week }

func start(setup match.Setup, luck casino.Source) (state, error) {
	chart, err := strconv.ParseUint(setup.Options, 10, 64)
	w := island.NewWeek(chart, luck)
	w.Plantings = make([]island.Planting, setup.Seats)
	return state{w}, err
}

// Admit makes a state a [match.Admitter].
func (s state) Admit() (state, error) {
	w, err := s.Week.Admit()
	return state{w}, match.NotCounted(err)
}

func (s state) move(seat int, move string) (state, error) {
	if move == match.Forgotten {
		w, err := s.Abandon(seat)
		return state{w}, err
	}
	p, ok := readPlanting(move)
	if !ok {
		return s, errNoRegion
	}
	w, err := s.Plant(seat, p.set())
	return state{w}, match.NotCounted(err)
}

var errNoRegion = bot.Refuse("Pick a region from the menu of `/island plant`.")

// A planting lists the regions of a player's seeds, in the order in which they were picked. As a move it is their digits.
type planting []int

func readPlanting(move string) (p planting, ok bool) {
	for _, digit := range move {
		region := int(digit - '0')
		if region < 0 || region >= island.Regions || slices.Contains(p, region) {
			return nil, false
		}
		p = append(p, region)
	}
	return p, true
}

func (p planting) String() (move string) {
	for _, region := range p {
		move += strconv.Itoa(region)
	}
	return move
}

func (p planting) set() (set island.Planting) {
	for _, region := range p {
		set = set.With(region)
	}
	return set
}

// picking takes back the seed in a region, or puts one there. With no seed left, the earliest moves.
func (p planting) picking(region, seeds int) planting {
	if at := slices.Index(p, region); at >= 0 {
		return slices.Delete(slices.Clone(p), at, at+1)
	}
	return append(slices.Clone(p[max(len(p)+1-seeds, 0):]), region)
}

func proof(s state) []string {
	lines := []string{fmt.Sprintf("Island seed: %016x", s.Seed)}
	for day, f := range s.Forecasts {
		lines = append(lines, fmt.Sprintf("Dawn %d: %s at %s on a roll under %d, rolled %d", day+1, eventNames[f.Event], regionNames[f.Region], f.Chance, s.Rolls[day]))
	}
	lines = append(lines, fmt.Sprintf("Chart: %d", s.Chart), "Regions from 0: "+strings.Join(regionNames[:], ", "))
	for day, plantings := range s.Planted {
		var moves []string
		for _, p := range plantings {
			moves = append(moves, cmp.Or(planting(p.Regions()).String(), "-"))
		}
		lines = append(lines, fmt.Sprintf("Planted on day %d, by seat: %s", day+1, strings.Join(moves, " ")))
	}
	return append(lines, "Plants, of the three regulars and then by seat: "+strings.Trim(fmt.Sprint(s.Plants), "[]"))
}
