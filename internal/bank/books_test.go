package bank_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
)

// A pot is an open round on which two accounts of 100 chips have each staked 30.
type pot struct {
	*bank.Bank
	url   string
	round bank.RoundID
}

// A potTx is a transaction with a pot's rows loaded.
type potTx struct {
	*bank.Tx
	round    *bank.Round
	ann, bob bank.Person
}

func newPot(t *testing.T, pooled bool) *pot {
	t.Helper()
	p := &pot{url: banktest.URL(t)}
	p.Bank = banktest.Open(t, p.url)
	p.change(t, nil, func(tx potTx) error {
		round := tx.NewRound(tx.bob.Member, 0, "any")
		round.Pooled = pooled
		err := errors.Join(tx.Fund(tx.ann.Account, 100), tx.Fund(tx.bob.Account, 100),
			tx.Stake(round, tx.ann.Account, 30, 0), tx.Stake(round, tx.bob.Account, 30, 0), tx.SaveRound(round))
		p.round = round.ID
		return err
	})
	return p
}

func (p *pot) try(t *testing.T, interaction bank.InteractionID, change func(potTx) error) error {
	act := bank.Act{Guild: "g", Users: []bank.UserID{"ann", "bob"}, Round: p.round, Interaction: interaction, At: time.Now()}
	return p.Update(t.Context(), act, func(tx *bank.Tx) error {
		loaded, err := enrol(tx, act)
		if err != nil {
			return err
		}
		return change(potTx{tx, loaded.Round, loaded.People["ann"], loaded.People["bob"]})
	})
}

func (p *pot) change(t *testing.T, want error, change func(potTx) error) {
	t.Helper()
	if err := p.try(t, "", change); !errors.Is(err, want) {
		t.Fatalf("error = %v, want %v", err, want)
	}
}

func (p *pot) settling(first, second int64) func(potTx) error {
	return func(tx potTx) error {
		if err := tx.Settle(tx.round, bank.Outcome{Payout: first}, bank.Outcome{Payout: second}); err != nil {
			return err
		}
		return tx.SaveRound(tx.round)
	}
}

func sweeping(tx potTx) error {
	_, err := tx.Sweep()
	return err
}

func (p *pot) wantBooks(t *testing.T, balances, held int64) {
	t.Helper()
	if a := banktest.Audit(t, p.Bank); a.Balances.Int64() != balances || a.Held.Int64() != held {
		t.Errorf("%v in bankrolls and %v held, want %d and %d", a.Balances, a.Held, balances, held)
	}
}

func TestARoundSettlesOnce(t *testing.T) {
	t.Parallel()
	p := newPot(t, false)
	p.wantBooks(t, 140, 60)
	var stale bank.Round
	p.change(t, nil, func(tx potTx) error {
		stale = *tx.round
		stale.Stakes = slices.Clone(stale.Stakes)
		return p.settling(90, 0)(tx)
	})
	for _, again := range []func(potTx) error{
		p.settling(90, 0),
		func(tx potTx) error { return errors.Join(tx.Void(tx.round), tx.SaveRound(tx.round)) },
		func(tx potTx) error { return errors.Join(tx.Refund(tx.round, 1), tx.SaveRound(tx.round)) },
	} {
		p.change(t, bank.ErrClosed, again)
		// A copy from before it settled gets past the bank's own check, but not the database's.
		err := p.try(t, "", func(tx potTx) error {
			*tx.round = stale
			tx.round.Stakes = slices.Clone(stale.Stakes)
			return again(tx)
		})
		if err == nil {
			t.Error("a stale copy of the round was closed again")
		}
	}
	p.wantBooks(t, 230, 0)
}

func TestAPooledRoundPaysExactlyItsPot(t *testing.T) {
	t.Parallel()
	p := newPot(t, true)
	if err := p.try(t, "", p.settling(61, 0)); err == nil || !strings.Contains(err.Error(), "its pot") {
		t.Errorf("overpaying: %v", err)
	}
	p.wantBooks(t, 140, 60)
	p.change(t, nil, p.settling(60, 0))
	p.wantBooks(t, 200, 0)
}

func TestAnInteractionTakesEffectOnce(t *testing.T) {
	t.Parallel()
	p := newPot(t, false)
	grant := func(tx potTx) error { return tx.Issue(tx.ann.Account, bank.Grant, 5) }
	for _, want := range []error{nil, bank.ErrRepeat} {
		if err := p.try(t, "7", grant); !errors.Is(err, want) {
			t.Errorf("error = %v, want %v", err, want)
		}
		p.change(t, nil, sweeping)
	}
	p.wantBooks(t, 145, 60)
}

