//go:build unix

package e2e

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
	_ "github.com/saloon/saloon/internal/cli" // so that a change to the binary runs these tests again
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// patience bounds every wait. Only a failing test meets it.
const patience = time.Minute

var baseline = flag.String("baseline", "", "the `path` of an earlier release's binary, to measure and to upgrade from")

// binaries is the folder that holds saloon.
var binaries string

func TestMain(m *testing.M) {
	var err error
	binaries, err = os.MkdirTemp("", "saloon-e2e-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaries)
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", binaries, "../..").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("building: %v\n%s", err, output))
	}
	standintest.Main(m)
}

// A host is someone's server: a stand-in, a database and a folder to run in.
type host struct {
	testing.TB
	discord  *standin.Server
	database string
	folder   string
}

func newHost(t testing.TB) *host { return newHostWith(t, standin.Options{}, banktest.URL(t)) }

func newHostWith(t testing.TB, options standin.Options, database string) *host {
	if _, timed := t.(*testing.B); !timed {
		options.AnswerWithin = patience // a busy machine must not fail a test
	}
	return &host{t, standintest.NewWith(t, options), database, t.TempDir()}
}

func (h *host) check(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *host) soon() context.Context {
	ctx, cancel := context.WithTimeout(h.Context(), patience)
	h.Cleanup(cancel)
	return ctx
}

// command prepares a program whose only Discord is the stand-in. It inherits
// nothing but what locates a test's PostgreSQL.
func (h *host) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = h.folder
	cmd.Env = []string{
		"DISCORD_API_URL=" + h.discord.APIURL(), "DISCORD_TOKEN=" + h.discord.Token(), "DATABASE_URL=" + h.database,
		"HTTP_ADDR=127.0.0.1:0", "TMPDIR=" + h.folder,
	}
	for _, setting := range os.Environ() {
		if strings.HasPrefix(setting, "PG") {
			cmd.Env = append(cmd.Env, setting)
		}
	}
	return cmd
}

func (h *host) saloon(args ...string) *exec.Cmd {
	return h.command(filepath.Join(binaries, "saloon"), args...)
}

// run runs a subcommand that must succeed.
func (h *host) run(args ...string) string {
	h.Helper()
	output, err := h.saloon(args...).CombinedOutput()
	if err != nil {
		h.Fatalf("saloon %v: %v\n%s", args, err, output)
	}
	return string(output)
}

// refuses runs a command that must fail, saying this.
func (h *host) refuses(cmd *exec.Cmd, text string) {
	h.Helper()
	p := h.launch(cmd)
	if err := p.exit(); err == nil || !strings.Contains(p.log(), text) {
		h.Errorf("%v: got %v, want a failure that says %q:\n%s", cmd.Args, err, text, p.log())
	}
}

// A process is a running program and what it has printed.
type process struct {
	h      *host
	cmd    *exec.Cmd
	exited chan struct{}
	status error

	mu     sync.Mutex
	output bytes.Buffer
}

func (h *host) launch(cmd *exec.Cmd, settings ...string) *process {
	h.Helper()
	p := &process{h: h, cmd: cmd, exited: make(chan struct{})}
	cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Env, settings...), p, p
	h.check(cmd.Start())
	go func() {
		p.status = cmd.Wait()
		close(p.exited)
	}()
	h.Cleanup(func() {
		p.kill()
		if strings.Contains(p.log(), h.discord.Token()) {
			h.Error("the token is in the log")
		}
		if h.Failed() && strings.Contains(p.log(), "ERROR") {
			h.Logf("%v:\n%.4000s", cmd.Args, p.log())
		}
	})
	return p
}

// serve starts the bot and waits until it answers.
func (h *host) serve(settings ...string) *process {
	h.Helper()
	return h.launch(h.saloon("serve"), settings...).ready()
}

func (p *process) ready() *process {
	p.h.Helper()
	p.logged("commands registered")
	p.h.check(p.h.discord.WaitReady(p.h.soon()))
	return p
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

func (p *process) log() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// logged waits for the log to match, and returns the last group.
func (p *process) logged(pattern string) string {
	p.h.Helper()
	for want, start := regexp.MustCompile(pattern), time.Now(); time.Since(start) < patience; time.Sleep(2 * time.Millisecond) {
		if match := want.FindStringSubmatch(p.log()); match != nil {
			return match[len(match)-1]
		}
	}
	p.h.Fatalf("the log never matched %q:\n%s", pattern, p.log())
	return ""
}

func (p *process) exit() error {
	p.h.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.h.Fatalf("it is still running:\n%s", p.log())
	}
	return p.status
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.exited
}

// stop sends SIGTERM and expects a clean exit.
func (p *process) stop() {
	p.h.Helper()
	p.h.check(p.cmd.Process.Signal(syscall.SIGTERM))
	if err := p.exit(); err != nil {
		p.h.Fatalf("%v:\n%s", err, p.log())
	}
}

// page fetches /healthz or /metrics.
func (p *process) page(path string) string {
	p.h.Helper()
	response, err := http.Get("http://" + p.logged(`address=(127\.0\.0\.1:\d+)`) + path)
	p.h.check(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	p.h.check(err)
	return string(body)
}

// A guest is one person whose every move must be answered.
type guest struct {
	*standin.Seat
	h *host
}

func (h *host) guest(name string, place standin.Place) guest {
	person := standin.NewPerson(name)
	person.Manager = name == "boss"
	return guest{h.discord.Join(person, place), h}
}

// sees waits for a message of the interaction that has the text.
func (g guest) sees(text string) func(*standin.Interaction, error) standin.Message {
	return func(in *standin.Interaction, err error) standin.Message {
		g.h.Helper()
		g.h.check(err)
		m, err := in.Await(g.h.soon(), has(text))
		g.h.check(err)
		return m
	}
}

func has(text string) func(standin.Message) bool {
	return func(m standin.Message) bool { return strings.Contains(m.Text(), text) }
}

func (g guest) types(line, text string) standin.Message {
	g.h.Helper()
	return g.sees(text)(g.Type(line))
}

func (g guest) presses(m standin.Message, label, text string) standin.Message {
	g.h.Helper()
	return g.sees(text)(g.Press(m, label))
}

// awaits waits for a message that no interaction of theirs is waiting on.
func (g guest) awaits(text string) standin.Message {
	g.h.Helper()
	m, err := g.Await(g.h.soon(), has(text))
	g.h.check(err)
	return m
}

var holding = regexp.MustCompile(`has \*\*([\d,]+) chips?\*\*`)

// chips returns the bankroll as the bot words it.
func (g guest) chips() string {
	g.h.Helper()
	return holding.FindStringSubmatch(g.types("/bankroll", " has **").Text())[1]
}
