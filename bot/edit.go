package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/saloon/saloon/internal/discord"
)

// The errors of [Bot.Edit], [Bot.Post] and [Reply.Sent] that trying again cannot mend.
var (
	// ErrGone says that the message has been deleted.
	ErrGone = errors.New("the message is gone")
	// ErrUnreachable says that the token is dead and the channel is closed to
	// the bot. The token of a later press can still reach the message.
	ErrUnreachable = errors.New("the message cannot be reached")
	// ErrBlocked says that the server's AutoMod refuses the message's text.
	ErrBlocked = errors.New("the message was blocked by AutoMod")
)

// ErrCutOff says that nothing was sent, as Discord has banned this address for
// a time or refused the bot's token. No handler is called while that lasts.
var ErrCutOff = discord.ErrCutOff

// ErrUnavailable says that [Bot.Check] had no answer, as Discord is down or the bot is cut off from it.
var ErrUnavailable = errors.New("there is no answer from Discord")

// Edit replaces a message, from any process. It uses the token while that
// lasts, and the channel after that if the message's id is known. It waits
// until [Bot.Run] has connected. The reply's FollowUp, Sent and Then are not used.
func (b *Bot) Edit(ctx context.Context, ref MessageRef, reply Reply) error {
	err := b.reach(ctx, ref, "PATCH", func(call discord.Call) (discord.ShownMessage, error) {
		return b.sendMessage(ctx, call, reply, defaultFileLimit)
	})
	if err != nil {
		return fmt.Errorf("editing a message: %w", err)
	}
	return nil
}

// Check returns nil if a message is still there, and otherwise [ErrUnavailable] or the error that [Bot.Edit] would. It changes nothing that shows.
func (b *Bot) Check(ctx context.Context, ref MessageRef) error {
	err := b.reach(ctx, ref, "GET", func(call discord.Call) (discord.ShownMessage, error) {
		body, err := b.client.Probe(ctx, call)
		return discord.ReadMessage(body), err
	})
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrUnreachable), discord.Refused(err):
		return fmt.Errorf("checking a message: %w", err)
	}
	return fmt.Errorf("checking a message: %w: %w", ErrUnavailable, err)
}

// Dismiss deletes a private message, by its token.
func (b *Bot) Dismiss(ctx context.Context, ref MessageRef) error {
	err := b.reach(ctx, MessageRef{Token: ref.Token}, "DELETE", func(call discord.Call) (discord.ShownMessage, error) {
		_, err := b.client.Do(ctx, call)
		return discord.ShownMessage{}, err
	})
	if err != nil {
		return fmt.Errorf("dismissing a message: %w", err)
	}
	return nil
}

// reach tries a message by its token, with this method, and failing that by an edit through its channel.
func (b *Bot) reach(ctx context.Context, ref MessageRef, method string, try func(discord.Call) (discord.ShownMessage, error)) error {
	err := b.awaitUsable(ctx, ref)
	if err != nil {
		return err
	}
	byChannel := ref.Channel != "" && ref.Message != ""
	err = ErrUnreachable
	if ref.Token != "" && (!byChannel || !b.deadTokens.Contains(ref)) {
		token, id := splitToken(ref.Token)
		call := b.client.ByToken(method, token, id)
		call.AwaitWebhook = !byChannel
		var reached discord.ShownMessage
		reached, err = try(call)
		if reached.ID != "" && ref.Message != "" && reached.ID != ref.Message {
			err = ErrUnreachable // the token is of a press that was answered with a new message
		}
	}
	if byChannel && lost(err) {
		_, err = try(discord.EditInChannel(ref.Channel, ref.Message))
		if err == nil && ref.Token != "" {
			b.deadTokens.Add(ref, struct{}{})
		}
	}
	if discord.HasCode(err, discord.UnknownChannel) {
		return fmt.Errorf("%w with its channel: %w", ErrGone, err)
	}
	return classify(err)
}

