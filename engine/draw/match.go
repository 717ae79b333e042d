package draw

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/saloon/saloon/engine/internal/rank"
	"github.com/saloon/saloon/engine/poker"
)

// The limits of a match.
const (
	MinSeats = 2
	MaxSeats = 6
	MaxHands = 30
	MinBuyIn = 100
	// MaxBuyIn keeps every sum of chips far inside an int64.
	MaxBuyIn = 1_000_000_000_000_000
	// HandsPerLevel is how many hands are played before the blinds double.
	HandsPerLevel = 4
	// MissesToStand is how many turns in a row a seat may miss before it is stood up.
	MissesToStand = 2
)

// A Match is several hands, for which every seat starts with the same stack. It ends
// after the last, or sooner if fewer than two are seated or only regulars are.
//
// Deals, the hand's Holdings and the Cards of past hands that were not shown are hidden until it is over.
type Match struct {
	BuyIn  int64        `json:"buy_in"`
	Seats  []Seat       `json:"seats"`
	Deals  []poker.Card `json:"deals"`  // for each hand, for each seat, [CardsPerSeat]
	Opener int          `json:"opener"` // posted the first big blind
	Number int          `json:"number"` // of the hand on the table, from 1
	Big    int          `json:"big"`    // the seat that posted its big blind
	Hand   Hand         `json:"hand"`
	Past   []Result     `json:"past"`
	Step   int          `json:"step"` // rises with each turn, draw and deal
	Over   bool         `json:"over,omitempty"`
}

// A Seat is what lasts of a player from hand to hand, apart from the stack.
type Seat struct {
	Regular bool   `json:"regular,omitempty"` // is played by the house
	Stood   bool   `json:"stood,omitempty"`   // will be dealt no more hands until it sits back in
	Missed  int    `json:"missed,omitempty"`  // turns in a row
	Ready   bool   `json:"ready,omitempty"`   // has seen enough of this showdown
	Habits  Habits `json:"habits,omitzero"`
}

// Leaving reports whether the seat will be left out of the next hand, by choice or for missing turns.
func (s Seat) Leaving() bool { return s.Stood || s.Missed >= MissesToStand }

// A Setup is what a match is played with.
type Setup struct {
	Seats, Hands int
	BuyIn        int64
	Regulars     []int // the seats that the house plays
}

// NewMatch draws all of a match's chance, and deals its first hand. The first pick is the seat of the first big blind.
// Then each hand takes [CardsPerSeat] cards for each seat in turn from a new deck, by picking among those left.
func NewMatch(s Setup, luck poker.Source) (Match, error) {
	switch {
	case s.Seats < MinSeats || s.Seats > MaxSeats:
		return Match{}, fmt.Errorf("a table seats %d to %d", MinSeats, MaxSeats)
	case s.Hands < 1 || s.Hands > MaxHands:
		return Match{}, fmt.Errorf("a match is 1 to %d hands", MaxHands)
	case s.BuyIn < MinBuyIn || s.BuyIn > MaxBuyIn:
		return Match{}, fmt.Errorf("a buy-in is %d to %d", MinBuyIn, int64(MaxBuyIn))
	}
	m := Match{BuyIn: s.BuyIn, Opener: luck.IntN(s.Seats)}
	for range s.Hands {
		m.Deals = append(m.Deals, deal(s.Seats*CardsPerSeat, luck)...)
	}
	players := make([]Player, s.Seats)
	for seat := range players {
		players[seat].Stack = s.BuyIn
		m.Seats = append(m.Seats, Seat{Regular: slices.Contains(s.Regulars, seat)})
	}
	m.open(Opening{Players: players, BigSeat: m.Opener})
	return m, nil
}

// deal takes some cards from a new deck, which has no joker.
func deal(count int, luck poker.Source) []poker.Card {
	return poker.TakeCards(luck, count, int(poker.Joker))
}

// Hands returns how many hands the match has, if it runs its course.
func (m Match) Hands() int { return len(m.Deals) / len(m.Seats) / CardsPerSeat }

// Deal returns the cards of a hand, numbered from 1: [CardsPerSeat] for each seat.
func (m Match) Deal(number int) []poker.Card {
	size := len(m.Seats) * CardsPerSeat
	return m.Deals[(number-1)*size : number*size]
}

// Blinds returns the blinds of a hand, numbered from 1.
func Blinds(buyIn int64, number int) (small, big int64) {
	small = (buyIn + 25) / 50 << ((number - 1) / HandsPerLevel)
	return small, 2 * small
}

