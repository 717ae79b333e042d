package match

import "context"

// Tick does once what [Clock.Run] does for ever, and waits for its drawings.
func (c *Clock) Tick(ctx context.Context) (due int, err error) {
	rounds, err := c.kit.Casino.DueRounds(ctx, wakeBatch)
	for _, round := range rounds {
		c.wake(ctx, round, true)
	}
	c.drawing.Wait()
	return len(rounds), err
}
