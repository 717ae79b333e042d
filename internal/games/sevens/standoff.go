package sevens

import (
	"fmt"
	"strings"
	"time"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// legPause is how long a finished leg stays in view.
const legPause = 7 * time.Second

// Standoff is the game in which everyone plays the same dice, and secretly banks or rolls on.
var Standoff = &match.Game[sevens.Standoff]{
	About: match.About{
		Name: "standoff", Title: "Standoff", Command: "/sevens standoff",
		Rules: []string{
			"Everyone rides the same dice. After each roll, secretly **Bank** the score or **Roll on**: a seven wipes it out.",
			"Bank alone while others roll on, and you bank **double**. The highest total of three legs wins.",
		},
		Seats: match.Seats{Min: 2, Max: 25}, Stakes: match.Antes,
	},
	Start: func(setup match.Setup, dice casino.Source) sevens.Standoff {
		return sevens.NewStandoff(setup.Seats, dice)
	},
	Move:    chooseInStandoff,
	Timeout: sevens.Standoff.Timeout,
	Waiting: sevens.Standoff.Waiting,
	Step:    sevens.Standoff.Step,
	Timer:   standoffTimer,
	Ranks:   sevens.Standoff.Ranks,
	Characters: []match.Character[sevens.Standoff]{
		standoffCharacter(match.Cautious, sevens.Cautious),
		standoffCharacter(match.Bold, sevens.Bold),
		standoffCharacter(match.Shrewd, sevens.Shrewd),
	},
	Trophies: standoffTrophies,
	View:     standoffView,
	Proof:    standoffProof,
}

func chooseInStandoff(s sevens.Standoff, seat int, move string) (sevens.Standoff, error) {
	s, err := s.Move(seat, sevens.Choice(move))
	if err != nil {
		return s, match.NotCounted(err)
	}
	return s, nil
}

func standoffTimer(s sevens.Standoff) time.Duration {
	if s.LegOver() {
		return legPause
	}
	return match.DefaultTimer
}

func standoffCharacter(name string, t sevens.Temperament) match.Character[sevens.Standoff] {
	return match.Character[sevens.Standoff]{Name: name, Move: func(s sevens.Standoff, seat int, whim casino.Source) string {
		return string(s.HouseMove(seat, t, whim))
	}}
}

func standoffProof(s sevens.Standoff) (lines []string) {
	for leg, game := range s.Dice {
		var rolls []string
		for _, r := range game {
			rolls = append(rolls, fmt.Sprintf("%d,%d", r[0], r[1]))
		}
		lines = append(lines, fmt.Sprintf("Leg %d: %s → %d", leg+1, strings.Join(rolls, " "), game.Score()))
	}
	return lines
}
