package chat

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/work"
)

// A Job is heavy work that a user has sized. It waits its turn in the pool,
// and shows its progress beside a Cancel button.
type Job struct {
	Title string
	// Cores is the most that the job can use; zero means one.
	Cores int
	// Private shows the job's progress and result to its owner alone.
	Private bool
	// Run does the work on the cores given, and reports the share done as often as it likes.
	Run func(ctx context.Context, cores int, progress func(done float64)) (bot.Reply, error)
}

type runningJob struct {
	Job
	id     string
	owner  bot.UserID
	ticket *work.Ticket
	// cancelled ends when the owner presses Cancel.
	cancelled context.Context
	cancel    context.CancelFunc
}

// CancelAction is answered by cancelJob, whichever command began the job.
const CancelAction = "cancel"

// StartJob queues a job and returns the reply that sees it through. Validate first: the reply may be public.
func (k *Kit) StartJob(r *bot.Request, j Job) (bot.Reply, error) {
	ticket, err := k.enqueue(r, j)
	if err != nil {
		return bot.Reply{}, err
	}
	return k.seeThrough(r, j, ticket), nil
}

// RunJob is StartJob for work of a second or so. If its turn comes at once, its result is the only reply.
func (k *Kit) RunJob(ctx context.Context, r *bot.Request, j Job) (bot.Reply, error) {
	ticket, err := k.enqueue(r, j)
	if err != nil {
		return bot.Reply{}, err
	}
	moment, stop := context.WithTimeout(ctx, 300*time.Millisecond)
	defer stop()
	cores, err := ticket.Wait(moment)
	if err != nil {
		return k.seeThrough(r, j, ticket), nil
	}
	defer ticket.Release()
	reply, err := j.Run(ctx, cores, func(float64) {})
	reply.Private = reply.Private || j.Private
	return reply, err
}

func (k *Kit) enqueue(r *bot.Request, j Job) (*work.Ticket, error) {
	ticket, err := k.Pool.Enqueue(string(r.User.ID), j.Cores)
	switch {
	case errors.Is(err, work.ErrGreedy):
		return nil, bot.Refuse(fmt.Sprintf("You have %d jobs in the queue already. Cancel one, or let some finish.", work.MaxPerOwner))
	case err != nil:
		return nil, bot.Refuse("The back room is full of other people's work. Try again in a minute.")
	}
	return ticket, nil
}

// seeThrough returns a reply that shows a queued job's progress, and then its result.
func (k *Kit) seeThrough(r *bot.Request, j Job, ticket *work.Ticket) bot.Reply {
	running := &runningJob{Job: j, id: string(r.ID), owner: r.User.ID, ticket: ticket}
	running.cancelled, running.cancel = context.WithCancel(context.Background())
	k.jobs.Store(running.id, running)

	reply := running.progressReply(0)
	reply.Then = func(ctx context.Context, show func(bot.Reply)) (bot.Reply, error) {
		defer k.jobs.Delete(running.id)
		defer ticket.Release()
		defer running.cancel()
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		context.AfterFunc(running.cancelled, stop)

		result, err := running.work(ctx, show)
		if running.cancelled.Err() != nil {
			return running.cancelledReply(), nil
		}
		return result, err
	}
	reply.Private = j.Private
	return reply
}

// work waits for the job's turn, showing each change of its place, and runs it.
func (j *runningJob) work(ctx context.Context, show func(bot.Reply)) (bot.Reply, error) {
	for place := j.ticket.Place(); ctx.Err() == nil; {
		second, stop := context.WithTimeout(ctx, time.Second)
		cores, err := j.ticket.Wait(second)
		stop()
		if err == nil {
			return j.Run(ctx, cores, func(done float64) {
				if ctx.Err() == nil {
					show(j.progressReply(done))
				}
				runtime.Gosched() // in a rush, players go first
			})
		}
		if now := j.ticket.Place(); now != place && ctx.Err() == nil {
			place = now
			show(j.progressReply(0))
		}
	}
	return bot.Reply{}, ctx.Err()
}

func (j *runningJob) progressReply(done float64) bot.Reply {
	const width = 20
	done = min(max(done, 0), 1)
	filled := int(done * width)
	text := fmt.Sprintf("`%s%s` %d%%", strings.Repeat("█", filled), strings.Repeat("░", width-filled), int(100*done))
	if place := j.ticket.Place(); place > 0 {
		text = fmt.Sprintf("Waiting for a turn: number %d in the queue.", place)
	}
	reply := bot.Reply{Text: Lines("**"+j.Title+"**", text)}
	reply.Buttons = [][]bot.Button{{{Label: "Cancel", Style: bot.Danger, Action: bot.Do(CancelAction, j.id)}}}
	return reply
}

func (j *runningJob) cancelledReply() bot.Reply {
	return bot.Reply{Text: Lines("**"+j.Title+"**", "Cancelled. Run the command again to start over.")}
}

// CancelJob answers the Cancel button of any job.
func (k *Kit) CancelJob(_ context.Context, r *bot.Request) (bot.Reply, error) {
	found, _ := k.jobs.Load(r.Arg(0))
	j, ok := found.(*runningJob)
	switch {
	case !ok:
		return bot.Reply{}, bot.Refuse("That work is no longer running. If it shows no result, run the command again.")
	case j.owner != r.User.ID:
		return bot.Reply{}, bot.Refuse("Only the player who started this can cancel it.")
	}
	j.cancel()
	return Updating(j.cancelledReply()), nil
}
