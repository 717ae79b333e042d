package western

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Screening is a live film as an audience goes through it, act by act. It
// holds no names. Seats are numbered from 0, and any seat may vote.
//
// Once it has started, its steps do not depend on the writing, so it replays the same after that is edited.
type Screening struct {
	Story Story `json:"story"`
	// Roles are those of the cast, in order.
	Roles []Role `json:"roles,omitempty"`
	// NameLength is the most characters that a player's name takes up in an act, up to [MaxName].
	NameLength int `json:"name_length"`
	// Reels are the film up to each vote, and after the last.
	Reels [TurningPoints + 1]Reel `json:"reels"`

	// Act is the one that is showing, from 0.
	Act int `json:"act"`
	// Votes are the choices of those who have voted at its end, by seat.
	Votes map[int]int `json:"votes,omitempty"`
	// Counts are the votes for each choice at each turning point that has been passed.
	Counts [][]int `json:"counts,omitempty"`
}

// TurningPoints is how many votes a live film has.
const TurningPoints = 2

// A Reel is some acts, and the number of choices in any vote that ends the last of them.
type Reel struct {
	Acts    int `json:"acts"`
	Choices int `json:"choices,omitempty"`
}

// A Role is a player's part in a screening.
type Role struct {
	Part Part `json:"part"`
	// Seat is -1 for someone who has not taken one.
	Seat int `json:"seat"`
}

// ErrNoVote refuses a vote.
var ErrNoVote = errors.New("there is no such choice to vote for")

// NewScreening starts a story's live film. Each reel gets as many acts as its longest version needs.
func NewScreening(story Story, roles []Role, nameLength int) (Screening, error) {
	s := Screening{Story: story, Roles: roles, NameLength: min(max(nameLength, 2), MaxName)}
	version := s
	version.Story.dealt = new(heist)
	// Another act cannot pay for itself once a split costs no more than that many acts would.
	cheapest := func(sp split) bool { return sp.cost <= (sp.acts()+1)*actCost }
	for path := range Choices * Choices {
		version.Story.Choices = []int{path / Choices, path % Choices}
		f, err := version.measuredFilm()
		if err != nil {
			return s, err
		}
		for reel := range s.Reels {
			if reel == TurningPoints || path%Choices == 0 { // the second choice changes only the last reel
				best := slices.MinFunc(f.splits(reel, cheapest), func(a, b split) int { return cmp.Compare(a.cost, b.cost) })
				s.Reels[reel].Acts = max(s.Reels[reel].Acts, best.acts())
			}
		}
	}
	s.Reels[0].Choices, s.Reels[1].Choices = Choices, Choices
	return s, nil
}

// place returns the reel that is showing, and the act's place in it.
func (s Screening) place() (reel, act int) {
	act = s.Act
	for _, r := range s.Reels[:len(s.Counts)] {
		act -= r.Acts
	}
	return len(s.Counts), act
}

// Open returns the number of choices if the act ends in a vote, and otherwise 0.
func (s Screening) Open() int {
	reel, act := s.place()
	if act != s.Reels[reel].Acts-1 {
		return 0
	}
	return s.Reels[reel].Choices
}

// Over reports whether the last act has been shown.
func (s Screening) Over() bool {
	reel, act := s.place()
	return act >= s.Reels[reel].Acts
}

// Vote counts a seat's vote for a choice, from 0, in place of any that it cast before.
func (s Screening) Vote(seat, choice int) (Screening, error) {
	if choice < 0 || choice >= s.Open() {
		return s, ErrNoVote
	}
	votes := map[int]int{}
	maps.Copy(votes, s.Votes)
	votes[seat] = choice
	s.Votes = votes
	return s, nil
}

// Tally returns the number of votes so far for each choice.
func (s Screening) Tally() []int {
	tally := make([]int, s.Open())
	for _, choice := range s.Votes {
		tally[choice]++
	}
	return tally
}

// Next closes any vote and goes on to the next act, or to the end.
// A tie goes to the decider's choice, or else to the first of those tied.
func (s Screening) Next() Screening {
	if s.Open() > 0 {
		tally := s.Tally()
		most := slices.Max(tally)
		winner := slices.Index(tally, most)
		for _, r := range s.Roles {
			theirs, voted := s.Votes[r.Seat]
			if r.Part == s.decider() && voted && tally[theirs] == most {
				winner = theirs
			}
		}
		s.Story.Choices = append(slices.Clone(s.Story.Choices), winner)
		s.Counts = append(slices.Clone(s.Counts), tally)
	}
	s.Act++
	s.Votes = nil
	return s
}

// decider is [Turn.Decider] of the coming vote: the hero, and then whoever suffered for the chosen plan.
func (s Screening) decider() Part {
	if len(s.Story.Choices) == 0 {
		return Hero
	}
	return Part(cutAt(posseOrder(s.Story.Seed), uint64(s.Story.Choices[0]))[slices.Index(planAliases, "stooge")])
}

// Film returns the screening's film as it now stands, given an actor for each role.
func (s Screening) Film(cast []Actor) (*Film, error) {
	cast = slices.Clone(cast)
	for i, r := range s.Roles {
		cast[i].Part = r.Part
	}
	return s.Story.Write(cast, Live)
}

// measuredFilm is the film with the longest name for every player, so that no act depends on who they are.
func (s Screening) measuredFilm() (*Film, error) {
	cast := make([]Actor, len(s.Roles))
	for i := range cast {
		cast[i].Name = fmt.Sprint(strings.Repeat("X", s.NameLength-1), i)
	}
	return s.Film(cast)
}

// Events returns the first event of the act that is showing, and the first after it.
func (s Screening) Events() (from, to int, _ error) {
	f, err := s.measuredFilm()
	if err != nil {
		return 0, 0, err
	}
	reel, act := s.place()
	splits := f.splits(reel, func(sp split) bool { return sp.acts() >= s.Reels[reel].Acts })
	bounds := splits[len(splits)-1].bounds
	act = min(act, len(bounds)-2) // a reel may have fewer events than acts
	return bounds[act], bounds[act+1], nil
}
