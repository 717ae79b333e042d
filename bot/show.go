package bot

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/saloon/saloon/internal/work"
)

// showing paces the edits of one message. A state that is overtaken before
// its turn is never sent, so showing costs the work nothing.
type showing struct {
	latest atomic.Pointer[Reply]
	wake   chan struct{}
	cancel context.CancelFunc
	done   chan struct{}
}

// startShowing calls edit at most once a gap, starting a gap from now.
func startShowing(gap time.Duration, edit func(Reply) error) *showing {
	ctx, cancel := context.WithCancel(context.Background())
	s := &showing{wake: make(chan struct{}, 1), cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(s.done)
		for work.Pause(ctx, gap) {
			select {
			case <-ctx.Done():
			case <-s.wake:
				if state := s.latest.Swap(nil); state != nil {
					_ = edit(*state) // the next state may fare better
				}
			}
		}
	}()
	return s
}

func (s *showing) show(state Reply) {
	s.latest.Store(&state)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// stop waits for an edit in flight, so that none can land after the last state.
func (s *showing) stop() {
	s.cancel()
	<-s.done
}
