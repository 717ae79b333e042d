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

// A Kit is what each game's slash commands are handed.
type Kit struct {
	Casino *casino.Casino
	Log    *slog.Logger
	// Pool queues heavy work, and Allowance is how long a piece of it may run, given its predicted time.
	Pool      *work.Pool
	Allowance func(predicted time.Duration) time.Duration
	// Slots is for Illustrate.
	Slots RenderSlots
	// Beat is the pause between the frames of a result that is shown bit by bit.
	Beat time.Duration
	// Families is every game that the bot plays.
	Families []Family
	// Posts are the kinds of post that belong to no family.
	Posts map[string]PostKind

	jobs   sync.Map // of *runningJob, by the id of the interaction that began it
	editor atomic.Pointer[Editor]
}

// NewKit returns a kit whose heavy work leaves one core to everything else. A nil log discards faults.
func NewKit(c *casino.Casino, log *slog.Logger, families []Family) *Kit {
	cores := runtime.GOMAXPROCS(0)
	return &Kit{
		Casino:    c,
		Log:       cmp.Or(log, slog.New(slog.DiscardHandler)),
		Pool:      work.NewPool(cores - 1),
		Slots:     make(RenderSlots, cores),
		Allowance: work.Allowance,
		Beat:      1500 * time.Millisecond,
		Families:  families,
	}
}

// An Editor changes a message outside any handler, as [bot.Bot] does.
type Editor interface {
	Edit(ctx context.Context, ref bot.MessageRef, reply bot.Reply) error
}

// SetEditor gives Edit its way to Discord.
func (k *Kit) SetEditor(editor Editor) { k.editor.Store(&editor) }

// Edit changes a message other than a handler's own reply. It fails before SetEditor is called.
func (k *Kit) Edit(ctx context.Context, ref bot.MessageRef, reply bot.Reply) error {
	editor := k.editor.Load()
	if editor == nil {
		return errors.New("the bot is not running")
	}
	return (*editor).Edit(ctx, ref, reply)
}

// Post sends a new message beside the one that ref names, as [bot.Bot.Post] does, if the editor can.
func (k *Kit) Post(ctx context.Context, ref bot.MessageRef, reply bot.Reply) (bot.MessageRef, error) {
	type poster interface {
		Post(context.Context, bot.MessageRef, bot.Reply) (bot.MessageRef, error)
	}
	if editor := k.editor.Load(); editor != nil {
		if p, ok := (*editor).(poster); ok {
			return p.Post(ctx, ref, reply)
		}
	}
	return bot.MessageRef{}, bot.ErrUnreachable
}

// LogFault logs an error, unless there is none or it comes of stopping.
func (k *Kit) LogFault(ctx context.Context, message string, err error) {
	if err != nil && ctx.Err() == nil {
		k.Log.Error(message, "error", err)
	}
}
