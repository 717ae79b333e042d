package commands

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/standin"
)

// rigCards queues the picks that deal these cards in order.
func (w *town) rigCards(names ...string) {
	var deck []string
	for c := range poker.Joker + 1 {
		deck = append(deck, c.String())
	}
	for _, name := range names {
		at := slices.Index(deck, name)
		if at < 0 {
			w.t.Fatalf("the deck has no %s", name)
		}
		w.rig(at)
		deck = slices.Delete(deck, at, at+1)
	}
}

// says fails the test unless a message has all these texts.
func (w *town) says(m standin.Message, texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		if !strings.Contains(m.Text(), text) {
			w.t.Fatalf("missing %q in:\n%s", text, m)
		}
	}
}

// atOnce sends n interactions without waiting between them, then waits for every answer.
func (w *town) atOnce(n int, send func(i int) (*standin.Interaction, error)) (answers []standin.Message) {
	w.t.Helper()
	var sent []*standin.Interaction
	for i := range n {
		in, err := send(i)
		w.must(err)
		sent = append(sent, in)
	}
	for _, in := range sent {
		answers = append(answers, w.reply(in, nil))
	}
	return answers
}

func TestPokerStakesAndPaysOnce(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	ann := w.seat("ann")
	w.rigCards("2s", "4d", "7h", "9c", "Js", "Kc", "Kd", "Kh", "3c", "5d")
	copies := w.atOnce(50, func(int) (*standin.Interaction, error) { return ann.Type("/poker deal bet:600") })
	for _, m := range copies {
		w.says(m, "2♠ 4♦ 7♥ 9♣ J♠")
	}
	if got := w.chips("ann"); got != 400 {
		t.Fatalf("50 deals left %d chips", got)
	}

	var paid []standin.Message
	for _, m := range w.atOnce(50, func(i int) (*standin.Interaction, error) {
		in, err := ann.Press(copies[i], "Draw")
		if err == nil {
			err = in.Redeliver()
		}
		return in, err
	}) {
		if !m.Ephemeral {
			paid = append(paid, m)
		}
	}
	if got := w.chips("ann"); len(paid) != 1 || got != 2200 {
		t.Fatalf("50 draws showed %d results and left %d chips", len(paid), got)
	}

	w.atOnce(50, func(int) (*standin.Interaction, error) { return ann.Press(paid[0], "Deal again") })
	if got := w.chips("ann"); got != 1600 {
		t.Errorf("dealing again 50 times left %d chips", got)
	}
}

func TestDrawNeverOvertakesQuickHolds(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	ann := w.seat("ann")
	for range 5 {
		w.rigCards("9s", "9d", "9h", "7c", "3s", "9c", "2d")
		dealt := w.reply(ann.Type("/poker deal"))
		presses := []string{"9♠", "9♦", "9♥", "Draw"}
		w.atOnce(len(presses), func(i int) (*standin.Interaction, error) { return ann.Press(dealt, presses[i]) })
		shown, _ := w.discord.Message(dealt.ID)
		w.says(shown, "Not played yet", "Holding **9♠ 9♦ 9♥**")
		w.says(w.reply(ann.Press(shown, "Draw")), "Four of a kind")
	}
}

func TestPokerOutlastsAFailedEdit(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	ann := w.seat("ann")
	w.rigCards("Ks", "Kd", "2h", "7c", "9s", "Kh", "4d", "5h")
	dealt := w.reply(ann.Type("/poker deal bet:100"))
	w.reply(ann.Press(dealt, "K♠"))
	w.discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	_, err := ann.Press(dealt, "K♦")
	w.must(err)
	// The player still sees one hold, so their Draw shows both and waits.
	stale, _ := w.discord.Message(dealt.ID)
	shown := w.reply(ann.Press(stale, "Draw"))
	w.says(shown, "Not played yet", "Holding **K♠ K♦**")
	w.says(w.reply(ann.Press(shown, "Draw")), "Three of a kind pays 3 for 1: 300 chips")
}

// documentedDeal follows docs/fairness.md, using none of the bot's code.
func documentedDeal(secret []byte, nonce string, joker bool) (cards []string) {
	var deck []string
	for _, rank := range "23456789TJQKA" {
		for _, suit := range "cdhs" {
			deck = append(deck, string(rank)+string(suit))
		}
	}
	if joker {
		deck = append(deck, "Jk")
	}
	for block := 0; len(cards) < 10; block++ {
		mac := hmac.New(sha256.New, secret)
		fmt.Fprintf(mac, "%s:%d", nonce, block)
		for _, b := range mac.Sum(nil) {
			if at := int(b) % len(deck); len(cards) < 10 && int(b) < 256-256%len(deck) {
				cards, deck = append(cards, deck[at]), slices.Delete(deck, at, at+1)
			}
		}
	}
	return cards
}

