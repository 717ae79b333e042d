package bank

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// A Trouble is a way in which the storage can fail, worded for the host.
type Trouble string

// The troubles.
const (
	DiskFull   Trouble = "cannot be written, as its disk is full or failing: free some space, and play goes on where it stopped"
	Damaged    Trouble = "is damaged, or is not a database, and has been left as it is: move it aside and bring back a backup with `saloon restore FILE`"
	ReadOnly   Trouble = "cannot be written: check the permissions on it and, for a file, on its folder"
	Unanswered Trouble = "is not answering"
)

var errOutcomeUnknown = errors.New("the connection was lost during a commit")

// A Fault is a failure of the storage itself, not of what was asked of it.
type Fault struct {
	Trouble Trouble
	// OutcomeUnknown says that the change may have been committed all the same.
	OutcomeUnknown bool

	database string
	cause    error
}

func (f *Fault) Error() string {
	return fmt.Sprintf("the database %s %s (%v)", f.database, f.Trouble, f.cause)
}

func (f *Fault) Unwrap() error { return f.cause }

// OnFault has every [Fault] reported to the host as well as returned, and every failure of a scrub.
func (b *Bank) OnFault(report func(error)) { b.health.report.Store(&report) }

// explain turns a failure of the storage into a [Fault], and leaves other errors alone.
func (b *Bank) explain(err error) error {
	if _, explained := errors.AsType[*Fault](err); err == nil || explained {
		return err
	}
	trouble, unknown := b.dialect.diagnose(err), errors.Is(err, errOutcomeUnknown)
	if trouble == "" && (unknown || errors.Is(err, context.DeadlineExceeded)) {
		trouble = Unanswered
	}
	if trouble == "" {
		return err
	}
	fault := &Fault{Trouble: trouble, OutcomeUnknown: unknown, database: b.name, cause: err}
	b.health.failed(fault)
	return fault
}

// memory is how long a fault counts against the bank's health when no move follows
// to disprove it. A probe goes unanswered just as a move does, but may fit on a disk that a move does not.
func (t Trouble) memory() time.Duration {
	if t == Unanswered {
		return 5 * time.Second
	}
	return time.Minute
}

// health remembers the last fault, until a player's move has gone through.
type health struct {
	report atomic.Pointer[func(error)]
	last   atomic.Pointer[datedFault]
}

type datedFault struct {
	*Fault
	at time.Time
}

func (h *health) failed(f *Fault) {
	h.last.Store(&datedFault{f, time.Now()})
	h.tell(f)
}

func (h *health) tell(err error) {
	if report := h.report.Load(); report != nil {
		(*report)(err)
	}
}

func (h *health) moved() { h.last.Store(nil) }

// Health says what keeps moves from being stored, or returns "". It writes a row to
// find out. So small a write can succeed where moves do not, so it heeds their recent faults too.
func (b *Bank) Health(ctx context.Context) Trouble {
	if last := b.health.last.Load(); last != nil && time.Since(last.at) < last.Trouble.memory() {
		return last.Trouble
	}
	err := b.dialect.update(ctx, Act{}, func(tx *Tx) error {
		tx.exec(`INSERT INTO claims (name, expires_at) VALUES ('health', ` + b.dialect.clock() + `)
			ON CONFLICT (name) DO UPDATE SET expires_at = excluded.expires_at`)
		return tx.flush()
	})
	if trouble := b.dialect.diagnose(err); err == nil || trouble != "" {
		return trouble
	}
	return Unanswered
}
