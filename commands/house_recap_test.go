package commands_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/saloon"
	"github.com/saloon/saloon/internal/standin"
)

const week = 7 * 24 * time.Hour

// skipWeek moves the clock on, and waits until the week that has ended has been claimed.
func skipWeek(w *chattest.Town) {
	w.Skip(week)
	awaitCalendar(w, func(cal league.Calendar) bool { return cal.RecapWeek == league.WeekOf(casino.DayOn(w.Now())) })
}

func awaitCalendar(w *chattest.Town, done func(league.Calendar) bool) {
	w.Until(func() bool {
		cal, err := league.In(w.Kit.Casino).Calendar(w.Ctx, casino.GuildID(standin.HomeGuild.String()))
		w.Must(err)
		return done(cal)
	})
}

func betWith(w *chattest.Town, name string, dice ...int) {
	w.RigDice(dice...)
	w.Reply(w.Seat(name).Type("/sevens bet amount:100"))
}

func TestThreeWeeksWithTheirRecaps(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.RunAnother()
	w.RunAnother()
	boss, ann, bob, cal := w.Seat("boss"), w.Seat("ann"), w.Seat("bob"), w.Seat("cal")
	reader := w.Discord.Join(standin.NewPerson("reader"), standin.Channel(standin.HomeGuild, "news"))
	recapOf := func(dates string) standin.Message {
		skipWeek(w)
		m, err := reader.Await(w.Ctx, func(m standin.Message) bool { return strings.Contains(m.Content, dates) })
		w.Must(err)
		t.Log(m)
		return m
	}
	win, loss := []int{6, 6, 6, 6, 6, 1}, []int{6, 1}
	for _, line := range []string{"/house rules rules:league", "/house season ends:weekly", "/house channel channel:#news"} {
		w.Reply(boss.Type(line))
	}

	betWith(w, "ann", win...)
	betWith(w, "bob", loss...)
	betWith(w, "bob", loss...)
	lobby := w.Reply(cal.Type("/sevens showdown ante:10"))
	w.Reply(ann.Press(lobby, "Join"))
	w.RigDice(6, 6, 6, 1, 6, 1)
	w.Reply(cal.Press(lobby, "Roll"))
	_, err := w.Await(lobby.ID, "takes the pot")
	w.Must(err)
	w.Says(recapOf("2 Mar to 8 Mar"),
		"**Champion of season 1 against the house:** ann", "**Champion of season 1 among friends:** cal", "**Champion of the tables:** cal, with 1 win", "**Worst luck:** bob, 2 stakes short", "3 players")

	skipWeek(w) // with no play

	// Those who have taken a break or been forgotten are not named, though their luck was worse.
	betWith(w, "ann", loss...)
	betWith(w, "dee", win...)
	for range 2 {
		betWith(w, "bob", loss...)
		betWith(w, "cal", loss...)
	}
	w.Reply(bob.Press(w.Reply(bob.Type("/profile break length:1 month")), "Start the break"))
	w.Reply(cal.Press(w.Reply(cal.Type("/profile forget")), "Forget me"))
	w.Says(recapOf("16 Mar to 22 Mar"), "**Champion of season 2 against the house:** dee", "**Worst luck:** ann, 1 stake short", "2 players")

	export := string(w.Reply(ann.Type("/profile export")).Attachments[0].Data)
	first := league.WeekOf(casino.DayOn(w.Now())) - 3
	if strings.Contains(export, first.Record("")) || !strings.Contains(export, (first+2).Record(league.WeekGames)) || !strings.Contains(export, `"season-wins": 1`) {
		t.Errorf("the export should have the third week's records and one season's win, and not the first week's:\n%s", export)
	}
	w.Stop()
	if posts := reader.Messages(); len(posts) != 2 {
		t.Errorf("%d recaps were posted for two weeks of play:\n%s", len(posts), posts)
	}
}

