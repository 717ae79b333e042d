package bot

import (
	"context"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// A rig is a bot that can dial nothing but its stand-in, with waits cut short.
type rig struct {
	*standintest.Rig
	bot *Bot
}

// start runs a bot on a stand-in of its own, and waits until it is ready.
func start(t *testing.T, commands ...Command) *rig {
	t.Helper()
	t.Parallel()
	return prepare(t, standintest.New(t), Config{}, commands...).run().ready()
}

func prepare(t *testing.T, discord *standin.Server, config Config, commands ...Command) *rig {
	t.Helper()
	r := &rig{Rig: standintest.NewRig(t, discord)}
	config.Token, config.APIURL, config.Dial, config.Log = discord.Token(), discord.APIURL(), discord.DialContext, r.Logger
	var err error
	r.bot, err = New(config, commands)
	r.Check(err)
	r.bot.client.Timing.Retry = time.Millisecond
	r.bot.client.Timing.Reconnect = 5 * time.Millisecond
	r.bot.timing.editGap = 50 * time.Millisecond
	r.bot.timing.thenGrace = 50 * time.Millisecond
	return r
}

func (r *rig) run() *rig {
	r.Start(r.bot.token, r.bot.Run)
	return r
}

func (r *rig) ready() *rig {
	r.Helper()
	r.AwaitReady()
	return r
}

func command(name string, handle Handler) Command {
	return Command{Name: name, Description: "A test", Handle: handle}
}

func says(reply Reply) Handler {
	return func(context.Context, *Request) (Reply, error) { return reply, nil }
}

func ping() Command { return command("ping", says(Reply{Text: "pong"})) }

// withButton returns /menu, whose reply has a picture and one button, Go.
func withButton(pressed Handler) Command {
	c := command("menu", says(Reply{
		Text:    "menu",
		Files:   []File{{Name: "a.png", Alt: "A picture", Data: []byte("png")}},
		Buttons: [][]Button{{{Label: "Go", Action: Do("go")}}},
	}))
	c.Actions = map[string]Handler{"go": pressed}
	return c
}

func (r *rig) pressGo() (standin.Message, *standin.Interaction) {
	r.Helper()
	menu := r.Ask("/menu", "menu")
	return menu, r.Sent(r.Ann.Press(menu, "Go"))
}
