package poker

import (
	"errors"
	"math/big"
	"slices"
)

// DuelHands is the number of hands in a duel.
const DuelHands = 5

// A Duel is a match in which everyone plays the same deals and draws from the
// same piles, so that only their holds differ. Each hand takes two steps: the
// holds are chosen in secret, and then they are shown.
//
// Its methods return changed copies. The draw pile and holds of the hand in
// play are hidden until it is Shown, and later deals until their turn.
type Duel struct {
	GameName string                `json:"game"`
	Deals    [DuelHands]Deal       `json:"deals"`
	Skipped  [DuelHands]int        `json:"skipped"` // deals skipped before each
	Plays    [DuelHands][]DuelPlay `json:"plays"`   // by seat
	Hand     int                   `json:"hand"`    // from 0
	Shown    bool                  `json:"shown"`
	// Graded says that holds score by their grade, and that the last hand is shown like the others
	// until the duel has Ended. Otherwise only pays score, and it ends as the last hand is drawn.
	Graded bool `json:"graded,omitempty"`
	Ended  bool `json:"ended,omitempty"`
}

// A DuelPlay is what one seat does with one hand.
type DuelPlay struct {
	Hold    Hold `json:"hold,omitempty"`
	Drawn   bool `json:"drawn,omitempty"` // by the player, not by the timer
	Advised bool `json:"advised,omitempty"`
	// Ready says that the seat need not see the shown hand any longer.
	Ready bool `json:"ready,omitempty"`
}

// A DuelMove changes a seat's play of the hand.
type DuelMove struct {
	Keep    Hold `json:"keep,omitempty"`    // cards to mark
	Release Hold `json:"release,omitempty"` // cards to unmark
	Draw    bool `json:"draw,omitempty"`    // makes the marks final
	Advised bool `json:"advised,omitempty"` // the player has asked for advice on the hand
}

// NewDuel deals from a new deck again and again until it has kept five deals.
// It skips a deal that is obvious, and for variety one whose best hold is the
// same size as those of two deals already kept. So that it ends whatever the
// pays, variety counts for the first 500 deals only, and nothing is skipped
// after 1,000. The game must be one of [Games].
func NewDuel(g *Game, seats int, src Source) Duel {
	d := Duel{GameName: g.Name()}
	var sizes [len(Hand{}) + 1]int
	for kept, dealt := 0, 0; kept < DuelHands; dealt++ {
		deal := g.Deal(src)
		a := g.Advise(deal.Hand())
		size := a.Best().size()
		if dealt < 500 && sizes[size] == 2 || dealt < 1000 && obvious(a) {
			d.Skipped[kept]++
			continue
		}
		d.Deals[kept], d.Plays[kept] = deal, make([]DuelPlay, seats)
		sizes[size]++
		kept++
	}
	return d
}

// WithGrades returns a new duel as one that is [Duel.Graded]. Some seats, such as the house's, may be always ready.
func (d Duel) WithGrades(alwaysReady []int) Duel {
	d.Graded = true
	for hand := range d.Plays {
		d.Plays[hand] = slices.Clone(d.Plays[hand])
		for _, seat := range alwaysReady {
			d.Plays[hand][seat].Ready = true
		}
	}
	return d
}

// obvious reports whether the best hold is worth under 0.54 of the bet, or has
// no rival worth three fifths of it. Stored duels are replayed by this rule.
func obvious(a *Advice) bool {
	best := a.Value(a.Best())
	if best.Cmp(big.NewRat(54, 100)) < 0 {
		return true
	}
	rival, ok := rivalHold(a)
	return !ok || a.Value(rival).Cmp(best.Mul(best, big.NewRat(3, 5))) < 0
}

// rivalHold returns the most valuable wrong hold that both adds a card to the
// best and drops one from it. There is none if the best keeps all or nothing.
func rivalHold(a *Advice) (rival Hold, ok bool) {
	best := a.Best()
	for h := range HoldAll {
		if h&^best != 0 && best&^h != 0 && !a.IsBest(h) && (!ok || a.Cost(h) < a.Cost(rival)) {
			rival, ok = h, true
		}
	}
	return rival, ok
}

// Game returns the game that is played. It panics if GameName names none.
func (d Duel) Game() *Game {
	g, err := Lookup(d.GameName)
	if err != nil {
		panic(err)
	}
	return g
}

// Move changes a seat's play. The last draw awaited shows the hand.
func (d Duel) Move(seat int, m DuelMove) (Duel, error) {
	play := d.Plays[d.Hand][seat]
	switch {
	case m.Keep > HoldAll || m.Release > HoldAll:
		return d, errors.New("a hand has five cards")
	case d.Shown:
		return d, errors.New("this hand has been drawn")
	case play.Drawn && m != DuelMove{Advised: true}:
		return d, errors.New("you have drawn, so your hold is final")
	case play.Drawn && d.Graded: // the advice came too late to help
		return d, nil
	}
	play.Hold, play.Drawn, play.Advised = play.Hold&^m.Release|m.Keep, play.Drawn || m.Draw, play.Advised || m.Advised
	d = d.with(seat, play)
	d.Shown = len(d.Waiting()) == 0
	return d, nil
}

func (d Duel) with(seat int, play DuelPlay) Duel {
	d.Plays[d.Hand] = slices.Clone(d.Plays[d.Hand])
	d.Plays[d.Hand][seat] = play
	return d
}

// Ready says that a seat has seen enough of the shown hand. The duel goes on once all who drew to it have.
func (d Duel) Ready(seat int) (Duel, error) {
	if !d.Shown {
		return d, errors.New("this hand has yet to be drawn")
	}
	play := d.Plays[d.Hand][seat]
	play.Ready = true
	d = d.with(seat, play)
	if len(d.Reading()) == 0 {
		d = d.Timeout()
	}
	return d, nil
}

// Reading returns the seats that drew to the shown hand, and are not yet ready to go on.
func (d Duel) Reading() (seats []int) {
	for seat, play := range d.Plays[d.Hand] {
		if d.Shown && play.Drawn && !play.Ready {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Timeout shows the hand, with the absent holding what they had marked. Once it
// is shown, it deals the next, or ends the duel.
func (d Duel) Timeout() Duel {
	switch {
	case !d.Shown:
		d.Shown = true
	case d.Played() < DuelHands:
		d.Hand, d.Shown = d.Hand+1, false
	default:
		d.Ended = d.Graded
	}
	return d
}

// Waiting returns the seats that have yet to draw. While a hand is shown there are none.
func (d Duel) Waiting() (waiting []int) {
	for seat, play := range d.Plays[d.Hand] {
		if !play.Drawn && !d.Shown {
			waiting = append(waiting, seat)
		}
	}
	return waiting
}

// Step returns a number that rises each time a step resolves.
func (d Duel) Step() int { return d.Hand + d.Played() + int(bit(d.Ended)) }

// Played returns the number of hands that have been shown.
func (d Duel) Played() int { return d.Hand + int(bit(d.Shown)) }

// Over reports whether the duel is at its end.
func (d Duel) Over() bool { return d.Played() == DuelHands && d.Ended == d.Graded }

// Live reports whether advice on these cards would be advice on the hand in
// play: they have its ranks, in any order and whatever their suits.
func (d Duel) Live(h Hand) bool { return !d.Shown && h.SameRanks(d.Deals[d.Hand].Hand()) }
