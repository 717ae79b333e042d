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
}

// rigSeed deals the same night each time.
func rigSeed(w *chattest.Town) {
	for i := range 32 {
		w.Rig(i + 1)
	}
}

// begin seats people for an ante of 10, and starts a night of some games, or with none the usual one.
func begin(w *chattest.Town, games string, names ...string) evening {
	w.T.Helper()
	line := "/night ante:10"
	if games != "" {
		line += " games:" + games
	}
	e := evening{Town: w, round: 1, id: w.Reply(w.Seat(names[0]).Type(line)).ID}
	e.press("Join", names[1:]...)
	e.press("Start", names[0])
	e.await("Game night, 1 of")
	return e
}

func newEvening(t *testing.T, games string, names ...string) evening {
	t.Helper()
	w := chattest.NewTown(t)
	rigSeed(w)
	return begin(w, games, names...)
}

// message returns the message once no timer is due, and no drawing is due or under way.
func (e evening) message() standin.Message {
	e.T.Helper()
	e.Settle()
	m, _ := e.Discord.Message(e.id)
	return m
}

func (e evening) await(text string) standin.Message {
	e.T.Helper()
	e.Settle()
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

// pressNth presses a button by its place, counted from 0.
func (e evening) pressNth(n int, m standin.Message, names ...string) {
	e.T.Helper()
	for _, name := range names {
		e.answered(e.Seat(name).PressID(m, m.Buttons()[n].CustomID))
	}
}

// ask presses a button that opens a private view, and returns that.
func (e evening) ask(label, name string) standin.Message {
	e.T.Helper()
	seat, seen := e.Seat(name), map[standin.ID]bool{}
	for _, m := range seat.Messages() {
		seen[m.ID] = true
	}
	e.press(label, name)
	view, err := seat.Await(e.Ctx, func(m standin.Message) bool { return m.Ephemeral && !m.Loading && !seen[m.ID] })
	e.Must(err)
	return view
}

// hold draws to the duel's hand in play, keeping one of its cards.
func (e evening) hold(card int, name string) {
	e.T.Helper()
	hand := e.ask("My hand", name)
	e.pressNth(card, hand, name)
	e.answered(e.Seat(name).Press(hand, "Draw"))
}

// timeLeft is how long the step's timer has to run, and false once the round is over.
func (e evening) timeLeft() (time.Duration, bool) {
	e.T.Helper()
	e.Settle()
	rounds, err := e.Kit.Casino.Rounds(e.Ctx, e.round)
	e.Must(err)
	return rounds[0].WakeAt.Time().Sub(e.Now()), rounds[0].WakeAt != 0
}

// mostSteps is how many timers may run out before an abandoned night or film gets anywhere that a test waits for.
const mostSteps = 40

// runTo lets timers run out, by means of pass, until the message has a text.
func (e evening) runTo(text string, pass func(time.Duration)) standin.Message {
	e.T.Helper()
	for steps := 0; !strings.Contains(e.message().Text(), text); steps++ {
		left, running := e.timeLeft()
		if !running || steps == mostSteps {
			e.T.Fatalf("%q never came, and the message ends as:\n%s", text, e.message())
		}
		pass(left)
	}
	return e.message()
}

// playOut lets the timers finish the round.
func (e evening) playOut(pass func(time.Duration)) standin.Message {
	e.T.Helper()
	for steps := 0; ; steps++ {
		left, running := e.timeLeft()
		if !running {
			return e.message()
		}
		if steps == mostSteps {
			e.T.Fatalf("the timers have not ended:\n%s", e.message())
		}
		pass(left)
	}
}

// wake ends a break with these people waited for again, and awaits a text of the next game.
// The first of them to press Ready would otherwise begin it alone, so each first looks at their score.
func (e evening) wake(text string, names ...string) {
	e.T.Helper()
	for _, name := range names {
		e.ask("My score", name)
	}
	e.press("Ready", names...)
	e.await(text)
}

// nightEnd is in the night's last view alone.
const nightEnd = "cast by the standings"

// film starts the closing film, which has a message of its own.
func (e evening) film(name string) evening {
	e.T.Helper()
	return evening{Town: e.Town, round: 2, id: e.Reply(e.Seat(name).Press(e.message(), "Roll the film")).ID}
}
