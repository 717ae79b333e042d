package host

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/post"
	"github.com/saloon/saloon/internal/work"
)

const (
	// wakeBatch is the most rounds that are read as due at once, and wakers how many of them are in a transaction.
	wakeBatch = 500
	wakers    = 8
	// mostResults is how many finished rounds are drawn again at once. After a crash or an outage there may be
	// thousands, which would fill memory with pictures and keep games in play waiting on Discord's global limit.
	mostResults = 64
	// crowd is the number of rounds due together from which ends are shown without what leads up to them.
	crowd = 20
	// firstRetry is the wait after a timed move has failed. It doubles each time.
	firstRetry = 2 * time.Second
)

// A Clock makes the timed moves and the edits that are due, in whichever process comes to them first.
// All that it must do is stored, so any number may run, and a restart loses nothing.
type Clock struct {
	Host
	// working counts all that is under way. Waking holds the rounds being woken, and telling the users being told what they are owed.
	working         sync.WaitGroup
	waking, telling sync.Map
	// results counts the finished rounds among them.
	results atomic.Int64
	// turns bounds the transactions under way.
	turns chan struct{}
	// back is when this process started, or last could not read the books, as [bank.Millis].
	back atomic.Int64

	mu sync.Mutex
	// looked is when the due rounds were last read, and failed when a timed move last went wrong.
	looked, failed time.Time
}

// NewClock returns a clock for a host's games.
func (h Host) NewClock() *Clock {
	c := &Clock{Host: h, turns: make(chan struct{}, wakers)}
	c.noteDown()
	return c
}

// noteDown records that until now, players may have had no way to move.
func (c *Clock) noteDown() { c.back.Store(int64(bank.MillisOf(c.kit.Casino.Now()))) }

// Run keeps time until the context ends.
func (c *Clock) Run(ctx context.Context) {
	c.kit.Landings.Open()
	defer c.post.Flush(ctx)
	defer c.kit.Landings.Close()
	c.kit.Visits.Open()
	defer c.kit.Visits.Close()
	defer c.working.Wait()
	c.note(&c.looked)
	tick := c.kit.Beat / 6
	for wait := tick; work.Pause(ctx, wait); {
		_, err := c.wakeDue(ctx, false)
		c.kit.LogFault(ctx, "cannot read the timers", err)
		wait = min(2*wait, firstRetry)
		if err == nil {
			wait = tick
			c.note(&c.looked)
		}
	}
}

// wakeDue starts on the rounds that are due, and returns how many are.
func (c *Clock) wakeDue(ctx context.Context, crowded bool) (int, error) {
	due, owed, err := c.post.Tick(ctx, wakeBatch)
	if err != nil {
		c.noteDown()
		return 0, err
	}
	for _, visit := range owed {
		c.tell(ctx, visit)
	}
	room := mostResults - c.results.Load()
	for _, round := range due {
		if round.Over && room <= 0 {
			break
		}
		if _, busy := c.waking.LoadOrStore(round.Round, true); busy {
			continue
		}
		if round.Over {
			room--
			c.results.Add(1)
		}
		c.working.Go(func() {
			c.wakeAndDraw(ctx, round, crowded || len(due) >= crowd)
			if round.Over {
				c.results.Add(-1)
			}
		})
	}
	return len(due), nil
}

// tell starts telling a visitor what they are owed, unless that is under way.
func (c *Clock) tell(ctx context.Context, visit chat.Visit) {
	if _, busy := c.telling.LoadOrStore(visit.Player.User, true); busy {
		return
	}
	c.working.Go(func() {
		defer c.telling.Delete(visit.Player.User)
		c.kit.LogFault(ctx, "cannot tell a player what they are owed", c.post.Tell(ctx, visit))
	})
}

func (c *Clock) note(when *time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	*when = time.Now()
}

// Running reports whether timers have lately been read, and none has lately failed.
func (c *Clock) Running() bool {
	const lately = 10 * time.Second
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Since(c.looked) < lately && time.Since(c.failed) > lately
}

// wakeAndDraw does what is due on one round. If that fails it is put off, so that it holds up no other.
func (c *Clock) wakeAndDraw(ctx context.Context, round bank.Due, crowded bool) {
	drawing, err := c.wake(ctx, round)
	if err != nil && ctx.Err() == nil {
		c.note(&c.failed)
		c.kit.LogFault(ctx, "cannot make a timed move", fmt.Errorf("round %d: %w", round.Round, err))
		c.kit.LogFault(ctx, "cannot put off a timed move", c.kit.Casino.Postpone(ctx, round, firstRetry))
	}
	c.waking.Delete(round.Round)
	if crowded {
		drawing.Crowded()
	}
	if err == nil {
		c.post.Draw(ctx, drawing)
	}
}

func (c *Clock) wake(ctx context.Context, round bank.Due) (drawing post.Drawing, err error) {
	checked := c.post.Check(ctx, round)
	c.turns <- struct{}{}
	defer func() { <-c.turns }()
	err = c.kit.Casino.ChangeRound(ctx, round.Guild, round.Round, func(tx *casino.Tx) (err error) {
		defer work.Recover(&err)
		m, err := c.runner.Load(tx)
		if err != nil {
			return err
		}
		if m.Round.Message != round.Awaiting { // a press has come since
			checked = nil
		}
		drawing, err = c.attend(m, checked)
		return err
	})
	return drawing, err
}

// attend makes a round's timed move, if that is due, and claims any drawing that is.
// The timer waits for players who cannot see the game: once in a step if its message has been deleted or
// could not be drawn or the bot was down, for as long as Discord is unavailable, and until a planned lobby has been posted.
func (c *Clock) attend(m *match.Match, checked error) (post.Drawing, error) {
	round, now := m.Round, m.Tx.Now()
	woken := round.WakeAt != 0 && round.WakeAt <= now
	if !woken && (round.DrawAt == 0 || round.DrawAt > now) { // another process has been here
		return post.Drawing{}, nil
	}
	timeUp := woken && m.Open() && m.Deadline <= now
	switch {
	case m.Phase() == match.Seating && post.Unposted(m), timeUp && errors.Is(checked, bot.ErrUnavailable):
		m.RestartTimer()
	case timeUp && round.Awaits && (m.Unseen || int64(m.Deadline) <= c.back.Load() || errors.Is(checked, bot.ErrGone)):
		m.RestartTimer()
		m.RestartedAt = m.Deadline
	case timeUp:
		if err := m.Expire(); err != nil {
			return post.Drawing{}, err
		}
	}
	if woken {
		return c.post.Changed(m)
	}
	return c.post.Due(m)
}
