package sevens

import (
	"errors"
	"slices"
)

// Legs is the number of legs in a standoff.
const Legs = 3

// A Choice is what a player does after a roll.
type Choice string

// The two choices.
const (
	RollOn Choice = "roll"
	Bank   Choice = "bank"
)

// A Standoff is a match in which everyone plays the same dice. After each roll
// those still in the leg secretly bank its score or roll on, and a seven leaves
// those who rolled on with nothing. A player who banks alone, while another
// rolls on, banks double. The highest total of [Legs] legs wins.
//
// Its methods return changed copies. Choices, and the rolls of Dice that
// [Standoff.Rolls] does not return, are hidden from the players.
type Standoff struct {
	Dice    [Legs]Game      `json:"dice"`
	Banks   [Legs][]Banking `json:"banks"`   // by seat
	Choices []Choice        `json:"choices"` // by seat; empty until made
	Leg     int             `json:"leg"`     // from 0
	Rolled  int             `json:"rolled"`  // in this leg
	Steps   int             `json:"steps"`
	// Regulars are the seats that the house plays. While only they are in a leg,
	// each roll is Paused until [Standoff.Timeout], so that the others can watch it.
	Regulars []int `json:"regulars,omitempty"`
	Paused   bool  `json:"paused,omitempty"`
}

// A Banking is how one seat left one leg. It is zero for a seat that is still
// in, or that met the seven.
type Banking struct {
	Roll   int  `json:"roll,omitempty"`   // the roll that it followed, from 1
	Points int  `json:"points,omitempty"` // after any doubling
	Double bool `json:"double,omitempty"`
	Absent bool `json:"absent,omitempty"` // made by the timer
}

// Score returns the score that was banked, before any doubling.
func (b Banking) Score() int {
	if b.Double {
		return b.Points / 2
	}
	return b.Points
}

// NewStandoff plays a game for each leg, and shows the first roll. A game that
// opens with a seven would offer no choice, so the next is played in its place.
func NewStandoff(seats int, dice Source) Standoff {
	s := Standoff{Choices: make([]Choice, seats), Rolled: 1}
	for leg := range Legs {
		for len(s.Dice[leg]) < 2 {
			s.Dice[leg] = Play(dice)
		}
		s.Banks[leg] = make([]Banking, seats)
	}
	return s
}

// Move records a seat's choice, in place of any that it has made on this roll.
// The last choice awaited resolves the step.
func (s Standoff) Move(seat int, choice Choice) (Standoff, error) {
	switch {
	case choice != RollOn && choice != Bank:
		return s, errors.New("choose to roll on or to bank")
	case s.LegOver():
		return s, errors.New("this leg is over")
	case !slices.Contains(s.In(), seat):
		return s, errors.New("you have banked, so you sit out the rest of this leg")
	case s.Paused:
		return s, errors.New("the roll is still being shown")
	}
	s.Choices = slices.Clone(s.Choices)
	s.Choices[seat] = choice
	if len(s.Waiting()) > 0 {
		return s, nil
	}
	return s.resolve(), nil
}

// Timeout banks for every seat that has not chosen, never double. Between legs
// it begins the next, and it ends a pause.
func (s Standoff) Timeout() Standoff {
	switch {
	case s.Over():
		return s
	case s.Paused:
		s.Paused, s.Steps = false, s.Steps+1
		return s
	case s.LegOver():
		s.Leg, s.Rolled, s.Steps = s.Leg+1, 1, s.Steps+1
		return s
	}
	return s.resolve()
}

// resolve banks for those who did not choose to roll on, and rolls for the rest.
func (s Standoff) resolve() Standoff {
	in, score := s.In(), s.Score()
	banking := slices.DeleteFunc(slices.Clone(in), func(seat int) bool { return s.Choices[seat] == RollOn })
	rolling := len(in) > len(banking)

	s.Banks[s.Leg] = slices.Clone(s.Banks[s.Leg])
	for _, seat := range banking {
		b := Banking{Roll: s.Rolled, Points: score, Absent: s.Choices[seat] != Bank}
		if rolling && len(banking) == 1 && !b.Absent {
			b.Points, b.Double = 2*score, true
		}
		s.Banks[s.Leg][seat] = b
	}
	if rolling {
		s.Rolled++
	}
	s.Choices = make([]Choice, len(s.Choices))
	s.Steps++
	s.Paused = !s.LegOver() && !slices.ContainsFunc(s.In(), func(seat int) bool { return !slices.Contains(s.Regulars, seat) })
	return s
}

// Waiting returns the seats that have yet to choose. Between legs, and in a pause, there are none.
func (s Standoff) Waiting() []int {
	if s.LegOver() || s.Paused {
		return nil
	}
	return slices.DeleteFunc(s.In(), func(seat int) bool { return s.Choices[seat] != "" })
}

// In returns the seats that have not banked in this leg.
func (s Standoff) In() (in []int) {
	for seat, b := range s.Banks[s.Leg] {
		if b.Roll == 0 {
			in = append(in, seat)
		}
	}
	return in
}

// Rolls returns this leg's rolls so far.
func (s Standoff) Rolls() Game { return slices.Clip(s.Dice[s.Leg][:s.Rolled]) }

// Score returns what a seat would bank now, before any doubling.
func (s Standoff) Score() int { return s.Rolls().Score() }

// LegOver reports whether the seven has come or everyone has banked.
func (s Standoff) LegOver() bool {
	return s.Rolls().Over() || !slices.Contains(s.Banks[s.Leg], Banking{})
}

// Over reports whether the last leg is over.
func (s Standoff) Over() bool { return s.Leg == Legs-1 && s.LegOver() }
