package host_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// startGuess starts a game of guess between ann and bob, in the message "m".
func (p *process) startGuess() casino.RoundID {
	id := sure(p.open("ann", "m", "guess", 5))(p.t)
	sure(0, errors.Join(p.press(p.Join, "bob", "m", id), p.press(p.Start, "ann", "m", id)))(p.t)
	return id
}

func TestAStepThatCouldNotBeShownGetsItsTimeAgainOnce(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := sure(p.open("ann", "m", "guess", 5))(t)
	sure(0, p.press(p.Join, "bob", "m", id))(t)
	p.editError = errors.New("no luck")
	p.skip(match.Countdown)
	p.tick()
	p.editError = nil
	for _, want := range []string{"Guess the die", "It was a"} {
		p.skip(match.DefaultTimer)
		p.tick()
		if got := p.message("m").Text; !strings.Contains(got, want) {
			t.Fatalf("the message lacks %q:\n%s", want, got)
		}
	}
}

func TestFriendsWhoPressSameAgainTogetherGetOneMessage(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	round := chat.Arg(p.startGuess())
	p.skip(match.DefaultTimer)
	p.settle()
	rematch := p.Actions()["match-rematch"]
	pressOnResult := func(name string) *bot.Request {
		r := p.request(name, name, round)
		r.Origin.Message = "result"
		return r
	}
	ann, bob := pressOnResult("ann"), pressOnResult("bob")
	lobby := sure(rematch(t.Context(), ann))(t)
	p.deliver(bob, sure(rematch(t.Context(), bob))(t))
	p.deliver(ann, lobby)
	p.settle()
	if got := p.message("ann").Text; p.posts > 0 || !strings.Contains(got, "Guess the die") {
		t.Errorf("%d more messages were posted, and the first shows:\n%s", p.posts, got)
	}
}

func TestAPrivateViewThatArrivesAfterItsPlayerIsForgottenHarmsNothing(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := p.startGuess()
	reply := sure(p.Actions()[match.MoveAction](t.Context(), p.request("bob", "m", guessing(p.message("m"), 1).Args...)))(t)
	sure(0, p.casino.Forget(t.Context(), p.caller("bob"), p.runner.Abandon))(t)
	reply.FollowUp.Sent(t.Context(), bot.MessageRef{Token: "own"}, nil)
	p.skip(match.DefaultTimer)
	p.tick()
	if status := p.round(id).Status; status != bank.Settled {
		t.Errorf("the round is %s", status)
	}
	sure(0, p.casino.Look(t.Context(), p.caller("bob").Player, 0, func(tx *casino.Tx) error {
		if tx.Me.ID != 0 {
			t.Error("bob is in the books again")
		}
		return nil
	}))(t)
}

func TestPrivateViewsFollowAStepWhoseAnswerIsLost(t *testing.T) {
	t.Parallel()
	stepped := *game
	stepped.Name, stepped.Status = "stepped", stepAtEachGuess
	f := newFloor(t)
	f.extra = []chat.Game{&stepped}
	p := f.start()
	id := sure(p.open("ann", "m", "stepped", 5))(t)
	sure(0, errors.Join(p.press(p.Join, "bob", "m", id), p.press(p.Start, "ann", "m", id)))(t)
	view := sure(p.Actions()[match.ViewAction](t.Context(), p.request("bob", "m", chat.Arg(id))))(t)
	view.FollowUp.Sent(t.Context(), bot.MessageRef{Token: "own"}, nil)

	answer := sure(p.Actions()[match.MoveAction](t.Context(), p.request("bob", "m", guessing(p.message("m"), 2).Args...)))(t)
	lost, cancel := context.WithCancel(t.Context())
	cancel()
	sure(answer.Then(lost, nil))(t)
	p.settle()
	p.settle()
	if got := p.message("own").Text; !strings.Contains(got, "Your guess is **2**") {
		t.Errorf("bob's view shows %q", got)
	}
}

func TestAMatchIsNotMovedToAMessageThatFriendsCannotSee(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := p.startGuess()
	r := p.request("bob", "own", chat.Arg(id))
	r.ForcedPrivate = true
	if _, err := p.Actions()["match-return"](t.Context(), r); !refused(err) {
		t.Errorf("bringing it back in private: %v", err)
	}
}

func TestAPressOnAMessageThatIsBeingRetiredIsShownInTheNewOne(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := p.startGuess()
	onOld := func(name string, args ...string) *bot.Request {
		r := p.request(name, "m", args...)
		r.Origin.Message = "old"
		return r
	}
	menu := p.message("m")
	sure(p.Actions()[match.ViewAction](t.Context(), onOld("ann", chat.Arg(id))))(t) // the old message's id is known from here on

	back := p.request("bob", "new", chat.Arg(id))
	back.Origin.Message = "bankroll"
	moved := sure(p.Actions()["match-return"](t.Context(), back))(t)
	guess := onOld("ann", guessing(menu, 1).Args...)
	p.deliver(guess, sure(p.Actions()[match.MoveAction](t.Context(), guess))(t))
	p.settle()
	p.deliver(back, moved)
	p.settle()
	if got := p.message("new").Text; p.posts > 0 || !strings.Contains(got, "Chosen: ann") {
		t.Errorf("%d more messages were posted, and the new one shows:\n%s", p.posts, got)
	}
}

func TestALatePressOnAReplacedViewLeavesTheNewOneFollowing(t *testing.T) {
	t.Parallel()
	p := newFloor(t).start()
	id := p.startGuess()
	view := sure(p.Actions()[match.ViewAction](t.Context(), p.request("bob", "m", chat.Arg(id))))(t)
	view.FollowUp.Sent(t.Context(), bot.MessageRef{Token: "new", Message: "100"}, nil)

	late := p.request("bob", "old", chat.Arg(id))
	late.Origin.Message = "99"
	sure(p.Actions()[match.RefreshAction](t.Context(), late))(t)
	if play := p.round(id).Play; !strings.Contains(play, `"new"`) || strings.Contains(play, `"old"`) {
		t.Errorf("the round has %s", play)
	}
}
