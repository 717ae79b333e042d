package casino

import (
	"context"
	"errors"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A table's next need of attention is stored with it, so that any process can
// give it: a redraw after players come or go, the roll when the countdown
// ends, and showing a result that may not have been shown.
const (
	// redrawDelay lets the answers to a burst of joins land, in whatever order, before the true seats are drawn.
	redrawDelay = 2 * time.Second
	// revealDelay lets the answer to Roll, or to a last-moment Join or Leave, land before the reveal begins.
	revealDelay = 750 * time.Millisecond
	// ShowingLease is how long one process has to show a result before another tries.
	ShowingLease = 15 * time.Second
	// maxShowings gives up on a message that cannot be edited, after about half an hour. The result stays in /history.
	maxShowings = 8
	// wakeBatch is the most tables that one call wakes.
	wakeBatch = 200
)

// reseated saves a table whose seats have changed.
func (t *table) reseated(message Message) error {
	t.state.Message = message
	t.round.Step++
	t.round.WakeAt = min(t.tx.Now().Add(redrawDelay), max(t.state.Deadline, t.tx.Now().Add(revealDelay)))
	return t.save()
}

// lease counts one more attempt to show the result, and sets the time for the next, twice as far off as before.
func (t *table) lease() {
	t.round.WakeAt = t.tx.Now().Add(ShowingLease << t.state.Showings)
	t.state.Showings++
}

// shown saves a table that needs no more attention.
func (t *table) shown() error {
	t.state.Message, t.round.WakeAt = Message{}, 0
	return t.save()
}

// WakeTables attends to every table whose time has come, and returns those
// whose messages must now be drawn. However many processes call it, each table
// goes to one. A table that fails does not hold up the others.
func (c *Casino) WakeTables(ctx context.Context) ([]Table, error) {
	due, err := view(ctx, c, func(tx *bank.Tx) ([]bank.Round, error) { return tx.DueRounds(wakeBatch) })
	errs := []error{err}
	var tables []Table
	for _, r := range due {
		woken, err := update(ctx, c, bank.Act{Guild: r.Guild}, func(tx *bank.Tx) ([]Table, error) { return c.wake(tx, r.ID) })
		if err != nil {
			errs = append(errs, err)
			continue
		}
		tables = append(tables, woken...)
	}
	return tables, errors.Join(errs...)
}

// wake returns the table if it is to be drawn, and otherwise nothing.
func (c *Casino) wake(tx *bank.Tx, id RoundID) ([]Table, error) {
	t, err := tableByID(tx, id)
	if err != nil {
		return nil, err
	}
	switch {
	case t.round.WakeAt == 0 || t.round.WakeAt > tx.Now(): // another process has been here
		return nil, nil
	case t.seating():
		t.round.WakeAt = t.state.Deadline
		err = t.save()
	case t.round.Status == bank.Opened:
		t.lease()
		err = c.finish(t)
	case t.state.Showings < maxShowings:
		t.lease()
		err = t.save()
	default:
		return nil, t.shown()
	}
	if err != nil {
		return nil, err
	}
	view, err := t.public()
	return []Table{view}, err
}

// TableShown notes that a finished round's result has reached its message.
func (c *Casino) TableShown(ctx context.Context, shown Table) error {
	return c.bank.Update(ctx, bank.Act{Guild: shown.Guild, At: c.now()}, func(tx *bank.Tx) error {
		t, err := tableByID(tx, shown.Round)
		if err != nil || t.round.Status == bank.Opened {
			return err
		}
		return t.shown()
	})
}

func tableByID(tx *bank.Tx, id RoundID) (*table, error) {
	r, err := tx.Round(id)
	if err != nil {
		return nil, err
	}
	return loadTable(tx, r)
}
