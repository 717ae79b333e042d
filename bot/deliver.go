package bot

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
	if x.deferred == 0 && !reply.KeepFiles {
		_, err := x.send(x.callback(updateCallback), reply)
		return err
	}
	// Only an edit is documented to keep the files that it leaves out.
	if err := x.acknowledge(); err != nil {
		return err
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
	ref := x.in.ref(m.ID, reply.Private || m.private())
	if c.creates {
		ref.Token = followUpToken(ref.Token, m.ID)
	}
	return ref, nil
}

func (x *exchange) edit(id MessageID, reply Reply) error {
	_, err := x.send(x.bot.editCall(x.in.Token, id), reply)
	return err
}

func (x *exchange) send(c call, reply Reply) ([]byte, error) {
	return x.bot.sendMessage(x.life.sends, c, reply, x.request.FileLimit)
}
