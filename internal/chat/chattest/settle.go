package chattest

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/post"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/work"
)

// A counted Discord knows how many edits and posts are in flight.
type counted struct {
	chat.Discord
	inFlight *atomic.Int64
}

func (c counted) Edit(ctx context.Context, ref bot.MessageRef, reply bot.Reply) error {
	c.inFlight.Add(1)
	defer c.inFlight.Add(-1)
	return c.Discord.Edit(ctx, ref, reply)
}

func (c counted) Post(ctx context.Context, ref bot.MessageRef, reply bot.Reply) (bot.MessageRef, error) {
	c.inFlight.Add(1)
	defer c.inFlight.Add(-1)
	return c.Discord.Post(ctx, ref, reply)
}

// poll is how often a wait looks at the books.
const poll = 2 * time.Millisecond

// Settle waits until no timed move is due, and no drawing is due or in flight. Every message then shows its round as it stands.
func (w *Town) Settle() {
	w.T.Helper()
	for {
		if quiet, _ := w.quiet(); quiet {
			return
		}
		if !work.Pause(w.Ctx, poll) {
			w.T.Fatal("a drawing or a timed move never ended")
		}
	}
}

// dueQuery finds the next drawing, timed move and post; the year 2100 stands for never.
// A drawing that has failed keeps its claim until the next try, which $1 leaves out.
const dueQuery = `SELECT
	(SELECT COALESCE(MIN(draw_at), 0) FROM rounds WHERE draw_at > 0 AND (tries = 0 OR NOT $1)),
	(SELECT COALESCE(MIN(wake_at), 4102444800000) FROM rounds WHERE wake_at > 0),
	(SELECT COALESCE(MIN(due_at), 4102444800000) FROM posts)`

// useDatabase moves the town to new, empty books.
func (w *Town) useDatabase() {
	w.T.Helper()
	w.database = banktest.URL(w.T)
	db := banktest.SQL(w.T, w.database)
	db.SetMaxOpenConns(1)
	var err error
	w.due, err = db.Prepare(dueQuery)
	w.Must(err)
}

// quiet reports whether the town has settled, and how long it is until the next timed move or post.
// It moves the clock on to a drawing that is only waiting for moves to gather.
func (w *Town) quiet() (quiet bool, untilNext time.Duration) {
	w.T.Helper()
	post.Redrawer{Kit: w.Kit}.Flush(w.Ctx)
	var drawAt, wakeAt, postAt bank.Millis
	w.Must(w.due.QueryRow(w.log.Has("cannot show a match")).Scan(&drawAt, &wakeAt, &postAt))
	now := w.Now()
	if wait := drawAt.Time().Sub(now); wait > 0 && wait <= 2*beat {
		w.Skip(wait)
	}
	// The books know nothing of a private view, whose picture may still be being drawn.
	busy := len(w.Kit.Slots) > 0 || w.inFlight.Load() > 0
	return drawAt == 0 && wakeAt.Time().After(now) && !busy, min(wakeAt, postAt).Time().Sub(now)
}

// longestPause is the longest timer that a transcript sits out unasked.
const longestPause = 5 * time.Second

// Until waits for something to be true. The clock moves only as far as a drawing that is due shortly.
func (w *Town) Until(done func() bool) {
	w.T.Helper()
	w.Must(w.until(false, done))
}

// until is Until. With pauses, the clock also skips each of a game's short pauses once all else has settled.
func (w *Town) until(pauses bool, done func() bool) error {
	w.T.Helper()
	// A private view is drawn just after the drawing that the books know of.
	const grace = 10
	polls := time.NewTicker(poll)
	defer polls.Stop()
	for quietFor := 0; ; {
		changed := w.Discord.Changed()
		if done() {
			return nil
		}
		select {
		case <-w.Ctx.Done():
			return w.Ctx.Err()
		case <-changed:
			continue
		case <-polls.C:
		}
		quietFor++
		quiet, untilNext := w.quiet()
		switch {
		case !quiet:
			quietFor = 0
		case pauses && quietFor > grace && untilNext > 0 && untilNext <= longestPause && !done():
			w.Skip(untilNext)
		}
	}
}

// first waits, as [Town.until] does, for the first of some messages that is past loading and is as wanted.
func (w *Town) first(pauses bool, list func() []standin.Message, want func(standin.Message) bool) (m standin.Message, err error) {
	w.T.Helper()
	err = w.until(pauses, func() bool {
		for _, m = range list() {
			if !m.Loading && want(m) {
				return true
			}
		}
		return false
	})
	return m, err
}

// AwaitPosts waits until every post that has been tried is struck out. A Skip before that could have one sent again.
func (w *Town) AwaitPosts() {
	w.T.Helper()
	db := banktest.SQL(w.T, w.database)
	w.Until(func() bool {
		var tried int
		w.Must(db.QueryRow(`SELECT COUNT(*) FROM posts WHERE tries > 0`).Scan(&tried))
		return tried == 0
	})
}
