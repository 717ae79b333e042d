package bot

import (
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/saloon/saloon/internal/discord"
)

// heavyUpload is the size of files that might not reach Discord within its three seconds.
const heavyUpload = 1 << 20

// An exchange is one interaction and what has been said in answer.
type exchange struct {
	bot           *Bot
	life          lifetimes
	in            *discord.Interaction
	request       *Request
	command       Command
	received      time.Time
	place         place
	lag           time.Duration // its age when it was received
	queued        bool
	responded     chan struct{} // closed once the first response has been sent or given up
	respondedOnce sync.Once

	outcome         Outcome
	failure         error // the handler's
	lost            bool  // the handler did not run, or failed other than by refusing
	dead            error // why no answer can be sent: it is too late, or the bot is cut off
	deferredAfter   time.Duration
	deferred        discord.CallbackType // or 0
	deferredPrivate bool
}

func (x *exchange) age() time.Duration { return x.lag + time.Since(x.received) }

func (x *exchange) leaveQueue() {
	if x.queued {
		x.queued = false
		x.bot.queue.leave()
	}
}

func (x *exchange) markResponded() {
	x.respondedOnce.Do(func() {
		close(x.responded)
		x.bot.unanswered.Delete(x.in.Token)
	})
}

// respondWith sends a first response that is not a message.
func respondWith[T any](x *exchange, kind discord.CallbackType, data T) error {
	_, err := discord.Send(x.life.sends, x.bot.client, x.in.Callback(kind), data, nil)
	return err
}

// postpone defers. Where a message was pressed on it does so silently, which
// leaves the reply free to be an update or a new message, public or private.
func (x *exchange) postpone(private bool) {
	kind, deferral := discord.DeferCallback, discord.Deferral{}
	if x.in.Message.ID != "" {
		kind = discord.SilentDeferCallback
	} else if private {
		deferral.Flags = discordgo.MessageFlagsEphemeral
	}
	err := respondWith(x, kind, deferral)
	x.markResponded()
	if discord.HasCode(err, discord.UnknownInteraction) || errors.Is(err, ErrCutOff) {
		x.dead = err
	} else if err != nil && !discord.HasCode(err, discord.AlreadyAcknowledged) {
		x.logError("cannot defer", err)
	}
	if err == nil || discord.MayHaveArrived(err) {
		x.deferred, x.deferredPrivate, x.deferredAfter = kind, private, time.Since(x.received)
	}
}

// answer sends the reply, and returns the message that now shows it.
func (x *exchange) answer(reply Reply) (MessageRef, error) {
	if errors.Is(x.failure, ErrAnsweredElsewhere) {
		return MessageRef{}, ErrAnsweredElsewhere
	}
	message, err := x.respond(reply)
	if discord.HasCode(err, discord.AlreadyAcknowledged) {
		if x.outcome == Shed || x.outcome == Slowed || !x.adoptDeferral() {
			return MessageRef{}, ErrAnsweredElsewhere
		}
		message, err = x.respond(reply)
	}
	if err == nil {
		return message, nil
	}
	x.logUndelivered("cannot send a reply", err)
	x.outcome = Undelivered
	if excuse := excuseFor(err); excuse != "" {
		x.outcome = Failed
		if err := x.apologise(excuse); err != nil {
			x.logError("cannot apologise", err)
		}
	}
	return MessageRef{}, classify(err)
}

// apologise answers a press in silence first, so that its token still stands for the message that was pressed.
func (x *exchange) apologise(excuse string) error {
	if x.in.Message.ID != "" {
		if err := x.acknowledge(); err != nil {
			return err
		}
	}
	_, err := x.deliver(Reply{Text: excuse, Private: true})
	return err
}

// excuseFor words Discord's refusal of a reply, if a plainer one could take its place.
func excuseFor(err error) string {
	switch {
	case blocked(err):
		return blockedText
	case errors.Is(err, errMalformed), discord.HasStatus(err, http.StatusBadRequest):
		return apologyText
	}
	return ""
}

func (x *exchange) respond(reply Reply) (MessageRef, error) {
	switch {
	case x.dead != nil:
		return MessageRef{}, x.dead
	case reply.Modal != nil && x.deferred != 0: // only a first response can be a form
		return x.deliver(Reply{Text: lateFormText, Private: true})
	case reply.Modal != nil:
		return MessageRef{}, x.openModal(*reply.Modal)
	case reply.Silent:
		return x.request.Origin, x.acknowledge()
	}
	return x.deliver(reply)
}

// adoptDeferral is called when another process has sent the first response, as
// happens while two run one shard. If that only deferred, the answer is still owed.
func (x *exchange) adoptDeferral() bool {
	if x.age() < x.bot.timing.deferAfter*2/3 {
		return false // too soon for a deferral
	}
	body, err := x.bot.client.Do(x.life.sends, x.bot.client.ByToken("GET", x.in.Token, discord.Original))
	switch m := discord.ReadMessage(body); {
	case err != nil:
		return false
	case m.Loading():
		x.deferred, x.deferredPrivate = discord.DeferCallback, m.Private()
	case m.ID == x.in.Message.ID:
		x.deferred = discord.SilentDeferCallback
	}
	return x.deferred != 0
}

// acknowledge answers a press without changing anything.
func (x *exchange) acknowledge() error {
	switch {
	case x.in.Message.ID == "":
		return malformed("only a press can be answered in silence")
	case x.deferred != 0:
		return nil
	}
	err := respondWith(x, discord.SilentDeferCallback, discord.Deferral{})
	if err == nil {
		x.deferred = discord.SilentDeferCallback
	}
	return err
}

func (x *exchange) openModal(modal Modal) error {
	data, err := modal.wire()
	if err == nil {
		err = respondWith(x, discord.ModalCallback, data)
	}
	return err
}
