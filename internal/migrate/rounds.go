package migrate

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// An object is JSON whose keys are kept, known or not.
type object map[string]json.RawMessage

func set[T any](o object, key string, value T) {
	o[key], _ = json.Marshal(value) // no value here can fail
}

// An event is an entry of a round's log.
type event struct {
	Kind string `json:"kind,omitempty"`
	Seat int    `json:"seat,omitempty"`
	Move string `json:"move,omitempty"`
}

type seat struct {
	Member bank.MemberID `json:"member"`
}

// An oldPlay is what conversion reads of a round's play.
type oldPlay struct {
	Seats     []seat                  `json:"seats"`
	Tally     map[bank.MemberID]int64 `json:"tally"`
	Log       []event                 `json:"log"`
	Followed  bool                    `json:"followed"`
	Next      bank.RoundID            `json:"next"`
	HadSequel bool                    `json:"had_sequel"`
}

// unknownRound stands for a round that followed another, where the old format did not say which.
const unknownRound = -1

// The games that had one seat.
var freeGames, loneBets = []string{"sevens-step", "poker-train"}, []string{"sevens", "poker"}

func convertRounds(tx *bank.Tx, after int64) (last int64, _ error) {
	rounds, err := tx.RoundsAfter(bank.RoundID(after), "sevens") // a bet of format 2 is as it should be
	if err != nil {
		return 0, err
	}
	var trophies []award
	for _, round := range rounds {
		format1 := round.Play == ""
		err := convertRound(tx, round)
		if err == nil && format1 && round.Status == bank.Settled {
			trophies, err = appendTrophies(trophies, round)
		}
		if err != nil {
			return 0, fmt.Errorf("round %d: %w", round.ID, err)
		}
		last = int64(round.ID)
	}
	return last, giveTrophies(tx, trophies)
}

func convertRound(tx *bank.Tx, round *bank.Round) error {
	if round.Play == "" {
		if err := splitPlay(round); err != nil {
			return err
		}
	}
	var old oldPlay
	var play object
	if err := errors.Join(json.Unmarshal([]byte(round.Play), &old), json.Unmarshal([]byte(round.Play), &play)); err != nil {
		return err
	}
	if round.Game == "poker" || round.Game == "poker-train" {
		var err error
		old.Log, err = convertHand(round, play)
		if err != nil {
			return err
		}
	}
	if round.Game == "western" {
		if err := convertLiveFilm(round, play, old.Log); err != nil {
			return err
		}
	}
	if len(old.Log) > 0 {
		events, err := json.Marshal(old.Log)
		if err != nil {
			return err
		}
		round.AppendLog(0, string(events))
		set(play, "logged", len(old.Log))
	}
	if old.Followed {
		next := cmp.Or(old.Next, unknownRound)
		set(play, "next", next)
		set(play, "rematch", next)
	}
	if old.HadSequel {
		set(play, "sequel", unknownRound)
	}
	if slices.Contains(freeGames, round.Game) && round.Status == bank.Opened {
		round.WakeAt = tx.Now().Add(match.IdleLimit)
		set(play, "deadline", round.WakeAt)
	}
	nameMembers(round, old)
	endToken(round, tx.Now())
	for _, key := range []string{"log", "followed", "had_sequel"} {
		delete(play, key)
	}
	stored, err := json.Marshal(play)
	if err != nil {
		return err
	}
	round.Play = string(stored)
	return tx.SaveRound(round)
}

// splitPlay gives a round of format 1 a play. What it had of one was among the keys of its
// state, its seats were its stakes, and a lobby's game was over as soon as it began.
func splitPlay(round *bank.Round) error {
	var state object
	if err := json.Unmarshal([]byte(round.State), &state); err != nil {
		return err
	}
	play := object{}
	for _, key := range []string{"ante", "deadline", "number", "tally", "followed", "revealed"} {
		if value, ok := state[key]; ok {
			play[key] = value
		}
		delete(state, key)
	}
	round.Message = cmp.Or(round.Message, string(state["message"]))
	delete(state, "message")

	var seats []seat
	for _, stake := range round.Stakes {
		seats = append(seats, seat{stake.Member})
	}
	alone := slices.Contains(freeGames, round.Game) || slices.Contains(loneBets, round.Game)
	if alone {
		seats = []seat{{round.Opener}}
	}
	set(play, "seats", seats)
	set(play, "started", alone || round.Status == bank.Settled)

	storedPlay, playErr := json.Marshal(play)
	storedState, stateErr := json.Marshal(state)
	round.Play, round.State = string(storedPlay), string(storedState)
	return errors.Join(playErr, stateErr)
}

// endToken gives the token of a round's message the time by which it must have run out, which was not stored.
func endToken(round *bank.Round, now bank.Millis) {
	var address object
	if json.Unmarshal([]byte(round.Message), &address) != nil || address == nil {
		return // an address that cannot be read reaches nothing
	}
	set(address, "until", now.Add(15*time.Minute))
	stored, _ := json.Marshal(address) // it has just been read
	round.Message = string(stored)
}

// nameMembers lists with a round everyone whom its seats and its tally name, as format 1 did not.
func nameMembers(round *bank.Round, old oldPlay) {
	ids := slices.Sorted(maps.Keys(old.Tally))
	for _, s := range old.Seats {
		ids = append(ids, s.Member)
	}
	for _, id := range ids {
		if id > 0 && id != round.Opener {
			round.Name(&bank.Member{ID: id})
		}
	}
}

// convertHand gives a hand of video poker the options and the log that lead to its state, where it had only the state.
func convertHand(round *bank.Round, play object) (log []event, _ error) {
	var state object
	var hand struct {
		Game    string            `json:"game"`
		More    []json.RawMessage `json:"more"`
		Held    poker.Hold        `json:"held"`
		Advised bool              `json:"advised"`
	}
	if err := errors.Join(json.Unmarshal([]byte(round.State), &state), json.Unmarshal([]byte(round.State), &hand)); err != nil {
		return nil, err
	}
	options := hand.Game
	if len(hand.More) > 0 {
		options += "*" + strconv.Itoa(len(hand.More)+1)
	}
	set(play, "options", options)
	if hand.Advised {
		log = append(log, event{Move: cards.Move(cards.AdviseMove, 0)})
	}
	if hand.Held != 0 {
		log = append(log, event{Move: cards.Move(cards.HoldMove, hand.Held)})
	}
	if round.Status == bank.Settled {
		log = append(log, event{Move: cards.Move(cards.DrawMove, 0)})
		set(state, "drawn", true)
	}
	stored, err := json.Marshal(state)
	round.State = string(stored)
	return log, err
}
