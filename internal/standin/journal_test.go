package standin_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

// journalled starts a stand-in on a journal that is closed only when the test ends, as after a kill.
func journalled(t *testing.T, path string) *rawBot {
	t.Helper()
	b := online(t, standin.Options{Keep: 3})
	closeJournal, err := b.OpenJournal(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := closeJournal(); err != nil {
			t.Error(err)
		}
	})
	return b
}

func (b *rawBot) wantSeen(want string) {
	b.t.Helper()
	var seen []string
	for _, m := range b.ann.Messages() {
		seen = append(seen, m.String())
	}
	if got := strings.Join(seen, ", "); got != want {
		b.t.Errorf("Ann sees %q, want %q", got, want)
	}
}

func TestMessagesTokensAndTheClockOutlastARestart(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "messages")
	b := journalled(t, path)
	stale, _ := b.say(`{"content":"scrolled away"}`)
	b.Advance(time.Hour)
	edited, _ := b.say(`{"content":"first"}`)
	_, deleted := b.say(`{"content":"deleted"}`)
	private, _ := b.say(`{"content":"secret","flags":64}`)
	b.do("PATCH", edited.original, `{"content":"edited"}`).want(200, 0)
	b.DeleteMessage(deleted.ID)

	// The second restart reads the file that the first one rewrote.
	for range 2 {
		cutShort, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := cutShort.WriteString(`{"message":{"ID":"5","Cont`); err != nil || cutShort.Close() != nil {
			t.Fatal(err)
		}
		b = journalled(t, path)
		b.wantSeen("edited, (private) secret")
	}
	if b.Ahead() != time.Hour {
		t.Errorf("the clock is %v ahead, want an hour", b.Ahead())
	}
	b.do("PATCH", private.original, `{"content":"still secret"}`).want(200, 0)
	b.wantSeen("edited, (private) still secret")
	b.do("PATCH", stale.original, `{"content":"late"}`).want(401, standin.CodeTokenExpired)
}

func TestAJournalIsRewrittenAsItGrows(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "messages")
	b := journalled(t, path)
	b.say(`{"content":"0"}`)
	b.FillJournal()
	for _, text := range []string{"1", "2", "3"} {
		b.say(`{"content":"` + text + `"}`)
	}
	if data, err := os.ReadFile(path); err != nil || strings.Contains(string(data), "filler") {
		t.Errorf("the journal is %q, %v", data, err)
	}
	journalled(t, path).wantSeen("1, 2, 3")
}
