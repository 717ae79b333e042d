package migrate

import (
	"encoding/json"
	"slices"

	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/bank"
)

// A liveFilm is the state of a live western.
type liveFilm struct {
	western.Screening
	AnyoneMovesOn bool            `json:"anyone_moves_on"`
	Booked        json.RawMessage `json:"booked,omitempty"`
}

// convertLiveFilm records where a live film's votes came, which format 2 worked out from the writing of its day,
// and makes its options its first state. So its log replays to the same end under any writing.
func convertLiveFilm(round *bank.Round, play object, log []event) error {
	var old struct {
		liveFilm
		Open int  `json:"open"`
		Over bool `json:"over"`
	}
	if err := json.Unmarshal([]byte(round.State), &old); err != nil {
		return err
	}
	film := old.liveFilm
	film.AnyoneMovesOn, film.Reels = true, reelsOf(old.Screening, old.Open, old.Over, votedActs(log))
	state, err := json.Marshal(film)
	if err != nil {
		return err
	}
	round.State = string(state)

	film.Story.Choices, film.Act, film.Votes, film.Counts = nil, 0, nil, nil
	if film.Booked != nil { // its cast take their seats by voting
		for i := range film.Roles {
			film.Roles[i].Seat = -1
		}
	}
	options, err := json.Marshal(film)
	set(play, "options", string(options))
	return err
}

// votedActs returns the acts in which anyone voted.
func votedActs(log []event) (acts []int) {
	act := 0
	for _, e := range log {
		switch {
		case e.Kind == "timeout" || e.Move == "next":
			act++
		case e.Kind == "":
			acts = append(acts, act)
		}
	}
	return slices.Compact(acts)
}

// reelsOf returns reels that agree with all that a film has been through. A vote
// in which nobody took part has left no trace of its act, and any will do.
func reelsOf(s western.Screening, open int, over bool, voted []int) (reels [western.TurningPoints + 1]western.Reel) {
	const actsToCome = 2
	first := 0
	for i := range reels {
		last, choices := max(first, s.Act)+actsToCome, western.Choices
		switch {
		case i < len(s.Counts) && slices.Max(s.Counts[i]) > 0:
			last, choices, voted = voted[0], len(s.Counts[i]), voted[1:]
		case i < len(s.Counts):
			last, choices = first, len(s.Counts[i])
		case i == len(s.Counts) && open > 0:
			last, choices = s.Act, open
		case over:
			last = s.Act - 1
		}
		if i == western.TurningPoints {
			choices = 0
		}
		reels[i], first = western.Reel{Acts: last + 1 - first, Choices: choices}, last+1
	}
	return reels
}
