package host_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func TestSameAgainFacesTheRegularsOnlyAfterAGameAgainstThem(t *testing.T) {
	t.Parallel()
	open := *game
	open.Name, open.Regular = "open", func(guess, int, match.Temperament, casino.Source) string { return "1" }
	f := newFloor(t)
	f.extra = []chat.Game{&open}
	p := f.start()
	rematch := p.Actions()["match-rematch"]

	alone := sure(p.open("cal", "alone", "open", 0))(t)
	friends := sure(p.open("ann", "m", "open", 5))(t)
	sure(0, errors.Join(p.press(p.Start, "cal", "alone", alone), p.press(p.Join, "bob", "m", friends), p.press(p.Start, "ann", "m", friends)))(t)
	p.skip(match.DefaultTimer)
	p.settle()

	sure(0, p.press(rematch, "cal", "again", alone))(t)
	if got := p.message("again").Text; !strings.Contains(got, "Guess the die") {
		t.Errorf("cal's next game has not begun:\n%s", got)
	}
	sure(0, p.press(rematch, "ann", "next", friends))(t)
	next := roundOf(p.message("next"))
	sure(0, errors.Join(p.press(p.Leave, "ann", "next", next), p.press(p.Actions()["match-rejoin"], "bob", "next", next)))(t)
	if got := p.message("next").Text; !strings.Contains(got, "Seats: 1 of") {
		t.Errorf("bob is not waiting for a friend:\n%s", got)
	}
}
