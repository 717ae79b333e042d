package bot

import (
	"errors"

	"github.com/saloon/saloon/internal/discord"
)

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
		call := x.in.Callback(discord.MessageCallback)
		if reply.Sent != nil {
			call = call.WithResponse()
		}
		return x.post(call, reply)
	case x.deferred == discord.SilentDeferCallback:
		return x.followUp(reply)
	case reply.Private && !x.deferredPrivate:
		return x.whisper(reply)
	}
	return x.post(x.bot.client.ByToken("PATCH", x.in.Token, discord.Original), reply)
}

// update replaces the message that was pressed.
func (x *exchange) update(reply Reply) error {
	if x.deferred == 0 && !reply.KeepFiles {
		_, err := x.send(x.in.Callback(discord.UpdateCallback), reply)
		if discord.HasCode(err, discord.UnknownMessage) { // deleted since the press, which still needs its answer
			return errors.Join(err, x.acknowledge())
		}
		return err
	}
	// Only an edit is documented to keep the files that it leaves out.
	if err := x.acknowledge(); err != nil {
		return err
	}
	return x.edit(discord.Original, reply)
}

// whisper answers in private after a public defer. The public placeholder must
// be filled first, or Discord would put the private message in its place.
func (x *exchange) whisper(reply Reply) (MessageRef, error) {
	if err := x.edit(discord.Original, Reply{Text: "Answered in private."}); err != nil {
		return MessageRef{}, err
	}
	message, err := x.followUp(reply)
	if err == nil {
		_, _ = x.bot.client.Do(x.life.sends, x.bot.client.ByToken("DELETE", x.in.Token, discord.Original)) // if it stays, it is still true
	}
	return message, err
}

// post sends a reply that is not an update, and returns its message.
func (x *exchange) post(call discord.Call, reply Reply) (MessageRef, error) {
	m, err := x.send(call, reply)
	if err != nil {
		return MessageRef{}, err
	}
	return newRef(x.in, m.ID, reply.Private || m.Private()), nil
}

func (x *exchange) followUp(reply Reply) (MessageRef, error) {
	ref, err := x.post(x.bot.client.FollowUp(x.in.Token), reply)
	if err == nil {
		ref.Token = followUpToken(ref.Token, ref.Message)
	}
	return ref, err
}

func (x *exchange) edit(id MessageID, reply Reply) error {
	_, err := x.send(x.bot.client.ByToken("PATCH", x.in.Token, id), reply)
	return err
}

func (x *exchange) send(call discord.Call, reply Reply) (discord.ShownMessage, error) {
	return x.bot.sendMessage(x.life.sends, call, reply, x.request.FileLimit)
}
