package poker

import (
	"strconv"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
)

// A handState is one hand of video poker, as it is stored. In training only its first five cards count.
type handState struct {
	Machine storedMachine `json:"game"`
	Cards   poker.Deal    `json:"cards"`
	Held    poker.Hold    `json:"held"`
	// Advised says that the player asked for advice, so the hand is not graded.
	Advised bool `json:"advised,omitempty"`
	// Drawn is missing from a hand that format 1 finished: views go by the table's phase.
	Drawn bool `json:"drawn,omitempty"`
}

// A storedMachine is a listed game, stored by its name.
type storedMachine struct{ game *poker.Game }

func (m storedMachine) MarshalText() ([]byte, error) { return []byte(m.game.Name()), nil }

func (m *storedMachine) UnmarshalText(name []byte) (err error) {
	m.game, err = poker.Lookup(string(name))
	return err
}

// machineOf returns the game that a hand is opened with, which its handler has looked up already.
func machineOf(setup match.Setup) storedMachine {
	game, _ := poker.Lookup(setup.Options)
	return storedMachine{game}
}

var handForChips = &match.Game[handState]{
	About: match.About{
		Name: "poker", Title: "Video poker", Command: "/poker deal", Seats: match.Seats{Max: 1}, Stakes: match.Bets,
		Noun: "hand", Latest: "last-hand:poker", Resumes: true, Offered: true,
	},
	Start: func(setup match.Setup, luck casino.Source) handState {
		return handState{Machine: machineOf(setup)}.redeal(luck)
	},
	Move:     handState.move,
	Timeout:  handState.draw,
	Over:     handState.over,
	Pays:     handState.pays,
	Record:   handState.grade,
	Trophies: handTrophies,
	View:     handReply,
	Describe: handState.describe,
	Proof:    handState.proof,
	Redeal:   handState.redeal,
	Options:  handState.options,
}

// trainingHand is chosen to stretch the player, and is graded and not drawn to.
// One left open comes back, so hard hands cannot be skipped.
var trainingHand = &match.Game[handState]{
	About: match.About{
		Name: "poker-train", Title: "Poker training", Command: "/poker train", Seats: match.Seats{Max: 1},
		Noun: "hand", Latest: "last-hand:poker-train", Resumes: true, Offered: true,
	},
	Start: func(setup match.Setup, luck casino.Source) handState {
		h := handState{Machine: machineOf(setup)}
		dealt := h.Machine.game.Practice(luck, accuracyOf(setup.Records).byKind)
		copy(h.Cards[:], dealt[:])
		return h
	},
	Move:     handState.move,
	Over:     handState.over,
	Record:   handState.grade,
	Trophies: trainingTrophies,
	View:     handReply,
	Redeal:   handState.redeal,
	Options:  handState.options,
}

// The moves of a hand. The first two are followed by some of its cards.
const (
	// Holding is not a toggle, so presses from a message not yet redrawn all add up, in any order.
	holdMove    = "hold"
	releaseMove = "release"
	// drawMove plays the holds on record, which may be ahead of those that the message shows.
	drawMove     = "draw"
	adviseMove   = "advise"
	holdBestMove = "best"
)

func (h handState) move(_ int, move string) (handState, error) {
	verb, number, _ := strings.Cut(move, " ")
	n, err := strconv.Atoi(number)
	if number != "" && (err != nil || n < 0 || n > int(poker.HoldAll)) {
		return h, bot.Refuse("That button no longer works. `/poker deal` brings back a hand that you left open.")
	}
	switch cards := poker.Hold(n); verb {
	case holdMove:
		h.Held |= cards
	case releaseMove:
		h.Held &^= cards
	case drawMove:
		h.Drawn = true
	case holdBestMove:
		h.Held, h.Advised = h.advice().Best(), true
	case adviseMove:
		h.Advised = true
	}
	return h, nil
}

// draw plays the hand as it is held. Cards once seen are never refunded.
func (h handState) draw() handState {
	h.Drawn = true
	return h
}

func (h handState) redeal(luck casino.Source) handState {
	h.Cards = h.Machine.game.Deal(luck)
	return h
}

func (h handState) over() bool            { return h.Drawn }
func (h handState) options() string       { return h.Machine.game.Name() }
func (h handState) advice() *poker.Advice { return h.Machine.game.Advise(h.Cards.Hand()) }
func (h handState) final() poker.Hand     { return h.Cards.Draw(h.Held) }

// pays expects the game's return less what the holds gave away, so that a
// player's mistakes do not pass for bad luck. The largest payout is under 2^50.
func (h handState) pays(bet match.Bet) casino.Outcome {
	analysis, stake := h.Machine.game.Analyse(), float64(bet.Chips)
	return casino.Outcome{
		Payout:   bet.Chips * h.Machine.game.Judge(h.final()).Pay,
		Expected: stake * (floatOf(analysis.Return) - h.advice().Cost(h.Held)),
		Variance: stake * stake * floatOf(analysis.Variance),
	}
}

func (h handState) describe(t match.Table, _ int) string {
	if dealt := h.Cards.Hand(); t.Phase != match.Over {
		return cardsText(dealt[:]) + ", waiting for your draw"
	}
	final := h.final()
	return cardsText(final[:]) + ", " + inSentence(h.Machine.game.Judge(final).Name)
}

func (h handState) proof() []string {
	dealt := h.Cards.Hand()
	held := make([]string, len(dealt))
	for i, c := range dealt {
		if held[i] = "--"; h.Held.Keeps(i) {
			held[i] = c.String()
		}
	}
	return []string{
		"Game  " + h.options(),
		"Dealt " + dealt.String(),
		"Next  " + poker.Hand(h.Cards[5:]).String(),
		"Held  " + strings.Join(held, " "),
		"Final " + h.final().String(),
	}
}
