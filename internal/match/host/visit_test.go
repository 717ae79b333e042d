package host_test

import (
	"context"
	"strings"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// slowPosts hands over each new message, and delivers it once released.
type slowPosts struct {
	*floor
	sent     chan bot.Reply
	released chan struct{}
}

func (s slowPosts) Post(_ context.Context, ref bot.MessageRef, reply bot.Reply) (bot.MessageRef, error) {
	s.sent <- reply
	<-s.released
	return ref, nil
}

func TestAVisitorIsToldOnceHoweverSlowlyItIsSent(t *testing.T) {
	t.Parallel()
	f, ctx := newFloor(t), t.Context()
	p := f.start()
	slow := slowPosts{f, make(chan bot.Reply, 3), make(chan struct{})}
	p.kit.Connect(slow)
	p.kit.Visits.Open()
	sure(0, p.casino.Change(ctx, p.caller("ann"), 0, func(tx *casino.Tx) error {
		tx.Me.Records[bank.SealRenewed] = 1
		return nil
	}))(t)
	visit := func() {
		p.kit.Visits.Add(chat.Visit{Player: p.caller("ann").Player, Token: "token"})
		sure(p.clock.StartTick(ctx))(t)
	}

	visit()
	if first := <-slow.sent; !first.Private || !strings.Contains(first.Text, "Your seal has changed") {
		t.Errorf("ann is told %+v", first)
	}
	visit()
	close(slow.released)
	p.tick()
	visit()
	p.tick()
	if more := len(slow.sent); more != 0 {
		t.Errorf("ann is told %d more times", more)
	}
}
