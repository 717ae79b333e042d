package playground_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/playground"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// A diner is a playground whose bot has nothing to do with Saloon's games.
type diner struct {
	url     string
	discord *standin.Server
	stop    func()        // the page's server
	oven    chan struct{} // /bake waits for one value for each of its two steps
	moves   atomic.Int64  // presses that reached the games
}

func openDiner(t *testing.T) *diner {
	t.Helper()
	d := &diner{discord: standintest.New(t), oven: make(chan struct{}, 2)}
	playground.Populate(d.discord)
	b, err := bot.New(bot.Config{Token: d.discord.Token(), APIURL: d.discord.APIURL(), Dial: d.discord.DialContext}, append(d.commands(), d.games()...))
	if err != nil {
		t.Fatal(err)
	}
	background(t, func() error { return b.Run(t.Context()) })
	d.serve(t, "localhost:0")
	if err := d.discord.WaitReady(t.Context()); err != nil {
		t.Fatal(err)
	}
	return d
}

// serve starts the page's server.
func (d *diner) serve(t *testing.T, addr string) {
	t.Helper()
	listener, err := playground.Listen(addr)
	if err != nil {
		t.Fatal(err)
	}
	d.url = "http://" + listener.Addr().String()
	ctx, stop := context.WithCancel(t.Context())
	d.stop = stop
	background(t, func() error {
		return playground.Serve(ctx, listener, d.discord, []playground.Example{{Line: "/count", About: "Count up"}})
	})
}

// background starts work that ends with the test's context, and has the test wait for it.
func background(t *testing.T, work func() error) {
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	running.Go(func() {
		if err := work(); err != nil {
			t.Error(err)
		}
	})
}

// replying makes a handler that cannot fail.
func replying(reply func(*bot.Request) bot.Reply) bot.Handler {
	return func(_ context.Context, r *bot.Request) (bot.Reply, error) { return reply(r), nil }
}

func (d *diner) commands() []bot.Command {
	text := []bot.Option{{Name: "text", Description: "What to say", Required: true}}
	return []bot.Command{
		{Name: "say", Description: "Repeat some markdown", Options: text, Handle: replying(func(r *bot.Request) bot.Reply {
			return bot.Reply{Text: strings.ReplaceAll(r.String("text"), "¶", "\n")}
		})},
		{Name: "everywhere", Description: "Put text in every place", Options: text, Handle: replying(everywhere)},
		{Name: "whisper", Description: "Answer in private", Handle: replying(func(*bot.Request) bot.Reply {
			return bot.Reply{Text: "A secret", Private: true, Files: []bot.File{{Name: "secret.txt", Data: []byte("hush")}}}
		})},
		{Name: "order", Description: "Order", Subcommands: []bot.Command{
			{Name: "pie", Description: "Order a pie", Handle: replying(orderPie), Options: []bot.Option{
				{Name: "filling", Description: "What is in it", Required: true, Choices: []bot.Choice{
					{Name: "Apple", Value: "apple"}, {Name: "Sour cherry", Value: "cherry"},
				}},
				{Name: "topping", Description: "What is on it", Suggest: func(_ context.Context, _ *bot.Request, typed string) []bot.Choice {
					return []bot.Choice{{Name: "More " + typed, Value: typed + typed}}
				}},
				{Name: "guest", Description: "Who eats it", Kind: bot.UserOption},
				{Name: "hot", Description: "Warm it", Kind: bot.BoolOption},
				{Name: "room", Description: "Where to serve it", Kind: bot.ChannelOption},
			}},
			{Name: "tea", Description: "Order tea", Handle: replying(func(*bot.Request) bot.Reply { return bot.Reply{Text: "Tea"} })},
		}},
		{Name: "close", Description: "Close up", ManagersOnly: true, ServerOnly: true,
			Handle: replying(func(*bot.Request) bot.Reply { return bot.Reply{Text: "Closed"} })},
		{Name: "bake", Description: "Take a while", Handle: d.bake},
		{Name: "count", Description: "Count", Handle: replying(func(*bot.Request) bot.Reply { return counter("0") }), Actions: map[string]bot.Handler{
			"to":     replying(func(r *bot.Request) bot.Reply { return counter(r.Arg(0)) }),
			"picked": replying(func(r *bot.Request) bot.Reply { return counter(r.Selected[0]) }),
			"typed":  replying(func(r *bot.Request) bot.Reply { return counter(r.String("n")) }),
			"ask": replying(func(r *bot.Request) bot.Reply {
				inputs := []bot.Input{{Name: "n", Label: "Number" + r.Arg(0), Value: "1", Required: true}}
				return bot.Reply{Modal: &bot.Modal{Title: "Set" + r.Arg(0), Inputs: inputs, Action: bot.Do("typed")}}
			}),
		}},
	}
}

func orderPie(r *bot.Request) bot.Reply {
	guest, _ := r.Person("guest")
	return bot.Reply{Text: fmt.Sprintf("%s pie with %s for <@%s>", r.String("filling"), r.String("topping"), guest.ID)}
}

func counter(text string) bot.Reply {
	n, _ := strconv.Atoi(text)
	return bot.Reply{
		Text: "Count: " + text, Update: true,
		Select: &bot.Select{Placeholder: "Jump", Action: bot.Do("picked"), Choices: []bot.Choice{{Name: "Ten", Value: "10"}, {Name: "Twenty", Value: "20"}}},
		Buttons: [][]bot.Button{{
			{Label: "Up", Style: bot.Primary, Action: bot.Do("to", strconv.Itoa(n+1))},
			{Label: "Set", Action: bot.Do("ask")},
		}},
	}
}

func everywhere(r *bot.Request) bot.Reply {
	text := r.String("text")
	var wide bytes.Buffer
	_ = png.Encode(&wide, image.NewGray(image.Rect(0, 0, 1200, 300))) // a buffer takes everything
	row := make([]bot.Button, 5)
	for i := range row {
		row[i] = bot.Button{Label: text, Action: bot.Do("ask", text, strconv.Itoa(i))}
	}
	return bot.Reply{
		Text: text + "\n```\n" + text + "\n```",
		Embeds: []bot.Embed{{
			Title: text, Text: text, Footer: text, Fields: []bot.Field{{Name: text, Text: text}}, Image: "wide.png", Colour: 0xff,
		}},
		Files:   []bot.File{{Name: "wide.png", Alt: text, Data: wide.Bytes()}, {Name: "page.html", Data: []byte(text)}},
		Select:  &bot.Select{Placeholder: text, Action: bot.Do("picked"), Choices: []bot.Choice{{Name: text, Value: "1"}}},
		Buttons: [][]bot.Button{row},
	}
}

func (d *diner) bake(ctx context.Context, _ *bot.Request) (bot.Reply, error) {
	step := func(ctx context.Context) {
		select {
		case <-d.oven:
		case <-ctx.Done():
		}
	}
	step(ctx)
	return bot.Reply{
		Text: fmt.Sprintf("Ready <t:%d:R>", time.Now().Unix()+50),
		Then: func(ctx context.Context, _ func(bot.Reply)) (bot.Reply, error) {
			step(ctx)
			return bot.Reply{Text: "Baked"}, nil
		},
	}, nil
}
