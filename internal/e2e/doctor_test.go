//go:build unix

package e2e

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

// doctor runs the doctor, and wants exactly these checks to fail, each with this in its advice.
func (h *host) doctor(failures map[string]string, settings ...string) (advice map[string]string) {
	h.Helper()
	cmd := h.saloon("doctor", "--json")
	cmd.Env = append(cmd.Env, settings...)
	output, err := cmd.Output()
	if (err != nil) != (len(failures) > 0) || strings.Contains(string(output), h.discord.Token()) || strings.Contains(string(output), "s3cr3t") {
		h.Errorf("%v: got %v, and:\n%s", settings, err, output)
	}
	advice = map[string]string{}
	for line := range strings.Lines(string(output)) {
		var c struct {
			Check, Advice string
			OK            bool
		}
		h.check(json.Unmarshal([]byte(line), &c))
		advice[c.Check] = c.Advice
		if want, fails := failures[c.Check]; fails == c.OK || !strings.Contains(c.Advice, want) {
			h.Errorf("%v: got %s", settings, line)
		}
	}
	for name := range failures {
		if advice[name] == "" {
			h.Errorf("%v: no check of the %s in:\n%s", settings, name, output)
		}
	}
	return advice
}

func TestTheDoctorOnAHealthyBot(t *testing.T) {
	t.Parallel()
	h := newHostWith(t, standin.Options{EntryPoint: true}, banktest.Blank(t))
	if advice := h.doctor(map[string]string{"commands": "run `saloon serve`"}); !strings.Contains(advice["database"], "no books yet") {
		t.Errorf("got %q", advice)
	}
	if _, err := os.Stat(h.database); err == nil || h.discord.Requests(standin.PutCommands)+h.discord.GatewayStats().Connections > 0 {
		t.Error("the doctor changed something")
	}
	h.serve()
	want := []string{"clock", "commands", "database", "endpoint", "identify", "installs", "settings", "token"}
	if got := slices.Sorted(maps.Keys(h.doctor(nil))); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheDoctorFindsEachFault(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.serve().stop()
	damaged := filepath.Join(h.folder, "damaged.db")
	h.check(os.WriteFile(damaged, []byte(strings.Repeat("not a database ", 99)), 0o600))
	for settings, failures := range map[string]map[string]string{
		"PLAYER_RATE=s3cr3t":        {"settings": "PLAYER_RATE must be"},
		"DISCORD_TOKEN=":            {"token": "there is no DISCORD_TOKEN"},
		"DISCORD_TOKEN=s3cr3t":      {"token": "Reset Token"},
		"DISCORD_GUILD_ID=7":        {"commands": "not in the server"},
		"DATABASE_URL=no/saloon.db": {"database": "no such file"},
		"DATABASE_URL=" + damaged:   {"database": "damaged"},
		"INTERACTIONS_ADDR=127.0.0.1:0 DISCORD_PUBLIC_KEY=" + h.discord.PublicKey():    {"endpoint": "has no Interactions Endpoint URL"},
		"INTERACTIONS_ADDR=127.0.0.1:0 DISCORD_PUBLIC_KEY=" + strings.Repeat("ab", 32): {"endpoint": "not this application's"},
	} {
		h.doctor(failures, strings.Fields(settings)...)
	}
	h.discord.TakeRefusals()
	_, err := banktest.SQL(h, h.database).Exec(`INSERT INTO saloon_schema (version_id, is_applied) VALUES (999, true)`)
	h.check(err)
	h.doctor(map[string]string{"database": "newer release"})

	h = newHostWith(t, standin.Options{Endpoint: "https://old.invalid/s3cr3t", ClockAhead: time.Minute, IdentifyBudget: 9}, banktest.File(t))
	h.doctor(map[string]string{"endpoint": "empty it", "commands": "none is registered", "identify": "only 9 of", "clock": "behind Discord's"})
}
