package host_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/standin"
)

// A friendsGame says how to play one of the bot's games of secret choices.
type friendsGame struct {
	name, command string
	// rig deals the same things to be seen in the first step, and hides one of two things.
	rig func(w *chattest.Town, variant int)
	// choose makes one of two choices, and returns the last interaction that it took.
	choose func(w *chattest.Town, seat *standin.Seat, table standin.Message, variant int) (*standin.Interaction, error)
	// revealed is in the message once the first step has resolved.
	revealed string
}

var friendsGames = []friendsGame{
	{
		name: "standoff", command: "/sevens standoff", revealed: "rolled on",
		rig: func(w *chattest.Town, variant int) { w.RigDice(4, 6, 1+variant, 3, 6, 1) },
		choose: func(_ *chattest.Town, seat *standin.Seat, table standin.Message, variant int) (*standin.Interaction, error) {
			return seat.Press(table, []string{"Roll on", "Bank"}[variant])
		},
	},
	{
		name: "duel", command: "/poker duel", revealed: "best was",
		rig: func(w *chattest.Town, variant int) {
			w.RigCards(strings.Fields("4s 4h 7h 9h Kh " + []string{"2h 4c Qd 8s 6c", "As Ad 3c 5c Jc"}[variant])...)
		},
		choose: func(w *chattest.Town, seat *standin.Seat, table standin.Message, variant int) (*standin.Interaction, error) {
			if _, err := seat.Press(table, "My hand"); err != nil {
				return nil, err
			}
			hand, err := seat.Await(w.Ctx, func(m standin.Message) bool { return m.Ephemeral && chattest.HasButton(m, "Draw") })
			if err == nil {
				_, err = seat.PressID(hand, hand.Buttons()[variant].CustomID)
			}
			if err == nil { // a Draw that has to wait five seconds for the hold is rightly asked for again
				hand, err = seat.Await(w.Ctx, func(m standin.Message) bool { return m.Ephemeral && strings.Contains(m.Text(), "Holding **") })
			}
			if err != nil {
				return nil, err
			}
			return seat.Press(hand, "Draw")
		},
	},
}

func eachFriendsGame(t *testing.T, test func(t *testing.T, g friendsGame)) {
	t.Helper()
	t.Parallel()
	for _, g := range friendsGames {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			test(t, g)
		})
	}
}

// begin seats people for an ante of 10, and starts the game.
func (g friendsGame) begin(w *chattest.Town, names ...string) standin.Message {
	w.T.Helper()
	lobby := w.Reply(w.Seat(names[0]).Type(g.command + " ante:10"))
	for _, name := range names[1:] {
		in, err := w.Seat(name).Press(lobby, "Join")
		w.Must(err)
		_, err = in.Wait(w.Ctx)
		w.Must(err)
	}
	w.Reply(w.Seat(names[0]).Press(lobby, "Start"))
	return await(w, lobby, "Time is up")
}

func await(w *chattest.Town, m standin.Message, text string) standin.Message {
	w.T.Helper()
	m, err := w.Await(m.ID, text)
	w.Must(err)
	return m
}

