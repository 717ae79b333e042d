package host_test

import (
	"strings"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/standin"
)

func TestDrawAsksAgainAfterALostHold(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	w.RigCards("9s", "9d", "9h", "7c", "3s", "9c", "2d")
	hand := w.Reply(ann.Type("/poker deal"))
	w.Reply(ann.Press(hand, "9♠"))
	w.Reply(ann.Press(hand, "9♦"))
	ann.Lag = 2 * time.Minute
	_, err := ann.Press(hand, "9♥")
	w.Must(err)
	w.AwaitLog("past its three seconds")
	ann.Lag = 0

	hand = w.Reply(ann.Press(hand, "Draw"))
	w.Says(hand, "Holding **9♠ 9♦**")
	w.Sees("ann", "One of your taps did not count")
	if chips := w.Chips("ann"); chips != 990 {
		t.Errorf("the hand was settled, and left %d chips", chips)
	}
	w.Reply(ann.Press(hand, "9♥"))
	w.Says(w.Reply(ann.Press(hand, "Draw")), "Four of a kind")
}

func TestABetThatWasCommittedAndNeverDeliveredIsShownByAnotherProcess(t *testing.T) {
	t.Parallel()
	f := newFloor(t)
	killed, next := f.start(), f.start()
	sure(killed.Open(t.Context(), f.request("ann", "m"), killed.game("sevens"), match.Opening{Usual: 10}))(t)
	f.skip(time.Minute)
	if got := next.settle(); !strings.Contains(got, "final score was") {
		t.Errorf("the bet's message is %q", got)
	}
	if due := next.tick(); due != 0 {
		t.Errorf("%d rounds are still due", due)
	}
}

func TestAFilmWhoseFirstAnswerIsLostIsPosted(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	night := w.Reply(ann.Press(w.Reply(ann.Type("/night")), "Start"))
	for !chattest.HasButton(night, "Roll the film") {
		edits := night.Edits
		w.Skip(time.Minute)
		w.Until(func() bool {
			night, _ = w.Discord.Message(night.ID)
			return night.Edits > edits
		})
	}
	w.Discord.Script(standin.Fault{Route: standin.Callback, Status: 404, Code: standin.CodeUnknownInteraction})
	_, err := ann.Press(night, "Roll the film")
	w.Must(err)
	if film := w.Sees("ann", "Act 1"); film.ID == night.ID || film.Ephemeral {
		t.Errorf("the film has no public message of its own:\n%s", film)
	}
}

func TestATimerWaitsWhileDiscordIsUnavailable(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := p.startGuess()
	p.editError = bot.ErrUnavailable
	for range 20 {
		p.skip(match.DefaultTimer)
		p.tick()
	}
	if status := p.round(id).Status; status != bank.Opened {
		t.Fatalf("nobody could press anything, and the round is %s", status)
	}
	p.editError = nil
	for _, want := range []string{"Guess the die", "It was a"} {
		p.skip(match.DefaultTimer)
		if got := p.settle(); !strings.Contains(got, want) {
			t.Errorf("once Discord is back, the message lacks %q:\n%s", want, got)
		}
	}
}

func TestAnIdleFreeGameIsClosedAndAHandForChipsIsKept(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	free := sure(p.play(p.request("ann", "free"), "poker-train", match.Opening{}))(t)
	staked := sure(p.play(p.request("ann", "staked"), "poker", match.Opening{Usual: 10}))(t)
	p.skip(match.IdleLimit)
	p.tick()
	open := sure(p.casino.UnfinishedOf(t.Context(), chat.PlayerOf(p.request("ann", "")).User))(t)
	if len(open) != 1 || open[0].ID != staked || p.round(free).Status != bank.Void {
		t.Errorf("after a day, %d rounds are open and the free one is %s", len(open), p.round(free).Status)
	}
}

func TestAfterARestoreAMatchIsCalledOffAndEachPlayerIsToldOnce(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t, family)
	game := w.Reply(w.Seat("ann").Type("/guess ante:10"))
	w.Reply(w.Seat("bob").Press(game, "Join"))
	w.Reply(w.Seat("ann").Press(game, "Start"))
	w.RestoreFromBackup()
	_, err := w.Await(game.ID, "restored from a backup. Every stake has been returned")
	w.Must(err)
	for _, name := range []string{"ann", "bob"} {
		w.Says(w.Reply(w.Seat(name).Type("/bankroll")), "**1,000 chips**")
		if note := w.Sees(name, "Your seal has changed"); !note.Ephemeral {
			t.Errorf("the note is public:\n%s", note)
		}
	}
	w.Restart(0)
	w.Reply(w.Seat("ann").Type("/bankroll"))
	w.Stop()
	if notes := w.Discord.Requests(standin.FollowUp); notes != 2 {
		t.Errorf("%d notes were sent", notes)
	}
}
