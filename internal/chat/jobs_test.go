package chat

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/work"
)

func kitOf(cores int) *Kit {
	k := NewKit(nil, nil, nil)
	k.Pool = work.NewPool(cores)
	return k
}

func requestBy(user bot.UserID) *bot.Request { return &bot.Request{User: bot.User{ID: user}} }

// endless is a job that is predicted to take so long, and never finishes.
func endless(cost time.Duration, cores int) Job {
	return Job{Cost: cost, Cores: cores, Run: func(ctx context.Context, _ int, _ func(float64)) (bot.Reply, error) {
		<-ctx.Done()
		return bot.Reply{}, ctx.Err()
	}}
}

func TestAWrongPredictionIsStoppedAtItsDeadline(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		k, job := kitOf(2), endless(4*time.Second, 2)
		for name, run := range map[string]func() error{
			"RunJob": func() error {
				_, err := k.RunJob(t.Context(), requestBy("ann"), job)
				return err
			},
			"StartJob": func() error {
				reply, err := k.StartJob(requestBy("ann"), job)
				if err == nil {
					_, err = reply.Then(t.Context(), func(bot.Reply) {})
				}
				return err
			},
		} {
			start := time.Now()
			if err := run(); err == nil || !strings.Contains(err.Error(), "far longer") || time.Since(start) != 11*time.Second {
				t.Errorf("%s ended after %v with %v", name, time.Since(start), err)
			}
		}
	})
}

func TestTheDeadlineBeginsWithTheTurn(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		k, start := kitOf(1), time.Now()
		forever := func(ctx context.Context) error {
			<-ctx.Done()
			return ctx.Err()
		}
		first := make(chan error)
		go func() { first <- k.Heavy(t.Context(), "ann", 10*time.Second, forever) }()
		synctest.Wait()
		second := k.Heavy(t.Context(), "bob", time.Second, forever)
		if !errors.Is(<-first, work.ErrOverdue) || !errors.Is(second, work.ErrOverdue) || time.Since(start) != (35+8)*time.Second {
			t.Errorf("the second ended after %v with %v", time.Since(start), second)
		}
	})
}
