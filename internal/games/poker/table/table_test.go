package table_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// headsUp seats ann and bob for one hand of 500 chips each, and returns the table once ann is to act.
func headsUp(w *chattest.Town) standin.Message {
	lobby := w.Reply(w.Seat("ann").Type("/poker table buyin:500 hands:1"))
	w.Reply(w.Seat("bob").Press(lobby, "Join"))
	w.Reply(w.Seat("ann").Press(lobby, "Start"))
	return after(w, lobby, "Time is up")
}

// after waits out a pause, until a message has some text.
func after(w *chattest.Town, m standin.Message, text string) standin.Message {
	w.Skip(2 * time.Second)
	m, err := w.Await(m.ID, text)
	w.Must(err)
	return m
}

func TestFiftyTapsAreOneBet(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Rig(1)
	table := headsUp(w)
	w.AtOnce(50, func(int) (*standin.Interaction, error) { return w.Seat("ann").Press(table, "Raise to 60") })
	raised := after(w, table, "bob's turn")
	w.Says(raised, "ann **440**", "40 to call")
	w.AtOnce(50, func(int) (*standin.Interaction, error) { return w.Seat("bob").Press(raised, "Fold") })
	after(w, table, "**ann wins**")
	if ann, bob := w.Chips("ann"), w.Chips("bob"); ann != 1020 || bob != 980 {
		t.Errorf("ann has %d chips, and bob %d", ann, bob)
	}
}

var (
	card       = regexp.MustCompile(`(10|[2-9JQKA])[♠♥♦♣]`)
	plainCards = strings.NewReplacer("10", "T", "♠", "s", "♥", "h", "♦", "d", "♣", "c")
)

// everything returns a message's words, buttons and any files that are not pictures.
func everything(m standin.Message) string {
	text := fmt.Sprint(m, m.Buttons())
	for _, file := range m.Attachments {
		if !strings.HasSuffix(file.Name, ".png") {
			text += string(file.Data)
		}
	}
	return text
}

func TestCardsAreHiddenUntilTheProofShowsThem(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	table := headsUp(w)
	hands := map[string]string{}
	for _, name := range []string{"ann", "bob"} {
		in, err := w.Seat(name).Press(table, "My hand")
		w.Must(err)
		own, err := in.Await(w.Ctx, func(m standin.Message) bool { return m.Ephemeral })
		w.Must(err)
		hands[name] = plainCards.Replace(strings.Join(card.FindAllString(own.Content, 5), " "))
	}
	seen := everything(table)
	for _, line := range []string{"/verify round:1", "/history", "/profile export"} {
		seen += everything(w.Reply(w.Seat("bob").Type(line)))
	}
	if leak := regexp.MustCompile(card.String() + `|\b[2-9TJQKA][cdhs] [2-9TJQKA][cdhs]\b|"(deals|holdings)"`).FindString(seen); leak != "" || !strings.Contains(seen, "a stack of") {
		t.Errorf("bob can see %q in:\n%s", leak, seen)
	}

	first := map[bool]string{true: "ann", false: "bob"}[strings.Contains(table.Content, "ann's turn")]
	w.Reply(w.Seat(first).Press(table, "Fold"))
	proof := w.Reply(w.Seat("cal").Press(after(w, table, "wins**"), "Proof"))
	w.Says(proof, "Round 1 checks out")
	for seat, name := range []string{"ann", "bob"} {
		_, dealt, _ := strings.Cut(proof.Text(), fmt.Sprintf("Hand 1, seat %d: ", seat+1))
		dealt, _, _ = strings.Cut(dealt, " /")
		for held := range strings.FieldsSeq(hands[name]) {
			dealt = strings.Replace(dealt, held, "", 1)
		}
		if dealt != "    " {
			t.Errorf("%s held %s:\n%s", name, hands[name], proof)
		}
	}
}
