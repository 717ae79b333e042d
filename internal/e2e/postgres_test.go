//go:build unix

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

const clusterPassword = "hunter2hunter2"

// A cluster is a PostgreSQL server that one test has to itself, to crash.
type cluster struct {
	h                *host
	programs, folder string
	port             int
	owner            *syscall.Credential
}

func newCluster(h *host) *cluster {
	programs, err := exec.Command("pg_config", "--bindir").Output()
	h.check(err)
	c := &cluster{h: h, programs: strings.TrimSpace(string(programs)), folder: h.TempDir()}
	if os.Geteuid() == 0 { // PostgreSQL will not run as root
		nobody, err := user.Lookup("nobody")
		h.check(err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		h.check(os.Chown(c.folder, uid, gid))
		h.check(os.Chmod(filepath.Dir(c.folder), 0o711))
	}
	c.port = h.freePort()
	h.check(os.WriteFile(filepath.Join(c.folder, "password"), []byte(clusterPassword), 0o644))
	output, err := c.command("initdb", "--no-sync", "--encoding=UTF8", "--username=saloon", "--auth=scram-sha-256", "--pwfile=password").CombinedOutput()
	if err != nil {
		h.Fatalf("initdb: %v\n%s", err, output)
	}
	h.database = fmt.Sprintf("postgres://saloon:%s@127.0.0.1:%d/postgres", clusterPassword, c.port)
	return c
}

func (h *host) freePort() int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	h.check(err)
	h.check(listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

// pool starts PgBouncer in transaction mode, with so few connections to the
// cluster that each client keeps changing its own, and returns the address through it.
func (c *cluster) pool() string {
	port := c.h.freePort()
	for name, text := range map[string]string{
		"users": fmt.Sprintf("%q %q\n", "saloon", clusterPassword),
		"pgbouncer.ini": fmt.Sprintf("[databases]\npostgres = host=127.0.0.1 port=%d\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = %d\n"+
			"unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 3\n", c.port, port),
	} {
		c.h.check(os.WriteFile(filepath.Join(c.folder, name), []byte(text), 0o644))
	}
	cmd := exec.Command("/usr/sbin/pgbouncer", "pgbouncer.ini")
	cmd.Dir, cmd.SysProcAttr = c.folder, &syscall.SysProcAttr{Credential: c.owner}
	c.h.launch(cmd).logged("process up")
	return fmt.Sprintf("postgres://saloon:%s@127.0.0.1:%d/postgres", clusterPassword, port)
}

func (c *cluster) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(c.programs, program), append(args, "-D", "data")...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = c.folder, []string{"LC_ALL=C"}, &syscall.SysProcAttr{Credential: c.owner}
	return cmd
}

// start returns a function that stops the server with a signal.
func (c *cluster) start() (stop func(os.Signal)) {
	p := c.h.launch(c.command("postgres", "-h", "127.0.0.1", "-p", strconv.Itoa(c.port), "-k", ""))
	stop = func(signal os.Signal) {
		_ = p.cmd.Process.Signal(signal) // it may have ended already
		_ = p.exit()
	}
	c.h.Cleanup(func() { stop(syscall.SIGQUIT) })
	p.logged("ready to accept connections")
	return stop
}

func TestPostgresRestartedInMidPlay(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{DropFiles: true}, banktest.Postgres(t))
	server := newCluster(h)
	stopServer := server.start()
	p := h.serve("PLAYER_RATE=0")
	var w witness
	stop := w.play(t.Context(), h.regulars(20))
	defer stop()
	const shutDown, crash = syscall.SIGINT, syscall.SIGQUIT
	for _, signal := range []os.Signal{shutDown, crash, crash} {
		w.seesMore(h, 30)
		stopServer(signal)
		if health := p.page("/healthz"); !strings.Contains(health, "database is not answering") {
			t.Errorf("with the server down: %s", health)
		}
		stopServer = server.start()
	}
	w.seesMore(h, 30)
	stop()
	// A timed move that failed in the last crash is reported for ten seconds. Nothing else may be.
	if health := p.page("/healthz"); health != "ok\n" && health != "the games' timers are not going through\n" {
		t.Errorf("with the server back: %s", health)
	}
	p.awaitHealth("ok\n")
	p.stop()
	w.testify(h)
	if log := p.log(); strings.Contains(log, clusterPassword) || strings.Contains(log, "a handler failed") {
		t.Errorf("the log has the password, or a fault that was not explained to the player:\n%s", log)
	}

	h.database = strings.Replace(h.database, clusterPassword, "wr0ng", 1)
	h.refuses(h.saloon("serve"), "password authentication failed")
}

func TestThroughPgBouncerInTransactionMode(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{DropFiles: true}, banktest.Postgres(t))
	server := newCluster(h)
	server.start()
	direct, pooled := h.database, server.pool()
	h.database = pooled
	p := h.serve("PLAYER_RATE=0") // it makes the books through the pooler too
	var w witness
	stop := w.play(t.Context(), h.regulars(20))
	w.seesMore(h, 60)
	stop()
	ann := h.guest("ann", standin.Home())
	h.guest("bob", standin.Home()).presses(ann.types("/sevens showdown ante:10", "Seats: 1"), "Join", "Seats: 2")
	h.run("backup", "pooled.db")
	h.run("audit")
	h.database = direct
	h.endCountdowns()
	ann.awaits("the pot of 20 chips")
	p.stop()
	w.testify(h)
	if strings.Contains(p.log(), "ERROR") {
		t.Error(p.log())
	}
}

func TestMoveToPostgres(t *testing.T) {
	t.Parallel()
	target := banktest.Postgres(t)
	h := newHostWith(t, standin.Options{DropFiles: true}, banktest.File(t))
	crowd, w := h.regulars(10), witness{}
	playAWhile := func() {
		p := h.serve("PLAYER_RATE=0")
		stop := w.play(t.Context(), crowd)
		w.seesMore(h, 30)
		stop()
		p.stop()
	}
	playAWhile()
	file, before := h.database, h.run("audit", "--json")
	h.database = target
	h.run("move", file)
	if after := h.run("audit", "--json"); after != before {
		t.Errorf("the audit was %s and is %s", before, after)
	}
	playAWhile()
	w.testify(h)
}
