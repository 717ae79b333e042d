package bot

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/saloon/saloon/internal/discord"
	"github.com/saloon/saloon/internal/work"
)

// What the bot says for itself.
const (
	apologyText      = "Sorry, something went wrong on my side. Please try again in a moment."
	interruptedText  = "Sorry, I had to stop before that was finished. Please try again in a moment."
	staleCommandText = "I don't know that command any more. Type `/` to see the current ones."
	staleActionText  = "That button no longer works. Run the command again for a fresh one."
	blockedText      = "AutoMod blocked my reply in this server, most likely for a name or a word in it. What you did still counts. A moderator can change the rule."
	lateFormText     = "Sorry, I was too slow to open that form. Nothing has changed: please try again."
	tooFastText      = "Easy, partner: that's faster than I deal. Wait a second and try again."
	tooBusyText      = "Sorry, I'm run off my feet just now, so I did nothing with that. Please try again in a few seconds."
)

// accept is the bot's [discord.Receiver].
// It counts the queue here, as a busy processor may be slow to start a goroutine.
func (b *Bot) accept(life lifetimes, in *discord.Interaction) (responded <-chan struct{}) {
	if in.ID == "" || in.Token == "" {
		b.log.Warn("ignoring an interaction that cannot be read")
		return nil
	}
	x := &exchange{bot: b, life: life, in: in, received: time.Now(), outcome: Answered, responded: make(chan struct{})}
	// No interaction is delivered an hour late: its id cannot be trusted.
	if lag := b.client.Now().Sub(in.Time()); lag > 0 && lag < time.Hour {
		x.lag = lag
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if repeat, _ := b.seen.ContainsOrAdd(in.ID, struct{}{}); repeat || b.stopped {
		return nil
	}
	x.queued = b.queue.enter(x.received, x.lag > b.timing.deferAfter/2)
	if !x.queued {
		x.outcome = Shed
	}
	x.place = b.presses.join(life.handlers, in, b.timing.pressWait)
	b.unanswered.Store(in.Token, x.responded)
	b.working.Go(x.run)
	return x.responded
}

// run answers one interaction.
func (x *exchange) run() {
	defer x.leaveQueue()
	defer x.place.leave()
	defer x.markResponded()
	x.request = newRequest(x.in)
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
	x.markResponded()
	x.report(x.command.Name)
	x.tell(reply, message, cmp.Or(x.failure, err))
	x.sendFollowUp(reply.FollowUp, cmp.Or(x.failure, err))
	x.leavePlace()
	x.finish(reply, message, err == nil)
	if x.in.Data.RegisteredIn != "" {
		x.bot.client.Sweep(x.life.thens, x.in.Data.RegisteredIn)
	}
}

func (x *exchange) report(command string) {
	if x.bot.observe != nil {
		x.bot.observe(Answer{command, x.outcome, cmp.Or(x.deferredAfter, time.Since(x.received))})
	}
}

// route finds the handler, or one that says there is none.
func (x *exchange) route() {
	var found bool
	stale := staleCommandText
	if x.in.Data.CustomID == "" {
		name, _ := x.in.Command()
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
	x.lost = true
	switch x.outcome {
	case Slowed:
		return Reply{Text: tooFastText, Private: true}
	case Shed:
		return Reply{Text: tooBusyText, Private: true}
	}
	ctx, cancel := context.WithDeadline(x.life.handlers, x.received.Add(x.bot.timing.tokenLife))
	defer cancel()

	reply, err := x.callHandler(ctx, cancel)
	_, refused := errors.AsType[Refusal](err)
	x.lost = err != nil && !refused && !errors.Is(err, ErrAnsweredElsewhere)
	if err != nil {
		x.failure = err
		reply = Reply{Private: true, Then: reply.Then, Sent: reply.Sent, FollowUp: reply.FollowUp}
		if errors.Is(err, ErrCutOff) {
			x.dead = err
		}
		if x.dead != nil || errors.Is(err, ErrAnsweredElsewhere) {
			return reply
		}
		reply.Text, x.outcome = x.explain(ctx, err)
	} else if reply.Silent && x.in.Message.ID == "" && reply.FollowUp != nil {
		reply = reply.promoteFollowUp()
	}
	reply.Private = reply.Private || x.command.Private
	return reply
}

// callHandler defers the interaction when it grows old, and calls the handler
// only while it may still be answered. One that is old on arrival is deferred
// first, since Discord's answer to that is the only proof that it is dead.
func (x *exchange) callHandler(ctx context.Context, cancel func()) (Reply, error) {
	deferred := make(chan struct{})
	timing := &x.bot.timing
	due := min(timing.deferAfter-time.Since(x.received), timing.lateAfter-x.age())
	timer := time.AfterFunc(due, func() {
		defer close(deferred)
		x.postpone(x.command.Private)
		if x.dead != nil {
			cancel()
		}
	})
	reply, err := survive(func() (Reply, error) {
		if err := x.command.admit(x.request); err != nil {
			return Reply{}, err
		}
		x.bot.resolveMentions(ctx, x.request)
		inOrder := x.place.wait()
		if x.age() >= timing.lateAfter {
			<-deferred
			if x.dead != nil {
				return Reply{}, classify(x.dead)
			}
		}
		if err := x.bot.client.CutOff(); err != nil {
			return Reply{}, err
		}
		if !inOrder || x.bot.lostPresses.Contains(presserOf(x.in)) {
			x.request.lostPress = new(atomic.Bool)
		}
		return x.command.Handle(ctx, x.request)
	})
	if due <= 0 || !timer.Stop() {
		<-deferred
	}
	return reply, err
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
		"error", discord.Redact(err.Error(), x.in.Token, x.bot.token))
}

// logUndelivered logs a failure to send. Late answers come in floods, and are logged now and then.
func (x *exchange) logUndelivered(message string, err error) {
	switch {
	case errors.Is(err, ErrCutOff): // logged when it began
	case discord.HasCode(err, discord.UnknownMessage): // it was dismissed or deleted just after the press
	case discord.HasCode(err, discord.UnknownInteraction):
		x.bot.lateLog.Do(func() {
			x.bot.log.Warn("an interaction was past its three seconds", "command", x.command.Name, "age", x.age().Round(time.Millisecond))
		})
	default:
		x.logError(message, err)
	}
}

// survive turns a panic into an error.
func survive[T any](do func() (T, error)) (result T, err error) {
	defer work.Recover(&err)
	return do()
}
