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
	// Cost is how long the job is predicted to take on one core. It is stopped if it takes far longer.
	Cost time.Duration
	// Private shows the job's progress and result to its owner alone.
	Private bool
	// Run does the work on the cores given, and reports the share done as often as it likes. It must stop soon after its context ends.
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

// CancelAction is answered by [Kit.CancelJob], whichever command began the job.
const CancelAction = "cancel"

// StartJob queues a job and returns a reply that shows its progress. Validate first: the reply may be public.
func (k *Kit) StartJob(r *bot.Request, j Job) (bot.Reply, error) {
	ticket, err := k.enqueue(string(r.User.ID), j.Cores)
	if err != nil {
		return bot.Reply{}, err
	}
	return k.withProgress(r, j, ticket), nil
}

// RunJob is StartJob for work of a second or so. If its turn comes at once, its result is the only reply.
func (k *Kit) RunJob(ctx context.Context, r *bot.Request, j Job) (bot.Reply, error) {
	ticket, err := k.enqueue(string(r.User.ID), j.Cores)
	if err != nil {
		return bot.Reply{}, err
	}
	moment, stop := context.WithTimeout(ctx, k.ShortWait)
	defer stop()
	cores, err := ticket.Wait(moment)
	if err != nil {
		return k.withProgress(r, j, ticket), nil
	}
	defer ticket.Release()
	reply, err := k.runInTime(ctx, j, cores, func(float64) {})
	reply.Private = reply.Private || j.Private
	return reply, err
}

// Heavy waits for its owner's turn in the pool, and runs work that nobody watches, under a job's deadline. The owner
// is a user's or a server's id. A job must not call it, since it would wait for its own core.
func (k *Kit) Heavy(ctx context.Context, owner string, cost time.Duration, do func(context.Context) error) error {
	ticket, err := k.enqueue(owner, 1)
	if err != nil {
		return err
	}
	defer ticket.Release()
	if _, err := ticket.Wait(ctx); err != nil {
		return err
	}
	return work.Within(ctx, k.Allowance(cost), do)
}

// runInTime runs a job whose turn has come, until its deadline.
func (k *Kit) runInTime(ctx context.Context, j Job, cores int, progress func(float64)) (reply bot.Reply, err error) {
	err = work.Within(ctx, k.Allowance(j.Cost/time.Duration(cores)), func(ctx context.Context) (err error) {
		reply, err = j.Run(ctx, cores, progress)
		return err
	})
	if errors.Is(err, work.ErrOverdue) {
		k.Log.Warn("a job was stopped at its deadline", "job", j.Title, "predicted", j.Cost)
		return bot.Reply{}, bot.Refuse("That was taking far longer than predicted, so I stopped it. Ask for less, or try again when I am less busy.")
	}
	return reply, err
}

func (k *Kit) enqueue(owner string, cores int) (*work.Ticket, error) {
	ticket, err := k.Pool.Enqueue(owner, cores)
	switch {
	case errors.Is(err, work.ErrGreedy):
		return nil, Refusef("You have %d jobs in the queue already. Cancel one, or let some finish.", work.MaxPerOwner)
	case err != nil:
		return nil, bot.Refuse("The back room is full of other people's work. Try again in a minute.")
	}
	return ticket, nil
}

// withProgress returns a reply that shows a queued job's progress, and then its result.
func (k *Kit) withProgress(r *bot.Request, j Job, ticket *work.Ticket) bot.Reply {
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

		result, err := running.work(ctx, k, show)
		if running.cancelled.Err() != nil {
			return running.cancelledReply(), nil
		}
		return result, err
	}
	reply.Private = j.Private
	return reply
}

// work waits for the job's turn, showing each change of its place, and runs it.
func (j *runningJob) work(ctx context.Context, k *Kit, show func(bot.Reply)) (bot.Reply, error) {
	for place := j.ticket.Place(); ctx.Err() == nil; {
		second, stop := context.WithTimeout(ctx, time.Second)
		cores, err := j.ticket.Wait(second)
		stop()
		if err == nil {
			return k.runInTime(ctx, j.Job, cores, func(done float64) {
				if ctx.Err() == nil {
					show(j.progressReply(done))
				}
				runtime.Gosched() // under load, players go first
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