// Two matches that differ only in what is hidden must look the same to the other player, byte for byte.
func TestNothingHiddenCanBeSeen(t *testing.T) {
	// Times, ids and seals differ between any two matches.
	incidental := regexp.MustCompile(`<t:\d+|\d{4}-\d\d-\d\dT[\d:.]+Z|[0-9a-f]{64}|\d{17,}`)
	eachFriendsGame(t, func(t *testing.T, g friendsGame) {
		var seen [2][]string
		for variant := range seen {
			w := chattest.NewTown(t)
			g.rig(w, variant)
			table := g.begin(w, "ann", "bob")
			_, err := g.choose(w, w.Seat("ann"), table, variant)
			w.Must(err)
			// If a late drawing of the lobby crosses the choice, the picture comes back with the redraw after.
			var chosen standin.Message
			w.Until(func() bool {
				chosen, _ = w.Discord.Message(table.ID)
				return strings.Contains(chosen.Text(), "Chosen: ann") && len(chosen.Attachments) == len(table.Attachments)
			})
			messages := []standin.Message{chosen}
			for _, line := range []string{"/history", "/verify round:1", "/bankroll"} {
				messages = append(messages, w.Reply(w.Seat("bob").Type(line)))
			}
			for _, name := range []string{"ann", "bob"} {
				in, err := w.Seat(name).Type("/profile export")
				w.Must(err)
				export, err := in.Await(w.Ctx, func(m standin.Message) bool { return len(m.Attachments) > 0 })
				w.Must(err)
				messages = append(messages, export)
			}
			for _, m := range messages {
				text := m.Text()
				for _, button := range m.Buttons() {
					text += "\n" + button.CustomID
				}
				for _, file := range m.Attachments {
					text += "\n" + file.Alt + string(file.Data)
				}
				seen[variant] = append(seen[variant], incidental.ReplaceAllString(text, ""))
			}
		}
		if diff := cmp.Diff(seen[0], seen[1]); diff != "" {
			t.Errorf("something hidden shows:\n%s", diff)
		}
	})
}

// Everyone walks away after one choice, and the bot is replaced at every step.
func TestAnAbandonedMatchEndsAndReplays(t *testing.T) {
	eachFriendsGame(t, func(t *testing.T, g friendsGame) {
		w := chattest.NewTown(t)
		table := g.begin(w, "ann", "bob", "cal")
		_, err := g.choose(w, w.Seat("bob"), table, 1)
		w.Must(err)
		for table = await(w, table, "Chosen: bob"); !strings.Contains(table.Text(), "Running tally"); {
			before := table.Text()
			w.Restart(0)
			w.Skip(30 * time.Second)
			w.Until(func() bool {
				table, _ = w.Discord.Message(table.ID)
				return table.Text() != before
			})
		}
		if chips := w.Chips("ann") + w.Chips("bob") + w.Chips("cal"); chips != 3000 || !strings.Contains(table.Content, "the pot of 30 chips") {
			t.Errorf("%d chips among them after:\n%s", chips, table)
		}
		if proof := w.Reply(w.Seat("dee").Press(table, "Proof")); !strings.Contains(proof.Text(), "Round 1 checks out") {
			t.Errorf("Proof says:\n%s", proof)
		}
		if proof, err := match.In(w.Kit).VerifyAny(w.Ctx, casino.RoundID(1)); err != nil || !proof.Sealed || !proof.Same || len(proof.Lines) == 0 {
			t.Errorf("the host's replay gives %v, %v", proof.Lines, err)
		}
	})
}

// The stand-in fails the test on any message that is too long, and records each 429.
func TestAFullTablePressesAtOnce(t *testing.T) {
	eachFriendsGame(t, func(t *testing.T, g friendsGame) {
		w := chattest.NewTown(t)
		var names []string
		for i := range 25 {
			names = append(names, fmt.Sprintf("%s%02d", strings.Repeat("_", 30), i))
		}
		g.rig(w, 0)
		table := g.begin(w, names...)

		var presses sync.WaitGroup
		for i, name := range names {
			seat := w.Seat(name)
			presses.Go(func() {
				in, err := g.choose(w, seat, table, i%2)
				if err == nil {
					_, err = in.Wait(w.Ctx)
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		presses.Wait()
		table = await(w, table, g.revealed)
		if strings.Contains(table.Text(), "The clock") {
			t.Errorf("a choice was lost:\n%s", table)
		}
		if i := slices.IndexFunc(w.Discord.Refusals(), func(r standin.Refusal) bool { return r.Status != 0 }); i >= 0 {
			t.Errorf("Discord refused: %v", w.Discord.Refusals()[i])
		}
		for !strings.Contains(table.Text(), "Running tally") {
			before := table.Text()
			w.Skip(30 * time.Second)
			w.Until(func() bool {
				table, _ = w.Discord.Message(table.ID)
				return table.Text() != before
			})
		}
	})
}
