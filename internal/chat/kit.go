// Package chat is what the replies of every game share: wording, reading
// requests, pictures, heavy jobs and confirmations. It knows no game.
package chat

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/work"
)

// Views are what the views of a game share. They have no way to the database or to Discord.
type Views struct {
	Log *slog.Logger
	// Slots is for Illustrate.
	Slots RenderSlots
	// Families is every game that the bot plays.
	Families []Family
}

// A Kit is what each game's slash commands are handed.
type Kit struct {
	*Views
	Casino *casino.Casino
	// Pool queues heavy work, and Allowance is how long a piece of it may run, given its predicted time.
	Pool      *work.Pool
	Allowance func(predicted time.Duration) time.Duration
	// ShortWait is how long a reply is held back for a turn in the pool.
	ShortWait time.Duration
	// Beat is the pause between the frames of a result that is shown bit by bit.
	Beat time.Duration
	// Posts are the kinds of post that belong to no family.
	Posts map[string]PostKind
	// Landings and Visits wait for package post.
	Landings Batch[casino.Landing]
	Visits   Batch[Visit]

	jobs    sync.Map // of *runningJob, by the id of the interaction that began it
	discord atomic.Pointer[Discord]
}

// NewKit returns a kit whose heavy work leaves one core to everything else. A nil log discards faults.
func NewKit(c *casino.Casino, log *slog.Logger, families []Family) *Kit {
	cores := runtime.GOMAXPROCS(0)
	return &Kit{
		Views:     &Views{Log: cmp.Or(log, slog.New(slog.DiscardHandler)), Slots: make(RenderSlots, cores), Families: families},
		Allowance: work.Allowance,
		Casino:    c,
		Pool:      work.NewPool(cores - 1),
		ShortWait: 300 * time.Millisecond,
		Beat:      1500 * time.Millisecond,
	}
}

// Discord reaches messages outside any handler, as [bot.Bot] does.
type Discord interface {
	Edit(ctx context.Context, ref bot.MessageRef, reply bot.Reply) error
	Post(ctx context.Context, ref bot.MessageRef, reply bot.Reply) (bot.MessageRef, error)
	Check(ctx context.Context, ref bot.MessageRef) error
	Dismiss(ctx context.Context, ref bot.MessageRef) error
}

// Connect gives the kit its way to Discord. Until then, all that needs it fails.
func (k *Kit) Connect(discord Discord) { k.discord.Store(&discord) }

var errNotRunning = errors.New("the bot is not running")

// Edit changes a message other than a handler's own reply.
func (k *Kit) Edit(ctx context.Context, ref bot.MessageRef, reply bot.Reply) error {
	if discord := k.discord.Load(); discord != nil {
		return (*discord).Edit(ctx, ref, reply)
	}
	return errNotRunning
}

// Post sends a new message beside the one that ref names.
func (k *Kit) Post(ctx context.Context, ref bot.MessageRef, reply bot.Reply) (bot.MessageRef, error) {
	if discord := k.discord.Load(); discord != nil {
		return (*discord).Post(ctx, ref, reply)
	}
	return bot.MessageRef{}, errNotRunning
}

// Check asks whether a message is still there.
func (k *Kit) Check(ctx context.Context, ref bot.MessageRef) error {
	if discord := k.discord.Load(); discord != nil {
		return (*discord).Check(ctx, ref)
	}
	return errNotRunning
}

// Dismiss deletes a private message.
func (k *Kit) Dismiss(ctx context.Context, ref bot.MessageRef) error {
	if discord := k.discord.Load(); discord != nil {
		return (*discord).Dismiss(ctx, ref)
	}
	return errNotRunning
}

// LogFault logs an error, unless there is none or it comes of stopping.
func (k *Kit) LogFault(ctx context.Context, message string, err error) {
	if err != nil && ctx.Err() == nil {
		k.Log.Error(message, "error", err)
	}
}
