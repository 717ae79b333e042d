package table

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

const (
	turnTime     = 25 * time.Second
	showdownTime = 12 * time.Second
	pauseTime    = 1200 * time.Millisecond
)

// A state is a match, and the pauses that let people follow it.
type state struct {
	draw.Match
	// Paused holds a step back for a moment. That lets a regular's move be seen, and keeps
	// a late tap, or the second of two, from landing on a button that its player has not had time to read.
	Paused bool `json:"paused,omitempty"`
}

// The moves, which are stored. Some are followed by a colon and a number.
const (
	foldMove  = "fold"
	callMove  = "call"
	raiseMove = "raise" // to so many chips
	typedMove = "typed" // a raise, whose amount comes from the form
	holdMove  = "hold"  // the card at this index
	throwMove = "throw"
	drawMove  = "draw"    // to the cards that are marked
	keepMove  = "draw-to" // this hold, whatever is marked
	readyMove = "ready"
	standMove = "stand"
	sitMove   = "sit"
	showMove  = "show" // the hand of this number
)

func withNumber[N ~int | ~int64 | ~uint8](verb string, n N) string {
	return verb + ":" + strconv.FormatInt(int64(n), 10)
}

// splitNumber reads what [withNumber] writes. With no number it gives 0.
func splitNumber(text string) (verb string, n int64) {
	verb, digits, _ := strings.Cut(text, ":")
	n, _ = strconv.ParseInt(digits, 10, 64)
	return verb, n
}

func (s state) status() match.Status {
	status := match.Status{Step: 2*s.Step + 1, Waiting: s.Hand.Waiting(), Timer: turnTime}
	switch {
	case s.Over:
		status.Over, status.Ranks, status.Payouts = true, s.Ranks(), s.Stacks()
	case s.Paused:
		status.Step, status.Waiting, status.Timer = 2*s.Step, nil, pauseTime
	case s.Hand.Stage == draw.Showdown:
		status.Timer = showdownTime
	}
	return status
}

func (s state) move(seat int, move string) (state, error) {
	next, err := s.play(seat, move)
	switch {
	case err != nil:
		return s, refusal(err)
	case next.Step == s.Step:
		return state{next, s.Paused}, nil
	case s.Paused:
		return s, bot.Refuse("One moment: the buttons will be back in a second.")
	}
	after := state{Match: next}
	switch {
	case s.isPerson(seat):
		after.Paused = after.regularToBet() || after.turnsOn(seat)
	case after.regularToBet():
		after.Paused = after.Number > s.Number || slices.ContainsFunc(after.Hand.Live(), after.isPerson)
	}
	return after, nil
}

func (s state) play(seat int, move string) (draw.Match, error) {
	button, fields := match.Typed(move)
	verb, n := splitNumber(button)
	marked, card := s.Hand.Holdings[seat].Hold, poker.Hold(1)<<uint64(n)&poker.HoldAll
	switch verb {
	case foldMove:
		return s.Act(seat, draw.Move{Verb: draw.Fold})
	case callMove:
		return s.Act(seat, draw.Move{Verb: draw.Call})
	case raiseMove:
		return s.Act(seat, draw.Move{Verb: draw.Raise, To: n})
	case typedMove:
		return s.raiseAsTyped(seat, strings.Join(fields, " "))
	case holdMove:
		return s.Mark(seat, marked|card)
	case throwMove:
		return s.Mark(seat, marked&^card)
	case drawMove:
		return s.Draw(seat, marked)
	case keepMove:
		return s.Draw(seat, poker.Hold(n))
	case readyMove:
		return s.Ready(seat)
	case standMove:
		return s.Stand(seat)
	case sitMove:
		return s.Sit(seat)
	case showMove:
		return s.Show(seat, int(n))
	}
	return s.Match, cards.ErrOldButton
}

func (s state) timeout() state {
	if s.Paused {
		return state{Match: s.Match}
	}
	after := state{Match: s.Timeout()}
	late := slices.ContainsFunc(s.Waiting(), after.turnsOn)
	// The runner does not wait for a seat that has missed too many turns, so someone may have only just pressed.
	skipped := slices.ContainsFunc(s.Hand.Waiting(), func(seat int) bool { return s.Seats[seat].Missed >= draw.MissesToStand })
	after.Paused = !after.Over && (late || skipped || after.regularToBet())
	return after
}

func (s state) isPerson(seat int) bool { return !s.Seats[seat].Regular }

func (s state) regularToBet() bool { return s.Hand.Stage.Betting() && !s.isPerson(s.Hand.Turn) }

// turnsOn reports whether one more press by a seat could make a move. At a showdown, that takes being the only one awaited.
func (s state) turnsOn(seat int) bool {
	waiting := s.Waiting()
	return slices.Contains(waiting, seat) && (s.Hand.Stage != draw.Showdown || len(waiting) == 1)
}

var temperaments = map[match.Temperament]draw.Temperament{match.Cautious: draw.Cautious, match.Bold: draw.Bold, match.Shrewd: draw.Shrewd}

func (s state) regularMove(seat int, who match.Temperament, whim casino.Source) string {
	if s.Hand.Stage == draw.Drawing {
		return withNumber(keepMove, temperaments[who].Hold(s.Sight(seat), whim))
	}
	move := temperaments[who].Move(s.Sight(seat), whim)
	switch move.Verb {
	case draw.Fold:
		return foldMove
	case draw.Call:
		return callMove
	}
	return withNumber(raiseMove, move.To)
}
