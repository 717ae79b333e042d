package bot

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// betting runs a bot whose /bet counts its stakes and has a picture.
func betting(t *testing.T) (r *rig, stakes *atomic.Int32, answers chan Answer) {
	t.Helper()
	t.Parallel()
	stakes, answers = new(atomic.Int32), make(chan Answer, 8)
	r = prepare(t, standintest.New(t), Config{Observe: func(a Answer) { answers <- a }}, command("bet", func(context.Context, *Request) (Reply, error) {
		stakes.Add(1)
		return Reply{Text: "settled", Files: []File{{Name: "a.png", Alt: "Dice", Data: []byte("png")}}}, nil
	}))
	return r.run().ready(), stakes, answers
}

func TestUnderABanNothingIsSentOrStaked(t *testing.T) {
	r, stakes, answers := betting(t)
	r.Discord.Ban(time.Hour)
	for range 3 {
		r.Sent(r.Ann.Type("/bet"))
		if a := <-answers; a.Outcome != Undelivered {
			t.Errorf("got %+v", a)
		}
	}
	_, postErr := r.bot.Post(r.Ctx, home(), Reply{Text: "recap"})
	for _, err := range []error{postErr, r.bot.Check(r.Ctx, MessageRef{Token: "t"}), r.bot.Status().CutOff} {
		if !errors.Is(err, ErrCutOff) || errors.Is(err, ErrUnreachable) {
			t.Errorf("got %v", err)
		}
	}
	if sent := r.Discord.Requests(standin.Banned); sent != 1 || stakes.Load() != 1 || strings.Count(r.Logged.String(), "ERROR") != 1 {
		t.Errorf("%d requests and %d stakes, where only the first could not know; log:\n%s", sent, stakes.Load(), r.Logged)
	}
}

func TestPlayGoesOnWhenABanEnds(t *testing.T) {
	r, _, _ := betting(t)
	r.Discord.Ban(time.Second)
	if m := r.Ask("/bet", "settled"); len(m.Attachments) != 1 || r.Discord.Requests(standin.Banned) != 1 || r.bot.Status().CutOff != nil {
		t.Errorf("after %d banned requests:\n%s", r.Discord.Requests(standin.Banned), m)
	}
}

func TestAfterA401NothingIsSentAndTheRunEnds(t *testing.T) {
	r, _, _ := betting(t)
	r.Discord.Script(standin.Fault{Route: standin.Callback, Status: 401})
	r.Sent(r.Ann.Type("/bet"))
	if err := r.Wait(); !errors.Is(err, ErrCutOff) || !strings.Contains(err.Error(), "Reset Token") {
		t.Errorf("got %v", err)
	}
	_, err := r.bot.Post(r.Ctx, home(), Reply{Text: "recap"})
	if sent := r.Discord.Requests(standin.Callback) + r.Discord.Requests(standin.ChannelCreate); sent > 0 || !errors.Is(err, ErrCutOff) || r.bot.Status().CutOff == nil {
		t.Errorf("%d more requests, and then %v", sent, err)
	}
}
