//go:build unix

package e2e

import (
	"fmt"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
)

// The binary keeps real time, so a test hurries it by changing what is due in its books.

// hurried is Discord's window for five edits, in a test that makes minutes of timed moves in seconds.
const hurried = 10 * time.Millisecond

// endCountdowns makes every open round's timer run out now.
func (h *host) endCountdowns() { h.endCountdownsWhere(`TRUE`) }

// endShownCountdowns leaves out rounds that are still being drawn, so that many of them do not outrun Discord's limits.
func (h *host) endShownCountdowns() { h.endCountdownsWhere(`draw_at = 0`) }

func (h *host) endCountdownsWhere(condition string) {
	// The old time is left under a key that nothing reads.
	h.exec(`UPDATE rounds SET wake_at = 1, play = replace(play, '"deadline":', '"deadline":1,"was":')
		WHERE status = 'open' AND wake_at > 1 AND ` + condition)
}

// hurryTheClock makes due every drawing that a kill has cut off, and perhaps every timer.
// It returns a wait for the next process to begin on them.
func (h *host) hurryTheClock(timers bool) (await func()) {
	h.Helper()
	h.exec(`UPDATE rounds SET draw_at = 1, tries = 0 WHERE draw_at > 0`)
	if timers {
		h.endCountdowns()
	}
	const due = `rounds WHERE draw_at = 1 OR wake_at = 1`
	untouched := fmt.Sprintf(`books WHERE (SELECT COUNT(*) FROM %s) >= %d`, due, max(h.countRows(due), 1))
	return func() { h.awaitNone(untouched, func() {}) }
}

// bringDawn moves every server's island on by a day.
func (h *host) bringDawn() { h.exec(`UPDATE dailies SET day = day - 1, due_at = 1 WHERE due_at > 0`) }

// openPlannedNights makes every planned night fall due.
func (h *host) openPlannedNights() {
	h.exec(`UPDATE posts SET due_at = 1 WHERE kind = 'night-opening'`)
}

// runOutTimers lets every game with a timer play itself to its end.
func (h *host) runOutTimers() {
	h.Helper()
	h.awaitNone(`rounds WHERE status = 'open' AND wake_at > 0`, h.endShownCountdowns)
}

// runOutTheWeek is runOutTimers for planned nights and islands too.
func (h *host) runOutTheWeek() {
	h.Helper()
	h.openPlannedNights()
	const weekOver = `UPDATE dailies SET day = day - 7, due_at = 1 WHERE due_at > %d`
	h.exec(fmt.Sprintf(weekOver, 0))
	h.awaitNone(`posts WHERE due_at = 1`, h.endShownCountdowns)
	h.awaitNone(`dailies WHERE due_at > 0`, func() {
		// This takes none of the bot's locks, so a dawn that was under way may have set its island back to waiting for tomorrow.
		h.exec(fmt.Sprintf(weekOver, time.Now().Add(time.Minute).UnixMilli()))
		h.endShownCountdowns()
	})
	h.runOutTimers()
}

// awaitNone does something again and again, until there are no such rows. It gives up when they stop getting fewer.
func (h *host) awaitNone(rows string, meanwhile func()) {
	h.Helper()
	for fewest, ctx := h.countRows(rows), h.soon(); fewest > 0; time.Sleep(20 * time.Millisecond) {
		meanwhile()
		if left := h.countRows(rows); left < fewest {
			fewest, ctx = left, h.soon()
		}
		if ctx.Err() != nil {
			h.Fatalf("there are still %d %s", fewest, rows)
		}
	}
}

func (h *host) exec(statement string) {
	h.Helper()
	db := banktest.SQL(h, h.database)
	defer db.Close()
	_, err := db.Exec(statement)
	h.check(err)
}

func (h *host) countRows(from string) (n int) {
	h.Helper()
	db := banktest.SQL(h, h.database)
	defer db.Close()
	h.check(db.QueryRow(`SELECT COUNT(*) FROM ` + from).Scan(&n))
	return n
}
