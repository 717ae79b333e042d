package night_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// posted returns the channel's messages that have a text, oldest first.
func posted(w *chattest.Town, text string) []standin.Message {
	return slices.DeleteFunc(w.Seat("reader").Messages(), func(m standin.Message) bool { return !strings.Contains(m.Text(), text) })
}

func awaitPost(w *chattest.Town, text string) standin.Message {
	w.T.Helper()
	m, err := w.Seat("reader").Await(w.Ctx, func(m standin.Message) bool { return strings.Contains(m.Text(), text) })
	w.Must(err)
	return m
}

// awaitClosed waits until an invitation has a text in place of its buttons.
func awaitClosed(w *chattest.Town, invitation standin.Message, text string) {
	w.T.Helper()
	m, err := w.Await(invitation.ID, text)
	w.Must(err)
	if len(m.Buttons()) > 0 {
		w.T.Errorf("an invitation keeps its buttons:\n%s", m)
	}
}

func mentions(w *chattest.Town, names ...string) (all []string) {
	for _, name := range names {
		all = append(all, "<@"+w.Seat(name).Person.ID.String()+">")
	}
	return all
}

func stamp(t time.Time) string { return fmt.Sprintf("<t:%d:F>", t.Unix()) }

// awaitTry waits until the bot has begun to post a round's message.
func awaitTry(w *chattest.Town, id casino.RoundID) {
	w.Until(func() bool {
		rounds, err := w.Kit.Casino.Rounds(w.Ctx, id)
		w.Must(err)
		return len(rounds) > 0 && rounds[0].Tries > 0
	})
}

// New York's clocks go forward on 8 March 2026. As each night falls due the bot is down. It comes back to
// an outage, and is stopped in the middle of a try. Then Discord takes the lobby, but the bot is stopped before it hears so.
func TestThreeWeeklyNightsAcrossAChangeOfClocks(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Seat("reader")
	w.Reply(w.Seat("boss").Type("/house zone zone:New York"))
	invitation := w.Reply(w.Seat("boss").Type("/night at:Fri 20:00 repeat:weekly ante:10 games:standoff, standoff"))
	for _, name := range []string{"ann", "bob", "cal"} {
		w.Reply(w.Seat(name).Press(invitation, "I'm in"))
	}
	w.Reply(w.Seat("cal").Press(invitation, "I'm out"))

	for week, due := range []time.Time{
		time.Date(2026, time.March, 7, 1, 0, 0, 0, time.UTC),
		time.Date(2026, time.March, 14, 0, 0, 0, 0, time.UTC),
		time.Date(2026, time.March, 21, 0, 0, 0, 0, time.UTC),
	} {
		invitation = awaitPost(w, stamp(due))
		w.AwaitPosts()
		chips, round := w.Chips("ann"), casino.RoundID(week+1)
		w.Discord.Script(standin.Fault{Route: standin.ChannelCreate, Times: -1, Status: 503})
		w.Restart(due.Sub(w.Now()) + time.Second)
		awaitTry(w, round)
		w.Stop()
		w.Discord.ClearFaults()
		w.Discord.Script(standin.Fault{Route: standin.ChannelCreate, Times: -1, Status: 502, CarryOut: true})
		w.Restart(12 * time.Minute)
		lobby := awaitPost(w, "Seats: 0")
		w.Stop()
		w.Discord.ClearFaults()
		w.Restart(time.Minute)

		e := evening{Town: w, id: lobby.ID, round: round}
		if diff := cmp.Diff(mentions(w, "boss", "ann", "bob"), e.message().Pings); diff != "" || w.Chips("ann") != chips {
			t.Errorf("week %d: ann has %d of %d chips, and the pings differ:\n%s", week+1, w.Chips("ann"), chips, diff)
		}
		e.press("Join", "ann", "bob")
		e.press("Start", "ann")
		e.Says(e.runTo(nightEnd, w.Skip), "the pot of 20 chips")
		w.Skip(time.Hour)
		awaitClosed(w, invitation, "has come")
	}
	awaitPost(w, stamp(time.Date(2026, time.March, 28, 0, 0, 0, 0, time.UTC)))
	w.Stop()
	pinging := slices.DeleteFunc(posted(w, ""), func(m standin.Message) bool { return len(m.Pings) == 0 })
	if open, closed := posted(w, "every Friday at 20:00"), posted(w, "has come"); len(pinging) != 3 || len(open) != 1 || len(closed) != 3 {
		t.Errorf("%d messages pinged, %d invite and %d did, in:\n%s", len(pinging), len(open), len(closed), posted(w, ""))
	}
}

