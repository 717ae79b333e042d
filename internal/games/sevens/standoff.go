package sevens

import (
	"fmt"
	"time"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// How long a finished leg stays in view, and a roll on which only the regulars have to choose.
const legPause, rollPause = 7 * time.Second, 2 * time.Second

// StandoffOptions open a standoff that pauses on the regulars' rolls. A stored round with no options has no such pauses in its log.
const StandoffOptions = "paced"

// Standoff is the game in which everyone plays the same dice, and secretly banks or rolls on.
var Standoff = &match.Game[sevens.Standoff]{
	About: match.About{
		Name: "standoff", Title: "Standoff", Command: "/sevens standoff",
		Rules: []string{
			"Everyone rides the same dice. After each roll, secretly **Bank** the score or **Roll on**: a seven wipes it out.",
			"Bank alone while others roll on, and you bank **double**. The highest total of three legs wins.",
		},
		Seats: match.Seats{Min: 2, Max: 25}, Stakes: match.Pot, Options: StandoffOptions,
	},
	Start: func(setup match.Setup, dice casino.Source) (sevens.Standoff, error) {
		s := sevens.NewStandoff(setup.Seats, dice)
		if setup.Options == StandoffOptions {
			s.Regulars = setup.Regulars
		}
		return s, nil
	},
	Move:     chooseInStandoff,
	Timeout:  match.Infallible(sevens.Standoff.Timeout),
	Status:   standoffStatus,
	View:     standoffView,
	Proof:    standoffProof,
	Regular:  regularInStandoff,
	Trophies: standoffTrophies,
}

func chooseInStandoff(s sevens.Standoff, seat int, move string) (sevens.Standoff, error) {
	s, err := s.Move(seat, sevens.Choice(move))
	return s, match.NotCounted(err)
}

func standoffStatus(s sevens.Standoff) match.Status {
	status := match.Status{Step: s.Steps, Waiting: s.Waiting(), Timer: match.DefaultTimer, Secret: true, Over: s.Over(), Ranks: s.Ranks()}
	switch {
	case s.LegOver():
		status.Timer = legPause
	case s.Paused:
		status.Timer = rollPause
	}
	return status
}

func regularInStandoff(s sevens.Standoff, seat int, who match.Temperament, luck casino.Source) string {
	styles := [...]sevens.Temperament{match.Cautious: sevens.Cautious, match.Bold: sevens.Bold, match.Shrewd: sevens.Shrewd}
	return string(s.HouseMove(seat, styles[who], luck))
}

func standoffProof(s sevens.Standoff) (lines []string) {
	for leg, game := range s.Dice {
		lines = append(lines, fmt.Sprintf("Leg %d: %v", leg+1, game))
	}
	return lines
}
