package discord

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// finds checks that the findings fail, in order, with these in their advice, and no others.
func (r *rig) finds(faults ...string) {
	r.Helper()
	failed := slices.DeleteFunc(r.client.Examine(r.Ctx), func(f Finding) bool { return f.OK })
	if !slices.EqualFunc(failed, faults, func(f Finding, fault string) bool { return strings.Contains(f.Advice, fault) }) {
		r.Errorf("got %+v, want %q", failed, faults)
	}
}

func TestExamineNamesTheCommandsThatDiffer(t *testing.T) {
	t.Parallel()
	running := prepare(t, standintest.New(t), Config{}, ping(), command("changed"), command("old")).run().ready()
	r := prepare(t, running.Discord, Config{}, ping(), command("changed", Option{Type: 3, Name: "n", Description: "n"}), command("new"))
	r.finds(": /changed, /new, /old.")
	r.Discord.Script(standin.Fault{Status: 503, Times: -1})
	r.finds("check the network")
	r.Discord.Ban(time.Hour)
	r.finds("banned for 1h")
}

func TestExamineReadsBoundsAsNumbersOrStrings(t *testing.T) {
	t.Parallel()
	upTo := func(most Bound) Command {
		return command("bet", Option{Type: 4, Name: "n", Description: "n", MinValue: new(Bound(-1)), MaxValue: &most})
	}
	for _, quoted := range []bool{false, true} {
		discord := standintest.NewWith(t, standin.Options{QuotedBounds: quoted})
		prepare(t, discord, Config{}, upTo(1<<53-1)).run().ready().finds()
		prepare(t, discord, Config{}, upTo(1<<53-2)).finds("out of date: /bet")
	}
}

func TestExamineNoticesAnInstallWithNoBot(t *testing.T) {
	t.Parallel()
	home := Config{Guild: GuildID(standin.HomeGuild.String())}
	prepare(t, standintest.New(t), home, ping()).run().ready().finds()
	discord := standintest.NewWith(t, standin.Options{NoBotScope: true})
	r := prepare(t, discord, home, ping()).run().ready()
	r.finds("add the bot scope", "not in the server")
	r.Logs("add the bot scope")
}
