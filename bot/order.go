package bot

import (
	"context"
	"sync"
	"time"
)

// pressPatience is how long a press waits for the one before it.
const pressPatience = 5 * time.Second

// pressOrder makes one user's presses on one message act, and redraw it, in
// the order in which they arrived. Otherwise a quick "hold, then draw" could
// draw first, or leave the message showing an older state.
type pressOrder struct {
	mu   sync.Mutex
	last map[presser]chan struct{} // closed when that press has been answered
}

type presser struct {
	user    UserID
	message MessageID
}

// A place is an interaction's place in line.
type place struct {
	// wait returns when the presses ahead have been answered. So does leave,
	// lest a press that is turned away let the next one overtake them.
	wait, leave func()
}

// join must be called in the order of arrival, and every place must be left.
func (o *pressOrder) join(ctx context.Context, in *interaction) place {
	if in.Message.ID == "" {
		return place{func() {}, func() {}}
	}
	who := presser{in.User.ID, in.Message.ID}
	if in.Member != nil {
		who.user = in.Member.User.ID
	}
	answered := make(chan struct{})
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.last == nil {
		o.last = map[presser]chan struct{}{}
	}
	ahead := o.last[who]
	o.last[who] = answered
	wait := sync.OnceFunc(func() {
		if ahead == nil {
			return
		}
		select {
		case <-ahead:
		case <-time.After(pressPatience):
		case <-ctx.Done():
		}
	})
	return place{wait, sync.OnceFunc(func() {
		wait()
		o.mu.Lock()
		defer o.mu.Unlock()
		if o.last[who] == answered {
			delete(o.last, who)
		}
		close(answered)
	})}
}
