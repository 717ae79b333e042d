package bot

import (
	"context"
	"time"

	"github.com/saloon/saloon/internal/discord"
)

// An Outcome is how an interaction ended.
type Outcome string

// The outcomes.
const (
	Answered    Outcome = "answered"
	Refused     Outcome = "refused"     // by a [Refusal]
	Failed      Outcome = "failed"      // by any other error, a panic or a malformed reply
	Slowed      Outcome = "slowed"      // over [Config.PlayerRate]
	Shed        Outcome = "shed"        // turned away because too many were waiting
	Undelivered Outcome = "undelivered" // Discord did not take the reply, or none could be sent
)

// An Answer is the record of one interaction, for [Config.Observe].
type Answer struct {
	// Command is a command's full name, or an action's, or "unknown".
	// For autocomplete it ends in " (typing)".
	Command string
	Outcome Outcome
	// After is the time from its arrival until Discord took the first response, which may be a deferral.
	After time.Duration
}

// Status is the state of a running bot.
type Status struct {
	// Shards says of each shard in this process whether it is connected.
	// It is empty until Discord has first been reached.
	Shards map[int]bool
	// Serving says that [Config.Endpoint] is being served, in place of any shards.
	Serving bool
	// CutOff, if set, is the [ErrCutOff] for which nothing is being sent or handled.
	CutOff error
	// Waiting counts the interactions whose handlers have yet to return.
	Waiting int
}

// Status returns the bot's state now.
func (b *Bot) Status() Status {
	shards, serving := b.client.Connections()
	return Status{Shards: shards, Serving: serving, CutOff: b.client.CutOff(), Waiting: b.queue.length()}
}

// Examine asks Discord whether this bot could be heard. It changes nothing, and needs no [Bot.Run].
// It takes a Config with a PublicKey to be meant for an Endpoint.
func (b *Bot) Examine(ctx context.Context) []discord.Finding { return b.client.Examine(ctx) }
