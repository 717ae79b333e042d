package hand

import (
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// A handState is one hand of video poker, as it is stored. In training only its first five cards count.
type handState struct {
	Machine storedMachine `json:"game"`
	Cards   poker.Deal    `json:"cards"`
	// More has the replacements of each further hand drawn to the same five cards.
	More []poker.Hand `json:"more,omitempty"`
	Held poker.Hold   `json:"held"`
	// Advised says that the player asked for advice, so the hand is not graded.
	Advised bool `json:"advised,omitempty"`
	Drawn   bool `json:"drawn,omitempty"`

	// latest names the record of the player's latest hand of this game.
	latest string
}

// A storedMachine is a game, stored by its spec. Only a listed one is played for chips.
type storedMachine struct{ *poker.Game }

func (m storedMachine) MarshalText() ([]byte, error) { return []byte(cards.Spec(m.Game)), nil }

func (m *storedMachine) UnmarshalText(name []byte) (err error) {
	m.Game, err = cards.GameOfSpec(string(name))
	return err
}

var handForChips = &match.Game[handState]{
	About:    match.About{Name: cards.BetGame, Title: "Video poker", Command: "/poker deal", Seats: match.Seats{Max: 1}, Stakes: match.Bets},
	Zero:     handState{latest: "last-hand:poker"},
	Start:    func(setup match.Setup, luck casino.Source) (handState, error) { return newHand(setup).deal(luck), nil },
	Move:     handState.move,
	Timeout:  handState.draw,
	Status:   handState.status,
	View:     handState.view,
	Proof:    handState.proof,
	Trophies: append(cards.Trophies(func(h handState, _ int) []cards.Drawing { return h.drawings() }), cardSharp),
}

// trainingHand is chosen to stretch the player, and is graded and not drawn to.
// One left open comes back, so hard hands cannot be skipped.
var trainingHand = &match.Game[handState]{
	About: match.About{Name: "poker-train", Title: "Poker training", Command: "/poker train", Seats: match.Seats{Max: 1}},
	Zero:  handState{latest: "last-hand:poker-train"},
	Start: func(setup match.Setup, luck casino.Source) (handState, error) {
		h := newHand(setup)
		dealt := practiceHand(h.Machine.Game, setup.Records, luck)
		copy(h.Cards[:], dealt[:])
		return h, nil
	},
	Move:     handState.move,
	Status:   handState.status,
	View:     handState.view,
	Trophies: []match.Trophy[handState]{cardSharp},
}

func (h handState) Series() match.Series { return match.Series{Noun: "hand", Latest: h.latest} }

func (h handState) status() match.Status { return cards.StatusAlone(0, h.Drawn) }

// holdBestMove takes the advice. The other moves are those of [cards.ParseMove].
const holdBestMove = "best"

func (h handState) move(_ int, move string) (handState, error) {
	if move == holdBestMove {
		h.Held, h.Advised = h.play().Advice().Best(), true
		return h, nil
	}
	m, err := cards.ParseMove(move)
	h.Held, h.Drawn, h.Advised = h.Held&^m.Release|m.Keep, m.Draw, h.Advised || m.Advised
	return h, err
}

// draw plays the hand as it is held. Cards once seen are never refunded.
func (h handState) draw() (handState, error) {
	h.Drawn = true
	return h, nil
}

func (h handState) deal(luck casino.Source) handState {
	deals := h.Machine.Deals(luck, h.hands())
	h.Cards, h.More = deals[0], nil
	for _, deal := range deals[1:] {
		h.More = append(h.More, poker.Hand(deal[5:]))
	}
	return h
}

func (h handState) hands() int { return 1 + len(h.More) }

func (h handState) play() cards.Play {
	return cards.Play{Game: h.Machine.Game, Hand: h.Cards.Hand(), Held: h.Held}
}

// drawings returns what each hand drawn to the deal ends as.
func (h handState) drawings() []cards.Drawing {
	all := []cards.Drawing{cards.DrawTo(h.Machine.Game, h.Cards, h.Held)}
	for _, replacements := range h.More {
		all = append(all, cards.Drawing{Play: h.play(), Final: h.Cards.Hand().Replace(h.Held, replacements[:])})
	}
	return all
}

func (h handState) bestDrawing() cards.Drawing {
	return slices.MaxFunc(h.drawings(), func(a, b cards.Drawing) int { return h.Machine.Compare(a.Final, b.Final) })
}

// Pays expects the game's return less what the holds gave away, so that a
// player's mistakes do not pass for bad luck. The largest payout is under 2^50.
func (h handState) Pays(bet match.Bet) casino.Outcome {
	analysis, stake := h.Machine.Analyse(), float64(bet.Chips)
	var payout int64
	for _, d := range h.drawings() {
		payout += bet.Chips / int64(h.hands()) * d.Result().Pay
	}
	hands := float64(h.hands())
	return casino.Outcome{
		Payout:   payout,
		Expected: stake * (cards.Float(analysis.Return) - h.play().Cost()),
		Variance: stake * stake / hands * (cards.Float(analysis.Variance) + (hands-1)*cards.Float(analysis.Covariance)),
	}
}

func (h handState) Describe(t match.Table, _ int) string {
	if t.Stakes == match.NoStakes {
		return ""
	}
	if t.Phase != match.Over {
		return h.play().HandText() + ", waiting for your draw"
	}
	best := h.bestDrawing()
	text := best.Drawn().HandText() + ", " + cards.InSentence(best.Result().Name)
	if h.hands() > 1 {
		text += ", the best of " + strconv.Itoa(h.hands()) + " hands"
	}
	return text
}

func (h handState) proof() []string {
	dealt := h.Cards.Hand()
	held := make([]string, len(dealt))
	for i, c := range dealt {
		held[i] = "--"
		if h.Held.Keeps(i) {
			held[i] = c.String()
		}
	}
	drawings := h.drawings()
	lines := []string{
		"Game  " + cards.Spec(h.Machine.Game),
		"Dealt " + dealt.String(),
		"Next  " + poker.Hand(h.Cards[5:]).String(),
		"Held  " + strings.Join(held, " "),
		"Final " + drawings[0].Final.String(),
	}
	for i, replacements := range h.More {
		lines = append(lines, "Hand  "+strconv.Itoa(i+2), "Next  "+replacements.String(), "Final "+drawings[i+1].Final.String())
	}
	return lines
}