func TestPokerCardsCanBeRecomputed(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	ann := w.seat("ann")
	for i, game := range []string{"classic", "joker-kings"} {
		deal, err := ann.Type("/poker deal game:" + game)
		dealt := w.reply(deal, err)
		drawn := w.reply(ann.Press(dealt, "Draw"))
		secret, err := hex.DecodeString(regexp.MustCompile(`secret (\w+)`).FindStringSubmatch(drawn.Text())[1])
		w.must(err)
		w.says(dealt, fmt.Sprintf("seal %x", sha256.Sum256(secret)))

		cards := documentedDeal(secret, deal.ID.String(), game == "joker-kings")
		first, next := strings.Join(cards[:5], " "), strings.Join(cards[5:], " ")
		w.says(w.reply(ann.Type(fmt.Sprint("/verify round:", i+1))), "checks out", "Dealt "+first, "Final "+next)
		rules, _ := poker.Lookup(game)
		final, err := rules.ParseHand(next)
		w.must(err)
		w.says(drawn, "**"+casino.Cards(final)+"**")
	}
	w.rigCards("Ts", "Js", "Qs", "Ks", "As")
	w.reply(ann.Press(w.reply(ann.Type("/poker deal")), "Draw"))
	w.says(w.reply(ann.Type("/verify round:3")), "does not check out")
}

// handOn reads a classic hand from its buttons.
func (w *town) handOn(m standin.Message) poker.Hand {
	w.t.Helper()
	var labels string
	for _, b := range m.Buttons()[:5] {
		labels += b.Label
	}
	cards, err := poker.Games()[0].ParseHand(labels)
	w.must(err)
	return poker.Hand(cards)
}

// train holds a training hand at its best or its worst, and has it graded.
func (w *town) train(seat *standin.Seat, m standin.Message, well bool) standin.Message {
	w.t.Helper()
	hand := w.handOn(m)
	ranked := poker.Games()[0].Advise(hand).Ranked()
	hold := ranked[len(ranked)-1]
	if well {
		hold = ranked[0]
	}
	for _, c := range hand.Kept(hold) {
		m = w.reply(seat.Press(m, c.Symbol()))
	}
	return w.reply(seat.Press(m, "Check"))
}

func TestTrainingKeepsAccuracy(t *testing.T) {
	t.Parallel()
	w := newTown(t)
	ann := w.seat("ann")
	first := w.reply(ann.Type("/poker train"))
	if again := w.reply(ann.Type("/poker train")); w.handOn(again) != w.handOn(first) {
		t.Fatalf("an open hand was skipped:\n%s\n%s", first, again)
	}
	next := func(graded standin.Message) standin.Message { return w.reply(ann.Press(graded, "Next hand")) }

	graded := w.train(ann, first, true)
	t.Log(graded)
	w.says(graded, "Perfect", "1 of 1 hand", "19 hands to go")
	graded = w.train(ann, next(graded), false)
	t.Log(graded)
	w.says(graded, "mistake", "Better to hold", "**50.00%**: 1 of 2 hands", "Mistakes cost you")

	// Advice, by the button or by typing the hand, takes it out of the count.
	open := next(graded)
	w.reply(ann.Press(open, "Advice"))
	graded = w.train(ann, open, true)
	w.says(graded, "does not count", "1 of 2 hands")
	open = next(graded)
	hand := w.handOn(open)
	slices.Reverse(hand[:])
	if advice := w.reply(ann.Type("/poker advise hand:" + hand.String())); !advice.Ephemeral {
		t.Errorf("advice on an open hand is public:\n%s", advice)
	}
	graded = w.train(ann, open, true)
	w.says(graded, "does not count", "1 of 2 hands")

	// A hand for chips counts too.
	w.rigCards("2h", "4h", "5d", "8h", "Ts", "3c", "6d", "9s", "Jc", "Kd")
	w.reply(ann.Press(w.reply(ann.Type("/poker deal")), "Draw"))
	w.restart(0)
	for range casino.RankedHands - 4 {
		graded = w.train(ann, next(graded), true)
	}
	w.says(w.reply(ann.Type("/leaderboard board:poker-accuracy")), "Nobody")
	w.says(w.train(ann, next(graded), true), "19 of 20 hands")
	w.says(w.reply(ann.Type("/leaderboard board:poker-accuracy")), "ann · **95.00%**")
	if got := w.chips("ann"); got != 990 {
		t.Errorf("training left %d chips", got)
	}
}