// Of five nights, ann comes to the second, and the bot misses the fourth.
func TestAWeeklyNightLapsesAfterTwoThatNobodyCameTo(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Seat("reader")
	w.RunAnother()
	w.Reply(w.Seat("boss").Type("/night at:Mon 20:00 zone:UTC repeat:weekly"))
	due, round := time.Date(2026, time.March, 2, 20, 0, 0, 0, time.UTC), casino.RoundID(0)
	for week := 1; week <= 5; week, due = week+1, due.AddDate(0, 0, 7) {
		awaitPost(w, stamp(due))
		w.AwaitPosts()
		if week == 4 {
			w.Skip(due.Sub(w.Now()) + 3*time.Hour)
			awaitPost(w, stamp(due)+" did not open")
			w.Skip(time.Hour)
			continue
		}
		w.Skip(due.Sub(w.Now()))
		round++
		e := evening{Town: w, id: awaitPost(w, "Seats: 0").ID, round: round}
		if week == 2 {
			e.press("Join", "ann")
		}
		e.message()
		w.Skip(11 * time.Minute)
		e.await("called off")
		w.Skip(time.Hour)
	}
	awaitPost(w, "has lapsed")
	w.AwaitPosts()
	w.Skip(due.Sub(w.Now()) + time.Minute)
	if owed, err := w.Kit.Casino.DuePosts(w.Ctx, 10); err != nil || len(owed) > 0 {
		t.Errorf("a plan that has lapsed still owes %v (%v)", owed, err)
	}
	if lobbies := posted(w, "called off"); len(lobbies) != 4 {
		t.Errorf("%d lobbies were opened", len(lobbies))
	}
}

func TestAPlannedLobbyWaitsForThoseWhoAreIn(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Seat("reader")
	invitation := w.Reply(w.Seat("ann").Type("/night at:in 2 hours ante:50"))
	for _, name := range []string{"bob", "cal", "dee"} {
		w.Reply(w.Seat(name).Press(invitation, "I'm in"))
	}
	// The night outlasts its planner, and asking not to be cast is no reason to be left out.
	w.Reply(w.Seat("ann").Press(w.Reply(w.Seat("ann").Type("/profile forget")), "Forget me"))
	w.Reply(w.Seat("bob").Type("/profile casting allowed:false"))
	w.Reply(w.Seat("boss").Type("/house limits largest:20"))
	w.Skip(2 * time.Hour)
	lobby := awaitPost(w, "Seats: 0")
	if diff := cmp.Diff(mentions(w, "bob", "cal", "dee"), lobby.Pings); diff != "" {
		t.Errorf("the pings differ:\n%s", diff)
	}
	awaitClosed(w, invitation, "has come")
	w.Says(lobby, "rules out its ante", "for points", "Press **Join** to take a seat")

	e := evening{Town: w, id: lobby.ID, round: 1}
	e.press("Join", "bob", "cal")
	w.Skip(5 * time.Minute)
	e.Says(e.message(), "Seats: 2", "Waiting for dee")
	e.press("Join", "dee")
	e.Says(e.message(), "Seats: 3")
	w.Skip(61 * time.Second)
	e.await("Game night, 1 of 3")
	w.Says(w.Reply(w.Seat("eve").Press(invitation, "I'm in")), "has come")
}

func TestAServerHasFewPlans(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Seat("reader")
	replies := w.AtOnce(12, func(i int) (*standin.Interaction, error) {
		return w.Seat(fmt.Sprint("planner", i)).Type(fmt.Sprintf("/night at:in %d hours", i+1))
	})
	refused := slices.DeleteFunc(replies, func(m standin.Message) bool { return !m.Ephemeral })
	if len(refused) != 4 || len(refused[0].Buttons()) != 0 {
		t.Fatalf("these were refused:\n%s", refused)
	}
	full := w.Reply(w.Seat("boss").Type("/night at:in 3 days"))
	w.Says(full, "This server has 8 nights planned")
	w.Says(w.Reply(w.Seat("boss").Press(full, "Call off 8")), "is called off")
	if public := awaitPost(w, "** is called off."); len(public.Buttons()) > 0 {
		t.Errorf("its invitation keeps its buttons:\n%s", public)
	}
	w.Says(w.Reply(w.Seat("boss").Type("/night at:in 3 days")), "**1 in:** boss")
}

func TestAllWhoAreInCanBePinged(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Seat("reader")
	name := func(i int) string { return fmt.Sprintf("%s%02d", strings.Repeat("_", 30), i) }
	invitation := w.Reply(w.Seat(name(0)).Type("/night at:in 1 hour"))
	for i := 1; i < 50; i++ {
		w.Reply(w.Seat(name(i)).Press(invitation, "I'm in"))
	}
	w.Says(w.Reply(w.Seat("late").Press(invitation, "I'm in")), "50 are in already")
	w.Skip(time.Hour)
	if lobby := awaitPost(w, "Seats: 0"); len(lobby.Pings) != 50 {
		t.Errorf("the lobby pings %d", len(lobby.Pings))
	}
}

func TestADeletedInvitationIsNotPostedAgain(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Seat("reader")
	invitation := w.Reply(w.Seat("ann").Type("/night at:in 1 hour"))
	w.Reply(w.Seat("ann").Press(invitation, "I'm in"))
	w.Discord.DeleteMessage(invitation.ID)
	w.Skip(time.Hour)
	awaitPost(w, "Seats: 0")
	w.Until(func() bool {
		due, err := w.Kit.Casino.DuePosts(w.Ctx, 1)
		w.Must(err)
		return len(due) == 0
	})
	w.AwaitPosts()
	if again := posted(w, "has come"); len(again) > 0 {
		t.Errorf("it came back as:\n%s", again)
	}
}
