package match

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

const (
	// wakeBatch is the most rounds that are read as due at once, and wakers how many of them are in a transaction.
	wakeBatch = 500
	wakers    = 8
	// crowd is the number of rounds due together from which ends are shown without their frames.
	crowd = 20
	// firstRetry is the wait after a timed move has failed. It doubles each time.
	firstRetry = 2 * time.Second
)

// A Clock makes the timed moves and the edits that are due, in whichever process comes to them first.
// Nothing waits in its memory, so any number may run, and a restart loses nothing.
type Clock struct {
	Runner
	// drawing counts the edits under way, and waking holds the rounds that are in a transaction.
	drawing sync.WaitGroup
	waking  sync.Map

	mu sync.Mutex
	// looked is when the due rounds were last read, and failed when a timed move last went wrong.
	looked, failed time.Time
}

// NewClock returns a clock for a runner's games.
func (r Runner) NewClock() *Clock { return &Clock{Runner: r} }

// Run keeps time until the context ends.
func (c *Clock) Run(ctx context.Context) {
	c.note(&c.looked)
	defer c.drawing.Wait()
	var group errgroup.Group
	group.SetLimit(wakers)
	defer func() { _ = group.Wait() }() // they log their own errors
	tick := c.kit.Beat / 6
	for wait := tick; pause(ctx, wait); {
		due, err := c.kit.Casino.DueRounds(ctx, wakeBatch)
		if c.kit.LogFault(ctx, "cannot read the timers", err); err != nil {
			wait = min(2*wait, firstRetry)
			continue
		}
		wait = tick
		c.note(&c.looked)
		for _, round := range due {
			if _, busy := c.waking.LoadOrStore(round.Round, true); !busy {
				group.Go(func() error {
					defer c.waking.Delete(round.Round)
					c.wake(ctx, round, len(due) >= crowd)
					return nil
				})
			}
		}
	}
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

// wake does what is due on one round. If that fails it is put off, so that it holds up no other.
func (c *Clock) wake(ctx context.Context, round bank.Due, crowded bool) {
	var shown screen
	var next casino.RoundID
	err := c.kit.Casino.ChangeRound(ctx, round.Guild, round.Round, func(tx *casino.Tx) (err error) {
		defer recoverInto(&err)
		m, err := c.load(tx)
		if err != nil {
			return err
		}
		next = m.Next
		shown, err = c.attend(m)
		return err
	})
	switch {
	case err != nil && ctx.Err() == nil:
		c.note(&c.failed)
		c.kit.LogFault(ctx, "cannot make a timed move", fmt.Errorf("round %d: %w", round.Round, err))
		c.kit.LogFault(ctx, "cannot put off a timed move", c.kit.Casino.Postpone(ctx, round, firstRetry))
	case err != nil || shown.game == nil:
	case next != 0: // no round has this version, so the next is drawn again
		shown.round.Round, shown.drawing = next, bank.Drawing{Version: -1}
		c.noteDrawn(ctx, shown)
	default:
		shown.reveal = shown.reveal && !crowded
		c.startDrawing(ctx, shown, c.draw)
		if len(shown.ownViews) > 0 {
			c.startDrawing(ctx, shown, c.drawOwnViews)
		}
	}
}

func (c *Clock) startDrawing(ctx context.Context, shown screen, draw func(context.Context, screen)) {
	c.drawing.Go(func() {
		var err error
		defer func() { c.kit.LogFault(ctx, "cannot show a match", err) }()
		defer recoverInto(&err)
		draw(ctx, shown)
	})
}

// attend makes a round's timed move, if that is due, and returns what to draw, if anything.
func (c *Clock) attend(m *match) (screen, error) {
	round, now := m.round, m.tx.Now()
	woken := round.WakeAt != 0 && round.WakeAt <= now
	if !woken && (round.DrawAt == 0 || round.DrawAt > now) { // another process has been here
		return screen{}, nil
	}
	store := m.save
	if woken {
		round.Version, round.Tries = round.Version+1, 0
		if m.open() && m.Deadline <= now {
			if err := m.expire(); err != nil {
				return screen{}, err
			}
			store = m.commit
		}
	}
	if round.Tries >= maxTries {
		if err := m.missEnd(); err != nil {
			return screen{}, err
		}
	}
	if round.Tries >= maxTries || round.Message == "" || m.Followed {
		shown, err := c.screenOf(m)
		if round.DrawAt = 0; !m.open() {
			round.Message = ""
		}
		if m.Next == 0 || err != nil {
			shown = screen{}
		}
		return shown, store()
	}
	reveal, ownViews := m.claimDrawing(), m.claimOwnViews()
	if err := store(); err != nil {
		return screen{}, err
	}
	shown, err := c.screenOf(m)
	shown.reveal, shown.ownViews = reveal, ownViews
	return shown, err
}

// recoverInto turns a panic in a game into an error. It must be deferred.
func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
