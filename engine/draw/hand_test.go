package draw

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/poker"
)

// cardsOf reads cards written as "As Td".
func cardsOf(text string) (cards []poker.Card) {
	for name := range strings.FieldsSeq(text) {
		cards = append(cards, poker.Card(4*strings.IndexByte("23456789TJQKA", name[0])+strings.IndexByte("cdhs", name[1])))
	}
	return cards
}

func handOf(text string) poker.Hand { return poker.Hand(cardsOf(text)) }

// openHand deals with the last seat as the dealer.
func openHand(stacks []int64, small, big int64, cards []poker.Card) Hand {
	o := Opening{BigSeat: oneIf(len(stacks) > 2), Small: small, Big: big, Cards: cards}
	for _, stack := range stacks {
		o.Players = append(o.Players, Player{Stack: stack})
	}
	return NewHand(o)
}

func stacksOf(h Hand) (stacks []int64) {
	for _, p := range h.Players {
		stacks = append(stacks, p.Stack)
	}
	return stacks
}

type referenceTurn struct {
	Seat     int
	Call, To int64
	Raise    [2]int64
	Move     Verb
}

type referenceHand struct {
	Stacks, Blinds, Finish []int64
	Dealt, Discards, Final []string
	Pile                   string
	Before, After          []referenceTurn
}

func TestReferenceHands(t *testing.T) {
	data, err := os.ReadFile("testdata/hands.jsonl")
	if err != nil || len(data) == 0 {
		t.Fatalf("no reference hands: %v", err)
	}
	for i, line := range bytes.Split(bytes.TrimSpace(data), []byte("\n")) {
		var ref referenceHand
		if err := json.Unmarshal(line, &ref); err != nil {
			t.Fatalf("line %d: %v", i+1, err)
		}
		if err := ref.play(); err != nil {
			t.Errorf("line %d: %v", i+1, err)
		}
	}
}

func (ref referenceHand) play() error {
	var cards []poker.Card
	for seat, dealt := range ref.Dealt {
		cards = slices.Concat(cards, cardsOf(dealt), cardsOf(ref.Pile)[MaxDraw*seat:][:MaxDraw])
	}
	h, err := playTurns(openHand(ref.Stacks, ref.Blinds[0], ref.Blinds[1], cards), ref.Before)
	if err != nil {
		return fmt.Errorf("before the draw: %w", err)
	}
	for _, seat := range h.Waiting() {
		var hold poker.Hold
		for i, card := range h.Holdings[seat].Cards {
			hold |= poker.Hold(oneIf(!slices.Contains(cardsOf(ref.Discards[seat]), card))) << i
		}
		h, err = h.Draw(seat, hold)
		if err != nil {
			return fmt.Errorf("seat %d draws: %w", seat, err)
		}
	}
	h, err = playTurns(h, ref.After)
	if err != nil {
		return fmt.Errorf("after the draw: %w", err)
	}
	for seat, final := range ref.Final {
		if got := h.Holdings[seat].Cards.String(); got != final {
			return fmt.Errorf("seat %d holds %s, want %s", seat, got, final)
		}
	}
	if !h.Over() || !slices.Equal(stacksOf(h), ref.Finish) {
		return fmt.Errorf("stage %s with stacks %v, want %v", h.Stage, stacksOf(h), ref.Finish)
	}
	return nil
}

func playTurns(h Hand, turns []referenceTurn) (Hand, error) {
	for i, want := range turns {
		c := h.Choices()
		if h.Turn != want.Seat || c.Call != want.Call || [2]int64{c.Least, c.Most} != want.Raise {
			return h, fmt.Errorf("turn %d: seat %d may %+v, want %+v", i+1, h.Turn, c, want)
		}
		next, err := h.Act(want.Seat, Move{want.Move, want.To})
		if err != nil {
			return h, fmt.Errorf("turn %d: %w", i+1, err)
		}
		h = next
	}
	return h, nil
}

var (
	fold = Move{Verb: Fold}
	call = Move{Verb: Call}
)

func raise(to int64) Move { return Move{Raise, to} }

// play makes moves, each for the seat whose turn it is.
func play(t *testing.T, h Hand, moves ...Move) Hand {
	t.Helper()
	for i, move := range moves {
		next, err := h.Act(h.Turn, move)
		if err != nil {
			t.Fatalf("move %d, %v: %v", i+1, move, err)
		}
		h = next
	}
	return h
}

