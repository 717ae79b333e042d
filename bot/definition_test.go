package bot

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

func TestRestrictionsAreRegistered(t *testing.T) {
	c := ping()
	c.ManagersOnly = true
	c.Options = []Option{{Name: "n", Description: "n", Kind: IntOption, Min: -5, Max: 0}}
	got := start(t, c).Discord.Commands(0)[0]
	if n := got.Options[0]; *got.Permissions != "32" || !slices.Equal(got.Contexts, []int{0}) || *n.MinValue != -5 || *n.MaxValue != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestNewRefusesBadDefinitions(t *testing.T) {
	t.Parallel()
	with := func(options ...Option) []Command {
		c := ping()
		c.Options = options
		return []Command{c}
	}
	group := func(c Command) Command { return Command{Name: "g", Description: "g", Subcommands: []Command{c}} }
	suggest := func(context.Context, *Request, string) []Choice { return nil }
	for want, commands := range map[string][]Command{
		"/Ping: a name":       {command("Ping", says(Reply{}))},
		"defined twice":       {ping(), ping()},
		"either a handler":    {command("ping", nil)},
		"nested too deeply":   {group(group(group(ping())))},
		`action "go"`:         {withButton(says(Reply{})), group(withButton(says(Reply{})))},
		"a description":       with(Option{Name: "a"}),
		"must come first":     with(Option{Name: "a", Description: "a"}, Option{Name: "b", Description: "b", Required: true}),
		"choices and suggest": with(Option{Name: "a", Description: "a", Choices: []Choice{{"a", "a"}}, Suggest: suggest}),
		"beyond Discord's":    with(Option{Name: "a", Description: "a", Kind: IntOption, Max: 1 << 53}),
		"over Discord's 8000": with(Option{Name: "a", Description: strings.Repeat("a", 8000)}),
	} {
		if _, err := New(Config{Token: "t", APIURL: "http://127.0.0.1:1"}, commands); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestUserInstallsAreRegisteredWhereAllowed(t *testing.T) {
	t.Parallel()
	board := command("board", says(Reply{Text: "board"}))
	board.ServerOnly = true
	for _, allowed := range []bool{true, false} {
		discord := standintest.NewWith(t, standin.Options{NoUserInstall: !allowed})
		r := prepare(t, discord, Config{}, ping(), board).run().ready()
		for place, want := range map[standin.Place]int{standin.GroupChat("friends"): 1, standin.Channel(standin.HomeGuild+1, "bar"): 2} {
			discord.SetScene(place, standin.Scene{Installers: []standin.ID{r.Ann.Person.ID}})
			if got := len(discord.Join(r.Ann.Person, place).Menu()); allowed && got != want || !allowed && got != 0 {
				t.Errorf("allowed: %t; %d commands in %+v", allowed, got, place)
			}
		}
		if log := r.Logged.String(); strings.Contains(log, "integration_type=1&scope=applications.commands") != allowed || !strings.Contains(log, "integration_type=0") {
			t.Errorf("allowed: %t; log:\n%s", allowed, log)
		}
	}
}

func TestALeftoverCommandIsClearedWhenUsed(t *testing.T) {
	r := start(t, ping())
	const away = standin.HomeGuild + 1
	seat := r.Discord.Join(r.Ann.Person, standin.Channel(away, "bar"))
	config := overHTTP(t, r.Discord) // so that the gateway stays with r
	config.Guild = GuildID(away.String())
	earlier := prepare(t, r.Discord, config, command("old", says(Reply{}))).run().ready()
	earlier.Stop()
	r.Check(earlier.Wait())
	r.Private(r.Shows(r.Sent(seat.Type("/old")), staleCommandText))
	r.Eventually("the command go", func() bool { return len(r.Discord.Commands(away)) == 0 })
}

func TestACommandWithNoNameOnlyHoldsActions(t *testing.T) {
	holder := func(name string) Command { return Command{Actions: map[string]Handler{name: says(Reply{Text: name})}} }
	r := start(t, holder("join"), ping(), holder("leave"))
	r.Shows(r.Sent(r.Ann.PressID(standin.Message{}, "leave")), "leave")
	if got := r.Discord.Commands(0); len(got) != 1 {
		t.Errorf("got %+v", got)
	}
}
