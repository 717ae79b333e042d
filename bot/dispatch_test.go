package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

func TestOptionsReachTheHandler(t *testing.T) {
	leaf := command("leaf", func(_ context.Context, r *Request) (Reply, error) {
		who, _ := r.Person("who")
		named, _ := r.Person("text")
		return Reply{Text: fmt.Sprintln(r.User.Name, r.Guild != "", r.Int("n"), r.Bool("yes"), who.Name, named.Name, r.Has("text"))}, nil
	})
	leaf.Options = []Option{
		{Name: "n", Description: "n", Kind: IntOption},
		{Name: "yes", Description: "yes", Kind: BoolOption},
		{Name: "who", Description: "who", Kind: UserOption},
		{Name: "text", Description: "text"},
	}
	r := start(t, Command{Name: "top", Description: "top", Subcommands: []Command{
		{Name: "group", Description: "group", Subcommands: []Command{leaf}},
	}})
	bob := standin.NewPerson("bob")
	bob.Nick = "Big Bob"
	r.Discord.Introduce(bob)
	r.Ask("/top group leaf n:9007199254740991 yes:true who:@bob text:@bob", "ann true 9007199254740991 true Big Bob Big Bob true")

	alone := r.Discord.Join(r.Ann.Person, standin.DM(r.Ann.Person))
	r.Shows(r.Sent(alone.Type("/top group leaf")), "ann false 0 false   false")
}

func TestButtonsSelectsAndModals(t *testing.T) {
	args := []string{"a:b", "", "100%3A"}
	menu := command("menu", says(Reply{
		Text:    "menu",
		Files:   []File{{Name: "a.png", Data: []byte("png")}},
		Select:  &Select{Choices: []Choice{{"One", "1"}, {"Two", "2"}}, Action: Do("pick")},
		Buttons: [][]Button{{{Label: "Form", Action: Do("open", args...)}}, {}},
	}))
	menu.Actions = map[string]Handler{
		"pick": func(_ context.Context, r *Request) (Reply, error) { return Reply{Text: "picked " + r.Selected[0]}, nil },
		"open": func(_ context.Context, r *Request) (Reply, error) {
			return Reply{Modal: &Modal{Title: strings.Repeat("t", 99), Action: Do("submit", r.Args...), Inputs: []Input{
				{Name: "bet", Label: "Bet", Required: true}, {Name: "note", Label: "Note"},
			}}}, nil
		},
		"submit": func(_ context.Context, r *Request) (Reply, error) {
			return Reply{Text: fmt.Sprintf("%q %s", r.Args, r.String("bet")), Update: true}, nil
		},
	}
	r := start(t, menu)
	m := r.Ask("/menu", "menu")
	if picked := r.Shows(r.Sent(r.Ann.Pick(m, "Two")), "picked 2"); picked.ID == m.ID {
		t.Error("a reply without Update replaced the message")
	}
	opener := r.Sent(r.Ann.Press(m, "Form"))
	r.Response(opener)
	after := r.Shows(r.Sent(r.Ann.Submit(opener, map[string]string{"Bet": "50"})), fmt.Sprintf("%q 50", args))
	if after.ID != m.ID || len(after.Rows)+len(after.Attachments) > 0 {
		t.Errorf("the update did not replace everything:\n%s", after)
	}
}

func TestAutocomplete(t *testing.T) {
	c := ping()
	c.Options = []Option{{Name: "word", Description: "word", Suggest: func(ctx context.Context, _ *Request, typed string) []Choice {
		switch typed {
		case "panic":
			panic("no")
		case "slow":
			<-ctx.Done()
			return nil
		}
		return append([]Choice{{"too long", strings.Repeat("v", 101)}}, slices.Repeat([]Choice{{strings.Repeat("é", 200), typed}}, 30)...)
	}}}
	r := start(t, c)
	for typed, want := range map[string]int{"hi": 25, "panic": 0, "slow": 0} {
		got := r.Response(r.Sent(r.Ann.Suggest("/ping word:" + typed))).Choices
		if len(got) != want || want > 0 && got[0].Text() != typed {
			t.Errorf("%s: got %d choices, want %d", typed, len(got), want)
		}
	}
}