func TestNothingWraps(t *testing.T) {
	t.Parallel()
	p := newPot(t, false)
	p.change(t, bank.ErrShort, func(tx potTx) error { return tx.Give(tx.bob.Account, tx.ann.Account, 71) })
	p.change(t, bank.ErrFull, func(tx potTx) error { return tx.Issue(tx.ann.Account, bank.Grant, math.MaxInt64) })
	p.change(t, nil, func(tx potTx) error { return tx.Issue(tx.ann.Account, bank.Grant, bank.Ceiling-170) })
	// The full bankroll is paid up to the ceiling, and the other seat in full.
	p.change(t, nil, p.settling(math.MaxInt64, 60))
	p.wantBooks(t, bank.Ceiling+130, 0)

	if bank.AddClamped(math.MaxInt64-1, 5) != math.MaxInt64 || bank.AddClamped(-math.MaxInt64, -5) != -math.MaxInt64 || bank.AddClamped(2, -5) != -3 {
		t.Error("AddClamped wraps or miscounts")
	}
}

func TestTheDatabaseItselfGuardsTheBooks(t *testing.T) {
	t.Parallel()
	p := newPot(t, false)
	p.change(t, nil, p.settling(60, 0))
	for statement, want := range map[string]string{
		`UPDATE accounts SET balance = -1`:  "check constraint",
		`UPDATE ledger SET amount = 0`:      "append-only",
		`UPDATE rounds SET status = 'open'`: "closes once",
		`DELETE FROM ledger`:                "append-only",
		`INSERT INTO ledger (member_id, account_id, kind, amount, balance, round_id, at) VALUES (1, 1, 'payout', 1, 1, 1, 1)`: "unique constraint",
	} {
		if _, err := banktest.SQL(t, p.url).Exec(statement); err == nil || !strings.Contains(strings.ToLower(err.Error()), want) {
			t.Errorf("%s: %v, want %q", statement, err, want)
		}
	}
}

func TestTheAuditFindsEachKindOfDamage(t *testing.T) {
	t.Parallel()
	const entry = `INSERT INTO ledger (member_id, account_id, kind, amount, balance, at) VALUES (1, 1, `
	for want, damage := range map[string]string{
		"but its ledger says":         `UPDATE accounts SET balance = 5 WHERE id = 1`,
		"does not follow":             entry + `'grant', 7, 130, 1)`,
		"gifts received exceed":       entry + `'gift', 7, 137, 1)`,
		"unknown kind":                entry + `'loan', 0, 130, 1)`,
		"differ from the ledger":      `UPDATE stakes SET amount = 31 WHERE account_id = 2`,
		"does not fit its status":     `UPDATE stakes SET payout = NULL WHERE account_id = 2`,
		"more or less than its pot":   `UPDATE stakes SET payout = 1 WHERE account_id = 2`,
		"were issued or won, but 201": `UPDATE accounts SET balance = balance + 1 WHERE id = 2`,
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			p := newPot(t, true)
			p.change(t, nil, p.settling(60, 0))
			if _, err := banktest.SQL(t, p.url).Exec(damage); err != nil {
				t.Fatal(err)
			}
			audit, err := p.Audit(t.Context())
			if err != nil || !slices.ContainsFunc(audit.Faults, func(f string) bool { return strings.Contains(f, want) }) {
				t.Errorf("faults %q, %v", audit.Faults, err)
			}
		})
	}
}

func TestNotesGoWithTimeOrWithThePeopleTheyName(t *testing.T) {
	t.Parallel()
	p := newPot(t, false)
	p.change(t, nil, func(tx potTx) error {
		tx.SaveNote("cast", []byte("x"), time.Hour, "ann", "bob")
		tx.SaveNote("other", []byte("x"), time.Hour, "bob")
		tx.SaveNote("stale", []byte("x"), -time.Second)
		return tx.Forget("ann", 0)
	})
	for name, want := range map[string]string{"cast": "", "stale": "", "other": "x"} {
		p.change(t, nil, func(tx potTx) error {
			data, err := tx.Note(name)
			if string(data) != want {
				t.Errorf("the note %s holds %q, want %q", name, data, want)
			}
			return err
		})
	}
	p.change(t, nil, sweeping)
	var left int
	err := banktest.SQL(t, p.url).QueryRow(`SELECT COUNT(*) FROM notes`).Scan(&left)
	if err != nil || left != 1 {
		t.Errorf("%d notes are left, %v", left, err)
	}
}
