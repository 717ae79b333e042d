package bot

import (
	"context"
)

// tell calls the reply's Sent.
func (x *exchange) tell(reply Reply, message MessageRef, err error) {
	if reply.Sent == nil {
		return
	}
	if err != nil {
		message = MessageRef{}
	}
	if _, err := survive(func() (struct{}, error) {
		reply.Sent(x.life.handlers, message, err)
		return struct{}{}, nil
	}); err != nil {
		x.logError("a reply's Sent failed", err)
	}
}

// sendFollowUp sends a reply's FollowUp, unless the reply itself failed with err.
func (x *exchange) sendFollowUp(note *Reply, err error) {
	if note == nil {
		return
	}
	var message MessageRef
	if err == nil {
		private := *note
		private.Private = true
		message, err = x.followUp(private)
		if err != nil {
			x.logUndelivered("cannot send a follow-up", err)
		}
	}
	x.tell(*note, message, classify(err))
}

// promoteFollowUp returns the FollowUp of a Silent reply as a reply in its own right.
func (r Reply) promoteFollowUp() Reply {
	note := *r.FollowUp
	note.Private, note.FollowUp, note.Then = true, nil, r.Then
	if own := note.Sent; r.Sent != nil {
		note.Sent = func(ctx context.Context, message MessageRef, err error) {
			r.Sent(ctx, message, err)
			if own != nil {
				own(ctx, message, err)
			}
		}
	}
	return note
}

// finish runs the reply's Then, and any that follows from it, on the message that shows it.
func (x *exchange) finish(reply Reply, message MessageRef, delivered bool) {
	if reply.Then == nil {
		return
	}
	ctx, cancel := context.WithDeadline(x.life.thens, x.received.Add(x.bot.timing.tokenLife))
	defer cancel()
	editable := delivered && x.outcome == Answered && reply.Modal == nil
	if !editable {
		cancel()
	}
	_, id := splitToken(message.Token)
	edit := func(state Reply) error {
		if !editable {
			return nil
		}
		err := x.edit(id, state)
		if lost(err) {
			editable = false
			cancel()
		} else if err != nil {
			x.logUndelivered("cannot edit a reply", err)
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
		if reply.Silent {
			continue
		}
		if excuse := excuseFor(edit(reply)); excuse != "" {
			_ = edit(Reply{Text: excuse}) // edit logs its failure
		}
	}
}
