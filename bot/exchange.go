package bot

import (
	"errors"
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
	bot        *Bot
	life       lifetimes
	in         interaction
	request    *Request
	command    Command
	received   time.Time
	place      place
	leaveQueue func() // may be called again

	outcome         Outcome
	failure         error // the handler's
	deferredAfter   time.Duration
	deferred        callbackType // or 0
	deferredPrivate bool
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
	if err != nil {
		x.logError("cannot defer", err)
	}
	if err == nil || mayHaveArrived(err) {
		x.deferred, x.deferredPrivate, x.deferredAfter = kind, private, time.Since(x.received)
	}
}

// answer sends the reply, and returns the message that now shows it.
func (x *exchange) answer(reply Reply) (MessageRef, error) {
	var message MessageRef
	var err error
	switch {
	case errors.Is(x.failure, ErrAnsweredElsewhere):
		return MessageRef{}, ErrAnsweredElsewhere
	case reply.Modal != nil:
		err = x.openModal(*reply.Modal)
	case reply.Silent:
		message, err = x.request.Origin, x.acknowledge()
	default:
		message, err = x.deliver(reply)
	}
	if err == nil {
		return message, nil
	}
	x.logError("cannot send a reply", err)
	x.outcome = Undelivered
	if errors.Is(err, errMalformed) || hasStatus(err, 400) && !hasCode(err, alreadyAcknowledged) {
		x.outcome = Failed
		if _, err := x.deliver(Reply{Text: apologyText, Private: true}); err != nil {
			x.logError("cannot apologise", err)
		}
	}
	return MessageRef{}, classify(err)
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

// deliver sends a message by the route that the first response has left open.
func (x *exchange) deliver(reply Reply) (MessageRef, error) {
	update := reply.Update && x.in.Message.ID != ""
	weight := 0
	for _, f := range reply.Files {
		weight += len(f.Data)
	}
	if x.deferred == 0 && weight > heavyUpload {
		x.postpone(reply.Private)
	}
	switch {
	case update:
		return x.request.Origin, x.update(reply)
	case x.deferred == 0:
		c := x.callback(messageCallback)
		if reply.Sent != nil {
			c.path += "?with_response=true"
		}
		return x.post(c, reply)
	case x.deferred == silentDeferCallback:
		return x.post(x.bot.followUpCall(x.in.Token), reply)
	case reply.Private && !x.deferredPrivate:
		return x.whisper(reply)
	}
	return x.post(x.bot.editCall(x.in.Token, original), reply)
}

// update replaces the message that was pressed.
func (x *exchange) update(reply Reply) error {
	if x.deferred == 0 {
		c := x.callback(updateCallback)
		if reply.KeepFiles {
			c.kept = x.in.Message.files() // an update that leaves the list out may lose them
		}
		_, err := x.send(c, reply)
		if !reply.KeepFiles || !hasCode(err, invalidBody) {
			return err
		}
		// The files have changed since the press. An edit keeps them without naming them.
		if err := x.acknowledge(); err != nil {
			return err
		}
	}
	return x.edit(original, reply)
}

// whisper answers in private after a public defer. The public placeholder must
// be filled first, or Discord would put the private message in its place.
func (x *exchange) whisper(reply Reply) (MessageRef, error) {
	if err := x.edit(original, Reply{Text: "Answered in private."}); err != nil {
		return MessageRef{}, err
	}
	message, err := x.post(x.bot.followUpCall(x.in.Token), reply)
	if err == nil {
		remove := x.bot.editCall(x.in.Token, original)
		remove.method = "DELETE"
		_, _ = x.bot.rest.do(x.life.sends, remove) // if it stays, it is still true
	}
	return message, err
}

// post sends a reply that is not an update, and returns its message.
func (x *exchange) post(c call, reply Reply) (MessageRef, error) {
	body, err := x.send(c, reply)
	if err != nil {
		return MessageRef{}, err
	}
	m := readPosted(body)
	return x.in.ref(m.ID, reply.Private || m.private()), nil
}

func (x *exchange) edit(id MessageID, reply Reply) error {
	_, err := x.send(x.bot.editCall(x.in.Token, id), reply)
	return err
}

func (x *exchange) send(c call, reply Reply) ([]byte, error) {
	return x.bot.sendMessage(x.life.sends, c, reply, x.request.FileLimit)
}
