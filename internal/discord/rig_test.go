package discord

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// A rig is a client that can dial nothing but its stand-in, with waits cut short.
// It answers every interaction with "pong" and how many it has received.
type rig struct {
	*standintest.Rig
	client   *Client
	received atomic.Int32
}

func prepare(t *testing.T, discord *standin.Server, config Config, commands ...Command) *rig {
	t.Helper()
	r := &rig{Rig: standintest.NewRig(t, discord)}
	if config.APIURL == "" {
		config.APIURL, config.Dial = discord.APIURL(), discord.DialContext
	}
	config.Token, config.Log = cmp.Or(config.Token, discord.Token()), r.Logger
	var err error
	r.client, err = NewClient(config, commands)
	r.Check(err)
	r.client.Timing.Retry = time.Millisecond
	r.client.Timing.Reconnect = 5 * time.Millisecond
	r.client.Timing.IdentifyGap = 5 * time.Millisecond
	return r
}

func (r *rig) run() *rig {
	r.Start(r.client.config.Token, func(ctx context.Context) error { return r.client.Listen(ctx, r.receive) })
	return r
}

func (r *rig) receive(in *Interaction) <-chan struct{} {
	responded, answer := make(chan struct{}), Message{Content: fmt.Sprint("pong ", r.received.Add(1))}
	go func() {
		defer close(responded)
		_, _ = Send(r.Ctx, r.client, in.Callback(MessageCallback), answer, nil) // the test waits for the message
	}()
	return responded
}

func (r *rig) ready() *rig {
	r.Helper()
	r.AwaitReady()
	return r
}

func command(name string, options ...Option) Command {
	return Command{Type: 1, Name: name, Description: "A test", Options: options, Contexts: []int{InServer}}
}

func ping() Command { return command("ping") }
