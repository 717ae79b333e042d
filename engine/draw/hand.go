package draw

import (
	"errors"
	"fmt"
	"slices"

	"github.com/saloon/saloon/engine/poker"
)

// CardsPerSeat is how many cards a deal fixes for each seat: five, and those set aside for its draw.
const CardsPerSeat = len(poker.Hand{}) + MaxDraw

// A Hand is one deal, from the blinds to the pots.
type Hand struct {
	Table
	Holdings []Holding `json:"holdings"`       // by seat, and hidden
	Pots     []Pot     `json:"pots,omitempty"` // once it is over; the main pot is first
}

// A Holding is one seat's cards, which only that seat may see, and the spares, which nobody may.
type Holding struct {
	Cards  poker.Hand          `json:"cards"`
	Spares [MaxDraw]poker.Card `json:"spares"`
	Hold   poker.Hold          `json:"hold"`             // marked to be kept; at first, the advised hold
	Chosen bool                `json:"chosen,omitempty"` // the seat has asked for its draw
}

// An Opening is how a hand begins.
type Opening struct {
	Players    []Player // with only Stack and Out set; at least two are in
	BigSeat    int      // posts the big blind; the small blind and the dealer follow from it
	Small, Big int64
	Returning  []int        // the seats that post a big blind to come back in
	Cards      []poker.Card // [CardsPerSeat] for each seat, in or out
}

// NewHand posts the blinds and deals.
func NewHand(o Opening) Hand {
	h := Hand{Table: Table{Players: slices.Clone(o.Players), BigBlind: o.Big, Stage: FirstBets, MinRaise: o.Big}}
	for cards := range slices.Chunk(o.Cards, CardsPerSeat) {
		holding := Holding{Cards: poker.Hand(cards), Spares: [MaxDraw]poker.Card(cards[len(poker.Hand{}):])}
		holding.Hold, _ = Advise(holding.Cards)
		h.Holdings = append(h.Holdings, holding)
	}
	in := slices.DeleteFunc(slices.Collect(h.after(o.BigSeat)), func(seat int) bool { return h.Players[seat].Out })
	smallSeat := in[len(in)-2]
	h.Dealer = in[max(len(in)-3, 0)]
	for seat := range h.after(smallSeat - 1) {
		switch {
		case seat == o.BigSeat || slices.Contains(o.Returning, seat):
			h.put(Action{Seat: seat, Verb: Blind, Chips: min(o.Big, h.Players[seat].Stack)})
		case seat == smallSeat:
			h.put(Action{Seat: seat, Verb: Blind, Chips: min(o.Small, h.Players[seat].Stack)})
		}
	}
	h.passTurn(o.BigSeat)
	return h
}

// Over reports whether the pots have been paid.
func (h Hand) Over() bool { return h.Stage == Showdown || h.Stage == Unseen }

// Waiting returns the seat to act, or the seats that have yet to draw.
func (h Hand) Waiting() []int {
	switch {
	case h.Stage.Betting():
		return []int{h.Turn}
	case h.Stage == Drawing:
		return slices.DeleteFunc(h.Live(), func(seat int) bool { return h.Holdings[seat].Chosen })
	}
	return nil
}

// ErrNotYourTurn refuses a bet from any seat but the one to act.
var ErrNotYourTurn = errors.New("it is not your turn")

// Act makes the move of the seat to act.
func (h Hand) Act(seat int, m Move) (Hand, error) {
	if !h.Stage.Betting() || seat != h.Turn {
		return h, ErrNotYourTurn
	}
	if err := h.Choices().Allow(m); err != nil {
		return h, err
	}
	h = h.clone()
	h.act(m, false)
	return h, nil
}

// Mark changes which cards a seat means to keep. Any may be marked, though not every hold may be drawn to.
func (h Hand) Mark(seat int, hold poker.Hold) (Hand, error) {
	switch {
	case h.Stage != Drawing:
		return h, errors.New("it is not time to draw")
	case !h.Players[seat].Live():
		return h, errors.New("you are not in this hand")
	case h.Holdings[seat].Chosen:
		return h, errors.New("you have already drawn")
	case hold > poker.HoldAll:
		return h, errors.New("a hand has five cards")
	}
	h = h.clone()
	h.Holdings[seat].Hold = hold
	return h, nil
}

