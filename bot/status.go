package bot

import (
	"maps"
	"time"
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
	Undelivered Outcome = "undelivered" // Discord did not take the reply, or it came too late for one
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
	// Waiting counts the interactions whose handlers have yet to return.
	Waiting int
}

// Status returns the bot's state now.
func (b *Bot) Status() Status {
	b.mu.Lock()
	defer b.mu.Unlock()
	return Status{Shards: maps.Clone(b.shards), Serving: b.serving, Waiting: b.queue.length()}
}

func (b *Bot) setConnected(shard int, connected bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.shards[shard] = connected
}

func (b *Bot) setServing(serving bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.serving = serving
}