func TestErrorsAndPanicsAreAnsweredInPrivate(t *testing.T) {
	var token atomic.Value
	r := start(t, ping(),
		command("refuse", func(context.Context, *Request) (Reply, error) {
			return Reply{}, fmt.Errorf("wrapped: %w", Refuse("Type a number."))
		}),
		command("fail", func(_ context.Context, r *Request) (Reply, error) {
			token.Store(r.Origin.Token)
			return Reply{}, errors.New("disk on fire " + r.Origin.Token)
		}),
		command("panic", func(context.Context, *Request) (Reply, error) { panic("boom") }),
		command("empty", says(Reply{})),
		command("twins", says(Reply{Buttons: [][]Button{{{Label: "a", Action: Do("x")}, {Label: "b", Action: Do("x")}}}})),
		command("long", says(Reply{Buttons: [][]Button{{{Label: "a", Action: Do("x", strings.Repeat("y", 99))}}}})),
	)
	r.Private(r.Ask("/refuse", "Type a number."))
	for _, line := range []string{"/fail", "/panic", "/empty", "/twins", "/long"} {
		r.Private(r.Ask(line, apologyText))
	}
	r.Ask("/ping", "pong")
	if log := r.Logged.String(); !strings.Contains(log, "disk on fire") || !strings.Contains(log, "boom") ||
		strings.Contains(log, "Type a number") || strings.Contains(log, token.Load().(string)) {
		t.Errorf("the log should have the faults, but no refusal or token:\n%s", log)
	}
}

func TestStaleButtonsAndCommands(t *testing.T) {
	first := start(t, ping(), command("gone", says(Reply{Text: "here"})))
	first.Private(first.Shows(first.Sent(first.Ann.PressID(standin.Message{}, "week-old:1")), staleActionText))
	first.Stop()
	first.Check(first.Wait())

	// The next release has dropped a command, and Discord has yet to hear.
	first.Discord.Script(standin.Fault{Route: standin.PutCommands, Status: 500, Times: -1})
	r := prepare(t, first.Discord, Config{}, ping()).run()
	r.Logs("cannot register")
	r.Private(r.Ask("/gone", staleCommandText))
}

func TestGuardsHoldInTheBot(t *testing.T) {
	house := Command{Name: "house", Description: "house", Subcommands: []Command{withButton(says(Reply{Text: "done"})), command("table", says(Reply{Text: "seated"}))}}
	house.Subcommands[0].ManagersOnly = true
	house.Subcommands[1].ServerOnly = true
	r := start(t, house)
	r.Private(r.Ask("/house menu", "Manage Server"))
	r.Ask("/house table", "seated")
	alone := r.Discord.Join(r.Ann.Person, standin.DM(r.Ann.Person))
	r.Private(r.Shows(r.Sent(alone.Type("/house table")), "only works in a server"))

	person := standin.NewPerson("boss")
	person.Manager = true
	boss := r.Discord.Join(person, standin.Home())
	menu := r.Shows(r.Sent(boss.Type("/house menu")), "menu")
	r.Private(r.Shows(r.Sent(r.Ann.Press(menu, "Go")), "Manage Server"))
	r.Shows(r.Sent(boss.Press(menu, "Go")), "done")
}

func TestOptionsAreCheckedAgain(t *testing.T) {
	t.Parallel()
	c := Command{Options: []Option{
		{Name: "n", Kind: IntOption, Required: true, Min: -1000, Max: 0},
		{Name: "game", Choices: []Choice{{"Jacks", "j"}, {"Deuces", "d"}}},
		{Name: "name", Max: 2},
	}}
	for want, values := range map[string]map[string]string{
		"":                       {"n": "0", "game": "d", "name": "éé"},
		"`n` is missing":         {},
		"from -1,000 to 0":       {"n": "1"},
		"a whole number":         {"n": "-1.5"},
		"one of: Jacks, Deuces.": {"n": "0", "game": "x"},
		"at most 2 characters":   {"n": "0", "name": "abc"},
	} {
		if err := c.admit(&Request{values: values}); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", values, err, want)
		}
	}
}

