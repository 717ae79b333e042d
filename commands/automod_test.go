package commands_test

import (
	"fmt"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

func townThatBlocks(t *testing.T, words ...string) *chattest.Town {
	t.Helper()
	w := chattest.NewTown(t)
	w.Discord.SetScene(standin.Home(), standin.Scene{Blocked: words})
	return w
}

func TestAGameGoesOnInViewThoughAutoModRefusesAName(t *testing.T) {
	t.Parallel()
	for _, players := range [][2]string{{"ann", "varmint"}, {"varmint", "ann"}} {
		t.Run(players[0]+" hosts", func(t *testing.T) {
			t.Parallel()
			w := townThatBlocks(t, "varmint")
			host, guest := w.Seat(players[0]), w.Seat(players[1])
			w.Reply(host.Type("/poker table buyin:100"))
			lobby := w.Sees(players[1], "Seats: 1 of 6")
			w.Settle()
			_, err := guest.Press(lobby, "Join")
			w.Must(err)
			lobby, err = w.Await(lobby.ID, "Seats: 2 of 6")
			w.Must(err)
			w.Says(lobby, "Player 1 and Player 2", fmt.Sprintf("1 is <@%s>, 2 is <@%s>", host.Person.ID, guest.Person.ID))
			if lobby.Ephemeral || len(lobby.Pings) > 0 {
				t.Errorf("the lobby is %+v", lobby)
			}

			w.Sees("varmint", "AutoMod blocked my reply")

			w.Rig(1)
			w.Reply(host.Press(lobby, "Start"))
			table := w.Sees(players[1], "Time is up")
			w.Says(table, "Player 1's turn")
			own := w.Reply(host.Press(table, "My hand"))
			w.Says(own, "Your turn")
			w.Says(w.Reply(host.Press(table, "Fold")), "Player 2 took 4 when Player 1 folded")
		})
	}
}

func TestABetIsShownThoughAutoModRefusesAName(t *testing.T) {
	t.Parallel()
	w := townThatBlocks(t, "varmint")
	w.RigDice(6, 6, 5, 5, 6, 1)
	w.Says(w.Reply(w.Seat("varmint").Type("/sevens bet amount:100")), "AutoMod blocked my reply")
	w.Sees("ann", "final score was 44")
}

func TestAResultThatAutoModAlwaysRefusesIsOwed(t *testing.T) {
	t.Parallel()
	w := townThatBlocks(t, "final score")
	w.Says(w.Reply(w.Seat("ann").Type("/sevens bet amount:100")), "AutoMod blocked my reply")
	awaitMissed(w, "ann", 1)
}
