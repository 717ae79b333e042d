package bot

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

func TestADeadInteractionReachesNoHandler(t *testing.T) {
	t.Parallel()
	for name, ahead := range map[string]time.Duration{"clocks agree": 0, "Discord is ahead": 10 * time.Minute, "Discord is behind": -10 * time.Minute} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var stakes atomic.Int32
			answers := make(chan Answer, 2)
			discord := standintest.NewWith(t, standin.Options{ClockAhead: ahead})
			r := prepare(t, discord, Config{Observe: func(a Answer) { answers <- a }}, command("bet", func(context.Context, *Request) (Reply, error) {
				stakes.Add(1)
				return Reply{Text: "settled"}, nil
			})).run().ready()
			r.Ann.Lag = 5 * time.Second
			r.Sent(r.Ann.Type("/bet"))
			if a := <-answers; a.Outcome != Undelivered || stakes.Load() != 0 {
				t.Errorf("got %+v after %d stakes", a, stakes.Load())
			}
			r.Ann.Lag = 0
			if in := r.Sent(r.Ann.Type("/bet")); r.Response(in).Type != standin.NewMessage {
				t.Error("a fresh interaction was taken for a late one")
			}
		})
	}
}

func TestALateInteractionThatStillLivesIsDeferredAndServed(t *testing.T) {
	t.Parallel()
	r := prepare(t, standintest.NewWith(t, standin.Options{AnswerWithin: time.Minute}), Config{}, ping()).run().ready()
	r.Ann.Lag = 4 * time.Second
	in := r.Sent(r.Ann.Type("/ping"))
	r.Shows(in, "pong")
	if r.Response(in).Type != standin.Deferred {
		t.Errorf("got %+v", r.Response(in))
	}
}

func TestAHandlerIsStoppedWhenItsInteractionDies(t *testing.T) {
	t.Parallel()
	reply, told := tracked(Reply{})
	r := prepare(t, standintest.New(t), Config{}, command("bet", func(ctx context.Context, _ *Request) (Reply, error) {
		<-ctx.Done()
		return reply, ctx.Err()
	}))
	r.bot.timing.deferAfter = 10 * time.Millisecond
	r.run().ready().Discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	r.Sent(r.Ann.Type("/bet"))
	if d := <-told; !errors.Is(d.err, context.Canceled) || r.Ctx.Err() != nil || r.Discord.Requests(standin.Callback) != 0 {
		t.Errorf("got %+v", d)
	}
}

// Two processes run one shard. One takes the bet; the other learns that it lost only after it has deferred.
func TestTheWinnerFillsTheLosersDeferral(t *testing.T) {
	t.Parallel()
	discord := standintest.NewWith(t, standin.Options{EverySession: true, AnswerWithin: time.Hour})
	deferred := make(chan struct{})
	process := func(deferAfter time.Duration, bet Handler) *rig {
		c := command("bet", bet)
		c.Actions = map[string]Handler{"again": bet}
		r := prepare(t, discord, Config{}, c)
		r.bot.timing.deferAfter, r.bot.timing.lateAfter = deferAfter, time.Hour
		return r.run().ready()
	}
	lost := make(chan struct{})
	process(0, func(context.Context, *Request) (Reply, error) {
		<-lost
		return Reply{}, ErrAnsweredElsewhere
	})
	defer close(lost)
	r := process(time.Minute, func(context.Context, *Request) (Reply, error) {
		<-deferred
		return Reply{Text: "settled"}, nil
	})
	r.Ann.Lag = 50 * time.Second // old enough for another process to have deferred it
	for _, act := range []func() (*standin.Interaction, error){
		func() (*standin.Interaction, error) { return r.Ann.Type("/bet") },
		func() (*standin.Interaction, error) { return r.Ann.PressID(standin.Message{}, "again") },
	} {
		in := r.Sent(act())
		r.Response(in)
		deferred <- struct{}{}
		r.Shows(in, "settled")
		if len(in.Messages()) != 1 {
			t.Errorf("got %q", in.Messages())
		}
	}
}

func TestTwoProcessesThatBothAnswerShowOneReply(t *testing.T) {
	t.Parallel()
	discord := standintest.NewWith(t, standin.Options{EverySession: true})
	other, r := prepare(t, discord, Config{}, ping()).run().ready(), prepare(t, discord, Config{}, ping()).run().ready()
	r.Ask("/ping", "pong")
	r.Eventually("both callbacks", func() bool { return discord.Requests(standin.Callback) == 2 })
	for _, process := range []*rig{r, other} {
		process.Stop()
		process.Check(process.Wait())
		process.Quiet()
	}
	if got := r.Ann.Messages(); len(got) != 1 {
		t.Errorf("got %q", got)
	}
}

func TestAFormThatIsTooLateToOpenAsksForAnotherTry(t *testing.T) {
	t.Parallel()
	form := Reply{Modal: &Modal{Title: "Write", Inputs: []Input{{Name: "line", Label: "Line"}}, Action: Do("wrote")}}
	r := prepare(t, standintest.NewWith(t, standin.Options{AnswerWithin: time.Minute}), Config{}, withButton(says(form))).run().ready()
	r.Ann.Lag = 4 * time.Second
	_, in := r.pressGo()
	if m := r.Shows(in, lateFormText); !m.Ephemeral {
		t.Errorf("got %v", m)
	}
}
