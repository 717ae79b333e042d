package commands_test

import (
	"context"
	"strings"
	"sync"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
)

// This is [ExampleOpen] with a Discord to talk to.
func TestAnotherProgramServesSaloonBesideItsOwnCommand(t *testing.T) {
	t.Parallel()
	discord := standintest.New(t)
	r := standintest.NewRig(t, discord)
	database := banktest.File(t)
	saloon, err := commands.Open(r.Ctx, database, commands.Options{Log: r.Logger})
	r.Check(err)
	howdy := bot.Command{Name: "howdy", Description: "Tip your hat", Handle: func(_ context.Context, r *bot.Request) (bot.Reply, error) {
		return bot.Reply{Text: bot.Escape(r.User.Name) + " tips their hat."}, nil
	}}
	b, err := bot.New(bot.Config{Token: discord.Token(), APIURL: discord.APIURL(), Log: r.Logger}, append(saloon.Commands(), howdy))
	r.Check(err)
	r.Start(discord.Token(), func(ctx context.Context) error {
		var timers sync.WaitGroup
		defer timers.Wait()
		timers.Go(func() { saloon.Run(ctx, b) })
		return b.Run(ctx)
	})
	r.AwaitReady()

	r.Ask("/howdy", "ann tips their hat.")
	bet := r.Ask("/sevens bet amount:50", "final score was")
	r.Shows(r.Sent(r.Ann.Press(bet, "Bet again")), "final score was")

	// Only Run ends a lobby's countdown. The old deadline is left under a key that nothing reads.
	bob := discord.Join(standin.NewPerson("bob"), standin.Home())
	lobby := r.Shows(r.Sent(bob.Press(r.Ask("/sevens standoff", "ann"), "Join")), "bob")
	_, err = banktest.SQL(t, database).Exec(`UPDATE rounds SET wake_at = 1, play = replace(play, '"deadline":', '"deadline":1,"was":') WHERE status = 'open'`)
	r.Check(err)
	r.Eventually("the end of the lobby", func() bool {
		m, _ := discord.Message(lobby.ID)
		return strings.Contains(m.Text(), "Leg 1 of 3")
	})
	r.Stop()
	r.Check(r.Wait())
	r.Check(saloon.Close())
	r.Quiet()
}
