package bot

import (
	"context"
	"sync"
	"time"

	"github.com/saloon/saloon/internal/discord"
)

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

func presserOf(in *discord.Interaction) presser { return presser{in.Maker().User.ID, in.Message.ID} }

// A place is an interaction's place in line.
type place struct {
	// wait returns when the presses ahead have been answered, or false if it gives up on them.
	wait func() bool
	// leave waits too, lest a press that is turned away let the next one overtake them.
	leave func()
}

// join must be called in the order of arrival, and every place must be left.
func (o *pressOrder) join(ctx context.Context, in *discord.Interaction, patience time.Duration) place {
	if in.Message.ID == "" {
		return place{func() bool { return true }, func() {}}
	}
	who := presserOf(in)
	answered := make(chan struct{})
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.last == nil {
		o.last = map[presser]chan struct{}{}
	}
	ahead := o.last[who]
	o.last[who] = answered
	wait := sync.OnceValue(func() bool {
		if ahead == nil {
			return true
		}
		select {
		case <-ahead:
			return true
		case <-time.After(patience):
		case <-ctx.Done():
		}
		return false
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

// leavePlace lets the user's next press go ahead, once it can tell whether this one was lost.
func (x *exchange) leavePlace() {
	x.place.wait()
	switch asked := x.request.lostPress; {
	case x.in.Message.ID == "":
	case x.lost:
		x.bot.lostPresses.Add(presserOf(x.in), struct{}{})
	case asked != nil && asked.Load() && (x.outcome == Answered || x.outcome == Refused):
		x.bot.lostPresses.Remove(presserOf(x.in))
	}
	x.place.leave()
}
