package sevens_test

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

func sealsIn(t *testing.T, m standin.Message, name string) []string {
	t.Helper()
	i := slices.IndexFunc(m.Attachments, func(a standin.Attachment) bool { return a.Name == name })
	if i < 0 || !strings.Contains(m.Text(), fmt.Sprintf("%x", sha256.Sum256(m.Attachments[i].Data))) {
		t.Fatalf("no %s with its hash in:\n%s", name, m)
	}
	return strings.Fields(string(m.Attachments[i].Data))
}

func TestWithAPhraseNothingIsTakenOnTheBotsWord(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	seals := sealsIn(t, w.Reply(ann.Type("/profile seed")), "next-seals.txt")
	if again := sealsIn(t, w.Reply(ann.Type("/profile seed")), "next-seals.txt"); len(seals) != casino.BatchSize || !slices.Equal(seals, again) {
		t.Fatalf("the waiting batch has %d seals, or has changed", len(seals))
	}
	given := w.Reply(ann.Type("/profile seed phrase:high noon"))
	next := sealsIn(t, given, "next-seals.txt")
	if all := slices.Concat(seals, next); !slices.Equal(seals, sealsIn(t, given, "seals.txt")) || len(slices.Compact(slices.Sorted(slices.Values(all)))) != len(all) {
		t.Fatal("the batch is not the one that was sealed, or a secret is used twice")
	}
	w.Restart(0)
	check := func(result standin.Message, seal, phrase string, n int) {
		wantFair(w, standin.Message{Content: "Seal " + seal}, "Seal", result, fmt.Sprintf("%x-%d", sha256.Sum256([]byte(phrase)), n))
	}
	for i, seal := range seals {
		result := w.Reply(ann.Type("/sevens bet amount:1"))
		if last := i == len(seals)-1; strings.Contains(result.Text(), "due for renewal") != last {
			t.Fatalf("round %d of the batch:\n%s", i+1, result)
		} else if last || i%20 == 0 {
			check(result, seal, "high noon", i+1)
		}
	}
	w.Reply(ann.Type("/profile seed phrase:last train"))
	check(w.Reply(ann.Type("/sevens bet amount:1")), next[0], "last train", 1)
}

// In a hash chain, the secret of a later round would give away that of an earlier one that is still open.
func TestARevealedSecretIsNotThatOfAnOpenHand(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	seals := sealsIn(t, w.Reply(ann.Type("/profile seed")), "next-seals.txt")
	w.Reply(ann.Type("/profile seed phrase:high noon"))
	hand := w.Reply(ann.Type("/poker deal"))
	revealed := hexAfter(t, w.Reply(ann.Press(w.Reply(ann.Type("/sevens bet amount:1")), "Proof")), "Secret")
	export := w.Reply(ann.Type("/profile export"))
	secret := hexAfter(t, w.Reply(ann.Press(w.Reply(ann.Press(hand, "Draw")), "Proof")), "Secret")
	if fmt.Sprintf("%x %x", sha256.Sum256(secret), sha256.Sum256(revealed)) != seals[0]+" "+seals[1] {
		t.Fatal("the hand and the bet did not have the batch's first two secrets")
	}
	for _, seen := range append(seals, hex.EncodeToString(revealed), string(export.Attachments[0].Data)) {
		if strings.Contains(seen, hex.EncodeToString(secret)) {
			t.Errorf("the open hand's secret was in %s", seen)
		}
	}
}
