package night_test

import (
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/standin"
)

// An evening is a night being played through the stand-in.
type evening struct {
	*chattest.Town
	id    standin.ID
	round casino.RoundID
	// first is the message as it was for the first planting.
	first standin.Message
}

// rigSeed deals the night of testdata/night.txt. Its standoff's first and last legs meet the seven on the second roll.
func rigSeed(w *chattest.Town) {
	for i := range 32 {
		w.Rig(i + 1)
	}
}

// begin seats people for an ante of 10, and starts the night.
func begin(w *chattest.Town, names ...string) evening {
	w.T.Helper()
	e := evening{Town: w, round: 1, id: w.Reply(w.Seat(names[0]).Type("/night ante:10")).ID}
	e.press("Join", names[1:]...)
	e.press("Start", names[0])
	e.first = e.await("planting 1")
	return e
}

func newEvening(t *testing.T, names ...string) evening {
	t.Helper()
	w := chattest.NewTown(t)
	rigSeed(w)
	return begin(w, names...)
}

// message returns the message once no timer is due, and no drawing is due or under way.
func (e evening) message() standin.Message {
	e.T.Helper()
	for ; ; time.Sleep(5 * time.Millisecond) {
		rounds, err := e.Kit.Casino.Rounds(e.Ctx, e.round)
		e.Must(err)
		if r := rounds[0]; r.DrawAt == 0 && (r.WakeAt == 0 || r.WakeAt.Time().After(e.Now())) {
			break
		}
	}
	m, _ := e.Discord.Message(e.id)
	return m
}

func (e evening) await(text string) standin.Message {
	e.T.Helper()
	m, err := e.Await(e.id, text)
	e.Must(err)
	return m
}

func (e evening) answered(in *standin.Interaction, err error) {
	e.T.Helper()
	e.Must(err)
	_, err = in.Wait(e.Ctx)
	e.Must(err)
}

func (e evening) press(label string, names ...string) {
	e.T.Helper()
	for _, name := range names {
		e.answered(e.Seat(name).Press(e.message(), label))
	}
}

func (e evening) plant(site string, names ...string) {
	e.T.Helper()
	for _, name := range names {
		e.answered(e.Seat(name).Pick(e.message(), site))
	}
}

// hold draws to the duel's hand in play, keeping one of its cards.
func (e evening) hold(card int, name string) {
	e.T.Helper()
	seat, seen := e.Seat(name), map[standin.ID]bool{}
	for _, m := range seat.Messages() {
		seen[m.ID] = true
	}
	e.press("My hand", name)
	hand, err := seat.Await(e.Ctx, func(m standin.Message) bool { return m.Ephemeral && !seen[m.ID] && chattest.HasButton(m, "Draw") })
	e.Must(err)
	e.answered(seat.PressID(hand, hand.Buttons()[card].CustomID))
	e.answered(seat.Press(hand, "Draw"))
}

// runTo lets timers run out, by means of pass, until the message has a text.
func (e evening) runTo(text string, pass func(time.Duration)) standin.Message {
	e.T.Helper()
	const mostSteps = 40
	for steps := 0; !strings.Contains(e.message().Text(), text); steps++ {
		if steps == mostSteps {
			e.T.Fatalf("%q never came, and the message ends as:\n%s", text, e.message())
		}
		pass(46 * time.Second)
	}
	return e.message()
}

// wake ends a break with these people waited for again, and awaits a text of the next game.
// The first of them to press Ready would otherwise begin it alone, so each first makes a stale move.
func (e evening) wake(text string, names ...string) evening {
	e.T.Helper()
	for _, name := range names {
		e.answered(e.Seat(name).Pick(e.first, "A"))
	}
	e.press("Ready", names...)
	e.await(text)
	return e
}

// filmEnd is in the film's last view alone.
const filmEnd = ": chosen "

// film starts the closing film, which has a message of its own.
func (e evening) film(name string) evening {
	e.T.Helper()
	return evening{Town: e.Town, round: 2, id: e.Reply(e.Seat(name).Press(e.message(), "Roll the film")).ID}
}
