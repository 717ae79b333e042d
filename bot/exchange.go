package bot

import (
	"errors"
	"net/http"
	"sync"
	"time"
)

// A callbackType is the kind of an interaction's first response.
type callbackType int

const (
	messageCallback     callbackType = 4
	deferCallback       callbackType = 5 // shows "thinking"
	silentDeferCallback callbackType = 6
	updateCallback      callbackType = 7
	suggestCallback     callbackType = 8
	modalCallback       callbackType = 9
)

const (
	// original stands for the id of the message that the first response made or updated.
	original MessageID = "@original"
	// heavyUpload is the size of files that might not reach Discord within its three seconds.
	heavyUpload = 1 << 20
)

// An exchange is one interaction and what has been said in answer.
type exchange struct {
	bot           *Bot
	life          lifetimes
	in            *interaction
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
	dead            error // Discord's word that it is too late to answer
	deferredAfter   time.Duration
	deferred        callbackType // or 0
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

func (x *exchange) callback(kind callbackType) call {
	return call{method: "POST", path: "/interactions/" + string(x.in.ID) + "/" + x.in.Token + "/callback", token: x.in.Token, callback: kind}
}

func (b *Bot) editCall(token string, id MessageID) call {
	return call{method: "PATCH", path: "/webhooks/" + b.app + "/" + token + "/messages/" + string(id), token: token, awaitWebhook: true}
}

func (b *Bot) followUpCall(token string) call {
	return call{method: "POST", path: "/webhooks/" + b.app + "/" + token, token: token, creates: true, awaitWebhook: true}
}

// postpone defers. Where a message was pressed on it does so silently, which
// leaves the reply free to be an update or a new message, public or private.
func (x *exchange) postpone(private bool) {
	kind, flags := deferCallback, wireFlags{}
	if x.in.Message.ID != "" {
		kind = silentDeferCallback
	} else if private {
		flags.Flags = ephemeralFlag
	}
	_, err := send(x.life.sends, x.bot.rest, x.callback(kind), flags, nil)
	x.markResponded()
	if hasCode(err, unknownInteraction) {
		x.dead = err
	} else if err != nil && !hasCode(err, alreadyAcknowledged) {
		x.logError("cannot defer", err)
	}
	if err == nil || mayHaveArrived(err) {
		x.deferred, x.deferredPrivate, x.deferredAfter = kind, private, time.Since(x.received)
	}
}

// answer sends the reply, and returns the message that now shows it.
func (x *exchange) answer(reply Reply) (MessageRef, error) {
	if errors.Is(x.failure, ErrAnsweredElsewhere) {
		return MessageRef{}, ErrAnsweredElsewhere
	}
	message, err := x.respond(reply)
	if hasCode(err, alreadyAcknowledged) {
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
		if _, err := x.deliver(Reply{Text: excuse, Private: true}); err != nil {
			x.logError("cannot apologise", err)
		}
	}
	return MessageRef{}, classify(err)
}

// excuseFor words Discord's refusal of a reply, if a plainer one could take its place.
func excuseFor(err error) string {
	switch {
	case blocked(err):
		return blockedText
	case errors.Is(err, errMalformed), hasStatus(err, http.StatusBadRequest):
		return apologyText
	}
	return ""
}

func (x *exchange) respond(reply Reply) (MessageRef, error) {
	switch {
	case x.dead != nil:
		return MessageRef{}, x.dead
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
	fetch := x.bot.editCall(x.in.Token, original)
	fetch.method = "GET"
	body, err := x.bot.rest.do(x.life.sends, fetch)
	switch m := readPosted(body); {
	case err != nil:
		return false
	case m.Flags&loadingFlag != 0:
		x.deferred, x.deferredPrivate = deferCallback, m.private()
	case m.ID == x.in.Message.ID:
		x.deferred = silentDeferCallback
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
	_, err := send(x.life.sends, x.bot.rest, x.callback(silentDeferCallback), wireFlags{}, nil)
	if err == nil {
		x.deferred = silentDeferCallback
	}
	return err
}

func (x *exchange) openModal(modal Modal) error {
	if x.deferred != 0 {
		return malformed("a modal came too late to be opened")
	}
	data, err := modal.wire()
	if err == nil {
		_, err = send(x.life.sends, x.bot.rest, x.callback(modalCallback), data, nil)
	}
	return err
}
