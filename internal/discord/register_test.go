package discord

import (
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
		r.Stop()
		r.Check(r.Wait())
	}
}

func TestRegistrationWaitsForTheInvitation(t *testing.T) {
	t.Parallel()
	const away = standin.HomeGuild + 1
	r := prepare(t, standintest.New(t), Config{Guild: GuildID(away.String())}, ping()).run()
	r.Logs("client_id=" + standin.BotID.String() + "&scope=bot+applications.commands&permissions=274877959168")
	r.Logs("not in the server")
	seat := r.Discord.Join(r.Ann.Person, standin.Channel(away, "bar"))
	r.ready().Shows(r.Sent(seat.Type("/ping")), "pong")
	r.Discord.TakeRefusals()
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
		r.Stop()
		r.Check(r.Wait())
	}
}

func TestALeftoverEndpointIsWarnedOf(t *testing.T) {
	t.Parallel()
	discord := standintest.NewWith(t, standin.Options{Endpoint: "https://old.invalid/interactions"})
	prepare(t, discord, Config{}, ping()).run().ready().Logs("Interactions Endpoint URL")
}
