package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
)

// The errors of [Bot.Edit], [Bot.Post] and [Reply.Sent] that trying again cannot mend.
var (
	// ErrGone says that the message has been deleted.
	ErrGone = errors.New("the message is gone")
	// ErrUnreachable says that the token is dead and the channel is closed to
	// the bot. The token of a later press can still reach the message.
	ErrUnreachable = errors.New("the message cannot be reached")
)

// Edit replaces a message, from any process. It uses the token while that
// lasts, and the channel after that if the message's id is known. It waits
// until [Bot.Run] has connected. The reply's FollowUp, Sent and Then are not used.
func (b *Bot) Edit(ctx context.Context, ref MessageRef, reply Reply) error {
	if err := b.awaitUsable(ctx, ref); err != nil {
		return err
	}
	byChannel := ref.Channel != "" && ref.Message != ""
	err := ErrUnreachable
	if ref.Token != "" {
		edit := b.editCall(ref.Token, cmp.Or(ref.Message, original))
		edit.awaitWebhook = !byChannel
		_, err = b.sendMessage(ctx, edit, reply, defaultFileLimit)
	}
	if byChannel && lost(err) {
		path := "/channels/" + string(ref.Channel) + "/messages/" + string(ref.Message)
		_, err = b.sendMessage(ctx, call{method: "PATCH", path: path}, reply, defaultFileLimit)
	}
	if hasCode(err, unknownChannel) {
		return fmt.Errorf("editing a message: %w with its channel: %w", ErrGone, err)
	}
	if err != nil {
		return fmt.Errorf("editing a message: %w", classify(err))
	}
	return nil
}

// Post sends a new message beside the one that ref names, by its token while
// that lasts and otherwise through its channel. A ref with only a Channel will
// do. A private reply needs a token. Post never sends a message twice, so after
// an error other than [ErrUnreachable] the message may have arrived.
func (b *Bot) Post(ctx context.Context, ref MessageRef, reply Reply) (MessageRef, error) {
	if err := b.awaitUsable(ctx, ref); err != nil {
		return MessageRef{}, err
	}
	byChannel := ref.Channel != "" && !reply.Private
	var body []byte
	err := ErrUnreachable
	if ref.Token != "" {
		followUp := b.followUpCall(ref.Token)
		followUp.awaitWebhook = !byChannel
		body, err = b.sendMessage(ctx, followUp, reply, defaultFileLimit)
	}
	if byChannel && lost(err) {
		const maxNonce = 25
		post := call{method: "POST", path: "/channels/" + string(ref.Channel) + "/messages", nonce: rand.Text()[:maxNonce]}
		ref.Token = ""
		body, err = b.sendMessage(ctx, post, reply, defaultFileLimit)
	}
	if err != nil {
		return MessageRef{}, fmt.Errorf("posting a message: %w", classify(err))
	}
	posted := readPosted(body)
	if ref.Message = posted.ID; posted.private() {
		ref.Channel = ""
	}
	return ref, nil
}

// awaitUsable waits for the bot to connect and, since Discord knows no token
// before its first response, for any that this process still owes.
func (b *Bot) awaitUsable(ctx context.Context, ref MessageRef) error {
	if responded, ok := b.unanswered.Load(ref.Token); ok {
		if err := awaitClosed(ctx, responded.(chan struct{})); err != nil {
			return err
		}
	}
	return awaitClosed(ctx, b.known)
}

func awaitClosed(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// classify marks Discord's refusal as [ErrGone] or [ErrUnreachable], if it is either.
func classify(err error) error {
	switch {
	case hasCode(err, unknownMessage):
		return fmt.Errorf("%w: %w", ErrGone, err)
	case hasCode(err, unknownChannel, unknownWebhook, unknownInteraction, expiredToken, tooManyFollowUps, threadArchived),
		hasStatus(err, http.StatusForbidden):
		return fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	return err
}

// lost reports whether the route that was tried will never reach the message.
func lost(err error) bool {
	err = classify(err)
	return errors.Is(err, ErrGone) || errors.Is(err, ErrUnreachable)
}