// withHands deals these hands, with blinds of 5 and 10. Nobody may draw.
func withHands(stacks []int64, hands ...string) Hand {
	cards := deal(len(stacks)*CardsPerSeat, rand.New(rand.NewPCG(1, 1)))
	for seat, hand := range hands {
		copy(cards[seat*CardsPerSeat:], cardsOf(hand))
	}
	return openHand(stacks, 5, 10, cards)
}

func TestShortAllInsReopenTheBettingOnlyByAFullRaise(t *testing.T) {
	// Seat 2 raises by 90 and seat 3 calls. One short all-in adds 50, and a second brings that to 90.
	h := play(t, withHands([]int64{150, 1000, 1000, 1000}), raise(100), call, raise(150), call)
	for _, seat := range []int{2, 3} {
		if c := h.Choices(); h.Turn != seat || c.Call != 50 || c.Allow(raise(500)) != errNotReopened { //nolint:errorlint // never wrapped
			t.Fatalf("seat %d may %+v, want seat %d to call 50 or fold", h.Turn, c, seat)
		}
		h = play(t, h, call)
	}
	h = play(t, withHands([]int64{150, 190, 1000, 1000}), raise(100), call, raise(150), raise(190))
	if c := h.Choices(); c.Least != 280 {
		t.Errorf("after two short all-ins the raiser may %+v, want a raise from 280", c)
	}
}

func TestALastSeatWithChipsIsNotAskedToCheck(t *testing.T) {
	h := play(t, withHands([]int64{100, 100, 10}), call, fold)
	if h.Stage != Drawing {
		t.Fatalf("stage %s, with seat %d to act", h.Stage, h.Turn)
	}
	if h := h.Timeout(); h.Stage != Showdown {
		t.Errorf("after the draw the stage is %s", h.Stage)
	}
}

func TestOddChipsGoOneEachFromTheDealersLeft(t *testing.T) {
	h := withHands([]int64{100, 100, 100, 100}, "Ah Kh Qh Jh 9c", "Ac Kc Qc Jc 9d", "Ad Kd Qd Jd 9h", "As Ks Qs Js 9s")
	h = play(t, play(t, h, call, call, fold, call).Timeout(), call, call, call) // the flush takes it
	if want := []int64{95, 90, 90, 125}; !slices.Equal(stacksOf(h), want) {
		t.Fatalf("stacks %v, want %v", stacksOf(h), want)
	}
	h = withHands([]int64{100, 100, 100, 100}, "2h 3h 4h 5h 9c", "Ac Kc Qc Jc 9d", "Ad Kd Qd Jd 9h", "Ah Ks Qs Js 9s")
	h = play(t, play(t, h, call, call, fold, call).Timeout(), call, call, call)
	if want := []int64{95, 102, 102, 101}; !slices.Equal(stacksOf(h), want) {
		t.Errorf("stacks %v, want %v", stacksOf(h), want)
	}
}

func TestEachPotGoesToTheBestHandThatPaidIntoIt(t *testing.T) {
	h := withHands([]int64{3, 50, 200, 900}, "Ah Ac Ad 2c 3c", "Kh Kc Kd 2d 3d", "Qh Qc Qd 2h 3h", "Jh Jc Jd 2s 3s")
	h = play(t, h, raise(200), call, call).Timeout()
	want := []Pot{{12, []int{0, 1, 2, 3}, []int{0}}, {141, []int{1, 2, 3}, []int{1}}, {300, []int{2, 3}, []int{2}}}
	if fmt.Sprint(h.Pots) != fmt.Sprint(want) || !slices.Equal(stacksOf(h), []int64{12, 141, 300, 700}) {
		t.Errorf("pots %v and stacks %v, want %v", h.Pots, stacksOf(h), want)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	even := withHands([]int64{1000, 1000})
	for _, c := range []struct {
		hand Hand
		move Move
		want string
	}{
		{even, raise(19), "from 20 to 1,000"},
		{even, raise(1001), "from 20 to 1,000"},
		{even, raise(-5), "from 20 to 1,000"},
		{even, Move{Verb: Swap}, "fold, check, call or raise"},
		{play(t, even, call), fold, "a check is free"},
		{withHands([]int64{1000, 15}), raise(12), "only raise is all in, to 15"},
		{withHands([]int64{1000, 8}), raise(8), "a call puts you all in"},
		{withHands([]int64{10, 1000}), raise(20), "nobody could match"},
		{play(t, even, call, call), call, "not your turn"},
	} {
		if _, err := c.hand.Act(c.hand.Turn, c.move); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v, want %q", c.move, err, c.want)
		}
	}
	if _, err := play(t, even, call, call).Draw(0, 0b00001); err == nil {
		t.Error("four cards were swapped")
	}
}
