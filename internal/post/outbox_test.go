package post_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/post"
)

// A channel stands in for Discord, and keeps the clock.
type channel struct {
	mu               sync.Mutex
	now              time.Time
	editErr, postErr error
	got              []string
}

func (c *channel) take(how string, reply bot.Reply, err error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil {
		c.got = append(c.got, how+" "+reply.Text)
	}
	return err
}

func (c *channel) Edit(_ context.Context, _ bot.MessageRef, reply bot.Reply) error {
	return c.take("edit", reply, c.editErr)
}

func (c *channel) Post(_ context.Context, ref bot.MessageRef, reply bot.Reply) (bot.MessageRef, error) {
	return ref, c.take("post", reply, c.postErr)
}

func (*channel) Dismiss(context.Context, bot.MessageRef) error { return nil }
func (*channel) Check(context.Context, bot.MessageRef) error   { return nil }

func TestAPostIsTriedUntilItIsTakenOrHopeless(t *testing.T) {
	t.Parallel()
	down := errors.New("503")
	for name, c := range map[string]struct {
		edit             bool
		life             time.Duration
		editErr, postErr error
		want             []string
	}{
		"at once":                 {want: []string{"post howdy", "sent"}},
		"after an outage":         {postErr: down, want: []string{"post howdy", "sent"}},
		"as an edit":              {edit: true, editErr: down, want: []string{"edit howdy", "sent"}},
		"in place of a lost edit": {edit: true, editErr: bot.ErrGone, want: []string{"post howdy", "sent"}},
		"with no rights":          {postErr: bot.ErrUnreachable, want: []string{"not sent"}},
		"too late":                {postErr: down, life: time.Hour, want: []string{"not sent"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			discord, url := &channel{now: time.Unix(1.8e9, 0), editErr: c.editErr, postErr: c.postErr}, banktest.URL(t)
			kits := []*chat.Kit{newKit(t, url, discord), newKit(t, url, discord)}
			owed := casino.Post{Name: "one", Kind: "greeting", Facts: "howdy", Channel: "c", Edit: c.edit}
			if c.life > 0 {
				owed.ExpiresAt = bank.MillisOf(discord.now.Add(c.life))
			}
			if err := kits[0].Casino.ChangeRound(t.Context(), "g", 0, func(tx *casino.Tx) error {
				tx.Owe(owed)
				return nil
			}); err != nil {
				t.Fatal(err)
			}
			for hour := range 6 {
				if hour == 3 {
					discord.editErr, discord.postErr = nil, nil
				}
				var racing sync.WaitGroup
				for _, k := range kits {
					racing.Go(func() {
						if _, err := post.SendDue(t.Context(), k); err != nil {
							t.Error(err)
						}
					})
				}
				racing.Wait()
				discord.now = discord.now.Add(time.Hour)
			}
			if !slices.Equal(discord.got, c.want) {
				t.Errorf("got %q, want %q", discord.got, c.want)
			}
		})
	}
}

func newKit(t *testing.T, url string, discord *channel) *chat.Kit {
	t.Helper()
	k := chat.NewKit(casino.New(banktest.Open(t, url), casino.Options{Now: func() time.Time { return discord.now }}), nil, nil)
	k.Connect(discord)
	k.Posts = map[string]chat.PostKind{"greeting": {
		Words: func(_ context.Context, _ *chat.Kit, p casino.Post) (bot.Reply, error) {
			return bot.Reply{Text: p.Facts}, nil
		},
		Done: func(_ context.Context, _ *chat.Kit, _ casino.Post, sent bool) error {
			discord.got = append(discord.got, map[bool]string{true: "sent", false: "not sent"}[sent])
			return nil
		},
	}}
	return k
}
