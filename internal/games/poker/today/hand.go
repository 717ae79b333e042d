package today

import (
	"encoding/json"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// A hand is one of a day's five, as a round stores it. A round belongs to one server, so its
// answer goes in the player's diary, which is the same in all of them. The first answer stands.
type hand struct {
	Day casino.Day `json:"day"`
	// Number counts from 0.
	Number int        `json:"number"`
	Cards  poker.Hand `json:"cards"`
	Held   poker.Hold `json:"held"`
	Drawn  bool       `json:"drawn,omitempty"`

	day playerDay // for the views
}

// Game is one of the day's hands.
var Game = &match.Game[hand]{
	About:  match.About{Name: "poker-today", Title: "Today's hands", Command: "/poker today", Seats: match.Seats{Max: 1}},
	Start:  start,
	Move:   hand.move,
	Status: hand.status,
	View:   hand.view,
}

// optionsFor opens the hand that comes next in a day.
func optionsFor(day playerDay) (string, error) {
	options, err := json.Marshal(hand{Day: day.Day, Number: len(day.Holds), Cards: day.hands[len(day.Holds)]})
	return string(options), err
}

// start deals a hand of no day, if the options name none.
func start(setup match.Setup, luck casino.Source) (h hand, err error) {
	if setup.Options == "" {
		return hand{Cards: todayGame().Deal(luck).Hand()}, nil
	}
	err = json.Unmarshal([]byte(setup.Options), &h)
	return h, err
}

func (hand) Series() match.Series { return match.Series{Noun: "hand", Latest: "last-hand:poker-today"} }

func (h hand) status() match.Status { return cards.StatusAlone(0, h.Drawn) }

func (h hand) move(_ int, move string) (hand, error) {
	m, err := cards.ParseMove(move)
	h.Held, h.Drawn = h.Held&^m.Release|m.Keep, m.Draw
	return h, err
}

// Finish enters the answer in the diary, unless the hand has been answered elsewhere.
func (h hand) Finish(tx *casino.Tx) error {
	hands, err := parseHands(tx.Note(handsNote(h.Day)))
	if hands == nil {
		return err
	}
	return changeDay(tx, h.Day, hands, func(day *playerDay) {
		if len(day.Holds) == h.Number {
			day.answer(h.Held, tx.Me.Records)
		}
	})
}

func (h hand) Read(tx *casino.Tx) (_ hand, err error) {
	player := tx.Me.Member
	if player == nil { // nobody has pressed anything, and the message is being drawn again
		player = tx.Round.Members[tx.Round.Opener]
	}
	h.day, err = readDay(tx, player, h.Day)
	return h, err
}
