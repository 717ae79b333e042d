package western

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Screening is a live film as an audience goes through it, act by act. It
// holds no names. Seats are numbered from 0, and any seat may vote.
type Screening struct {
	Story Story `json:"story"`
	// Roles are those of the cast, in order.
	Roles []Role `json:"roles,omitempty"`
	// NameLength is the most characters that a player's name takes up in an act, up to [MaxName].
	NameLength int `json:"name_length"`

	// Act is the one that is showing, from 0. It runs from event From up to event To.
	Act  int `json:"act"`
	From int `json:"from"`
	To   int `json:"to"`
	// Open is the number of choices if the act ends in a vote, and Decider the part whose player breaks a tie.
	Open    int  `json:"open,omitempty"`
	Decider Part `json:"decider,omitempty"`
	// Votes are the choices of those who have voted on it, by seat.
	Votes map[int]int `json:"votes,omitempty"`
	// Counts are the votes for each choice at each turning point that has been passed.
	Counts [][]int `json:"counts,omitempty"`
	Over   bool    `json:"over,omitempty"`
}

// A Role is a player's part in a screening.
type Role struct {
	Part Part `json:"part"`
	// Seat is -1 for someone who has not taken one.
	Seat int `json:"seat"`
}

// Why a vote is refused.
var (
	ErrNoVote = errors.New("there is no such choice to vote for")
	ErrVoted  = errors.New("that seat has voted already")
)

// NewScreening starts a story's live film.
func NewScreening(story Story, roles []Role, nameLength int) (Screening, error) {
	return Screening{Story: story, Roles: roles, NameLength: min(max(nameLength, 2), MaxName)}.showFrom(0)
}

// Vote counts a seat's one vote for a choice, from 0.
func (s Screening) Vote(seat, choice int) (Screening, error) {
	if choice < 0 || choice >= s.Open {
		return s, ErrNoVote
	}
	if _, voted := s.Votes[seat]; voted {
		return s, ErrVoted
	}
	votes := map[int]int{seat: choice}
	maps.Copy(votes, s.Votes)
	s.Votes = votes
	return s, nil
}

// Tally returns the number of votes so far for each choice.
func (s Screening) Tally() []int {
	tally := make([]int, s.Open)
	for _, choice := range s.Votes {
		tally[choice]++
	}
	return tally
}

// Next closes any vote and shows the next act, or ends the screening after the
// last. A tie goes to the decider's choice, or else to the first of those tied.
func (s Screening) Next() (Screening, error) {
	if s.Open > 0 {
		tally := s.Tally()
		most := slices.Max(tally)
		winner := slices.Index(tally, most)
		for _, r := range s.Roles {
			if theirs, voted := s.Votes[r.Seat]; r.Part == s.Decider && voted && tally[theirs] == most {
				winner = theirs
			}
		}
		s.Story.Choices = append(slices.Clone(s.Story.Choices), winner)
		s.Counts = append(slices.Clone(s.Counts), tally)
	}
	s.Act++
	return s.showFrom(s.To)
}

// Film returns the screening's film as it now stands, given an actor for each role.
func (s Screening) Film(cast []Actor) (*Film, error) {
	cast = slices.Clone(cast)
	for i, r := range s.Roles {
		cast[i].Part = r.Part
	}
	return s.Story.Write(cast, Live)
}

// showFrom finds the act that begins with an event. It measures a film whose
// players all have the longest name, so that no act depends on who they are.
func (s Screening) showFrom(event int) (Screening, error) {
	cast := make([]Actor, len(s.Roles))
	for i := range cast {
		cast[i].Name = fmt.Sprint(strings.Repeat("X", s.NameLength-1), i)
	}
	f, err := s.Film(cast)
	if err != nil {
		return s, err
	}
	s.From, s.Open, s.Decider, s.Votes = min(event, len(f.Events)), 0, "", nil
	s.To, s.Over = f.actEnd(s.From), s.From == len(f.Events)
	if n := len(s.Story.Choices); n < len(f.Turns) && f.Turns[n].After <= s.To {
		s.Open, s.Decider = len(f.Turns[n].Choices), f.Turns[n].Decider
	}
	return s, nil
}