func TestARecapIsOffByDefaultAndTakesEachFamilysLines(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t, chat.Family{
		Slash: func(*chat.Kit) bot.Command {
			return bot.Command{Name: "darts", Description: "Darts", Handle: func(context.Context, *bot.Request) (bot.Reply, error) { return bot.Reply{}, nil }}
		},
		Recap: func(context.Context, *chat.Kit, league.Recap) ([]string, error) {
			return []string{"**Best throw:** 180"}, nil
		},
	})
	boss := w.Seat("boss")
	betWith(w, "ann", 6, 1)
	w.Restart(week)
	w.Reply(boss.Type("/house channel"))
	skipWeek(w)
	recap, err := boss.Await(w.Ctx, func(m standin.Message) bool { return strings.Contains(m.Content, "Best throw") })
	w.Must(err)
	w.Says(recap, "9 Mar to 15 Mar")
	if slices.ContainsFunc(boss.Messages(), func(m standin.Message) bool { return strings.Contains(m.Content, "2 Mar to") }) {
		t.Error("a week from before the channel was named has a recap")
	}
}

func TestARecapThatCannotBePostedIsReportedToManagers(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	boss := w.Seat("boss")
	w.Reply(boss.Type("/house channel channel:#news"))
	betWith(w, "ann", 6, 1)
	w.Discord.SetScene(standin.Channel(standin.HomeGuild, "news"), standin.Scene{Denied: standin.SendMessages})
	skipWeek(w)
	awaitCalendar(w, func(cal league.Calendar) bool { return cal.Unposted })
	if refused := w.Discord.TakeRefusals(); len(refused) != 1 {
		t.Errorf("Discord refused %d requests, not one: %v", len(refused), refused)
	}
	w.Says(w.Reply(boss.Type("/house rules")), "The last could not be posted")
	w.Says(w.Reply(boss.Type("/house channel channel:#news")), "I cannot post in")
}

// startWithBadToken runs a bot whose token Discord refuses, with its calendar, until that has done all that is due.
func startWithBadToken(w *chattest.Town) {
	house := saloon.New(w.Kit.Casino, commands.Families(), saloon.Options{})
	house.Kit().Beat = w.Kit.Beat
	b, err := bot.New(bot.Config{Token: w.Discord.Token() + "x", APIURL: w.Discord.APIURL(), Dial: w.Discord.DialContext}, house.Commands())
	w.Must(err)
	ctx, stop := context.WithCancel(w.Ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() { house.Run(ctx, b) })
	if b.Run(ctx) == nil {
		w.T.Error("the bad token was taken")
	}
	awaitCalendar(w, func(cal league.Calendar) bool { return cal.RecapWeek == league.WeekOf(casino.DayOn(w.Now())) })
	w.Discord.TakeRefusals()
}

func TestARecapAndASeasonsWinnersAreNeverLost(t *testing.T) {
	t.Parallel()
	const month = 30 * 24 * time.Hour
	for name, trouble := range map[string]func(*chattest.Town){
		"a stop during an outage": func(w *chattest.Town) {
			w.Discord.Script(standin.Fault{Route: standin.ChannelCreate, Times: -1, Status: 503})
			w.Restart(month)
			w.AwaitLog("post of kind " + league.WinnersPost)
			w.AwaitLog("post of kind " + league.RecapPost)
			w.Stop()
			w.Discord.ClearFaults()
		},
		"a start with a bad token": func(w *chattest.Town) {
			w.Stop()
			w.Skip(month)
			startWithBadToken(w)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := chattest.NewTown(t)
			boss := w.Seat("boss")
			for _, line := range []string{"/house rules rules:league", "/house season ends:monthly", "/house channel"} {
				w.Reply(boss.Type(line))
			}
			betWith(w, "ann", 6, 6, 6, 6, 6, 1)
			trouble(w)
			w.Restart(time.Hour)
			for _, text := range []string{"2 Mar to 8 Mar", "The season goes to **ann**"} {
				has := func(m standin.Message) bool { return strings.Contains(m.Content, text) }
				_, err := boss.Await(w.Ctx, has)
				w.Must(err)
				w.Settle()
				if all := boss.Messages(); len(all)-len(slices.DeleteFunc(all, has)) != 1 {
					t.Errorf("%q was not posted just once", text)
				}
			}
		})
	}
}
