package bot

import (
	"context"
	"encoding/json"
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

// answer sends the reply, and returns the message that now shows it, if any.
func (x *exchange) answer(reply Reply) MessageID {
	var id MessageID
	var err error
	if reply.Modal != nil {
		err = x.openModal(*reply.Modal)
	} else {
		id, err = x.deliver(reply)
	}
	if err == nil {
		return id
	}
	x.logError("cannot send a reply", err)
	x.outcome = Undelivered
	if errors.Is(err, errMalformed) || hasStatus(err, 400) && !hasCode(err, alreadyAcknowledged) {
		x.outcome = Failed
		if _, err := x.deliver(Reply{Text: apologyText, Private: true}); err != nil {
			x.logError("cannot apologise", err)
		}
	}
	return ""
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
func (x *exchange) deliver(reply Reply) (MessageID, error) {
	update := reply.Update && x.in.Message.ID != ""
	weight := 0
	for _, f := range reply.Files {
		weight += len(f.Data)
	}
	if x.deferred == 0 && weight > heavyUpload {
		x.postpone(reply.Private)
	}
	switch {
	case x.deferred == 0 && update:
		return original, x.send(x.callback(updateCallback), reply)
	case x.deferred == 0:
		return original, x.send(x.callback(messageCallback), reply)
	case x.deferred == silentDeferCallback && !update:
		return x.followUp(reply)
	case x.deferred == deferCallback && reply.Private && !x.deferredPrivate:
		return x.whisper(reply)
	}
	return original, x.edit(original, reply)
}

// whisper answers in private after a public defer. The public placeholder must
// be filled first, or Discord would put the private message in its place.
func (x *exchange) whisper(reply Reply) (MessageID, error) {
	if err := x.edit(original, Reply{Text: "Answered in private."}); err != nil {
		return "", err
	}
	id, err := x.followUp(reply)
	if err == nil {
		remove := x.bot.editCall(x.in.Token, original)
		remove.method = "DELETE"
		_, _ = x.bot.rest.do(x.life.sends, remove) // if it stays, it is still true
	}
	return id, err
}

func (x *exchange) followUp(reply Reply) (MessageID, error) {
	c := call{method: "POST", path: "/webhooks/" + x.bot.app + "/" + x.in.Token, token: x.in.Token, creates: true, awaitWebhook: true}
	body, err := x.bot.sendMessage(x.life.sends, c, reply, x.request.FileLimit)
	if err != nil {
		return "", err
	}
	var message struct {
		ID MessageID `json:"id"`
	}
	err = json.Unmarshal(body, &message)
	return message.ID, err
}

func (x *exchange) edit(id MessageID, reply Reply) error {
	return x.send(x.bot.editCall(x.in.Token, id), reply)
}

func (x *exchange) send(c call, reply Reply) error {
	return x.bot.sendReply(x.life.sends, c, reply, x.request.FileLimit)
}

// finish runs the reply's Then, and any that follows from it, on the message with this id.
func (x *exchange) finish(reply Reply, id MessageID) {
	if reply.Then == nil {
		return
	}
	ctx, cancel := context.WithDeadline(x.life.thens, x.received.Add(x.bot.timing.tokenLife))
	defer cancel()
	if id == "" || x.outcome != Answered {
		id = ""
		cancel()
	}
	edit := func(state Reply) error {
		if id == "" {
			return nil
		}
		err := x.edit(id, state)
		if gone(err) {
			id = ""
			cancel()
		} else if err != nil {
			x.logError("cannot edit a reply", err)
		}
		return err
	}
	for reply.Then != nil {
		then := reply.Then
		shows := startShowing(x.bot.timing.editGap, edit)
		var err error
		reply, err = survive(func() (Reply, error) { return then(ctx, shows.show) })
		shows.stop()
		if err != nil {
			reply = Reply{}
			reply.Text, _ = x.explain(ctx, err)
		}
		if err := edit(reply); errors.Is(err, errMalformed) || hasStatus(err, 400) {
			_ = edit(Reply{Text: apologyText})
		}
	}
}
