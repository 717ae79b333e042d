package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"
)

// What the bot says for itself.
const (
	apologyText      = "Sorry, something went wrong on my side. Please try again in a moment."
	interruptedText  = "Sorry, I had to stop before that was finished. Please try again in a moment."
	staleCommandText = "I don't know that command any more. Type `/` to see the current ones."
	staleActionText  = "That button no longer works. Run the command again for a fresh one."
	tooFastText      = "Easy, partner: that's faster than I deal. Wait a second and try again."
	tooBusyText      = "Sorry, I'm run off my feet just now, so I did nothing with that. Please try again in a few seconds."
)

// run answers one interaction.
func (x *exchange) run() {
	defer x.leaveQueue()
	defer x.place.leave()
	if !x.bot.seen.add(x.in.ID) {
		return
	}
	x.request = x.in.request()
	x.route()
	typing := x.in.Type == discordgo.InteractionApplicationCommandAutocomplete
	if x.outcome != Shed && !x.bot.players.allow(playerKey{x.request.User.ID, typing}, x.received) {
		x.outcome = Slowed
	}
	if typing {
		x.suggest()
		x.report(x.command.Name + " (typing)")
		return
	}
	reply := x.handle()
	x.leaveQueue()
	message, err := x.answer(reply)
	x.report(x.command.Name)
	x.tell(reply, message, cmp.Or(x.failure, err))
	x.sendFollowUp(reply.FollowUp, cmp.Or(x.failure, err))
	x.place.leave()
	x.finish(reply, message.Message, err == nil)
	if x.in.Data.RegisteredIn != "" {
		x.bot.sweep(x.life.thens, x.in.Data.RegisteredIn)
	}
}

func (x *exchange) report(command string) {
	if observe := x.bot.config.Observe; observe != nil {
		observe(Answer{command, x.outcome, cmp.Or(x.deferredAfter, time.Since(x.received))})
	}
}

// route finds the handler, or one that says there is none.
func (x *exchange) route() {
	var found bool
	stale := staleCommandText
	if x.in.Data.CustomID == "" {
		name, _ := x.in.command()
		x.command, found = x.bot.routes.commands[name]
	} else {
		x.command, found = x.bot.routes.actions[parseAction(x.in.Data.CustomID).Name]
		stale = staleActionText
	}
	if !found {
		x.command = Command{Name: "unknown", Handle: func(context.Context, *Request) (Reply, error) {
			return Reply{}, Refuse(stale)
		}}
	}
}

// handle runs the handler, deferring the interaction if that takes long.
func (x *exchange) handle() Reply {
	switch x.outcome {
	case Slowed:
		return Reply{Text: tooFastText, Private: true}
	case Shed:
		return Reply{Text: tooBusyText, Private: true}
	}
	ctx, cancel := context.WithDeadline(x.life.handlers, x.received.Add(x.bot.timing.tokenLife))
	defer cancel()

	deferred := make(chan struct{})
	timer := time.AfterFunc(x.bot.timing.deferAfter-time.Since(x.received), func() {
		defer close(deferred)
		x.postpone(x.command.Private)
	})
	reply, err := survive(func() (Reply, error) {
		if err := x.command.admit(x.request); err != nil {
			return Reply{}, err
		}
		x.place.wait()
		return x.command.Handle(ctx, x.request)
	})
	if !timer.Stop() {
		<-deferred
	}
	if err != nil {
		x.failure = err
		reply = Reply{Private: true, Then: reply.Then, Sent: reply.Sent, FollowUp: reply.FollowUp}
		if errors.Is(err, ErrAnsweredElsewhere) {
			return reply
		}
		reply.Text, x.outcome = x.explain(ctx, err)
	} else if reply.Silent && x.in.Message.ID == "" && reply.FollowUp != nil {
		reply = reply.promoteFollowUp()
	}
	reply.Private = reply.Private || x.command.Private
	return reply
}

// suggest answers autocomplete, which cannot be deferred: late or failing, it suggests nothing.
func (x *exchange) suggest() {
	ctx, cancel := context.WithDeadline(x.life.handlers, x.received.Add(x.bot.timing.deferAfter))
	defer cancel()
	found := make(chan []Choice, 1)
	if x.outcome == Answered {
		go func() {
			choices, err := survive(func() ([]Choice, error) { return x.suggestions(ctx), nil })
			if err != nil {
				x.logError("suggesting failed", err)
			}
			found <- choices
		}()
	} else {
		close(found)
	}
	var data struct {
		Choices []wireChoice `json:"choices"`
	}
	select {
	case choices := <-found:
		data.Choices = wireChoices(choices)
	case <-ctx.Done():
		data.Choices = wireChoices(nil)
	}
	if _, err := send(x.life.sends, x.bot.rest, x.callback(suggestCallback), data, nil); err != nil {
		x.outcome = Undelivered
		x.logError("cannot send suggestions", err)
	}
}

func (x *exchange) suggestions(ctx context.Context) []Choice {
	if x.command.ManagersOnly && !x.request.Manager {
		return nil
	}
	_, given := x.in.command()
	for _, g := range given {
		for _, o := range x.command.Options {
			if g.Focused && g.Name == o.Name && o.Suggest != nil {
				return o.Suggest(ctx, x.request, g.text())
			}
		}
	}
	return nil
}

// explain words an error for the user, and logs it unless it is a refusal.
func (x *exchange) explain(ctx context.Context, err error) (string, Outcome) {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal.UserMessage(), Refused
	}
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return interruptedText, Failed
	}
	x.logError("a handler failed", err)
	return apologyText, Failed
}

func (x *exchange) logError(message string, err error) {
	x.bot.log.Error(message, "command", x.command.Name, "interaction", x.in.ID,
		"error", redact(err.Error(), x.in.Token, x.bot.config.Token))
}

// survive turns a panic into an error.
func survive[T any](work func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
