// Package standintest starts a stand-in Discord for a test, and fails the test
// for anything that the stand-in refused.
package standintest

import (
	"cmp"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

// New starts a stand-in with the usual options.
func New(t testing.TB) *standin.Server {
	t.Helper()
	return NewWith(t, standin.Options{})
}

// NewWith starts a stand-in that is closed when the test ends. The test then
// fails for each refusal that is neither excused nor taken with
// [standin.Server.TakeRefusals].
//
// Tests restart bots at once, so identifies are paced only if IdentifyWindow is
// set. If the environment variable DISCORD_SCHEMA names a JSON Schema of
// Discord's requests, every body is checked against that too.
func NewWith(t testing.TB, opts standin.Options) *standin.Server {
	t.Helper()
	opts.IdentifyWindow = cmp.Or(opts.IdentifyWindow, time.Nanosecond)
	rules, err := discordSchema()
	if err != nil {
		t.Fatalf("DISCORD_SCHEMA: %v", err)
	}
	if rules != nil && opts.Inspect == nil {
		opts.Inspect = rules.check
	}
	s, err := standin.Start(opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		s.Close()
		for _, r := range s.Refusals() {
			if !r.Excused {
				t.Errorf("Discord would object: %s", r)
			}
		}
	})
	return s
}