// Waiting returns the seats whose moves would end this step. At a showdown
// they are the people who were dealt in, and are neither ready nor absent.
func (m Match) Waiting() (seats []int) {
	switch {
	case m.Over:
		return nil
	case m.Hand.Stage != Showdown:
		return m.Hand.Waiting()
	}
	for seat, s := range m.Seats {
		if !s.Regular && !s.Ready && !s.Leaving() && !m.Hand.Players[seat].Out {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Stacks returns the chips that each seat has not put in the pot.
func (m Match) Stacks() []int64 {
	stacks := make([]int64, len(m.Seats))
	for seat, p := range m.Hand.Players {
		stacks[seat] = p.Stack
	}
	return stacks
}

// Ranks returns each seat's place by its stack, from 1 with ties equal, or nil until the match is over.
func (m Match) Ranks() []int {
	if !m.Over {
		return nil
	}
	return rank.Places(m.Stacks(), cmp.Compare)
}

// Broke reports whether a seat has lost everything.
func (m Match) Broke(seat int) bool {
	p := m.Hand.Players[seat]
	return p.Stack == 0 && (!p.Live() || m.Hand.Over())
}

// Act is [Hand.Act]. A hand that it leaves won unseen is followed by the next at once.
func (m Match) Act(seat int, move Move) (Match, error) {
	hand, err := m.Hand.Act(seat, move)
	return m.played(seat, hand, err)
}

// Mark is [Hand.Mark].
func (m Match) Mark(seat int, hold poker.Hold) (Match, error) {
	hand, err := m.Hand.Mark(seat, hold)
	return m.played(seat, hand, err)
}

// Draw is [Hand.Draw].
func (m Match) Draw(seat int, hold poker.Hold) (Match, error) {
	hand, err := m.Hand.Draw(seat, hold)
	return m.played(seat, hand, err)
}

// played takes in what a seat's move made of the hand. It is a step if it was made in public.
func (m Match) played(seat int, hand Hand, err error) (Match, error) {
	if err != nil {
		return m, err
	}
	m = m.movedBy(seat)
	if len(hand.Log) > len(m.Hand.Log) {
		m.advance(hand)
	} else {
		m.Hand = hand
	}
	return m, nil
}

// Ready says that a seat has seen the showdown. Once nobody is awaited, the match goes on.
func (m Match) Ready(seat int) (Match, error) {
	if m.Over || m.Hand.Stage != Showdown {
		return m, errors.New("there is no showdown to move on from")
	}
	m = m.movedBy(seat)
	m.Seats[seat].Ready = true
	if len(m.Waiting()) == 0 {
		m.Step++
		m.nextHand()
	}
	return m, nil
}

// Stand leaves a seat out of the hands after this one. It keeps its stack, and is paid it at the end.
func (m Match) Stand(seat int) (Match, error) { return m.setStood(seat, true) }

// Sit undoes [Match.Stand], and the same done for missed turns. A seat that has sat out a hand posts a big blind in its next.
func (m Match) Sit(seat int) (Match, error) { return m.setStood(seat, false) }

func (m Match) setStood(seat int, stood bool) (Match, error) {
	switch {
	case m.Over:
		return m, errors.New("the match is over")
	case m.Broke(seat):
		return m, errors.New("you have nothing left to play with")
	}
	m = m.movedBy(seat)
	m.Seats[seat].Stood = stood
	return m, nil
}

// Show turns up the cards with which a seat won the last hand unseen, given by its number.
func (m Match) Show(seat, number int) (Match, error) {
	if winner, ok := m.MayShow(); !ok || winner != seat || number != len(m.Past) {
		return m, errors.New("only the winner of the last hand can show it, if nobody has seen it")
	}
	m = m.movedBy(seat)
	m.Past = slices.Clone(m.Past)
	m.Past[number-1].Shown = true
	return m, nil
}

// MayShow returns the seat that won the last hand with cards that are still unseen, if one did.
func (m Match) MayShow() (int, bool) {
	if m.Over || len(m.Past) == 0 {
		return 0, false
	}
	last := m.Past[len(m.Past)-1]
	return last.Pots[0].Winners[0], last.Unseen() && !last.Shown
}

// Timeout ends the step. Those awaited in a hand have missed a turn: see [Hand.Timeout].
func (m Match) Timeout() Match {
	if m.Over {
		return m
	}
	m.Seats = slices.Clone(m.Seats)
	if m.Hand.Stage == Showdown {
		m.Step++
		m.nextHand()
		return m
	}
	for _, seat := range m.Hand.Waiting() {
		m.Seats[seat].Missed++
	}
	m.advance(m.Hand.Timeout())
	return m
}

// movedBy returns a copy whose Seats may be changed, in which a seat is known to be present.
func (m Match) movedBy(seat int) Match {
	m.Seats = slices.Clone(m.Seats)
	m.Seats[seat].Missed = 0
	return m
}

// advance takes the hand's next step, and records its end.
func (m *Match) advance(hand Hand) {
	m.Hand = hand
	m.Step++
	if !hand.Over() {
		return
	}
	m.Past = append(slices.Clip(m.Past), hand.result())
	for seat := range m.Seats {
		m.Seats[seat].Habits.note(hand.Log, seat)
	}
	if hand.Stage == Unseen {
		m.nextHand()
	}
}

// nextHand moves the big blind on to the next seat that is in, so that nobody posts it twice running or is skipped.
func (m *Match) nextHand() {
	next := Opening{Players: make([]Player, len(m.Seats)), BigSeat: -1}
	var seated, people int
	for seat := range m.Hand.after(m.Big) {
		s, last := &m.Seats[seat], m.Hand.Players[seat]
		s.Stood, s.Ready = s.Leaving(), false
		next.Players[seat] = Player{Stack: last.Stack, Out: s.Stood || last.Stack == 0}
		if next.Players[seat].Out {
			continue
		}
		seated++
		people += oneIf(!s.Regular)
		if next.BigSeat < 0 {
			next.BigSeat = seat
		}
		if last.Out {
			next.Returning = append(next.Returning, seat)
		}
	}
	m.Over = m.Number == m.Hands() || seated < MinSeats || people == 0
	if !m.Over {
		m.open(next)
	}
}

// open deals the next hand, with its own blinds and cards.
func (m *Match) open(o Opening) {
	m.Number++
	o.Small, o.Big = Blinds(m.BuyIn, m.Number)
	o.Cards = m.Deal(m.Number)
	m.Big, m.Hand = o.BigSeat, NewHand(o)
}
