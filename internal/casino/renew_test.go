package casino

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
)

// sealedPlay is what two players could know of their coming rounds: ann has a phrase, and bob has a stake on an open round.
type sealedPlay struct {
	seals []string
	open  RoundID
}

func playUpToABackup(t *testing.T, c *Casino) (p sealedPlay) {
	t.Helper()
	ann, bob := callerOf("ann"), callerOf("bob")
	_, err := c.SealBatch(t.Context(), ann)
	check(t, err)
	_, err = c.SetPhrase(t.Context(), ann, "tumbleweed")
	check(t, err)
	check(t, c.Change(t.Context(), bob, 0, func(tx *Tx) error {
		r, err := tx.OpenSealedRound("any", "1")
		check(t, err)
		r.Message, r.WakeAt = "somewhere", tx.Now()+60_000
		check(t, tx.Stake(r, tx.Me.Account, 30, 0))
		err = tx.bank.SaveRound(r)
		p.open = r.ID
		return err
	}))
	check(t, c.SaveNote(t.Context(), "plain", "kept"))
	p.seals = comingSeals(t, c)
	return p
}

// comingSeals returns the seal of every secret that awaits ann and bob.
func comingSeals(t *testing.T, c *Casino) (seals []string) {
	t.Helper()
	for _, name := range []UserID{"ann", "bob"} {
		check(t, c.Look(t.Context(), callerOf(name).Player, 0, func(tx *Tx) error {
			s, err := seedOf(tx.Me.Member)
			seals = slices.Concat(seals, []string{NextSeal(tx.Me.Member)}, s.Batch.seals(), s.Next.seals())
			return err
		}))
	}
	return seals
}

func (p *sealedPlay) wantRenewed(t *testing.T, books *bank.Bank) {
	t.Helper()
	c := New(books, Options{})
	for _, seal := range comingSeals(t, c) {
		if seal == "" || slices.Contains(p.seals, seal) {
			t.Fatalf("the seal %q is not new", seal)
		}
		p.seals = append(p.seals, seal)
	}
	check(t, c.Look(t.Context(), callerOf("bob").Player, p.open, func(tx *Tx) error {
		if r := tx.Round; r.Status != bank.Void || r.WakeAt != 0 || r.DrawAt == 0 || tx.Me.Account.Balance != 1000 || tx.Me.Records[bank.SealRenewed] != 1 {
			t.Errorf("bob has %d chips, the records %v and the round %+v", tx.Me.Account.Balance, tx.Me.Records, r)
		}
		return nil
	}))
	check(t, c.Look(t.Context(), callerOf("ann").Player, 0, func(tx *Tx) error {
		if phrase := PhraseOf(tx.Me.Member); phrase.Text != "tumbleweed" || !phrase.Due() {
			t.Errorf("ann's phrase is %+v", phrase)
		}
		return nil
	}))
	if got, err := c.Note(t.Context(), "plain"); got != "kept" || err != nil {
		t.Errorf("the note is %q: %v", got, err)
	}
	banktest.Audit(t, books)
}

func TestBooksThatGoBackInTimeForetellNothing(t *testing.T) {
	t.Parallel()
	url, backup := banktest.URL(t), filepath.Join(t.TempDir(), "monday.db")
	live := banktest.Open(t, url)
	p := playUpToABackup(t, New(live, Options{}))
	if len(p.seals) != 2+2*BatchSize {
		t.Fatalf("there are %d seals", len(p.seals))
	}
	_, err := live.Backup(t.Context(), backup)
	check(t, err)

	// A move keeps everything, and its file is no backup.
	unmarked := banktest.File(t)
	moved := banktest.Open(t, unmarked)
	audit, err := moved.Move(t.Context(), url)
	check(t, err)
	if audit.Held.Int64() != 30 || !slices.Equal(comingSeals(t, New(banktest.Open(t, unmarked), Options{})), p.seals) {
		t.Error("a move changed a stake or a secret")
	}
	_, err = banktest.Open(t, banktest.URL(t)).Move(t.Context(), backup)
	if err == nil || !strings.Contains(err.Error(), "saloon restore") {
		t.Errorf("moving a backup gave %v", err)
	}

	want := bank.Renewal{Members: 2, Rounds: 1}
	for _, file := range []string{backup, backup, unmarked} {
		restored := banktest.Open(t, banktest.URL(t))
		_, renewal, err := restored.Restore(t.Context(), file)
		if err != nil || renewal != want {
			t.Fatal(renewal, err)
		}
		p.wantRenewed(t, restored)
	}

	// A tool leaves the mark. Serving the file renews it, once.
	tool, err := bank.OpenExisting(t.Context(), backup)
	check(t, err)
	check(t, tool.Close())
	served := banktest.Open(t, backup)
	if got := served.Startup().Renewed; got == nil || *got != want {
		t.Fatalf("serving a backup renewed %v", got)
	}
	p.wantRenewed(t, served)
	if banktest.Open(t, backup).Startup().Renewed != nil {
		t.Error("it was renewed at the next start too")
	}
}