// Draw commits a seat to a hold. The cards change, for all at once, when the last seat has chosen.
func (h Hand) Draw(seat int, hold poker.Hold) (Hand, error) {
	marked, err := h.Mark(seat, hold)
	switch {
	case err != nil:
		return h, err
	case Swaps(hold) > MaxDraw:
		return h, fmt.Errorf("you may swap %d cards at most, so hold at least two", MaxDraw)
	}
	marked.Holdings[seat].Chosen = true
	if len(marked.Waiting()) == 0 {
		marked.swapCards()
	}
	return marked, nil
}

// Timeout checks or folds for the seat to act. At the draw, those who have not chosen keep their cards.
func (h Hand) Timeout() Hand {
	h = h.clone()
	switch {
	case h.Stage == Drawing:
		h.swapCards()
	case h.Stage.Betting() && h.Choices().Call == 0:
		h.act(Move{Verb: Call}, true)
	case h.Stage.Betting():
		h.act(Move{Verb: Fold}, true)
	}
	return h
}

func (h Hand) clone() Hand {
	h.Players, h.Holdings, h.Log = slices.Clone(h.Players), slices.Clone(h.Holdings), slices.Clip(h.Log)
	return h
}

// act makes a move that is known to be legal.
func (h *Hand) act(m Move, absent bool) {
	own, high := &h.Players[h.Turn], h.HighBet()
	action := Action{Seat: h.Turn, Verb: m.Verb, Absent: absent}
	switch m.Verb {
	case Fold:
		own.Folded = true
	case Call:
		action.Chips = h.Choices().Call
		if action.Chips == 0 {
			action.Verb = Check
		}
	default:
		action.Chips = m.To - own.Bet
		h.MinRaise = max(h.MinRaise, m.To-high)
		if high == 0 {
			action.Verb = Bet
		}
	}
	own.Acted = true
	h.put(action)
	h.passTurn(h.Turn)
}

// put moves an action's chips to the pot, and logs it.
func (h *Hand) put(a Action) {
	p := &h.Players[a.Seat]
	p.Stack, p.Bet, p.Paid = p.Stack-a.Chips, p.Bet+a.Chips, p.Paid+a.Chips
	a.To, a.AllIn = p.Bet, p.Stack == 0
	h.Log = append(h.Log, a)
}

// passTurn gives the turn to the next seat with a choice to make, or else ends the round.
func (h *Hand) passTurn(last int) {
	contested := len(h.Live()) > 1
	if next, ok := h.nextToAct(last); ok && contested {
		h.Turn = next
		return
	}
	h.gatherBets()
	switch {
	case !contested:
		h.payPots(Unseen)
	case h.Stage == FirstBets:
		h.Stage = Drawing
	default:
		h.payPots(Showdown)
	}
}

// gatherBets gives back the part of a bet that nobody matched, and clears the round.
func (h *Hand) gatherBets() {
	high := h.HighBet()
	top := slices.IndexFunc(h.Players, func(p Player) bool { return p.Bet == high })
	var matched int64
	for seat := range h.Players {
		p := &h.Players[seat]
		if seat != top {
			matched = max(matched, p.Bet)
		}
		p.Bet, p.Acted = 0, false
	}
	h.Players[top].Stack += high - matched
	h.Players[top].Paid -= high - matched
	h.MinRaise = h.BigBlind
}

// swapCards makes every draw, and opens the last round of betting.
func (h *Hand) swapCards() {
	for _, seat := range h.Live() {
		own := &h.Holdings[seat]
		if !own.Chosen {
			own.Hold = poker.HoldAll
		}
		own.Cards = own.Cards.Replace(own.Hold, own.Spares[:])
		h.Log = append(h.Log, Action{Seat: seat, Verb: Swap, Cards: Swaps(own.Hold), Absent: !own.Chosen})
	}
	h.Stage = LastBets
	h.passTurn(h.Dealer)
}
