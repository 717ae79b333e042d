package sevens_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// doubter follows docs/fairness.md and uses none of the bot's code.
func doubter(secret []byte, nonce string) (pick func(k int) int) {
	var stream []byte
	block := 0
	return func(k int) int {
		for {
			if len(stream) == 0 {
				mac := hmac.New(sha256.New, secret)
				fmt.Fprintf(mac, "%s:%d", nonce, block)
				stream, block = mac.Sum(nil), block+1
			}
			b := int(stream[0])
			stream = stream[1:]
			if b < 256/k*k {
				return b % k
			}
		}
	}
}

func doubtedDice(pick func(int) int) (rolls []string) {
	for {
		a, b := pick(6)+1, pick(6)+1
		rolls = append(rolls, fmt.Sprintf("%d, %d", a, b))
		if a+b == 7 {
			return rolls
		}
	}
}

// hexAfter returns the 32 bytes that follow a word in a message.
func hexAfter(t *testing.T, m standin.Message, word string) []byte {
	t.Helper()
	found := regexp.MustCompile(word + `\W+([0-9a-f]{64})`).FindStringSubmatch(m.Text())
	if found == nil {
		t.Fatalf("no %s in:\n%s", word, m)
	}
	raw, _ := hex.DecodeString(found[1])
	return raw
}

// wantFair holds a result's Proof and its list of rolls to a seal shown before it, and returns the proof.
func wantFair(w *chattest.Town, sealed standin.Message, word string, result standin.Message, nonce string) standin.Message {
	w.T.Helper()
	proof, rolls := w.Reply(w.Seat("ann").Press(result, "Proof")), w.Reply(w.Seat("ann").Press(result, "Every roll"))
	seal, secret := hexAfter(w.T, sealed, word), hexAfter(w.T, proof, "Secret")
	shown := regexp.MustCompile(`(?m)^\d, \d`).FindAllString(rolls.Text(), -1)
	dealt := doubtedDice(doubter(secret, nonce))
	if sum := sha256.Sum256(secret); !slices.Equal(sum[:], seal) || len(shown) == 0 || !slices.Equal(shown, dealt[max(len(dealt)-len(shown), 0):]) {
		w.T.Errorf("the secret deals %v under the seal %x:\n%s\n%s", dealt, sum, sealed, rolls)
	}
	w.Says(result, regexp.MustCompile(`final score was \d+`).FindString(rolls.Text()))
	if strings.Contains(sealed.Text(), hex.EncodeToString(secret)) {
		w.T.Errorf("the secret was shown beforehand:\n%s", sealed)
	}
	return proof
}

func TestADoubterCanRecomputeEachBetFromTheChatAlone(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	before := w.Reply(w.Seat("ann").Press(w.Reply(w.Seat("ann").Type("/bankroll")), "Next seal"))
	for range 10 {
		in, err := w.Seat("ann").Type("/sevens bet amount:1")
		result := w.Reply(in, err)
		before = wantFair(w, before, "Next seal", result, in.ID.String())
	}
}

func TestATablesDiceHangOnItsLastJoin(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	table := w.Reply(w.Seat("ann").Type("/sevens table"))
	sealed := w.Reply(w.Seat("bob").Press(table, "How to play"))
	form, err := w.Seat("bob").Press(table, "Join")
	w.Must(err)
	_, err = form.Wait(w.Ctx)
	w.Must(err)
	join, err := w.Seat("bob").Submit(form, map[string]string{"amount": "5"})
	w.Reply(join, err)
	w.Reply(w.Seat("ann").Press(table, "Roll"))
	result, err := w.Await(table.ID, "Your final score")
	w.Must(err)
	wantFair(w, sealed, "sealed", result, join.ID.String())
	w.Says(w.Reply(w.Seat("cal").Type("/verify round:1")), "Round 1 checks out", join.ID.String())
}
