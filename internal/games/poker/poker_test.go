package poker_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

func TestPokerStakesAndPaysOnce(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	w.RigCards("2s", "4d", "7h", "9c", "Js", "Kc", "Kd", "Kh", "3c", "5d")
	copies := w.AtOnce(50, func(int) (*standin.Interaction, error) { return ann.Type("/poker deal bet:600") })
	for i, m := range copies {
		copies[i] = append(m.Earlier, m)[0] // as it was before a later copy retired it
		w.Says(copies[i], "2♠ 4♦ 7♥ 9♣ J♠")
	}
	if got := w.Chips("ann"); got != 400 {
		t.Fatalf("50 deals left %d chips", got)
	}

	var paid []standin.Message
	for _, m := range w.AtOnce(50, func(i int) (*standin.Interaction, error) {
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
	if got := w.Chips("ann"); len(paid) != 1 || got != 2200 {
		t.Fatalf("50 draws showed %d results and left %d chips", len(paid), got)
	}

	w.AtOnce(50, func(int) (*standin.Interaction, error) { return ann.Press(paid[0], "Deal again") })
	if got := w.Chips("ann"); got != 1600 {
		t.Errorf("dealing again 50 times left %d chips", got)
	}
}

func TestDrawNeverOvertakesQuickHolds(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	for range 5 {
		w.RigCards("9s", "9d", "9h", "7c", "3s", "9c", "2d")
		dealt := w.Reply(ann.Type("/poker deal"))
		presses := []string{"9♠", "9♦", "9♥", "Draw"}
		w.AtOnce(len(presses), func(i int) (*standin.Interaction, error) { return ann.Press(dealt, presses[i]) })
		w.Settle() // a redraw between two quick presses may land late, and is then mended
		shown, _ := w.Discord.Message(dealt.ID)
		w.Says(shown, "Held 9♠ 9♦ 9♥", "Four of a kind")
	}
}

func TestQuickHoldsAllCountWithDiscordFarAway(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	w.RigCards("9s", "9d", "9h", "7c", "3s", "9c", "2d")
	dealt := w.Reply(ann.Type("/poker deal"))
	w.Discord.Script(standin.Fault{Route: standin.Callback, Delay: 400 * time.Millisecond, Times: -1})
	presses := []string{"9♠", "9♦", "9♥", "Draw"}
	for _, m := range w.AtOnce(len(presses), func(i int) (*standin.Interaction, error) { return ann.Press(dealt, presses[i]) }) {
		if m.Ephemeral {
			t.Errorf("a press was refused:\n%s", m)
		}
	}
	_, err := w.Await(dealt.ID, "Four of a kind pays 25 for 1")
	w.Must(err)
}

func TestAHoldUploadsNoPicture(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	w.RigCards("9s", "9d", "9h", "7c", "3s")
	dealt := w.Reply(ann.Type("/poker deal"))
	held := w.Reply(ann.Press(dealt, "9♠"))
	if len(held.Attachments) != 1 || held.Attachments[0].ID != dealt.Attachments[0].ID || held.Embeds[0].Image != dealt.Embeds[0].Image {
		t.Errorf("the picture was not kept:\n%s", held)
	}
}

func TestPokerOutlastsAFailedEdit(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	w.RigCards("Ks", "Kd", "2h", "7c", "9s", "Kh", "4d", "5h")
	dealt := w.Reply(ann.Type("/poker deal bet:100"))
	w.Reply(ann.Press(dealt, "K♠"))
	w.Discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	_, err := ann.Press(dealt, "K♦")
	w.Must(err)
	// The player still sees one hold, but pressed two, and both count.
	stale, _ := w.Discord.Message(dealt.ID)
	w.Says(w.Reply(ann.Press(stale, "Draw")), "Held K♠ K♦", "Three of a kind pays 3 for 1: 300 chips")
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
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	for i, game := range []string{"classic", "joker-kings"} {
		before := w.Reply(ann.Press(w.Reply(ann.Type("/bankroll")), "Next seal"))
		deal, err := ann.Type("/poker deal game:" + game)
		dealt := w.Reply(deal, err)
		drawn := w.Reply(ann.Press(dealt, "Draw"))
		secret, err := hex.DecodeString(regexp.MustCompile(`Secret\W+(\w{64})`).FindStringSubmatch(w.Reply(ann.Press(drawn, "Proof")).Text())[1])
		w.Must(err)
		w.Says(dealt, fmt.Sprintf("seal %.8x…", sha256.Sum256(secret)))
		w.Says(before, fmt.Sprintf("seal `%x`", sha256.Sum256(secret)))

		cards := documentedDeal(secret, deal.ID.String(), game == "joker-kings")
		first, next := strings.Join(cards[:5], " "), strings.Join(cards[5:], " ")
		w.Says(w.Reply(ann.Type(fmt.Sprint("/verify round:", i+1))), "checks out", "Dealt "+first, "Final "+next)
		rules, _ := poker.Lookup(game)
		final, err := rules.ParseHand(next)
		w.Must(err)
		var symbols []string
		for _, c := range final {
			symbols = append(symbols, c.Symbol())
		}
		w.Says(drawn, "**"+strings.Join(symbols, " ")+"**")
	}
	w.RigCards("Ts", "Js", "Qs", "Ks", "As")
	w.Reply(ann.Press(w.Reply(ann.Type("/poker deal")), "Draw"))
	w.Says(w.Reply(ann.Type("/verify round:3")), "does not check out")
}

// handOn reads a classic hand from its buttons.
func handOn(w *chattest.Town, m standin.Message) poker.Hand {
	w.T.Helper()
	var labels string
	for _, b := range m.Buttons()[:5] {
		labels += b.Label
	}
	cards, err := poker.Games()[0].ParseHand(labels)
	w.Must(err)
	return poker.Hand(cards)
}

// train holds a training hand at its best or its worst, and has it graded.
func train(w *chattest.Town, seat *standin.Seat, m standin.Message, well bool) standin.Message {
	w.T.Helper()
	hand := handOn(w, m)
	ranked := poker.Games()[0].Advise(hand).Ranked()
	hold := ranked[len(ranked)-1]
	if well {
		hold = ranked[0]
	}
	for _, c := range hand.Kept(hold) {
		m = pressAtRest(w, seat, m, c.Symbol())
	}
	return pressAtRest(w, seat, m, "Check")
}

// pressAtRest presses once the last answer is known to have landed, so that no redraw crosses this one.
func pressAtRest(w *chattest.Town, seat *standin.Seat, m standin.Message, label string) standin.Message {
	w.T.Helper()
	w.Settle()
	return w.Reply(seat.Press(m, label))
}

func TestTrainingKeepsAccuracy(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	first := w.Reply(ann.Type("/poker train"))
	if again := w.Reply(ann.Type("/poker train")); handOn(w, again) != handOn(w, first) {
		t.Fatalf("an open hand was skipped:\n%s\n%s", first, again)
	}
	next := func(graded standin.Message) standin.Message { return pressAtRest(w, ann, graded, "Next hand") }

	graded := train(w, ann, first, true)
	t.Log(graded)
	w.Says(graded, "Perfect", "1 of 1 hand", "19 hands to go")
	graded = train(w, ann, next(graded), false)
	t.Log(graded)
	w.Says(graded, "mistake", "Better to hold", "**50.00%**: 1 of 2 hands", "Mistakes cost you")

	// Advice, by the button or by typing the hand, takes it out of the count.
	open := next(graded)
	w.Reply(ann.Press(open, "Advice"))
	graded = train(w, ann, open, true)
	w.Says(graded, "does not count", "1 of 2 hands")
	open = next(graded)
	hand := handOn(w, open)
	slices.Reverse(hand[:])
	if advice := w.Reply(ann.Type("/poker advise hand:" + hand.String())); !advice.Ephemeral {
		t.Errorf("advice on an open hand is public:\n%s", advice)
	}
	graded = train(w, ann, open, true)
	w.Says(graded, "does not count", "1 of 2 hands")

	// A hand for chips counts too.
	w.RigCards("2h", "4h", "5d", "8h", "Ts", "3c", "6d", "9s", "Jc", "Kd")
	w.Reply(ann.Press(w.Reply(ann.Type("/poker deal")), "Draw"))
	w.Restart(0)
	for range 20 - 4 {
		graded = train(w, ann, next(graded), true)
	}
	w.Says(w.Reply(ann.Type("/leaderboard board:poker-accuracy")), "Nobody")
	w.Says(train(w, ann, next(graded), true), "19 of 20 hands")
	w.Says(w.Reply(ann.Type("/leaderboard board:poker-accuracy")), "ann · **86.36%**")
	if got := w.Chips("ann"); got != 990 {
		t.Errorf("training left %d chips", got)
	}
}
