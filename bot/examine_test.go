package bot

import (
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

func TestExamineNamesTheCommandsThatDiffer(t *testing.T) {
	changed := command("changed", says(Reply{}))
	running := start(t, ping(), changed, command("old", says(Reply{})))
	changed.Options = []Option{{Name: "n", Description: "n"}}
	r := prepare(t, running.discord, Config{}, ping(), changed, command("new", says(Reply{})))
	failed := slices.DeleteFunc(r.bot.Examine(r.ctx), func(c Check) bool { return c.OK })
	if len(failed) != 1 || !strings.Contains(failed[0].Advice, ": /changed, /new, /old.") {
		t.Errorf("got %+v", failed)
	}
	r.discord.Script(standin.Fault{Status: 503, Times: -1})
	if got := r.bot.Examine(r.ctx); len(got) != 1 || got[0].OK || !strings.Contains(got[0].Advice, "check the network") {
		t.Errorf("got %+v", got)
	}
}