// Post sends a new message beside the one that ref names, by its token while
// that lasts and otherwise through its channel. A ref with only a Channel will
// do. A private reply needs a token. Post never sends a message twice, so after
// an error other than [ErrUnreachable] or [ErrBlocked] the message may have
// arrived: see [Reply.Key]. A repeat of a post that was deleted gives [ErrGone].
func (b *Bot) Post(ctx context.Context, ref MessageRef, reply Reply) (MessageRef, error) {
	if err := b.awaitUsable(ctx, ref); err != nil {
		return MessageRef{}, err
	}
	first, second := b.postByToken, b.postInChannel
	if reply.Key != "" {
		first, second = second, first
	}
	posted, err := first(ctx, ref, reply)
	if errors.Is(err, ErrUnreachable) {
		var later error
		posted, later = second(ctx, ref, reply)
		if !errors.Is(later, errNoRoute) {
			err = later
		}
	}
	if err != nil {
		return MessageRef{}, fmt.Errorf("posting a message: %w", err)
	}
	return posted, nil
}

// errNoRoute says that a way of posting was not tried, as the ref has no token, or no channel, for it.
var errNoRoute = fmt.Errorf("%w: it has no token or no channel", ErrUnreachable)

func (b *Bot) postByToken(ctx context.Context, ref MessageRef, reply Reply) (MessageRef, error) {
	if ref.Token == "" {
		return MessageRef{}, errNoRoute
	}
	token, _ := splitToken(ref.Token)
	followUp := b.client.FollowUp(token)
	followUp.AwaitWebhook = ref.Channel == "" || reply.Private
	posted, err := b.sendMessage(ctx, followUp, reply, defaultFileLimit)
	if posted.Private() {
		ref.Channel = ""
	}
	return MessageRef{followUpToken(token, posted.ID), ref.Channel, posted.ID}, classify(err)
}

func (b *Bot) postInChannel(ctx context.Context, ref MessageRef, reply Reply) (MessageRef, error) {
	if ref.Channel == "" || reply.Private {
		return MessageRef{}, errNoRoute
	}
	posted, err := b.sendMessage(ctx, discord.PostInChannel(ref.Channel, cmp.Or(reply.Key, rand.Text())), reply, defaultFileLimit)
	return MessageRef{Channel: ref.Channel, Message: posted.ID}, classify(err)
}

// awaitUsable waits for the bot to connect and, since Discord knows no token
// before its first response, for any that this process still owes.
func (b *Bot) awaitUsable(ctx context.Context, ref MessageRef) error {
	token, _ := splitToken(ref.Token)
	if responded, ok := b.unanswered.Load(token); ok {
		if err := awaitClosed(ctx, responded.(chan struct{})); err != nil {
			return err
		}
	}
	return awaitClosed(ctx, b.client.Known())
}

func awaitClosed(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// followUpToken returns the [MessageRef.Token] of a follow-up. A bare token
// reaches its interaction's original: the reply, or the message that was pressed.
func followUpToken(token string, id MessageID) string { return token + "/" + string(id) }

// splitToken returns the interaction's token in a [MessageRef.Token], and its name for the message.
func splitToken(token string) (string, MessageID) {
	token, id, _ := strings.Cut(token, "/")
	return token, cmp.Or(MessageID(id), discord.Original)
}

func blocked(err error) bool {
	return discord.HasCode(err, discord.BlockedByAutoMod, discord.HarmfulLink)
}

// classify marks Discord's refusal as [ErrGone], [ErrUnreachable] or [ErrBlocked], if it is one of them.
func classify(err error) error {
	switch {
	case blocked(err):
		return fmt.Errorf("%w: %w", ErrBlocked, err)
	case discord.HasCode(err, discord.UnknownMessage):
		return fmt.Errorf("%w: %w", ErrGone, err)
	case discord.HasCode(err, discord.UnknownChannel, discord.UnknownWebhook, discord.UnknownInteraction, discord.ExpiredToken, discord.TooManyFollowUps, discord.ThreadArchived),
		discord.HasStatus(err, http.StatusForbidden) && !discord.HasCode(err, discord.BlockedByProxy):
		return fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	return err
}

// lost reports whether the route that was tried will never reach the message.
func lost(err error) bool {
	err = classify(err)
	return errors.Is(err, ErrGone) || errors.Is(err, ErrUnreachable)
}
