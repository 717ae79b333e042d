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
			if stream = stream[1:]; b < 256/k*k {
				return b % k
			}
		}
	}
}

func doubtedDice(pick func(int) int) (rolls []string) {
	for {
		a, b := pick(6)+1, pick(6)+1
		if rolls = append(rolls, fmt.Sprintf("%d, %d", a, b)); a+b == 7 {
			return rolls
		}
	}
}

// hexAfter returns the 32 bytes that follow a word in a message.
func hexAfter(t *testing.T, m standin.Message, word string) []byte {
	t.Helper()
	found := regexp.MustCompile(word + ` ([0-9a-f]{64})`).FindStringSubmatch(m.Text())
	if found == nil {
		t.Fatalf("no %s in:\n%s", word, m)
	}
	raw, _ := hex.DecodeString(found[1])
	return raw
}

func wantFair(t *testing.T, before, after standin.Message, nonce standin.ID) {
	t.Helper()
	seal, secret := hexAfter(t, before, "seal"), hexAfter(t, after, "secret")
	shown := regexp.MustCompile(`(?m)^\d, \d`).FindAllString(after.Text(), -1)
	dealt := doubtedDice(doubter(secret, nonce.String()))
	if sum := sha256.Sum256(secret); !slices.Equal(sum[:], seal) || len(shown) == 0 || !slices.Equal(shown, dealt[max(len(dealt)-len(shown), 0):]) {
		t.Errorf("the secret deals %v under the seal %x:\n%s\n%s", dealt, sum, before, after)
	}
	if strings.Contains(before.Text(), hex.EncodeToString(secret)) {
		t.Errorf("the secret was shown beforehand:\n%s", before)
	}
}

func TestADoubterCanRecomputeEachBetFromTheChatAlone(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	before := w.Reply(w.Seat("ann").Type("/sevens start"))
	for range 10 {
		in, err := w.Seat("ann").Type("/sevens bet amount:1")
		after := w.Reply(in, err)
		wantFair(t, before, after, in.ID)
		before = after
	}
}

func TestATablesDiceHangOnItsLastJoin(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	table := w.Reply(w.Seat("ann").Type("/sevens table"))
	form, err := w.Seat("bob").Press(table, "Join")
	w.Must(err)
	_, err = form.Wait(w.Ctx)
	w.Must(err)
	join, err := w.Seat("bob").Submit(form, map[string]string{"amount": "5"})
	w.Reply(join, err)
	w.Reply(w.Seat("ann").Press(table, "Roll"))
	result, err := w.Await(table.ID, "Your final score")
	w.Must(err)
	wantFair(t, table, result, join.ID)
	chattest.WantText(t, w.Reply(w.Seat("cal").Type("/verify round:1")), "Round 1 checks out", join.ID.String())
}
