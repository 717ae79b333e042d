package work

import (
	"context"
	"errors"
	"time"
)

// ErrOverdue is the error of work that was stopped at its deadline.
var ErrOverdue = errors.New("work: stopped far past its predicted time")

// Allowance returns how long work may run that is predicted to take so long. The margin is for a slow or busy machine.
func Allowance(predicted time.Duration) time.Duration { return 5*time.Second + 3*predicted }

// Within runs do with a context that ends after a limit, which it must heed. If that stops it, the error is [ErrOverdue].
func Within(ctx context.Context, limit time.Duration, do func(context.Context) error) error {
	ctx, stop := context.WithTimeoutCause(ctx, limit, ErrOverdue)
	defer stop()
	err := do(ctx)
	if err != nil && errors.Is(context.Cause(ctx), ErrOverdue) {
		return ErrOverdue
	}
	return err
}
