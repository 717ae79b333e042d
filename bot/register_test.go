package bot

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

func TestSwitchingScopeLeavesEachCommandOnce(t *testing.T) {
	t.Parallel()
	const home, away = standin.HomeGuild, standin.HomeGuild + 1
	discord := standintest.NewWith(t, standin.Options{Guilds: []standin.ID{away}})
	for _, scope := range []standin.ID{home, 0, 0, home, away, 0} {
		var config Config
		if scope != 0 {
			config.Guild = GuildID(scope.String())
		}
		r := prepare(t, discord, config, ping()).run().ready()
		for _, place := range []standin.ID{0, home, away} {
			if got := discord.Commands(place); (len(got) == 1) != (place == scope) {
				t.Errorf("registered in %v, but %v has %d commands", scope, place, len(got))
			}
		}
		r.stop()
		r.check(r.wait())
	}
}

func TestALeftoverCommandIsClearedWhenUsed(t *testing.T) {
	r := start(t, ping())
	r.check(r.bot.overwrite(r.ctx, GuildID(standin.HomeGuild.String()), []wireCommand{command("old", says(Reply{})).wire(nil)}, nil))
	r.bot.swept.Clear()
	r.private(r.ask("/old", staleCommandText))
	r.eventually("the command go", func() bool { return len(r.discord.Commands(standin.HomeGuild)) == 0 })
}

func TestRegistrationWaitsForTheInvitation(t *testing.T) {
	t.Parallel()
	const away = standin.HomeGuild + 1
	r := prepare(t, standintest.New(t), Config{Guild: GuildID(away.String())}, ping()).run()
	r.logs("client_id=" + standin.BotID.String() + "&scope=bot+applications.commands&permissions=274877959168")
	r.logs("not in the server")
	seat := r.discord.Join(r.ann.Person, standin.Channel(away, "bar"))
	r.ready().shows(r.sent(seat.Type("/ping")), "pong")
	r.discord.TakeRefusals()
}

func TestRestrictionsAreRegistered(t *testing.T) {
	c := ping()
	c.ManagersOnly = true
	c.Options = []Option{{Name: "n", Description: "n", Kind: IntOption, Min: -5, Max: 0}}
	got := start(t, c).discord.Commands(0)[0]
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

func TestAnEntryPointSurvivesRegistration(t *testing.T) {
	t.Parallel()
	discord := standintest.NewWith(t, standin.Options{EntryPoint: true})
	launch := discord.Commands(0)[0]
	for _, guild := range []GuildID{"", GuildID(standin.HomeGuild.String()), ""} {
		r := prepare(t, discord, Config{Guild: guild}, ping()).run().ready()
		global := discord.Commands(0)
		if kept := global[len(global)-1]; kept.ID != launch.ID || kept.Handler != launch.Handler || len(global)+len(discord.Commands(standin.HomeGuild)) != 2 {
			t.Errorf("for server %q: %+v", guild, global)
		}
		r.stop()
		r.check(r.wait())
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
			discord.SetScene(place, standin.Scene{Installers: []standin.ID{r.ann.Person.ID}})
			if got := len(discord.Join(r.ann.Person, place).Menu()); allowed && got != want || !allowed && got != 0 {
				t.Errorf("allowed: %t; %d commands in %+v", allowed, got, place)
			}
		}
		if log := r.log.String(); strings.Contains(log, "integration_type=1&scope=applications.commands") != allowed || !strings.Contains(log, "integration_type=0") {
			t.Errorf("allowed: %t; log:\n%s", allowed, log)
		}
	}
}

func TestALeftoverEndpointIsWarnedOf(t *testing.T) {
	t.Parallel()
	discord := standintest.NewWith(t, standin.Options{Endpoint: "https://old.invalid/interactions"})
	prepare(t, discord, Config{}, ping()).run().ready().logs("Interactions Endpoint URL")
}
