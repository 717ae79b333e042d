package commands_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/standin"
)

// The stand-in fails the test for any request on a channel route.
func TestEveryGameForFriendsEndsWithoutTheChannel(t *testing.T) {
	t.Parallel()
	ann := standin.NewPerson("ann")
	for where, setting := range map[string]struct {
		place standin.Place
		scene standin.Scene
	}{
		"no rights":  {standin.Home(), standin.Scene{Denied: standin.ChannelRights}},
		"group chat": {standin.GroupChat("friends"), standin.Scene{Installers: []standin.ID{ann.ID}}},
	} {
		for _, family := range commands.Families() {
			for _, listed := range family.Games {
				game, ok := listed.(match.Playable)
				if !ok || game.Info().Seats.Max == 1 || game.Info().Daily || game.Info().Stakes == match.Bets {
					continue
				}
				t.Run(where+"/"+game.Info().Name, func(t *testing.T) {
					t.Parallel()
					w := chattest.NewTown(t)
					w.Discord.SetScene(setting.place, setting.scene)
					playToTheEnd(w, game.Info(), w.Discord.Join(ann, setting.place), w.Discord.Join(standin.NewPerson("bob"), setting.place))
				})
			}
		}
	}
}

// playToTheEnd seats two friends, and lets the timers make their moves.
func playToTheEnd(w *chattest.Town, game *match.About, ann, bob *standin.Seat) {
	line := game.Command
	read, err := ann.Read(line)
	w.Must(err)
	if slices.ContainsFunc(read.Options, func(o standin.Option) bool { return o.Name == "ante" && o.Required }) {
		line += " ante:10"
		if ann.Place.Guild == 0 {
			w.Says(w.Reply(ann.Type(line)), "only works in a server")
			return
		}
	}
	opened := w.Reply(ann.Type(line))
	lobby := chattest.HasButton(opened, "Join")
	if lobby {
		w.Says(w.Reply(bob.Press(opened, "Join")), "bob")
	}
	w.Until(func() bool {
		rounds, err := w.Kit.Casino.Rounds(w.Ctx, 1)
		w.Must(err)
		round := rounds[0]
		if round.Status == bank.Opened && round.DrawAt == 0 {
			w.Skip(round.WakeAt.Time().Sub(w.Now()))
		}
		return round.Status != bank.Opened && round.Message == ""
	})
	end, _ := w.Discord.Message(opened.ID)
	if end.Ephemeral || end.Edits == 0 || strings.Contains(end.Text(), "called off") || lobby && !chattest.HasButton(end, "Same again") {
		w.T.Errorf("it ended as:\n%s", end)
	}
}
