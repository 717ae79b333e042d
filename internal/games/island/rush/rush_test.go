package rush_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// incidental matches the seals, ids, times and pointers that differ from one town to the next.
var incidental = regexp.MustCompile(`[0-9a-f]{64}|\d{17,}|T[\d:.]+Z|<t:\d+|0x[0-9a-f]+`)

// printed is everything that can be read from a message.
func printed(m standin.Message) string {
	all := fmt.Sprintf("%s %+v", m, m.Rows)
	for _, file := range m.Attachments {
		all += string(file.Data)
	}
	return all
}

func visible(m standin.Message) string { return incidental.ReplaceAllString(printed(m), "") }

// press waits for any drawing first, since a press that comes during one has no answer of its own.
func press(w *chattest.Town, seat *standin.Seat, m standin.Message, label string) standin.Message {
	w.T.Helper()
	w.Settle()
	return w.Reply(seat.Press(m, label))
}

func TestNothingInMidRushDependsOnAPickOrOnWhatTheAbsentGet(t *testing.T) {
	t.Parallel()
	peek := func(site string, absent int) (seen []string) {
		w := chattest.NewTown(t)
		ann, bob := w.Seat("ann"), w.Seat("bob")
		lobby := press(w, bob, w.Reply(ann.Type("/island rush ante:5")), "Join")
		w.Rig(slices.Concat([]int{0xfe, 0xdc, 0xba, 0x98, 0x76, 0x54, 0x32, 0x10}, slices.Repeat([]int{absent}, 6))...)
		game := press(w, ann, lobby, "Start")
		press(w, bob, game, site+" ")
		w.Settle()
		game, err := w.Await(game.ID, "Chosen: bob")
		w.Must(err)
		seen = append(seen, visible(game))
		for _, line := range []string{"/history", "/verify round:1", "/profile export"} {
			for _, seat := range []*standin.Seat{ann, bob} {
				m := w.Reply(seat.Type(line))
				if line == "/profile export" {
					m, err = seat.Await(w.Ctx, func(now standin.Message) bool { return now.ID == m.ID && len(now.Attachments) > 0 })
					w.Must(err)
				}
				seen = append(seen, visible(m))
				if text := printed(m); strings.Contains(text, "fedcba98") || strings.Contains(text, "1836475854") {
					t.Errorf("%s shows the island's seed", line)
				}
			}
		}
		return seen
	}
	if diff := cmp.Diff(peek("A", 0), peek("D", 3)); diff != "" {
		t.Error(diff)
	}
}

func TestTwentyFivePlayersPlantAtOnce(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	var seats []*standin.Seat
	for i := range 25 {
		seats = append(seats, w.Seat(fmt.Sprintf("%s%02d", strings.Repeat("_", 30), i))) // as long as a name can be once escaped
	}
	// Most of such presses are only acknowledged, and shown together by one edit.
	atOnce := func(n int, send func(i int) (*standin.Interaction, error)) {
		sent := make([]*standin.Interaction, n)
		for i := range sent {
			var err error
			sent[i], err = send(i)
			w.Must(err)
		}
		for _, in := range sent {
			_, err := in.Wait(w.Ctx)
			w.Must(err)
		}
		w.Settle()
	}
	game := w.Reply(seats[0].Type("/island rush ante:10"))
	atOnce(24, func(i int) (*standin.Interaction, error) { return seats[i+1].Press(game, "Join") })
	game, err := w.Await(game.ID, "Seats: 25 of 25")
	w.Must(err)
	game = press(w, seats[0], game, "Start")
	for planting, next := range []string{"planting 2 of 3", "planting 3 of 3", "the pot of 250 chips"} {
		if !chattest.HasButton(game, "J ") || len(game.Selects()) > 0 {
			t.Fatalf("there are not ten buttons in\n%s", game)
		}
		// Spread over all the sites, then in threes, then all on one.
		atOnce(25, func(i int) (*standin.Interaction, error) {
			return seats[i].Press(game, fmt.Sprintf("%c ", 'A'+[]int{i % 10, i / 3, 0}[planting]))
		})
		w.Until(func() bool { // the time-lapse follows the result
			game, _ = w.Discord.Message(game.ID)
			return strings.Contains(game.Text(), next) && len(game.Attachments) > 0
		})
		if names := strings.Count(game.Embeds[0].Description, strings.Repeat(`\_`, 30)); names != 25 || len(game.Attachments) != 1 {
			t.Errorf("%d names and %d files in\n%s", names, len(game.Attachments), game)
		}
	}
	w.Says(w.Reply(seats[7].Type("/verify round:1")), "Round 1 checks out")
}

func TestAResultDoesNotWaitForItsTimeLapseAndKeepsIt(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	busy, err := w.Kit.Pool.Enqueue("someone else", math.MaxInt)
	w.Must(err)
	ann := w.Seat("ann")
	game := press(w, ann, w.Reply(ann.Type("/island rush")), "Start")
	for _, next := range []string{"planting 2 of 3", "planting 3 of 3", " plants.\n"} {
		press(w, ann, game, "A ")
		w.Settle()
		game, err = w.Await(game.ID, next)
		w.Must(err)
	}
	if !chattest.HasButton(game, "Proof") || len(game.Attachments) > 0 {
		t.Errorf("while the pool is busy, the end is\n%s", game)
	}
	busy.Release()
	_, err = ann.Await(w.Ctx, func(m standin.Message) bool { return m.ID == game.ID && len(m.Attachments) > 0 })
	w.Must(err)
	w.Settle()

	// An end is drawn again if an earlier edit may have landed late. The pool is then not needed.
	busy, err = w.Kit.Pool.Enqueue("someone else", math.MaxInt)
	w.Must(err)
	defer busy.Release()
	game, _ = w.Discord.Message(game.ID)
	w.Must(w.Kit.Casino.ChangeRound(w.Ctx, casino.GuildID(ann.Place.Guild.String()), 1, func(tx *casino.Tx) error {
		casino.Books(tx).Redraw(1, fmt.Sprintf(`{"channel":"%d","id":"%d"}`, ann.Place.Channel, game.ID), tx.Now())
		return nil
	}))
	again, err := ann.Await(w.Ctx, func(m standin.Message) bool { return m.ID == game.ID && m.Edits > game.Edits })
	if err != nil || len(again.Attachments) != 1 {
		t.Errorf("drawn again, the end is\n%s\n%v", again, err)
	}
}
