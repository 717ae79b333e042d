// Package post delivers what Saloon owes a channel or a player: announcements,
// the redrawing of a match's message, and results that were missed. Each is a
// stored row, written with the move that caused it, so a restart loses none.
package post

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/work"
)

const (
	// postBatch is the most posts that are read as due at once, and senders how many are sent together.
	postBatch, senders = 64, 8
	// firstWait is the time between a post's first two tries. It doubles up to longestWait.
	firstWait, longestWait = 30 * time.Second, 4 * time.Minute
)

// SendPosts sends posts as they fall due, until the context ends. Any number of processes may run it.
func SendPosts(ctx context.Context, k *chat.Kit) {
	for wait := time.Duration(0); work.Pause(ctx, wait); {
		tried, err := SendDue(ctx, k)
		k.LogFault(ctx, "cannot read the posts that are owed", err)
		wait = k.Beat
		if tried == postBatch {
			wait = 0
		}
	}
}

// SendDue tries a batch of the posts that are due, and returns how many it tried.
func SendDue(ctx context.Context, k *chat.Kit) (int, error) {
	due, err := k.Casino.DuePosts(ctx, postBatch)
	if err != nil {
		return 0, err
	}
	var group errgroup.Group
	group.SetLimit(senders)
	for _, p := range due {
		group.Go(func() error {
			nextTry := k.Casino.Now().Add(min(firstWait<<min(p.Tries, 8), longestWait))
			claimed, err := k.Casino.ClaimPost(ctx, p, bank.MillisOf(nextTry))
			if claimed {
				k.LogFault(ctx, "cannot send a post of kind "+p.Kind, try(ctx, k, p))
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return 0, err
	}
	return len(due), nil
}

// try sends a post that has been claimed. It stays owed unless Discord has taken it, or never will.
func try(ctx context.Context, k *chat.Kit, p casino.Post) (err error) {
	defer work.Recover(&err)
	kind, known := k.PostKind(p.Kind)
	if !known {
		return fmt.Errorf("no game words the post %q", p.Name)
	}
	expired := p.ExpiresAt != 0 && p.ExpiresAt.Time().Before(k.Casino.Now())
	if !expired {
		err = deliver(ctx, k, kind, p)
	}
	hopeless := errors.Is(err, bot.ErrUnreachable) || errors.Is(err, bot.ErrBlocked)
	// A post that is gone was sent by an earlier try, and then deleted.
	if err != nil && !hopeless && !errors.Is(err, bot.ErrGone) {
		return err
	}
	// The outcome is stored even if the bot is stopping, or it would be sent again.
	ctx = context.WithoutCancel(ctx)
	if kind.Done != nil {
		if err := kind.Done(ctx, k, p, !expired && !hopeless); err != nil {
			return err
		}
	}
	if hopeless { // a server may delete a channel or shut the bot out, and that is no fault
		k.Log.Warn("a post cannot be delivered", "kind", p.Kind, "error", err)
	}
	return k.Casino.DropPost(ctx, p.Name)
}

func deliver(ctx context.Context, k *chat.Kit, kind chat.PostKind, p casino.Post) error {
	reply, err := kind.Words(ctx, k, p)
	if err != nil || reply.Silent {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, firstWait)
	defer cancel()
	to := bot.MessageRef{Token: p.Token, Channel: bot.ChannelID(p.Channel), Message: bot.MessageID(p.Message)}
	if p.Edit {
		err := k.Edit(ctx, to, reply)
		if !errors.Is(err, bot.ErrGone) && !errors.Is(err, bot.ErrUnreachable) {
			return err
		}
	}
	reply.Key = p.Name
	sent, err := k.Post(ctx, to, reply)
	if reply.Sent != nil {
		reply.Sent(ctx, sent, err)
	}
	return err
}
