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
	url      string
	round    bank.Round
	accounts [2]bank.Account
}

func newPot(t *testing.T, pooled bool) *pot {
	t.Helper()
	p := &pot{url: banktest.URL(t), round: bank.Round{Guild: "g", Game: "any", Pooled: pooled}}
	p.Bank = banktest.Open(t, p.url)
	p.change(t, nil, func(tx *bank.Tx) error {
		for i, user := range []bank.UserID{"ann", "bob"} {
			player, err := tx.EnsurePlayer(user)
			member := bank.Member{Guild: "g", Player: player.ID}
			if err = errors.Join(err, tx.AddMember(&member)); err != nil {
				return err
			}
			p.accounts[i], err = tx.AddAccount(member.ID, 0)
			if err = errors.Join(err, tx.Fund(&p.accounts[i], 100)); err != nil {
				return err
			}
			p.round.Opener = member.ID
		}
		return errors.Join(tx.OpenRound(&p.round), tx.Stake(p.round, &p.accounts[0], 30, 0), tx.Stake(p.round, &p.accounts[1], 30, 0))
	})
	return p
}

func (p *pot) change(t *testing.T, want error, change func(*bank.Tx) error) {
	t.Helper()
	if err := p.Update(t.Context(), bank.Act{Guild: "g", At: time.Now()}, change); !errors.Is(err, want) {
		t.Fatalf("error = %v, want %v", err, want)
	}
}

// settling pays the round from a copy of it, as a second process would.
func (p *pot) settling(first, second int64) func(*bank.Tx) error {
	return func(tx *bank.Tx) error {
		_, err := tx.Settle(new(p.round), bank.Outcome{Payout: first}, bank.Outcome{Payout: second})
		return err
	}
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
	p.change(t, nil, p.settling(90, 0))
	p.change(t, bank.ErrClosed, p.settling(90, 0))
	p.change(t, bank.ErrClosed, func(tx *bank.Tx) error { return tx.Void(new(p.round)) })
	p.change(t, bank.ErrClosed, func(tx *bank.Tx) error { return tx.Refund(p.round, bank.Stake{Account: p.accounts[1].ID, Amount: 30}) })
	p.wantBooks(t, 230, 0)
}

func TestAPooledRoundPaysExactlyItsPot(t *testing.T) {
	t.Parallel()
	p := newPot(t, true)
	if err := p.Update(t.Context(), bank.Act{}, p.settling(61, 0)); err == nil || !strings.Contains(err.Error(), "its pot") {
		t.Errorf("overpaying: %v", err)
	}
	p.wantBooks(t, 140, 60)
	p.change(t, nil, p.settling(60, 0))
	p.wantBooks(t, 200, 0)
}

func TestAnInteractionTakesEffectOnce(t *testing.T) {
	t.Parallel()
	p := newPot(t, false)
	grant := func(tx *bank.Tx) error { return tx.Issue(&p.accounts[0], bank.Grant, 5) }
	for _, want := range []error{nil, bank.ErrRepeat} {
		if err := p.Update(t.Context(), bank.Act{Interaction: "7", At: time.Now()}, grant); !errors.Is(err, want) {
			t.Errorf("error = %v, want %v", err, want)
		}
		p.change(t, nil, (*bank.Tx).Sweep)
	}
	p.wantBooks(t, 145, 60)
}

func TestNothingWraps(t *testing.T) {
	t.Parallel()
	p := newPot(t, false)
	rich, poor := &p.accounts[0], &p.accounts[1]
	p.change(t, bank.ErrShort, func(tx *bank.Tx) error { return tx.Give(poor, rich, 71) })
	p.change(t, bank.ErrFull, func(tx *bank.Tx) error { return tx.Issue(rich, bank.Grant, math.MaxInt64) })
	p.change(t, nil, func(tx *bank.Tx) error { return tx.Issue(rich, bank.Grant, bank.Ceiling-170) })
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
		`UPDATE accounts SET balance = -1`: "check constraint",
		`UPDATE ledger SET amount = 0`:     "append-only",
		`DELETE FROM ledger`:               "append-only",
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
		"does not fit its status":     `UPDATE rounds SET status = 'open'`,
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
	p.change(t, nil, func(tx *bank.Tx) error {
		return errors.Join(
			tx.SaveNote("cast", []byte("x"), time.Hour, "ann", "bob"), tx.SaveNote("other", []byte("x"), time.Hour, "bob"),
			tx.SaveNote("stale", []byte("x"), -time.Second), tx.Forget("ann", 0))
	})
	for name, want := range map[string]error{"cast": bank.ErrNotFound, "stale": bank.ErrNotFound, "other": nil} {
		p.change(t, want, func(tx *bank.Tx) error {
			_, err := tx.Note(name)
			return err
		})
	}
	p.change(t, nil, (*bank.Tx).Sweep)
	var left int
	err := banktest.SQL(t, p.url).QueryRow(`SELECT (SELECT COUNT(*) FROM notes) + (SELECT COUNT(*) FROM tombstones)`).Scan(&left)
	if err != nil || left != 1 {
		t.Errorf("%d notes and tombstones are left, %v", left, err)
	}
}