func TestRedeliveryIsDropped(t *testing.T) {
	var runs atomic.Int32
	r := start(t, ping(), command("count", func(context.Context, *Request) (Reply, error) {
		return Reply{Text: fmt.Sprint("run ", runs.Add(1))}, nil
	}))
	in := r.Sent(r.Ann.Type("/count"))
	r.Check(in.Redeliver())
	r.Shows(in, "run 1")
	r.Check(in.Redeliver())
	r.Ask("/ping", "pong")
	r.Stop()
	r.Check(r.Wait())
	if runs.Load() != 1 {
		t.Errorf("ran %d times", runs.Load())
	}
}

func TestMemoryOfInteractionsAndPlayersIsBounded(t *testing.T) {
	t.Parallel()
	seen := newRecent[InteractionID]()
	for i := range 3 * maxRecent {
		seen.ContainsOrAdd(InteractionID(fmt.Sprint(i)), struct{}{})
	}
	if seen.Len() != maxRecent {
		t.Errorf("%d interactions are remembered", seen.Len())
	}
	players := playerLimits{perSecond: 10}
	now := time.Now()
	for i := range 1000 {
		players.allow(playerKey{user: UserID(fmt.Sprint(i))}, now.Add(time.Duration(i)*time.Second))
	}
	if len(players.limits) > 62 {
		t.Errorf("%d players are remembered", len(players.limits))
	}
}

func TestAFloodSlowsOnlyItsSender(t *testing.T) {
	t.Parallel()
	r := prepare(t, standintest.New(t), Config{PlayerRate: 0.01}, ping()).run().ready()
	r.Ask("/ping", "pong")
	r.Private(r.Ask("/ping", tooFastText))
	r.Shows(r.Sent(r.Ann.PressID(standin.Message{}, "hold")), tooFastText)
	r.Eventually("the press counted as lost", func() bool { return r.bot.lostPresses.Len() == 1 })
	bob := r.Discord.Join(standin.NewPerson("bob"), standin.Home())
	r.Shows(r.Sent(bob.Type("/ping")), "pong")
}

func TestLoadIsShedPolitely(t *testing.T) {
	t.Parallel()
	release, answers := make(chan struct{}), make(chan Answer, 2*maxWaiting)
	discord := standintest.NewWith(t, standin.Options{AnswerWithin: time.Minute})
	r := prepare(t, discord, Config{Observe: func(a Answer) { answers <- a }}, ping(),
		command("wait", func(context.Context, *Request) (Reply, error) {
			<-release
			return Reply{Text: "served"}, nil
		}))
	r.bot.timing.deferAfter = time.Minute // so that a slow machine is not taken for an overloaded one
	r.run().ready()
	var queue []*standin.Interaction
	for range maxWaiting {
		queue = append(queue, r.Sent(r.Ann.Type("/wait")))
	}
	r.Private(r.Ask("/ping", tooBusyText))
	if a, status := <-answers, r.bot.Status(); a.Command != "ping" || a.Outcome != Shed || status.Waiting != maxWaiting || !status.Shards[0] {
		t.Errorf("got %+v and %+v", a, status)
	}
	close(release)
	for _, in := range queue {
		r.Shows(in, "served")
	}
	r.Ask("/ping", "pong")
}

func TestTheQueueIsShortWhileOverloaded(t *testing.T) {
	t.Parallel()
	var q queue
	fill := func(at time.Time, readLate bool, want int) {
		t.Helper()
		for q.length() > 0 {
			q.leave()
		}
		for q.enter(at, readLate) {
		}
		if q.length() != want {
			t.Errorf("%d were let in, want %d", q.length(), want)
		}
	}
	now := time.Now()
	fill(now, false, maxWaiting)
	fill(now, false, maxWaitingOverloaded)
	fill(now.Add(time.Minute), false, maxWaiting)
	fill(now.Add(time.Hour), true, maxWaitingOverloaded)
}
