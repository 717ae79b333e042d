package host

import "context"

// MostResults is how many finished rounds one tick may draw.
const MostResults = mostResults

// Tick does once what [Clock.Run] does for ever, and waits for its drawings.
func (c *Clock) Tick(ctx context.Context) (due int, err error) {
	defer c.working.Wait()
	return c.wakeDue(ctx, true)
}

// StartTick is Tick, but does not wait.
func (c *Clock) StartTick(ctx context.Context) (due int, err error) { return c.wakeDue(ctx, true) }
