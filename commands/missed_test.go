package commands_test

import (
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// awaitMissed waits until the books say that a person at home has missed this many results.
func awaitMissed(w *chattest.Town, name string, count int) {
	w.T.Helper()
	player := casino.Player{Guild: casino.GuildID(standin.HomeGuild.String()), User: casino.UserID(w.Seat(name).Person.ID.String())}
	w.Until(func() bool {
		owed, err := w.Kit.Casino.Owed(w.Ctx, player)
		w.Must(err)
		return owed.MissedCount == count
	})
}

// toldOfMissed types a line, and returns the private note that follows its answer.
func toldOfMissed(w *chattest.Town, name, line string) standin.Message {
	w.T.Helper()
	in, err := w.Seat(name).Type(line)
	w.Must(err)
	note, err := in.Await(w.Ctx, func(m standin.Message) bool { return strings.Contains(m.Text(), "You missed this result") })
	w.Must(err)
	if !note.Ephemeral || len(note.Rows) > 0 || len(in.Messages()) != 2 {
		w.T.Errorf("got %q", in.Messages())
	}
	awaitMissed(w, name, 0)
	return note
}

func loseABet(w *chattest.Town, missedBefore int) {
	w.Discord.SetScene(standin.Home(), standin.Scene{Denied: standin.ChannelRights})
	w.RigDice(6, 6, 5, 5, 6, 1)
	w.Discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	_, err := w.Seat("ann").Type("/sevens bet amount:100")
	w.Must(err)
	awaitMissed(w, "ann", missedBefore+1)
}

func TestAMissedResultIsShownOnceAtTheNextCommand(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"/sevens bet amount:1", "/sevens bet amount:9999", "/bankroll", "/help"} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			w := chattest.NewTown(t)
			loseABet(w, 0)
			w.Restart(0)
			w.Says(toldOfMissed(w, "ann", line), "final score was 44", "round 1")
			w.Reply(w.Seat("ann").Type(line))
			w.Stop()
			if n := w.Discord.Requests(standin.FollowUp); n != 1 {
				t.Errorf("%d follow-ups", n)
			}
		})
	}
}

func TestSeveralMissedResultsAreCounted(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	loseABet(w, 0)
	loseABet(w, 1)
	w.Says(toldOfMissed(w, "ann", "/bankroll"), "round 2", "1 other before it")
}

func TestADeadInteractionStakesNothing(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	ann.Lag = 2 * time.Minute
	_, err := ann.Type("/sevens bet amount:100")
	w.Must(err)
	w.AwaitLog("past its three seconds")
	ann.Lag = 0
	w.Says(w.Reply(ann.Type("/history")), "Nothing here yet")
}

func TestAnEndThatCannotBeShownReachesEachPlayer(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Discord.SetScene(standin.Home(), standin.Scene{Denied: standin.ChannelRights})
	table := w.Reply(w.Seat("ann").Type("/sevens showdown ante:10"))
	w.Reply(w.Seat("bob").Press(table, "Join"))
	w.RigDice(6, 1, 2, 1, 6, 1)
	w.Restart(20 * time.Minute)
	awaitMissed(w, "ann", 1)
	edits := w.Discord.Requests(standin.WebhookEdit)
	w.Skip(time.Hour)
	for _, name := range []string{"ann", "bob"} {
		w.Says(toldOfMissed(w, name, "/bankroll"), "bob takes the pot")
	}
	if w.Discord.Requests(standin.WebhookEdit) != edits || w.Discord.Requests(standin.ChannelEdit) > 0 {
		t.Error("the bot went on trying a message that it cannot reach")
	}
	if m := w.Reply(w.Seat("cal").Press(table, "Join")); m.ID != table.ID || !strings.Contains(m.Text(), "bob takes the pot") {
		t.Errorf("a press did not bring the message up to date:\n%s", m)
	}
}
