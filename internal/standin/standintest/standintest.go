// Package standintest starts a stand-in Discord for a test, and fails the test
// for anything that the stand-in refused.
package standintest

import (
	"cmp"
	"flag"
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

// Main runs a package's tests six at a time, unless -parallel is given. Tests of
// a bot mostly wait for it, so the default of one to a core would leave the cores idle.
func Main(m *testing.M) {
	if err := flag.Set("test.parallel", "6"); err != nil {
		panic(err)
	}
	m.Run()
}
