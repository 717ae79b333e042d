package bot

import (
	"context"
	"encoding/hex"
	"net"
	"testing"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

func overHTTP(t *testing.T, discord *standin.Server) Config {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	key, _ := hex.DecodeString(discord.PublicKey())
	return Config{Endpoint: listener, PublicKey: key}
}

func TestInteractionsOverHTTP(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	discord := standintest.New(t)
	config := overHTTP(t, discord)
	r := prepare(t, discord, config, withButton(func(context.Context, *Request) (Reply, error) {
		<-release
		return Reply{Text: "slow", Update: true}, nil
	}))
	r.run().Logs("has no Interactions Endpoint URL")
	r.Check(r.Discord.SetEndpoints("http://" + config.Endpoint.Addr().String() + "/interactions"))
	r.ready()
	menu, in := r.pressGo()
	if len(menu.Attachments) != 1 || r.Response(in).Type != standin.DeferredUpdate || !r.bot.Status().Serving {
		t.Errorf("got %+v after:\n%s", r.Response(in), menu)
	}
	r.Stop()
	close(release)
	r.Check(r.Wait())
	r.Shows(in, "slow")
	r.Quiet()
	if n := r.Discord.GatewayStats().Connections + r.Discord.Requests(standin.GatewayInfo); n != 0 || r.bot.Status().Serving {
		t.Errorf("%d uses of the gateway; %+v", n, r.bot.Status())
	}
}
