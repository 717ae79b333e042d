package playground_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/saloon/saloon/internal/cli"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// The tests of the whole command change the directory and the environment, so
// they do not run in parallel.

// freshHome moves to an empty directory, with no settings and no browser to open.
func freshHome(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range []string{"PATH", "DISCORD_TOKEN", "DISCORD_API_URL", "DISCORD_GUILD_ID", "DATABASE_URL", "HTTP_ADDR"} {
		t.Setenv(name, "") // so that it is put back
		if err := os.Unsetenv(name); err != nil {
			t.Fatal(err)
		}
	}
}

// saloon runs a command line in the background. Stop ends it, and fails the
// test unless it ended well.
func saloon(t *testing.T, args ...string) (stdout io.Reader, stop func() (stderr string)) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	var log bytes.Buffer
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- cli.Run(ctx, args, nil, out, &log)
	}()
	stop = sync.OnceValue(func() string {
		cancel()
		printed.Close()
		if got := <-status; got != 0 {
			t.Errorf("saloon %q ended with status %d: %s", args, got, &log)
		}
		return log.String()
	})
	t.Cleanup(func() { stop() })
	return printed, stop
}

// openSaloon runs a command line that must open the playground.
func openSaloon(t *testing.T, args ...string) (url string, stop func() (stderr string)) {
	t.Helper()
	stdout, stop := saloon(t, append(args, "--json")...)
	var opened struct{ URL string }
	if err := json.NewDecoder(stdout).Decode(&opened); err != nil {
		t.Fatalf("no address was printed: %v: %s", err, stop())
	}
	return opened.URL, stop
}

func writeSettings(t *testing.T, lines ...string) {
	t.Helper()
	if err := os.WriteFile(".env", []byte(strings.Join(lines, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantDatabase(t *testing.T, name string) {
	t.Helper()
	if got, err := filepath.Glob("*.db"); err != nil || len(got) != 1 || got[0] != name {
		t.Errorf("the databases are %q (%v), want only %s", got, err, name)
	}
}

func TestPlainSaloonWithoutATokenOpensThePlayground(t *testing.T) {
	freshHome(t)
	writeSettings(t, "DISCORD_TOKEN=", "DISCORD_TOKNE=slip")
	url, stop := openSaloon(t)
	if got := request(t, url+"/api/ann/saloon/run", `{"line":"/help"}`); got.status != 200 {
		t.Errorf("/help got %+v", got)
	}
	if log := stop(); !strings.Contains(log, "DISCORD_TOKNE") {
		t.Errorf("no word of the slip in %q", log)
	}
	wantDatabase(t, "saloon-playground.db")
}

func TestPlainSaloonWithATokenServes(t *testing.T) {
	freshHome(t)
	discord := standintest.New(t)
	writeSettings(t, "DISCORD_TOKEN="+discord.Token(), "DISCORD_API_URL="+discord.APIURL())
	saloon(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	if err := discord.WaitReady(ctx); err != nil {
		t.Fatal(err)
	}
	wantDatabase(t, "saloon.db")
}

func TestServeNeverFallsBack(t *testing.T) {
	freshHome(t)
	var stdout, stderr strings.Builder
	if status := cli.Run(t.Context(), []string{"serve"}, nil, &stdout, &stderr); status != 1 || stdout.Len() > 0 {
		t.Errorf("status %d, with %q and %q", status, &stdout, &stderr)
	}
}

func TestPlaygroundIgnoresTheRealSettings(t *testing.T) {
	freshHome(t)
	discord := standintest.New(t)
	writeSettings(t, "DISCORD_TOKEN="+discord.Token(), "DISCORD_API_URL="+discord.APIURL(), "DATABASE_URL=real.db")
	openSaloon(t, "playground", "--no-browser", "--addr", ":0")
	wantDatabase(t, "saloon-playground.db")
	if n := discord.Requests(standin.GatewayInfo); n > 0 {
		t.Errorf("the Discord of the settings got %d requests", n)
	}
}

func TestAddressInUse(t *testing.T) {
	freshHome(t)
	first, _ := openSaloon(t, "playground", "--no-browser")
	if second, _ := openSaloon(t, "playground", "--no-browser"); second == first {
		t.Errorf("both are at %s", first)
	}
	var stderr strings.Builder
	args := []string{"playground", "--addr", strings.TrimPrefix(first, "http://")}
	if status := cli.Run(t.Context(), args, nil, io.Discard, &stderr); status != 1 || !strings.Contains(stderr.String(), "another --addr") {
		t.Errorf("status %d, with %q", status, &stderr)
	}
}
