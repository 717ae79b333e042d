package bank

import (
	"context"
	"database/sql"
	"fmt"
	"math/big"
)

// An Audit is the state of the books. They balance when there are no faults,
// and then Issued + Won = Balances + Held.
type Audit struct {
	Accounts int64 `json:"accounts"`
	Entries  int64 `json:"entries"`
	// Issued is the net of starting stakes, named money, dailies and grants.
	Issued *big.Int `json:"issued"`
	// Won is what players have won from the house, net.
	Won      *big.Int `json:"won"`
	Balances *big.Int `json:"balances"`
	// Held is what is staked on open rounds.
	Held   *big.Int `json:"held"`
	Faults []string `json:"faults"`
}

// maxFaults bounds the list for books that are wrong throughout.
const maxFaults = 100

// Audit replays the ledger and checks it against every balance, stake and round.
// It reads one snapshot, so play may go on meanwhile.
func (b *Bank) Audit(ctx context.Context) (a Audit, err error) {
	err = b.bulk(ctx, true, func(tx *Tx, _ *sql.Tx) error {
		a, err = tx.audit()
		return err
	})
	return a, err
}

func (tx *Tx) audit() (Audit, error) {
	a := Audit{Issued: new(big.Int), Won: new(big.Int), Balances: new(big.Int), Held: new(big.Int), Faults: []string{}}
	for _, check := range []func(*Tx) error{a.replayLedger, a.sumAccounts, a.sumStakes, a.crossCheck} {
		if err := check(tx); err != nil {
			return a, err
		}
	}
	if in, out := new(big.Int).Add(a.Issued, a.Won), new(big.Int).Add(a.Balances, a.Held); in.Cmp(out) != 0 {
		a.fault(fmt.Sprintf("%v chips were issued or won, but %v are in bankrolls or held", in, out))
	}
	return a, nil
}

func (a *Audit) fault(text string) {
	if len(a.Faults) < maxFaults {
		a.Faults = append(a.Faults, text)
	}
}

func addTo(total *big.Int, n int64) { total.Add(total, big.NewInt(n)) }

func (a *Audit) replayLedger(tx *Tx) error {
	type row struct {
		account AccountID
		Entry
	}
	var last row
	gifts := new(big.Int)
	err := each(tx, func(r *row) []any { return []any{&r.account, &r.ID, &r.Kind, &r.Amount, &r.Balance} }, func(r row) {
		a.Entries++
		if r.account != last.account {
			last = row{}
		}
		if r.Balance != last.Balance+r.Amount {
			a.fault(fmt.Sprintf("ledger entry %d does not follow from the one before it", r.ID))
		}
		last = r
		switch r.Kind {
		case Opening, Start, Undo, Daily, Grant:
			addTo(a.Issued, r.Amount)
		case Gift:
			addTo(gifts, r.Amount)
		case Staked, Payout, Refund:
		default:
			a.fault(fmt.Sprintf("ledger entry %d is of the unknown kind %q", r.ID, r.Kind))
		}
	}, `SELECT account_id, id, kind, amount, balance FROM ledger ORDER BY account_id, id`)
	if gifts.Sign() != 0 {
		a.fault(fmt.Sprintf("gifts received exceed gifts given by %v", gifts))
	}
	return err
}

func (a *Audit) sumAccounts(tx *Tx) error {
	type row struct{ id, balance, ledger int64 }
	return each(tx, func(r *row) []any { return []any{&r.id, &r.balance, &r.ledger} }, func(r row) {
		a.Accounts++
		addTo(a.Balances, r.balance)
		if r.balance != r.ledger {
			a.fault(fmt.Sprintf("account %d holds %d, but its ledger says %d", r.id, r.balance, r.ledger))
		}
	}, `SELECT a.id, a.balance, COALESCE((SELECT balance FROM ledger WHERE account_id = a.id ORDER BY id DESC LIMIT 1), 0)
		FROM accounts a`)
}

func (a *Audit) sumStakes(tx *Tx) error {
	type row struct {
		amount, payout int64
		held           bool
	}
	return each(tx, func(r *row) []any { return []any{&r.amount, &r.payout, &r.held} }, func(r row) {
		if r.held {
			addTo(a.Held, r.amount)
		} else {
			addTo(a.Won, r.payout-r.amount)
		}
	}, `SELECT amount, COALESCE(payout, 0), payout IS NULL FROM stakes`)
}

// crossCheck runs queries that each find the rounds with one kind of fault.
func (a *Audit) crossCheck(tx *Tx) error {
	for _, check := range []struct{ fault, query string }{
		{"has stakes that differ from the ledger", `
			SELECT DISTINCT round_id FROM (
				SELECT round_id, account_id, amount FROM ledger WHERE round_id IS NOT NULL
				UNION ALL SELECT round_id, account_id, amount - COALESCE(payout, 0) FROM stakes
			) moves GROUP BY round_id, account_id HAVING SUM(amount) <> 0`},
		{"has a stake that does not fit its status", `
			SELECT DISTINCT r.id FROM rounds r JOIN stakes s ON s.round_id = r.id
			WHERE r.status = 'void' OR (r.status = 'open') <> (s.payout IS NULL)`},
		{"paid more or less than its pot", `
			SELECT r.id FROM rounds r JOIN stakes s ON s.round_id = r.id
			WHERE r.pooled AND r.status = 'settled' GROUP BY r.id HAVING SUM(s.payout - s.amount) <> 0`},
	} {
		err := each(tx, single[RoundID], func(id RoundID) { a.fault(fmt.Sprintf("round %d %s", id, check.fault)) }, check.query)
		if err != nil {
			return err
		}
	}
	return nil
}
